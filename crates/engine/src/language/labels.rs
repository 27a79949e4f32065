//! The fixed words of a page. Only a pupil's address anybody, since all ages read the others.
#![expect(missing_docs, reason = "each field is the words that it names")]

/// A phrase in the singular and the plural. `#` stands for the count.
pub struct Counted(pub &'static str, pub &'static str);

impl Counted {
    pub fn of(&self, count: usize) -> String {
        numbered(if count == 1 { self.0 } else { self.1 }, count)
    }
}

/// `phrase` with `number` in place of its `#`.
pub fn numbered(phrase: &str, number: usize) -> String {
    phrase.replace('#', &number.to_string())
}

/// A game or a variant of one, as a book's page of rules explains it.
#[derive(Clone, Copy, PartialEq)]
pub struct Rule {
    pub name: &'static str,
    pub text: &'static str,
}

/// What a kind of puzzle is called.
pub struct KindLabels {
    pub rule: Rule,
    pub counted: Counted,
}

/// What to do: for a child who is learning to read, then for an older one.
pub type Instruction = [&'static str; 2];

/// The words of a pupil's sheet.
pub struct PupilLabels {
    pub first_name: &'static str,
    pub find_words: Instruction,
    pub find_pictures: Instruction,
    pub find_clues: Instruction,
    pub write_clues: Instruction,
    pub write_pictures: Instruction,
    pub follow_arrows: Instruction,
    pub place_words: Instruction,
    pub join_parts: Instruction,
    pub fill_digits: Instruction,
    pub stick_pictures: Instruction,
    /// Follows the instruction of a word search whose first letters are marked.
    pub ringed_letters: &'static str,
    /// What a key calls each help.
    pub first_letters: &'static str,
    pub word_bank: &'static str,
}

pub struct Labels {
    pub name: &'static str,
    pub date: &'static str,
    pub key: &'static str,
    pub solutions: &'static str,
    pub rules: &'static str,
    pub contents: &'static str,
    pub puzzle_number: &'static str,
    pub solution_page: &'static str,
    pub page: &'static str,
    /// What comes before a list: French puts a space before its colon.
    pub colon: &'static str,
    pub mixed: &'static str,
    pub rows: Counted,
    pub columns: Counted,
    pub letters: Counted,

    pub word_search: KindLabels,
    pub word_search_levels: [&'static str; 4],
    pub words_to_find: Counted,
    pub mystery: Rule,

    pub sudoku: KindLabels,
    pub sudoku_levels: [&'static str; 5],
    /// The rule under one grid, whose side is `#`.
    pub sudoku_rule: &'static str,
    pub jigsaw_rule: &'static str,
    pub picture_rule: &'static str,
    pub diagonals: Rule,
    pub jigsaw: Rule,
    pub killer: Rule,
    /// Follows the rule of a killer that has a cage in several pieces.
    pub cage_pieces: &'static str,
    pub thermo: Rule,

    pub criss_cross: KindLabels,
    pub fill_in: KindLabels,
    pub crossword: KindLabels,
    pub arrowword: KindLabels,
    pub split_words: KindLabels,
    pub three_parts: &'static str,
    pub decoys: &'static str,
    /// Heads the clues of mots coupés.
    pub hints: &'static str,
    /// The level of a full grid, and that of the others.
    pub force: &'static str,
    pub level: &'static str,
    pub across: &'static str,
    pub down: &'static str,
    pub mystery_cells: &'static str,
    pub words_to_place: Counted,

    pub pupil: PupilLabels,
}

//! A mystery word: numbered cells of the solved grid spell it.

use super::clue::singular;
use super::grid::{placed, point};
use super::words::Word;
use super::{Crossword, Mystery, SHAPED_VERSION};
use crate::sort::CompactSort;
use crate::text::{Accents, MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS};
use crate::text::{
    after_article, check_mystery_clue, check_text, display_form, grid_letters, repeated_mystery,
};
use crate::{Budget, Error, Language, Point, Reason, Result, Rng, error};

const MAX_MYSTERY_LETTERS: usize = 30;
/// How many cells are tried before an entry may hold one more.
const MOST_STEPS: usize = 20_000;

/// The mystery word that a caller asks for.
pub struct Secret {
    word: String,
    pub clue: String,
    pub answer: String,
    /// The answer without its article.
    pub noun: String,
    language: Language,
    letters: Vec<String>,
}

impl Secret {
    pub fn read(
        word: Option<&str>,
        clue: Option<&str>,
        language: Language,
    ) -> Result<Option<Self>> {
        let Some(word) = word else {
            let error = || Error::unpaired("mysteryClue", "needs mysteryWord.", "mysteryWord");
            return clue.map_or(Ok(None), |_| Err(error()));
        };
        let clue = clue.unwrap_or("");
        check_text(word, MAX_WORD_CHARACTERS, &|| "mysteryWord".to_owned())?;
        check_text(clue, MAX_CLUE_CHARACTERS, &|| "mysteryClue".to_owned())?;
        let letters = grid_letters(word, Accents::Simplify(language));
        error::check_count("mysteryWord", letters.len(), MAX_MYSTERY_LETTERS, "letters")?;
        let (word, clue, answer) = (display_form(word), display_form(clue), letters.concat());
        let refuse =
            |reason, problem| Err(Error::about_word(reason, "mysteryWord", &word, problem));
        if word.contains(char::is_numeric) {
            return refuse(Reason::Digit, "has a digit. Write it in letters.");
        }
        if letters.len() < 2 {
            return refuse(Reason::TooShort, "needs two letters or more.");
        }
        check_mystery_clue(&word, &clue, language)?;
        let noun = noun_of(&word, &answer, language);
        Ok(Some(Self { word, clue, answer, noun, language, letters }))
    }

    /// That of a stored puzzle, whose shape is sound.
    pub fn of(puzzle: &Crossword) -> Option<Self> {
        let Mystery { word, answer, clue, cells } = puzzle.mystery.clone()?;
        let letters = cells.iter().filter_map(|&cell| letter_at(puzzle, cell).map(str::to_owned));
        let language = Language::French;
        let noun = noun_of(&word, &answer, language);
        Some(Self { word, clue, answer, noun, language, letters: letters.collect() })
    }

    /// Its letters that `cells` lack, each as often as it is lacking.
    pub fn missing_from<'a>(&self, cells: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut missing = self.letters.clone();
        for cell in cells {
            if let Some(at) = missing.iter().position(|letter| letter == cell) {
                missing.remove(at);
            }
        }
        missing
    }

    /// `PLACEMENT_FAILED`, for a grid that cannot have the `missing` letters.
    pub fn lacks(&self, missing: Vec<String>) -> Error {
        let problem = format!(
            "needs letters that the grid lacks: {}. Choose another word.",
            missing.join(", ")
        );
        Error::about_word(Reason::Mystery, "mysteryWord", &self.word, &problem)
            .with("absentLetters", missing)
    }

    /// Whether it is `word`, in either number, whatever the article of each.
    pub fn is(&self, word: &Word) -> bool {
        singular(&self.answer) == singular(&word.answer)
            || singular(&self.noun)
                == singular(&noun_of(&word.spelling, &word.answer, self.language))
    }

    /// Refuses a word that must appear, if it is the mystery word.
    pub fn refuse(&self, word: &Word) -> Result<()> {
        if self.is(word) { Err(repeated_mystery(&self.word, &word.spelling)) } else { Ok(()) }
    }

    /// Numbers a cell for each letter, with as few in one entry as can be. Cells that are `former`
    /// come first. It draws apart from the grid, which is the same with or without it.
    pub fn hide_in(
        &self,
        puzzle: Crossword,
        former: &[Point],
        budget: &mut Budget,
    ) -> Result<Crossword> {
        let missing = self.missing_from(puzzle.rows.iter().flatten().flatten().map(String::as_str));
        if !missing.is_empty() {
            return Err(self.lacks(missing));
        }
        let runs: Vec<_> = placed(&puzzle).map(|(_, run)| run).collect();
        let mut through = std::collections::BTreeMap::<Point, Vec<usize>>::new();
        for (entry, run) in runs.iter().enumerate() {
            run.cells().for_each(|cell| through.entry(point(cell)).or_default().push(entry));
        }
        let mut rng = Rng::new(!puzzle.seed);
        let choices_of = |(index, letter): (usize, &String)| {
            let holds =
                |&(&cell, _): &(&Point, &Vec<usize>)| letter_at(&puzzle, cell) == Some(letter);
            let mut cells: Vec<_> =
                through.iter().filter(holds).map(|(&c, e)| (c, &e[..])).collect();
            rng.shuffle(&mut cells);
            cells.sort_compact(|(cell, entries)| (former.get(index) != Some(cell), entries.len()));
            (index, cells)
        };
        let mut choices: Vec<_> = self.letters.iter().enumerate().map(choices_of).collect();
        choices.sort_compact(|(_, cells)| cells.len());
        let mut search = Search { loads: vec![0; runs.len()], chosen: Vec::new(), steps_left: 0 };
        // Once an entry may hold every letter, the first try succeeds.
        for spare in 0.. {
            budget.spend(MOST_STEPS as u32)?;
            search.steps_left = MOST_STEPS;
            if search.choose(&choices, spare) {
                break;
            }
        }
        let mut cells: Vec<_> =
            choices.iter().map(|&(index, _)| index).zip(search.chosen).collect();
        cells.sort_compact(|&(index, _)| index);
        let cells = cells.into_iter().map(|(_, cell)| cell).collect();
        let (word, answer, clue) = (self.word.clone(), self.answer.clone(), self.clue.clone());
        let mystery = Some(Mystery { word, answer, clue, cells });
        Ok(Crossword { version: SHAPED_VERSION, mystery, ..puzzle })
    }
}

fn noun_of(word: &str, answer: &str, language: Language) -> String {
    let spell = |noun| grid_letters(noun, Accents::Simplify(language)).concat();
    after_article(word, language).map_or_else(|| answer.to_owned(), spell)
}

pub fn letter_at(puzzle: &Crossword, Point { row, col }: Point) -> Option<&str> {
    puzzle.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?)?.as_deref()
}

/// A letter's index in the word, and the cells that hold it, each with its entries.
type Choices<'a> = (usize, Vec<(Point, &'a [usize])>);

struct Search {
    /// How many chosen cells each entry holds.
    loads: Vec<usize>,
    chosen: Vec<Point>,
    steps_left: usize,
}

impl Search {
    /// Backtracks. A cell may join an entry that has one already `spare` times in all.
    fn choose(&mut self, choices: &[Choices], spare: usize) -> bool {
        let Some(((_, cells), rest)) = choices.split_first() else { return true };
        for shared in 0..=spare.min(2) {
            for &(cell, entries) in cells {
                let busy = entries.iter().filter(|&&entry| self.loads[entry] > 0).count();
                if busy != shared || self.steps_left == 0 || self.chosen.contains(&cell) {
                    continue;
                }
                self.steps_left -= 1;
                self.chosen.push(cell);
                entries.iter().for_each(|&entry| self.loads[entry] += 1);
                if self.choose(rest, spare - shared) {
                    return true;
                }
                entries.iter().for_each(|&entry| self.loads[entry] -= 1);
                self.chosen.pop();
            }
        }
        false
    }
}

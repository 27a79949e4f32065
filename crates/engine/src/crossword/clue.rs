//! What makes a clue usable: it keeps its answer secret, and it fits its cell.

use super::rude::RudeWords;
use crate::Rng;
use crate::text::plain_words;

/// The characters on one line of an arrow word's cell, at 7 pt.
pub const CELL_LINE_CHARACTERS: usize = 10;
/// The lines of an arrow word's cell. Two clues take half each.
pub const CELL_LINES: usize = 4;

/// `word` without the S or X of a plural.
pub(super) fn singular(word: &str) -> &str {
    word.strip_suffix(['S', 'X']).filter(|rest| rest.len() >= 2).unwrap_or(word)
}

/// `word` without the ending of a plural, a feminine or an infinitive, if four letters remain.
fn stem(word: &str) -> &str {
    let word = if word.len() > 3 { singular(word) } else { word };
    let stems = ["ER", "EE", "E"].into_iter().filter_map(|ending| word.strip_suffix(ending));
    stems.into_iter().find(|stem| stem.len() >= 4).unwrap_or(word)
}

/// Whether the [`plain_words`] of a clue hold `answer`, another form of it, or a word that is
/// built on its stem.
pub fn gives_away(clue: &[String], answer: &str) -> bool {
    const SHORTEST_TELLING_STEM: usize = 5;
    let root = stem(answer);
    let is_related = |word: &String| {
        stem(word) == root || (root.len() >= SHORTEST_TELLING_STEM && word.starts_with(root))
    };
    // A phrase is spread over several words of the clue.
    let starts_phrase = |first: usize| {
        let mut rest = answer;
        for word in &clue[first..] {
            match rest.strip_prefix(word.as_str()) {
                Some("") => return true,
                Some(shorter) => rest = shorter,
                None => break,
            }
        }
        false
    };
    clue.iter().any(is_related) || (0..clue.len()).any(starts_phrase)
}

/// The code of the warning about a clue that [`gives_away`] its word without holding it.
pub(super) const HOLDS_STEM: &str = "CLUE_HOLDS_STEM";
/// That warning, after the word.
pub(super) const STEM_PROBLEM: &str = "has a clue that holds a word of its family.";

/// The clue of a word that has no other.
pub(super) fn anagram(answer: &str, rng: &mut Rng) -> String {
    const MOST_SHUFFLES: usize = 50;
    let rude = RudeWords::french();
    let mut letters: Vec<_> = answer.chars().collect();
    for _ in 0..MOST_SHUFFLES {
        rng.shuffle(&mut letters);
        let mixed = String::from_iter(&letters);
        let clue = format!("Mélangé : {mixed}");
        if !(rude.shows_in(&mixed) || gives_away(&plain_words(&clue), answer)) {
            return clue;
        }
    }
    "Mot du thème".to_owned()
}

/// The lines that a clue takes in a cell, when it breaks at spaces and after hyphens. A word
/// that is longer than a line would have to be cut, and counts for the whole cell.
pub fn cell_lines(clue: &str) -> usize {
    let (mut lines, mut used) = (0, CELL_LINE_CHARACTERS);
    for word in clue.split(' ') {
        for (index, piece) in word.split_inclusive('-').enumerate() {
            let (gap, width) = (usize::from(index == 0), piece.chars().count());
            if used + gap + width <= CELL_LINE_CHARACTERS {
                used += gap + width;
            } else {
                lines += if width > CELL_LINE_CHARACTERS { CELL_LINES } else { 1 };
                used = width;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_gives_away_forms_and_phrases_but_not_lookalikes() {
        let leaks = |clue, answer| gives_away(&plain_words(clue), answer);
        assert!(leaks("Près de l’école", "ECOLES"));
        assert!(leaks("Il aime chanter", "CHANTE"));
        assert!(leaks("Un bel arc-en-ciel", "ARCENCIEL"));
        assert!(leaks("À la boulangerie", "BOULANGER"));
        assert!(!leaks("Il garde le château", "CHAT"));
        assert!(!leaks("Pour les oreilles", "OR"));
    }

    #[test]
    fn lines_break_at_spaces_and_hyphens() {
        let clues = ["", "Il miaule", "Il ronronne", "Arc-en-ciel", "Il a un long cou fin ici"];
        assert_eq!(clues.map(cell_lines), [0, 1, 2, 2, 3]);
        assert_eq!(cell_lines("Magnifiquement"), CELL_LINES);
    }
}

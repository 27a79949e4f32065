//! Capitals do without accents, but in lower case that would be a spelling mistake.

use super::Crossword;
use crate::kinds::letters::{LetterGrid, sort_key};
use mots_engine::text::graphemes;

impl Crossword {
    /// The grid as its words are spelt. A cell stays plain where two of them spell it differently.
    pub(super) fn with_accents(&self) -> LetterGrid {
        let grid = &self.grid;
        let mut spelt: Vec<Option<String>> = vec![None; grid.len()];
        let folded = |text: &str| sort_key(text).replace('ß', "ss");
        for entry in self.entries.iter().filter(|it| folded(&it.noun) == folded(&it.answer)) {
            let mut cells = entry.cells(grid);
            for letter in graphemes(&entry.noun) {
                // A hyphen takes no cell, and Œ takes two.
                let key = folded(letter);
                for at in cells.by_ref().take(key.chars().count()) {
                    let plain = grid.letter(at);
                    let is_own = plain.is_ascii() && folded(plain) == key;
                    let own = if is_own { letter } else { plain }.to_lowercase();
                    let agrees = spelt[at].as_ref().is_none_or(|other| *other == own);
                    spelt[at] = Some(if agrees { own } else { plain.into() });
                }
            }
        }
        let letter = |at: usize| spelt[at].as_deref().unwrap_or(grid.letter(at));
        LetterGrid::new(grid.extent, (0..grid.len()).map(letter))
    }
}

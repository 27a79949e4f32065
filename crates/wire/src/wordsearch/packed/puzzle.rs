//! Reads a puzzle that `js/wordsearch/pack/puzzle.ts` packed. Both files follow this layout, in bytes:
//!
//! ```text
//! puzzle    = size×6 text×4 rows cols cell×(rows·cols) words words is_result [words]
//! size      = one of Stored::SIZE_FIELDS, or 0 if absent
//! text×4    = language, mysteryWord, and solutionData's mysteryWord and mysteryClue
//! cell      = 'A'..'Z' | 0 text
//! words     = count entry×count         wordList, solutionData.words, placements
//! entry     = text [line] [cells] [text]   the last is a placement's displayWord
//! line      = row col direction text text  the texts are the label and the clue
//! cells     = length (row col)×length
//! ```

use super::{Reader, unreadable};
use mots_engine::wordsearch::{Direction, Point, Stored, StoredWord};
use mots_engine::{Language, Result};

const A_TO_Z: [&str; 26] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z",
];

pub fn read_puzzle(data: &[u8]) -> Result<Stored<'_>> {
    Reader(data).puzzle().ok_or_else(unreadable)
}

impl<'a> Reader<'a> {
    fn puzzle(&mut self) -> Option<Stored<'a>> {
        let stated = Stored::SIZE_FIELDS.into_iter().zip(self.take(6)?);
        let mut sizes = Vec::with_capacity(6);
        sizes.extend(
            stated.filter(|(_, size)| **size > 0).map(|(field, &size)| (field, size.into())),
        );
        let language = self.text(None)?.and_then(Language::from_tag);
        let (top_level_mystery_word, mystery_word, mystery_clue) =
            (self.text(None)?, self.text(None)?, self.text(None)?);
        let (rows, cols) = (self.byte()?, self.byte()?);
        let mut grid = Vec::with_capacity(rows);
        for _ in 0..rows {
            grid.push(self.row(cols)?);
        }
        let word_list = self.words::<true, false>(&[])?;
        let solution = self.words::<false, true>(&word_list)?;
        let placements = match self.byte()? {
            0 => None,
            _ => Some(self.words::<true, true>(&word_list)?),
        };
        Some(Stored {
            grid,
            sizes,
            word_list,
            placements,
            solution,
            mystery_word,
            mystery_clue,
            top_level_mystery_word,
            language,
        })
    }

    fn row(&mut self, cols: usize) -> Option<Vec<&'a str>> {
        let mut row = vec![""; cols];
        for cell in &mut row {
            *cell = match A_TO_Z.get(self.byte()?.wrapping_sub(b'A'.into())) {
                Some(letter) => letter,
                None => self.text(None)??,
            };
        }
        Some(row)
    }

    fn words<const HAS_LINE: bool, const HAS_CELLS: bool>(
        &mut self,
        word_list: &[StoredWord<'a>],
    ) -> Option<Vec<StoredWord<'a>>> {
        let count = self.count()?;
        let mut words = Vec::with_capacity(count);
        for index in 0..count {
            let listed = word_list.get(index).map(|entry| entry.word);
            let mut entry = StoredWord { word: self.text(listed)??, ..StoredWord::default() };
            if HAS_LINE {
                entry.line = Some((point(self.take(2)?), *Direction::ALL.get(self.byte()?)?));
                (entry.label, entry.clue) = (self.text(None)?, self.text(None)?);
            }
            if HAS_CELLS {
                let count = self.byte()?;
                entry.cells = Some(self.take(2 * count)?.chunks_exact(2).map(point).collect());
            }
            if HAS_LINE && HAS_CELLS {
                entry.display_word = self.text(listed)?;
            }
            words.push(entry);
        }
        Some(words)
    }
}

#[inline]
fn point(pair: &[u8]) -> Point {
    Point { row: pair[0].into(), col: pair[1].into() }
}

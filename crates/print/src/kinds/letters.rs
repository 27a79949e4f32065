//! A grid of letters, for the kinds that have one.

use crate::canvas::{CURSIVE_IN_CELL, Canvas};
use crate::geometry::{Extent, GridPlace, Position};
use crate::page::Gray;
use crate::text::Weight;
use mots_engine::Result;
use std::collections::HashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The largest type that a cell takes, in cells, when a smaller one could not be read.
pub const LARGEST_LETTER: f32 = 0.78;

/// Each distinct letter is kept and shaped once, which matters in a document of 10,000 grids.
pub struct LetterGrid {
    pub extent: Extent,
    /// The first is empty, for the cells that have no letter.
    alphabet: Vec<String>,
    cells: Vec<u16>,
}

/// How the letters of a grid are set.
pub struct LetterStyle<'a> {
    /// In points.
    pub size: f32,
    /// The widest that a letter should be, in cells.
    pub width: f32,
    /// The weight and shade of the letter at an index, unless it is hidden.
    pub look: &'a dyn Fn(usize) -> Option<(Weight, Gray)>,
}

impl LetterGrid {
    /// `letters` come row by row. There are fewer than 65,536.
    pub fn new<'a>(extent: Extent, letters: impl Iterator<Item = &'a str>) -> Self {
        let (mut alphabet, mut ascii, mut others) = (vec![String::new()], [0; 128], HashMap::new());
        let code = |letter: &'a str| {
            let known = match letter.as_bytes() {
                [] => return 0,
                [byte] => &mut ascii[usize::from(*byte)],
                _ => others.entry(letter).or_insert(0),
            };
            if *known == 0 {
                *known = alphabet.len() as u16;
                alphabet.push(letter.into());
            }
            *known
        };
        let cells = letters.map(code).collect();
        Self { extent, alphabet, cells }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn index(&self, (row, col): Position) -> usize {
        row * self.extent.1 + col
    }

    pub fn position(&self, index: usize) -> Position {
        (index / self.extent.1, index % self.extent.1)
    }

    pub fn letter(&self, index: usize) -> &str {
        &self.alphabet[usize::from(self.cells[index])]
    }

    /// Whether there is a cell, and it has a letter.
    pub fn has(&self, index: Option<usize>) -> bool {
        index.is_some_and(|index| self.cells[index] != 0)
    }

    pub fn draw(&self, canvas: &mut Canvas, place: GridPlace, style: LetterStyle) -> Result<()> {
        canvas.setter.spend(self.len() as u32 * 5)?;
        let mut runs = vec![[None, None, None]; self.alphabet.len()];
        let (mut shown, mut widest, mut tallest) =
            (Vec::with_capacity(self.len()), 0.1_f32, 0.0_f32);
        for index in (0..self.len()).filter(|&index| self.cells[index] != 0) {
            let Some((weight, gray)) = (style.look)(index) else { continue };
            let known = &mut runs[usize::from(self.cells[index])][weight as usize];
            let run = match known {
                Some(run) => run,
                None => known
                    .insert(canvas.setter.set(&canvas.in_grid_case(self.letter(index)), weight)?),
            };
            // A cursive letter is higher than any is wide.
            let room = if weight == Weight::Cursive { 0.92 / CURSIVE_IN_CELL } else { 0.0 };
            (widest, tallest) = (widest.max(run.width), tallest.max(room));
            shown.push((run.clone(), index, gray));
        }
        // One size for all, so that a wide letter does not stand out.
        let narrow_enough = (place.cell * style.width / widest).max(canvas.minimum_type());
        let size = style.size.min(narrow_enough).min(place.cell * 0.92 / widest.max(tallest));
        for (run, index, gray) in shown {
            canvas.write_letter(run, place.middle(self.position(index)), size, gray);
        }
        Ok(())
    }
}

/// Orders as a dictionary does: without regard to case, accents, spaces or hyphens.
pub fn sort_key(word: &str) -> String {
    let letters = word.nfd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c));
    letters.collect::<String>().to_lowercase().replace('œ', "oe").replace('æ', "ae")
}

//! A stored puzzle in which each list puts each word on the same line, as almost every one does.
//! Its cells are not written out, so a host sends less and the validator reads less.

use super::paths::Readings;
use super::spelt::SpeltWord;
use super::{CompactGrid, Stored, StoredWord};
use crate::text::{Letter, Letters};
use crate::wordsearch::{MAX_SIDE, check_count};
use crate::{Error, Result};

/// What the solution and the placements say of the listed word at the same position. Their cells
/// run along its line, and a placement has its label, its clue and its spelling for `displayWord`.
#[derive(Clone, Copy, Debug)]
pub struct Repeat<'a> {
    /// How many cells each gives it.
    pub len: u8,
    /// The solution's `word`, unless it is the listed one.
    pub solved: Option<&'a str>,
    /// The placement's `word`. A stored row has none.
    pub placed: Option<&'a str>,
}

/// What [`super::validate_compact`] takes.
#[derive(Clone, Debug)]
pub struct Compact<'a> {
    /// In place of [`Stored::grid`].
    pub grid: CompactGrid<'a>,
    /// In place of [`Stored::solution`] and [`Stored::placements`].
    pub repeats: Vec<Repeat<'a>>,
    /// The other parts, with those three left empty.
    pub rest: Stored<'a>,
}

impl<'a> Compact<'a> {
    /// The same puzzle, written out.
    #[cold]
    pub fn to_stored(&self) -> Stored<'a> {
        let (mut solution, mut placements) = (Vec::new(), Vec::new());
        for (listed, repeat) in self.rest.word_list.iter().zip(&self.repeats) {
            let cells = listed.line.map(|(start, direction)| {
                (0..repeat.len).map(|step| start.moved(direction, step.into())).collect()
            });
            if let Some(word) = repeat.placed {
                placements.push(StoredWord { word, cells: cells.clone(), ..*listed });
            }
            let word = repeat.solved.unwrap_or(listed.word);
            solution.push(StoredWord { word, cells, ..StoredWord::default() });
        }
        let placements = (!placements.is_empty()).then_some(placements);
        Stored { grid: self.grid.to_rows(), solution, placements, ..self.rest.clone() }
    }

    #[inline]
    pub(super) fn check_limits(&self) -> Result<()> {
        let CompactGrid { frame, codes, .. } = &self.grid;
        check_count("grid", frame.longer_side(), MAX_SIDE, "cells a side")?;
        if codes.len() != frame.area() || self.repeats.len() != self.rest.word_list.len() {
            let problem = "needs a code for each cell, and a repeat for each word.";
            return Err(Error::invalid_option("The puzzle", problem));
        }
        self.rest.check_limits()
    }
}

/// Whether each repeat plainly says what the grid holds at its word's place.
#[inline]
pub fn agree(
    listed: &[SpeltWord],
    repeats: &[Repeat],
    found: &Readings,
    letters: &Letters,
) -> bool {
    (0..listed.len()).zip(repeats).all(|(word, &Repeat { len, solved, placed })| {
        found.get(word).is_some_and(|read| {
            let is_right = |text| spells(text, read, letters);
            read.len() == len.into() && solved.is_none_or(is_right) && placed.is_none_or(is_right)
        })
    })
}

/// Whether `text` is these Latin capitals and nothing else.
#[inline]
fn spells(text: &str, read: &[Letter], letters: &Letters) -> bool {
    let is_plain = |(byte, letter): (u8, &Letter)| {
        byte.is_ascii_uppercase() & (u16::from(byte.wrapping_sub(b'A')) == letter.0)
    };
    match text.len() == read.len() {
        true => text.bytes().zip(read).all(is_plain),
        false => text.chars().all(|letter| letter <= 'Ÿ') && text == letters.spell(read),
    }
}

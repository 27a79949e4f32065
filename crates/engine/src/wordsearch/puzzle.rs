//! A finished word search, in the compact form that hosts pack.

use super::list::Notes;
use super::{Direction, Finding, Frame, Letter, Letters, Point};
use crate::Language;
use std::borrow::Cow;

/// Where one word is hidden.
#[derive(Clone, Debug)]
pub struct HiddenWord<'a> {
    /// The listed spelling. It is borrowed only where it is exactly what was typed.
    pub display: Cow<'a, str>,
    pub(super) notes: Option<Box<Notes>>,
    /// The word's position among `words` followed by `extra_words`.
    pub position: usize,
    /// The cell of its first letter.
    pub start: Point,
    /// The way in which it reads.
    pub direction: Direction,
    /// Its number of cells.
    pub len: usize,
}

impl HiddenWord<'_> {
    /// What the list shows in place of the spelling.
    #[inline]
    pub fn label(&self) -> Option<&str> {
        self.notes.as_ref()?.label.as_deref()
    }

    /// Its definition.
    #[inline]
    pub fn clue(&self) -> Option<&str> {
        self.notes.as_ref()?.clue.as_deref()
    }
}

/// A grid and the words in it. [`Puzzle::to_result`] spells it out as plain data.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    /// The rectangle around the grid.
    pub frame: Frame,
    /// False where a rectangle, a shape or an automatic size was asked for.
    pub is_square: bool,
    /// The letters in reading order. Those outside a shape are blank.
    pub cells: Vec<Letter>,
    /// The text of each letter.
    pub letters: Letters,
    /// In the order of `words`, followed by those drawn from `extra_words`.
    pub words: Vec<HiddenWord<'a>>,
    /// The listed spelling of the word that the unused cells spell.
    pub mystery_word: Option<Cow<'a, str>>,
    /// The mystery word's definition.
    pub mystery_clue: Option<String>,
    /// What the caller may want to know.
    pub warnings: Vec<Finding>,
    /// With the same options, it gives this puzzle again.
    pub seed: u32,
    /// The language that was asked for.
    pub language: Language,
    /// Whether large print was asked for.
    pub large_print: bool,
}

impl Puzzle<'_> {
    /// The letters of a hidden word, as the grid holds them.
    #[inline]
    pub fn letters_of(&self, word: &HiddenWord) -> impl Iterator<Item = Letter> {
        let (HiddenWord { start, direction, len, .. }, cols) = (word, self.frame.cols as isize);
        let (first, (down, across)) =
            (start.row as isize * cols + start.col as isize, direction.delta());
        (0..*len as isize)
            .map(move |step| self.cells[(first + step * (down * cols + across)) as usize])
    }
}

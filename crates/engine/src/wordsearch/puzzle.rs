//! A finished word search.

use super::{Direction, Finding, Frame, Letter, Letters, Point};
use std::borrow::Cow;

/// Where one word is hidden.
#[derive(Clone, Debug)]
pub struct Placement<'a> {
    /// The listed spelling. It is borrowed only where it is exactly what was typed.
    pub display: Cow<'a, str>,
    /// The word's position among `words` followed by `extraWords`.
    pub position: usize,
    /// The cell of its first letter.
    pub start: Point,
    /// The way in which it reads.
    pub direction: Direction,
    /// Its number of cells.
    pub len: usize,
}

/// A grid and the words in it.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    /// The rectangle around the grid.
    pub frame: Frame,
    /// False where a rectangle or a shape was asked for.
    pub is_square: bool,
    /// The letters in reading order. Those outside a shape are blank.
    pub cells: Vec<Letter>,
    /// The text of each letter.
    pub letters: Letters,
    /// In the order of `words`, followed by those drawn from `extraWords`.
    pub placements: Vec<Placement<'a>>,
    /// The listed spelling of the word that the unused cells spell.
    pub mystery_word: Option<Cow<'a, str>>,
    /// What the caller may want to know.
    pub warnings: Vec<Finding>,
}

impl Puzzle<'_> {
    /// The letters of a placed word, as the grid holds them.
    #[inline]
    pub fn letters_of(&self, placement: &Placement) -> impl Iterator<Item = Letter> {
        let (Placement { start, direction, len, .. }, cols) = (placement, self.frame.cols as isize);
        let (first, (down, across)) =
            (start.row as isize * cols + start.col as isize, direction.delta());
        (0..*len as isize)
            .map(move |step| self.cells[(first + step * (down * cols + across)) as usize])
    }
}

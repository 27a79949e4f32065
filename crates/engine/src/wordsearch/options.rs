//! What a caller asks for, and the defaults for what they leave out.

use super::outline::{Outline, Shape};
use super::{Difficulty, Direction, Frame, Grade};
use crate::{Error, Language, Result};

const DEFAULT_SIDE: usize = 8;
/// The square that a shape replaces by default. A star or a tree is hard to make out on fewer cells.
const DEFAULT_SHAPE_SIDE: usize = 11;
const DEFAULT_MAX_SIDE: usize = 25;
const DEFAULT_ATTEMPTS: u32 = 100;

/// The options of [`super::generate`]. `GenerateOptions` in JavaScript describes each.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "js/wordsearch/types.ts documents the fields")]
pub struct Options<'a> {
    pub words: Vec<&'a str>,
    pub difficulty: Option<Difficulty>,
    pub grade: Option<Grade>,
    pub size: Option<usize>,
    pub max_size: Option<usize>,
    pub rectangle: Option<Frame>,
    pub shape: Option<Shape<'a>>,
    /// Whether each of [`Direction::ALL`] is allowed.
    pub directions: Option<[bool; 8]>,
    pub direction_weights: [Option<u32>; 8],
    pub max_attempts_per_word: Option<u32>,
    pub simplify_accents: Option<bool>,
    pub language: Language,
    pub safe_fill: Option<bool>,
    pub forbidden_words: Vec<&'a str>,
    /// Runs of letters, each with the weight of its letters.
    pub alphabet: Option<Vec<(&'a str, u64)>>,
    pub accented_fill: bool,
    pub mystery_word: Option<&'a str>,
    pub extra_words: Vec<&'a str>,
    pub seed: u32,
}

impl Options<'_> {
    pub(super) fn simplifies_accents(&self) -> bool {
        self.simplify_accents.or(self.grade.map(Grade::simplifies_accents)).unwrap_or(true)
    }

    pub(super) fn attempts(&self) -> u32 {
        self.max_attempts_per_word.unwrap_or(DEFAULT_ATTEMPTS)
    }

    /// Whether the grid is a plain square, the only kind that may grow.
    pub(super) fn is_square(&self) -> bool {
        self.rectangle.is_none() && self.shape.is_none()
    }

    /// The grid to try first.
    pub(super) fn outline(&self) -> Result<Outline> {
        let frame = self.rectangle.unwrap_or_else(|| Frame::square(self.side()));
        match &self.shape {
            None => Ok(Outline::full(frame)),
            Some(Shape::Named(name)) if self.size.is_some() || self.rectangle.is_some() => {
                Ok(Outline::named(*name, frame))
            }
            // With no size given, a shape has as many cells as the square that it replaces.
            Some(Shape::Named(name)) => Ok(Outline::named_with_cells(*name, frame.area())),
            Some(Shape::Drawn(rows)) => Outline::drawn(rows, self.rectangle),
        }
    }

    /// The outline for a list. A shape cannot grow, so one with no size is drawn with room to spare.
    pub(super) fn outline_for(&self, usual: Outline, letters: usize, longest: usize) -> Outline {
        let is_free =
            self.size.is_none() && self.rectangle.is_none() && self.mystery_word.is_none();
        let Some(Shape::Named(name)) = self.shape.as_ref().filter(|_| is_free) else {
            return usual;
        };
        let is_roomy = |outline: &Outline| {
            2 * outline.cell_count() >= 3 * letters && outline.frame.rows >= longest + 2
        };
        usual.enlarged(*name, self.max_size.unwrap_or(DEFAULT_MAX_SIDE), &is_roomy)
    }

    fn side(&self) -> usize {
        self.size.unwrap_or_else(|| {
            let side = match (self.difficulty, self.grade) {
                (Some(difficulty), grade) => difficulty.side(grade, self.seed),
                (None, Some(grade)) => grade.side(),
                (None, None) if self.shape.is_some() => DEFAULT_SHAPE_SIDE,
                (None, None) => DEFAULT_SIDE,
            };
            self.max_size.map_or(side, |max_size| side.min(max_size))
        })
    }

    /// The side up to which a grid that starts at `side` may grow.
    pub(super) fn max_side(&self, side: usize) -> Result<usize> {
        match self.max_size {
            _ if !self.is_square() => Ok(side),
            Some(max_size) if max_size < side => {
                let problem = format!("must be at least size, which is {side}, not {max_size}.");
                Err(Error::invalid_option("maxSize", &problem))
            }
            Some(max_size) => Ok(max_size),
            None => Ok(self.difficulty.map_or(DEFAULT_MAX_SIDE, Difficulty::max_side).max(side)),
        }
    }

    /// The weight of each of [`Direction::ALL`]: 0 for those that are not used.
    pub(super) fn weights(&self) -> Result<[u32; 8]> {
        let allowed = self.directions.unwrap_or_else(|| {
            let mut allowed = [false; 8];
            for direction in self.difficulty.unwrap_or(Difficulty::Facile).directions() {
                allowed[direction.index()] = true;
            }
            allowed
        });
        let weights = Direction::ALL.map(|direction| {
            let usual = if direction.is_diagonal() { 1 } else { 3 };
            let weight = self.direction_weights[direction.index()].unwrap_or(usual);
            if allowed[direction.index()] { weight } else { 0 }
        });
        if allowed == [false; 8] {
            return Err(Error::invalid_option("directions", "must hold at least one direction."));
        }
        if weights == [0; 8] {
            let problem = "must give at least one of the directions a weight above 0.";
            return Err(Error::invalid_option("directionWeights", problem));
        }
        Ok(weights)
    }
}

//! Checks the options, and gives the defaults for what they leave out.

use super::Options;
use crate::error::{check_range, check_size};
use crate::text::Accents;
use crate::wordsearch::outline::{Outline, Shape};
use crate::wordsearch::{
    Difficulty, Frame, Grade, MAX_ATTEMPTS, MAX_BANK_WORDS, MAX_DIRECTION_WEIGHT, MAX_SIDE,
    MAX_WORDS, check_count,
};
use crate::{Error, Result};

const DEFAULT_SIDE: usize = 8;
/// The square that a shape replaces by default. A star or a tree is hard to make out on fewer cells.
const DEFAULT_SHAPE_SIDE: usize = 11;
const DEFAULT_MAX_SIDE: usize = 25;
const DEFAULT_ATTEMPTS: u32 = 100;

impl Options<'_> {
    /// Refuses what is past a limit, out of range, or at odds with another option.
    pub(crate) fn check(&self) -> Result<()> {
        check_count("words", self.words.len(), MAX_WORDS, "entries")?;
        check_count("extraWords", self.extra_words.len(), MAX_BANK_WORDS, "entries")?;
        check_count("forbiddenWords", self.forbidden_words.len(), MAX_BANK_WORDS, "entries")?;
        let sides = [
            ("size", self.size),
            ("maxSize", self.max_size),
            ("rows", self.rows),
            ("cols", self.cols),
        ];
        for (field, side) in sides {
            check_size(field, side.unwrap_or(1), 1..=MAX_SIDE, "cells a side")?;
        }
        check_range("maxAttemptsPerWord", self.attempts() as usize, 1..=MAX_ATTEMPTS as usize)?;
        for weight in self.direction_weights.0.into_iter().flatten() {
            check_range("directionWeights", weight as usize, 0..=MAX_DIRECTION_WEIGHT as usize)?;
        }
        let (field, problem, other) = match self {
            Self { rows: None, cols: Some(_), .. } => ("rows", "is required with cols.", "cols"),
            Self { rows: Some(_), cols: None, .. } => ("cols", "is required with rows.", "rows"),
            Self { auto_size: true, mystery_word: None, .. } => (
                "autoSize",
                "needs a mysteryWord. Without one, a square grows by itself.",
                "mysteryWord",
            ),
            Self { auto_size: true, shape: Some(Shape::Drawn(_)), .. } => {
                let problem = "cannot resize a drawn shape. Use a named shape, or none.";
                return Err(Error::conflict("autoSize", problem, &["shape"]));
            }
            Self { mystery_clue: Some(_), mystery_word: None, .. } => {
                ("mysteryClue", "needs a mysteryWord.", "mysteryWord")
            }
            _ => return Ok(()),
        };
        Err(Error::unpaired(field, problem, other))
    }

    pub(crate) fn accents(&self) -> Accents {
        let simplify = self.simplify_accents.or(self.grade.map(Grade::simplifies_accents));
        Accents::new(simplify.unwrap_or(true), self.language)
    }

    /// An exact cover is easiest in straight lines, so a mystery grid would drift below its level.
    pub(crate) fn requires_directions(&self) -> bool {
        let has_level = self.difficulty > Some(Difficulty::Facile) && self.directions.is_none();
        self.require_directions.unwrap_or(has_level && self.mystery_word.is_some())
    }

    pub(crate) fn attempts(&self) -> u32 {
        self.max_attempts_per_word.unwrap_or(DEFAULT_ATTEMPTS)
    }

    /// Whether the grid is a plain square, the only kind that may grow.
    pub(crate) fn is_square(&self) -> bool {
        self.rows.is_none() && self.shape.is_none() && !self.auto_size
    }

    pub(crate) fn has_size(&self) -> bool {
        self.size.is_some() || self.rows.is_some()
    }

    /// The grid to try first.
    pub(crate) fn outline(&self) -> Result<Outline> {
        let rectangle = self.rows.zip(self.cols).map(|(rows, cols)| Frame { rows, cols });
        let frame = rectangle.unwrap_or_else(|| Frame::square(self.side()));
        match &self.shape {
            None => Ok(Outline::full(frame)),
            Some(Shape::Named(name)) if self.has_size() => Ok(Outline::named(*name, frame)),
            // With no size given, a shape has as many cells as the square that it replaces.
            Some(Shape::Named(name)) => Ok(Outline::named_with_cells(*name, frame.area())),
            Some(Shape::Drawn(rows)) => Outline::drawn(rows, rectangle),
        }
    }

    /// The outline for a list. A shape cannot grow, so one with no size is drawn with room to spare.
    pub(crate) fn outline_for(&self, usual: Outline, letters: usize, longest: usize) -> Outline {
        let is_free = !self.has_size() && self.mystery_word.is_none();
        let Some(Shape::Named(name)) = self.shape.as_ref().filter(|_| is_free) else {
            return usual;
        };
        let is_roomy = |outline: &Outline| {
            2 * outline.cell_count() >= 3 * letters && outline.frame.rows >= longest + 2
        };
        usual.enlarged(*name, self.max_size.unwrap_or(DEFAULT_MAX_SIDE), &is_roomy)
    }

    /// The grid that a word must fit if it is not to be skipped: the one that was asked for, or
    /// else the largest that the engine may choose.
    pub(crate) fn largest_outline(&self, usual: &Outline) -> Outline {
        if !self.auto_size || self.has_size() {
            return self.outline_for(usual.clone(), MAX_SIDE * MAX_SIDE, MAX_SIDE);
        }
        self.outline_in(Frame::square(self.max_size.unwrap_or(DEFAULT_MAX_SIDE)))
    }

    /// The named shape stretched to `frame`, or the whole frame.
    pub(crate) fn outline_in(&self, frame: Frame) -> Outline {
        match self.shape {
            Some(Shape::Named(name)) => Outline::named(name, frame),
            _ => Outline::full(frame),
        }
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
    pub(crate) fn max_side(&self, side: usize) -> Result<usize> {
        match self.max_size {
            _ if !self.is_square() => Ok(side),
            Some(max_size) if max_size < side => {
                let problem = format!("must be at least size, which is {side}, not {max_size}.");
                Err(Error::conflict("maxSize", &problem, &["size"]))
            }
            Some(max_size) => Ok(max_size),
            None => Ok(self.difficulty.map_or(DEFAULT_MAX_SIDE, Difficulty::max_side).max(side)),
        }
    }

    /// The weight of each of the eight directions: 0 for those that are not used.
    pub(crate) fn weights(&self) -> Result<[u32; 8]> {
        let usual = self.difficulty.unwrap_or(Difficulty::Facile).directions();
        let allowed = self.directions.as_deref().unwrap_or(usual);
        let mut weights = [0; 8];
        for direction in allowed {
            let usual = if direction.is_diagonal() { 1 } else { 3 };
            weights[direction.index()] =
                self.direction_weights.0[direction.index()].unwrap_or(usual);
        }
        if allowed.is_empty() {
            return Err(Error::invalid_option("directions", "must hold at least one direction."));
        }
        if weights == [0; 8] {
            let problem = "must give at least one of the directions a weight above 0.";
            return Err(Error::invalid_option("directionWeights", problem));
        }
        Ok(weights)
    }
}

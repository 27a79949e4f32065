//! Letters and words in the page's script: capitals, lower-case print or cursive.

use super::Canvas;
use crate::geometry::Point;
use crate::page::{Align, Gray};
use crate::pupil::Script;
use crate::text::{Run, Weight};
use std::rc::Rc;

/// The height of a line of cursive, in ems: its loops rise by 1.43 and fall by 0.93.
pub const CURSIVE_LINE: f32 = 2.4;
/// The largest cursive whose loops stay in a cell, in cells.
pub const CURSIVE_IN_CELL: f32 = 0.4;

impl Script {
    /// `word` in its case. In lower case, a name keeps its capital.
    fn spelling(self, word: &str) -> String {
        match self {
            Self::Capitals => word.to_uppercase(),
            _ if word.chars().any(char::is_lowercase) => word.into(),
            _ => word.to_lowercase(),
        }
    }

    /// `usual`, unless it is cursive.
    fn weight(self, usual: Weight) -> Weight {
        if self == Self::Cursive { Weight::Cursive } else { usual }
    }
}

impl Canvas<'_> {
    /// The scripts that were asked for, or that the grade gives.
    pub fn scripts(&self) -> &[Script] {
        self.pupil.scripts(self.options)
    }

    pub fn grid_script(&self) -> Script {
        self.pupil.grid_script(self.options)
    }

    pub fn is_cursive(&self) -> bool {
        self.grid_script() == Script::Cursive
    }

    /// `usual`, unless the grid is in cursive.
    pub fn grid_weight(&self, usual: Weight) -> Weight {
        self.grid_script().weight(usual)
    }

    /// A grid's letters, in the case of its script.
    pub fn in_grid_case(&self, letters: &str) -> String {
        if self.grid_script() == Script::Capitals { letters.into() } else { letters.to_lowercase() }
    }

    /// The clue of a word that has none: its cells in another order.
    pub fn mixed(&self, cells: &[&str]) -> String {
        [self.labels.mixed, &self.in_grid_case(&mots_engine::text::mixed_letters(cells))].concat()
    }

    /// A listed word, in the case of the first script.
    pub fn in_list_case(&self, word: &str) -> String {
        match (self.scripts().first(), self.grid_script()) {
            (Some(script), _) => script.spelling(word),
            _ if self.options.uppercase == Some(true) => word.to_uppercase(),
            (None, Script::Capitals) => word.into(),
            (None, script) => script.spelling(word),
        }
    }

    /// A listed word in each script.
    pub fn in_each_script(&self, word: &str) -> Vec<(String, Weight)> {
        let form = |script: &Script| (script.spelling(word), script.weight(Weight::Regular));
        match self.scripts() {
            [] => vec![(self.in_list_case(word), Weight::Regular)],
            scripts => scripts.iter().map(form).collect(),
        }
    }

    /// The smallest cell in which a letter of this part of its side can be read.
    pub fn least_letter_cell(&self, letter: f32) -> f32 {
        self.minimum_type() / if self.is_cursive() { CURSIVE_IN_CELL } else { letter }
    }

    /// Adds a grid's letter. A lower-case one sits higher, since it is shorter and may have a tail.
    pub fn write_letter(&mut self, run: Rc<Run>, (x, y): Point, size: f32, gray: Gray) {
        if run.weight == Weight::Cursive {
            return self.write(run, (x, y + size * 0.25), Align::Center, size);
        }
        let lift = if self.grid_script() == Script::Capitals { 0.0 } else { size * 0.08 };
        self.write_centered(run, (x, y - lift), size, gray);
    }
}

//! Lines to write on, ruled as in the exercise books of each grade.

use super::Canvas;
use crate::geometry::Path;
use crate::page::Gray;
use crate::pupil::Script;
use mots_engine::wordsearch::Grade;

const MILLIMETRE: f32 = 72.0 / 25.4;
/// Dark enough to survive a copier.
const GUIDE_GRAY: Gray = 0.55;

/// Evenly spaced guides around a baseline. A child's hand is the same on any paper, so they never shrink.
#[derive(Clone, Copy)]
pub struct Ruling {
    /// In points.
    step: f32,
    above: u8,
    below: u8,
}

impl Ruling {
    /// How far it reaches over its baseline, and under it.
    pub fn reach(self) -> (f32, f32) {
        (self.step * f32::from(self.above), self.step * f32::from(self.below))
    }

    /// The width that a letter takes on it.
    pub fn letter_width(self) -> f32 {
        self.step * if self.below == 0 { 0.8 } else { 1.9 }
    }

    /// The same, less the outer guides for which `height` has no room.
    pub fn within(mut self, height: f32) -> Self {
        while self.step * f32::from(self.above + self.below) > height.max(0.0) {
            if self.above > self.below { self.above -= 1 } else { self.below -= 1 }
        }
        self
    }
}

impl Canvas<'_> {
    /// A band for capitals in maternelle. After that, Seyès lines, wider while a child learns to write.
    pub fn ruling(&self) -> Ruling {
        let (millimetres, above, below) = match self.pupil.grade {
            None => (0.0, 0, 0),
            Some(Grade::Maternelle) if self.grid_script() == Script::Capitals => (10.0, 1, 0),
            Some(Grade::Maternelle) => (4.0, 3, 2),
            Some(Grade::Cp) => (3.0, 3, 2),
            Some(Grade::Ce1) => (2.5, 3, 2),
            Some(_) => (2.0, 3, 2),
        };
        Ruling { step: millimetres * MILLIMETRE, above, below }
    }

    /// Draws the guides of a line. The caller draws the baseline, at `level`.
    pub fn guides(&mut self, ruling: Ruling, (left, right): (f32, f32), level: f32) {
        let mut path = Path::default();
        for line in (-i16::from(ruling.above)..=i16::from(ruling.below)).filter(|&line| line != 0) {
            let y = level + f32::from(line) * ruling.step;
            path.line((left, y), (right, y));
        }
        self.stroke(path, 0.4, GUIDE_GRAY);
    }
}

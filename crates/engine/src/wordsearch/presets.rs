//! Difficulties and grades. `js/wordsearch/presets.ts` has the same tables, and a test compares them.

use super::Direction;
use crate::Rng;
use std::{ops::RangeInclusive, time::Duration};

const STRAIGHT: [Direction; 2] = [Direction::ALL[0], Direction::ALL[2]];
const FORWARD: [Direction; 4] = [STRAIGHT[0], STRAIGHT[1], Direction::ALL[4], Direction::ALL[6]];

/// A named level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// 8×8, across and down.
    Facile,
    /// 10×10, with the forward diagonals.
    Moyen,
    /// 12×12 to 15×15, in all eight directions.
    Difficile,
    /// 18×18 to 20×20, in all eight directions.
    Geant,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 4] = [Self::Facile, Self::Moyen, Self::Difficile, Self::Geant];

    /// The slug.
    pub fn name(self) -> &'static str {
        ["facile", "moyen", "difficile", "geant"][self as usize]
    }

    /// The time allowed, unless the caller sets it.
    pub fn time_budget(self) -> Duration {
        Duration::from_secs([3, 5, 8, 15][self as usize])
    }

    /// How many words suit it.
    pub fn word_counts(self) -> RangeInclusive<usize> {
        let (min, max) = [(6, 8), (8, 10), (12, 15), (18, 25)][self as usize];
        min..=max
    }

    pub(super) fn directions(self) -> &'static [Direction] {
        [&STRAIGHT[..], &FORWARD, &Direction::ALL, &Direction::ALL][self as usize]
    }

    pub(super) fn max_side(self) -> usize {
        [22, 22, 22, 25][self as usize]
    }

    /// The grade's side, brought within range, or else the seed's first draw.
    pub(super) fn side(self, grade: Option<Grade>, seed: u32) -> usize {
        let (min, max) = [(8, 8), (10, 10), (12, 15), (18, 20)][self as usize];
        match grade {
            Some(grade) => grade.side().clamp(min, max),
            None => min + Rng::new(seed).index(max - min + 1),
        }
    }
}

/// A French school year, by its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade(usize);

impl Grade {
    /// Every grade, from the youngest.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The slug.
    pub fn name(self) -> &'static str {
        ["maternelle", "cp", "ce1", "ce2", "cm1", "cm2", "6e"][self.0]
    }

    /// The word lengths that suit the grade of this order. An unknown one allows 3 to 12 letters.
    pub fn word_lengths(order: usize) -> RangeInclusive<usize> {
        let known = [(3, 5), (3, 6), (4, 7), (4, 8), (5, 9), (5, 10), (6, 12)];
        let (min, max) = known.get(order).copied().unwrap_or((3, 12));
        min..=max
    }

    /// The rank, from 0.
    pub fn order(self) -> usize {
        self.0
    }

    pub(super) fn side(self) -> usize {
        [8, 8, 10, 10, 12, 12, 15][self.0]
    }

    /// Children meet accented capitals from CE2.
    pub(super) fn simplifies_accents(self) -> bool {
        self.0 <= 2
    }
}

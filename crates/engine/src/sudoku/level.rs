//! Levels, and the clue counts that go with them.

use std::ops::RangeInclusive;

use super::{Size, Symmetry};

/// The lowest tier of techniques that solves a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Naked singles.
    Easy,
    /// Hidden singles.
    #[default]
    Medium,
    /// Pointing, claiming and pairs.
    Hard,
    /// Triples, fish, wings and chains.
    Expert,
    /// Trial and error.
    Diabolical,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    /// The level as JavaScript spells it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolical"][self as usize]
    }

    /// The next easier level.
    pub(super) fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    /// The level of a 4×4. Naked singles solve them all, so only the clue count tells them apart.
    pub(super) fn of_four(clue_count: usize) -> Self {
        let reaches =
            |&level: &Self| clue_count >= *clue_band(Size::Four, level, Symmetry::None).start();
        Self::ALL.into_iter().find(reaches).unwrap_or(Self::Diabolical)
    }
}

/// The number of clues that a generated puzzle has.
pub fn clue_band(size: Size, level: Level, symmetry: Symmetry) -> RangeInclusive<usize> {
    let bands: [(u16, u16); 5] = match (size, symmetry) {
        // No cell is its own image here, so clues come in pairs.
        (Size::Four, Symmetry::Rotational | Symmetry::Reflectional) => {
            [(10, 12), (8, 8), (6, 6), (6, 6), (4, 4)]
        }
        (Size::Four, _) => [(9, 12), (7, 8), (6, 6), (5, 5), (4, 4)],
        (Size::Nine, _) => [(36, 46), (32, 35), (28, 31), (24, 27), (22, 23)],
        (Size::Sixteen, _) => [(120, 145), (96, 100), (93, 98), (91, 96), (89, 94)],
        (Size::TwentyFive, Symmetry::None) => {
            [(320, 355), (240, 250), (238, 250), (236, 250), (234, 250)]
        }
        (Size::TwentyFive, _) => [(320, 355), (255, 270), (253, 268), (251, 266), (250, 265)],
    };
    let (fewest, most) = bands[level as usize];
    fewest.into()..=most.into()
}

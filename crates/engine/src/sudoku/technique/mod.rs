//! The techniques, simplest first, one to a file.
//!
//! Whatever a technique eliminates on a board, it or a simpler one also eliminates once the board
//! has fewer candidates. So the point at which a tier gets stuck does not depend on the order of
//! its deductions, and neither does a puzzle's level.

mod chain;
mod claiming;
mod findings;
mod fish;
pub(super) mod hidden_single;
mod hidden_subset;
mod locked_set;
pub(super) mod naked_single;
mod naked_subset;
mod pointing;
pub(super) mod trial;
mod x_chain;
mod xy_chain;
mod xy_wing;
mod xyz_wing;

pub(super) use findings::{Deduction, Findings, Pattern};

use super::Level;
use super::board::Board;
use super::set::{Member, Set};

/// A way to make progress on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// A cell has one candidate.
    NakedSingle,
    /// A digit has one place in a unit.
    HiddenSingle,
    /// A digit's places in a box lie on one line.
    Pointing,
    /// A digit's places on a line lie in one box.
    Claiming,
    /// Two cells of a unit have two candidates between them.
    NakedPair,
    /// Two digits have two places between them in a unit.
    HiddenPair,
    /// Three cells of a unit have three candidates between them.
    NakedTriple,
    /// Three digits have three places between them in a unit.
    HiddenTriple,
    /// A digit's places on two lines lie on two crossing lines.
    XWing,
    /// A digit's places on three lines lie on three crossing lines.
    Swordfish,
    /// A cell with two candidates forces a third digit into one of two others.
    XyWing,
    /// A cell with three candidates, or one of two others, holds the digit that all three share.
    XyzWing,
    /// A chain of units in which one digit has two places.
    XChain,
    /// A chain of cells with two candidates.
    XyChain,
    /// Trying a digit to see whether it leads to a contradiction.
    TrialAndError,
}

/// A set of techniques, which iterates simplest first.
pub type Techniques = Set<Technique>;

impl Technique {
    /// Every technique, simplest first.
    pub const ALL: [Self; 15] = [
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::Swordfish,
        Self::XyWing,
        Self::XyzWing,
        Self::XChain,
        Self::XyChain,
        Self::TrialAndError,
    ];

    /// The technique as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::NakedSingle => "naked-single",
            Self::HiddenSingle => "hidden-single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked-pair",
            Self::HiddenPair => "hidden-pair",
            Self::NakedTriple => "naked-triple",
            Self::HiddenTriple => "hidden-triple",
            Self::XWing => "x-wing",
            Self::Swordfish => "swordfish",
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::XChain => "x-chain",
            Self::XyChain => "xy-chain",
            Self::TrialAndError => "trial-and-error",
        }
    }

    /// The tier that brings the technique in.
    pub fn level(self) -> Level {
        match self {
            Self::NakedSingle => Level::Easy,
            Self::HiddenSingle => Level::Medium,
            Self::Pointing | Self::Claiming | Self::NakedPair | Self::HiddenPair => Level::Hard,
            Self::TrialAndError => Level::Diabolical,
            _ => Level::Expert,
        }
    }
}

impl Member for Technique {
    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}

impl Techniques {
    /// Bit `i` stands for `Technique::ALL[i]`.
    pub fn bits(self) -> u16 {
        self.mask() as u16
    }

    /// The tier of the hardest technique.
    pub(super) fn level(self) -> Level {
        self.iter().last().map_or(Level::Easy, Technique::level)
    }
}

/// Reports every instance of one technique on a board whose singles are placed.
type Finder = fn(&Board, &mut Findings);

/// The techniques that eliminate candidates, simplest first.
pub(super) const FINDERS: [(Technique, Finder); 12] = [
    (Technique::Pointing, pointing::find),
    (Technique::Claiming, claiming::find),
    (Technique::NakedPair, naked_subset::find::<2>),
    (Technique::HiddenPair, hidden_subset::find::<2>),
    (Technique::NakedTriple, naked_subset::find::<3>),
    (Technique::HiddenTriple, hidden_subset::find::<3>),
    (Technique::XWing, fish::find::<2>),
    (Technique::Swordfish, fish::find::<3>),
    (Technique::XyWing, xy_wing::find),
    (Technique::XyzWing, xyz_wing::find),
    (Technique::XChain, x_chain::find),
    (Technique::XyChain, xy_chain::find),
];

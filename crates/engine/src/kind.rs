//! What every kind of puzzle provides.

use crate::{Budget, Report, Result};

/// A kind of puzzle. Hosts reach generation and validation through this alone.
pub trait Kind {
    /// The kind's name in files and requests, such as `sudoku`.
    const NAME: &'static str;

    /// What a caller asks for, with the seed. It may borrow the caller's words.
    type Options<'a>;
    /// A finished puzzle. It may borrow from its options.
    type Puzzle<'a>;
    /// What [`Kind::validate`] can find.
    type FindingCode;

    /// Checks `options` and makes their puzzle, which is the same on every platform.
    fn generate<'a>(options: &Self::Options<'a>, budget: &mut Budget) -> Result<Self::Puzzle<'a>>;

    /// Checks a puzzle against the kind's guarantees. A wrong puzzle gives a report, not an error.
    fn validate(
        puzzle: &Self::Puzzle<'_>,
        budget: &mut Budget,
    ) -> Result<Report<Self::FindingCode>>;
}

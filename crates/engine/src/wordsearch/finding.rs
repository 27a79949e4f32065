//! The errors and warnings of a word search.

use serde::{Deserialize, Serialize};

/// One error or warning.
pub type Finding = crate::Finding<FindingCode>;
/// The verdict on a word search.
pub type Report = crate::Report<FindingCode>;

/// What was found: first the errors, then from `WordLengthLow` on the warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum FindingCode {
    /// There is no grid, or no word.
    EmptyPuzzle,
    /// A part has the wrong type or size.
    MalformedPuzzle,
    /// A word is listed twice.
    DuplicateWords,
    /// An expected word is absent.
    MissingWord,
    /// A word is there that is not expected, or not listed.
    OrphanPlacement,
    /// A word leaves the grid.
    OutOfBounds,
    /// A word, or the mystery word, does not read where it should.
    GridPlacementMismatch,
    /// Two words want different letters in a cell.
    CrossingMismatch,
    /// `solutionData` lacks a word.
    SolutionMissingWord,
    /// `solutionData` puts a word elsewhere, or spells it otherwise.
    SolutionPathMismatch,
    /// A word is too short for the grade. It is a warning unless the check is strict.
    WordLengthLow,
    /// A word is too long for the grade. It is a warning unless the check is strict.
    WordLengthHigh,
    /// A word reads inside another.
    SubstringAmbiguity,
    /// A word repeats one letter.
    HomogeneousWord,
    /// A word reads in a second place.
    MultipleOccurrences,
    /// A rude or forbidden word reads in the grid.
    ForbiddenWord,
    /// There are too few words for the difficulty.
    WordCountLow,
    /// There are too many words for the difficulty.
    WordCountHigh,
    /// Two entries have the same grid letters, and only the first is listed.
    WordsMerged,
    /// A word loses its digits.
    CharactersStripped,
    /// A word is too long for the grid, and was left out.
    WordSkipped,
}

impl FindingCode {
    /// Every code, in discriminant order.
    pub const ALL: [Self; 21] = [
        Self::EmptyPuzzle,
        Self::MalformedPuzzle,
        Self::DuplicateWords,
        Self::MissingWord,
        Self::OrphanPlacement,
        Self::OutOfBounds,
        Self::GridPlacementMismatch,
        Self::CrossingMismatch,
        Self::SolutionMissingWord,
        Self::SolutionPathMismatch,
        Self::WordLengthLow,
        Self::WordLengthHigh,
        Self::SubstringAmbiguity,
        Self::HomogeneousWord,
        Self::MultipleOccurrences,
        Self::ForbiddenWord,
        Self::WordCountLow,
        Self::WordCountHigh,
        Self::WordsMerged,
        Self::CharactersStripped,
        Self::WordSkipped,
    ];

    /// The code as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::EmptyPuzzle => "EMPTY_PUZZLE",
            Self::MalformedPuzzle => "MALFORMED_PUZZLE",
            Self::DuplicateWords => "DUPLICATE_WORDS",
            Self::MissingWord => "MISSING_WORD",
            Self::OrphanPlacement => "ORPHAN_PLACEMENT",
            Self::OutOfBounds => "OUT_OF_BOUNDS",
            Self::GridPlacementMismatch => "GRID_PLACEMENT_MISMATCH",
            Self::CrossingMismatch => "CROSSING_MISMATCH",
            Self::SolutionMissingWord => "SOLUTION_MISSING_WORD",
            Self::SolutionPathMismatch => "SOLUTION_PATH_MISMATCH",
            Self::WordLengthLow => "WORD_LENGTH_LOW",
            Self::WordLengthHigh => "WORD_LENGTH_HIGH",
            Self::SubstringAmbiguity => "SUBSTRING_AMBIGUITY",
            Self::HomogeneousWord => "HOMOGENEOUS_WORD",
            Self::MultipleOccurrences => "MULTIPLE_OCCURRENCES",
            Self::ForbiddenWord => "FORBIDDEN_WORD",
            Self::WordCountLow => "WORD_COUNT_LOW",
            Self::WordCountHigh => "WORD_COUNT_HIGH",
            Self::WordsMerged => "WORDS_MERGED",
            Self::CharactersStripped => "CHARACTERS_STRIPPED",
            Self::WordSkipped => "WORD_SKIPPED",
        }
    }

    /// Whether it can make a puzzle wrong.
    pub fn can_be_error(self) -> bool {
        self as u8 <= Self::WordLengthHigh as u8
    }

    /// Whether it can be said of a puzzle that is right.
    pub fn can_be_warning(self) -> bool {
        self as u8 >= Self::WordLengthLow as u8
    }
}

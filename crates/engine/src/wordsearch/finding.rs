//! The errors and warnings of a report.

use super::Point;

/// What was found. `js/wordsearch/types.ts` says which are errors and which are warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "docs/word-search.md explains each code")]
pub enum FindingCode {
    EmptyPuzzle,
    MalformedPuzzle,
    DuplicateWords,
    MissingWord,
    OrphanPlacement,
    OutOfBounds,
    GridPlacementMismatch,
    CrossingMismatch,
    SolutionMissingWord,
    SolutionPathMismatch,
    SubstringAmbiguity,
    HomogeneousWord,
    MultipleOccurrences,
    ForbiddenWord,
    WordCountLow,
    WordCountHigh,
    WordLengthLow,
    WordLengthHigh,
    WordsMerged,
    CharactersStripped,
}

impl FindingCode {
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
            Self::SubstringAmbiguity => "SUBSTRING_AMBIGUITY",
            Self::HomogeneousWord => "HOMOGENEOUS_WORD",
            Self::MultipleOccurrences => "MULTIPLE_OCCURRENCES",
            Self::ForbiddenWord => "FORBIDDEN_WORD",
            Self::WordCountLow => "WORD_COUNT_LOW",
            Self::WordCountHigh => "WORD_COUNT_HIGH",
            Self::WordLengthLow => "WORD_LENGTH_LOW",
            Self::WordLengthHigh => "WORD_LENGTH_HIGH",
            Self::WordsMerged => "WORDS_MERGED",
            Self::CharactersStripped => "CHARACTERS_STRIPPED",
        }
    }
}

/// One error or warning, with the words and cells that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What was found.
    pub code: FindingCode,
    /// The same in English.
    pub message: String,
    /// The words, as they are listed.
    pub words: Vec<String>,
    /// The cells, all of them inside the grid.
    pub cells: Vec<Point>,
}

impl Finding {
    /// A finding about `words`, of which there may be none.
    #[cold]
    pub fn new(code: FindingCode, message: impl Into<String>, words: &[&str]) -> Self {
        let words = words.iter().map(|&word| word.to_owned()).collect();
        Self { code, message: message.into(), words, cells: Vec::new() }
    }

    /// A finding about one word: `problem` continues the sentence that the word starts.
    #[cold]
    pub(super) fn about(code: FindingCode, word: &str, problem: &str) -> Self {
        Self::new(code, format!("{} {problem}", crate::error::quoted(word)), &[word])
    }

    pub(super) fn at(self, cells: Vec<Point>) -> Self {
        Self { cells, ..self }
    }
}

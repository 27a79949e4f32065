//! What a document could not give. The pages are still made.

use crate::Paper;
use serde::Serialize;

/// The kind of warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PrintWarningCode"))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum WarningCode {
    /// Some type is under 7 pt, or under 16 pt in large print.
    SmallType,
    /// An arrow word's cells are too small for its clues, which are all listed under the grid.
    CluesListed,
    /// A word has no clue, so its letters are listed mixed.
    MissingClue,
    /// A page has fewer puzzles or solutions than were asked for.
    FewerPerPage,
    /// Cells are under 6 mm, which is too small to write in.
    SmallCells,
    /// No paper was named, and a grid that is too large for A4 is on A3.
    LargerPaper,
    /// `insideMarginMm` is less than printers on demand require for so many pages.
    NarrowMargin,
}

/// Something that the pages could not give, and what would.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PrintWarning"))]
#[serde(rename_all = "camelCase")]
pub struct Warning {
    /// The kind of warning.
    pub code: WarningCode,
    /// In English.
    pub message: String,
    /// The pages that it concerns, from 1.
    pub pages: Vec<u32>,
    /// The options that would mend it, where other paper would.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, inline))]
    pub fits_with: Option<FittingPaper>,
}

/// Page options that a puzzle fits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FittingPaper {
    /// The smallest that does.
    pub paper: Paper,
    /// 1, where two a sheet were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "1", optional))]
    pub per_page: Option<u8>,
}

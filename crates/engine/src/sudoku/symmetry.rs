//! The patterns that clues can be laid out in.

use super::Cell;
use super::geometry::Geometry;
use serde::{Deserialize, Serialize};

/// A mapping of the grid onto itself under which clues land on clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SymmetryType"))]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    /// No pattern.
    #[default]
    None,
    /// A half turn.
    Rotational,
    /// A mirror between left and right.
    Reflectional,
    /// A mirror along the main diagonal.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry, in discriminant order.
    pub const ALL: [Self; 4] = [Self::None, Self::Rotational, Self::Reflectional, Self::Diagonal];

    /// The symmetry as JavaScript spells it.
    pub fn name(self) -> &'static str {
        ["none", "rotational", "reflectional", "diagonal"][self as usize]
    }

    /// The cell that must be a clue when `cell` is.
    pub(super) fn image(self, cell: Cell, geometry: &Geometry) -> Cell {
        let last = geometry.side() - 1;
        match self {
            Self::None => cell,
            Self::Rotational => geometry.cell(last - cell.row(), last - cell.col()),
            Self::Reflectional => geometry.cell(cell.row(), last - cell.col()),
            Self::Diagonal => geometry.cell(cell.col(), cell.row()),
        }
    }
}

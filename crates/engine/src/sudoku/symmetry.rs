//! The patterns that clues can be laid out in.

use super::{Cell, Size};

/// A mapping of the grid onto itself under which clues land on clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub(super) fn image(self, cell: Cell, size: Size) -> Cell {
        let last = size.side() - 1;
        match self {
            Self::None => cell,
            Self::Rotational => size.cell(last - cell.row(), last - cell.col()),
            Self::Reflectional => size.cell(cell.row(), last - cell.col()),
            Self::Diagonal => size.cell(cell.col(), cell.row()),
        }
    }
}

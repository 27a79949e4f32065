//! The four grid sizes.

/// How many cells a grid has on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    /// 4×4, in boxes of 2×2.
    Four,
    /// 9×9, in boxes of 3×3.
    #[default]
    Nine,
    /// 16×16, in boxes of 4×4.
    Sixteen,
    /// 25×25, in boxes of 5×5.
    TwentyFive,
}

/// The side of the largest grid.
pub(super) const MAX_SIDE: usize = Size::TwentyFive.side();

impl Size {
    /// Every size, in discriminant order.
    pub const ALL: [Self; 4] = [Self::Four, Self::Nine, Self::Sixteen, Self::TwentyFive];

    /// The size with `side` cells in a row.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// Cells on each side of a box.
    pub const fn box_side(self) -> usize {
        self as usize + 2
    }

    /// Cells in a row, a column or a box.
    pub const fn side(self) -> usize {
        self.box_side() * self.box_side()
    }

    /// Cells in the grid.
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }
}

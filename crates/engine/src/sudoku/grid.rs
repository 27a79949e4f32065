//! A well-formed grid. Its clues may still clash.

use super::{Candidate, Cell, Digit, Size};
use crate::{Code, Error, Result};

/// A puzzle or a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    values: Vec<u8>,
}

impl Grid {
    /// Takes the cells in reading order, with 0 for an empty one. Their count gives the size.
    pub fn new(values: Vec<u8>) -> Result<Self> {
        let count = values.len();
        let Some(size) = Size::ALL.into_iter().find(|size| size.cell_count() == count) else {
            let message = format!("The grid has {count} cells; it must have 16, 81, 256 or 625.");
            return Err(Error::new(Code::InvalidGrid, message).with("cellCount", count));
        };
        let side = size.side();
        if let Some(index) = values.iter().position(|&value| usize::from(value) > side) {
            let (row, col, value) = (index / side, index % side, values[index]);
            let message = format!(
                "grid[{row}][{col}] is {value}; it must be from 1 to {side}, or 0 for an empty cell."
            );
            return Err(Error::new(Code::InvalidGrid, message).with("row", row).with("col", col));
        }
        Ok(Self { size, values })
    }

    pub(super) fn empty(size: Size) -> Self {
        Self { size, values: vec![0; size.cell_count()] }
    }

    /// Takes values that the engine worked out itself.
    pub(super) fn trusted(size: Size, values: Vec<u8>) -> Self {
        debug_assert_eq!(values.len(), size.cell_count());
        Self { size, values }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order, with 0 for an empty one.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// The cells of a 9×9, as its own solver takes them.
    pub(super) fn as_nine(&self) -> Option<&[u8; 81]> {
        self.values.as_slice().try_into().ok()
    }

    /// What a filled cell holds.
    pub(super) fn clue(&self, cell: Cell) -> Candidate {
        Candidate { cell, digit: Digit::from_value(self.values[cell.index(self.size)]) }
    }

    pub(super) fn set(&mut self, clue: Candidate) {
        self.values[clue.cell.index(self.size)] = clue.digit.value();
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        self.values[cell.index(self.size)] = 0;
    }
}

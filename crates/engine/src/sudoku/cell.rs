//! Cells, digits and the units that they lie in.

use super::Size;
use super::set::{Member, Set};
use crate::Point;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A number that a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(u8);

pub(super) type Digits = Set<Digit>;

/// Places within a unit, counted in reading order.
pub(super) type Positions = Set<usize>;

impl Digit {
    /// The digit that a filled cell of a grid holds.
    pub(super) fn from_value(value: u8) -> Self {
        Self(value - 1)
    }

    /// The number as it is written, from 1.
    pub fn value(self) -> u8 {
        self.0 + 1
    }
}

impl Member for Digit {
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

/// One square of a grid. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SudokuCell"))]
#[cfg_attr(feature = "typescript", ts(type = "{ row: number, col: number }"))]
#[repr(align(4))]
pub struct Cell {
    row: u8,
    col: u8,
    box_number: u8,
    box_position: u8,
}

impl Cell {
    pub(super) const fn new(row: usize, col: usize, box_number: usize, position: usize) -> Self {
        Self {
            row: row as u8,
            col: col as u8,
            box_number: box_number as u8,
            box_position: position as u8,
        }
    }

    /// The cell with this rank in reading order, in a grid of rectangular boxes.
    pub(super) const fn in_rectangles(size: Size, index: usize) -> Self {
        let (height, width) = (size.box_height(), size.box_width());
        let (row, col) = (index / size.side(), index % size.side());
        Self::new(row, col, row / height * height + col / width, row % height * width + col % width)
    }

    /// Exchanges row and column with box and position.
    pub(super) fn box_transposed(self) -> Self {
        let Self { row, col, box_number, box_position } = self;
        Self { row: box_number, col: box_position, box_number: row, box_position: col }
    }

    /// The row, from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The cell's rank in reading order.
    pub(super) fn index(self, size: Size) -> usize {
        self.row() * size.side() + self.col()
    }

    /// The cell's row, column or box. For a diagonal, the one that it would lie on.
    pub(super) fn unit(self, kind: UnitKind) -> Unit {
        let number = match kind {
            UnitKind::Row => self.row,
            UnitKind::Column => self.col,
            UnitKind::Box => self.box_number,
            UnitKind::Diagonal => u8::from(self.row != self.col),
        };
        Unit { kind, number: number.into() }
    }

    /// Where the cell lies in its unit of this kind.
    pub(super) fn position(self, kind: UnitKind) -> usize {
        match kind {
            UnitKind::Row => self.col,
            UnitKind::Column | UnitKind::Diagonal => self.row,
            UnitKind::Box => self.box_position,
        }
        .into()
    }

    /// Whether `other` is another cell of the same row, column or box.
    pub(super) fn shares_unit(self, other: Self) -> bool {
        let (same_row, same_col) = (self.row == other.row, self.col == other.col);
        (same_row | same_col | (self.box_number == other.box_number)) & !(same_row & same_col)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SudokuCandidate"))]
#[cfg_attr(feature = "typescript", ts(type = "{ row: number, col: number, value: number }"))]
pub struct Candidate {
    /// Where it would go.
    pub cell: Cell,
    /// What would go there.
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UnitKind {
    Row,
    Column,
    Box,
    /// Number 0 runs down from the top left, and number 1 from the top right.
    Diagonal,
}

impl UnitKind {
    /// The kinds that every cell has one of.
    pub const BASIC: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// Each kind of line, with the kind that crosses it.
    pub const LINES: [(Self, Self); 2] = [(Self::Row, Self::Column), (Self::Column, Self::Row)];
}

/// A row, a column, a box or a diagonal: it holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub kind: UnitKind,
    pub number: usize,
}

/// Something that exactly one candidate must satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Constraint {
    /// The cell takes a digit.
    Cell(Cell),
    /// The digit takes a place in the unit.
    Place(Unit, Digit),
}

impl Size {
    /// Every digit, or every position in a unit.
    pub(super) fn all<T: Member>(self) -> Set<T> {
        Set::from_bits((1 << self.side()) - 1)
    }
}

impl Candidate {
    /// A number below the cube of the side, different for each candidate.
    pub(super) fn index(self, size: Size) -> usize {
        self.cell.index(size) * size.side() + self.digit.index()
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Point::from(*self).serialize(serializer)
    }
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Candidate", 3)?;
        fields.serialize_field("row", &self.cell.row)?;
        fields.serialize_field("col", &self.cell.col)?;
        fields.serialize_field("value", &self.digit.value())?;
        fields.end()
    }
}

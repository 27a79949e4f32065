//! Cells, digits and the units that they lie in.

use super::Size;
use super::set::{Member, Set};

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

/// One square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Cell {
    row: u8,
    col: u8,
    box_number: u8,
    box_position: u8,
}

impl Cell {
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

    pub(super) fn unit(self, kind: UnitKind) -> Unit {
        let number = match kind {
            UnitKind::Row => self.row,
            UnitKind::Column => self.col,
            UnitKind::Box => self.box_number,
        };
        Unit { kind, number: number.into() }
    }

    /// Where the cell lies in its unit of this kind.
    pub(super) fn position(self, kind: UnitKind) -> usize {
        match kind {
            UnitKind::Row => self.col,
            UnitKind::Column => self.row,
            UnitKind::Box => self.box_position,
        }
        .into()
    }

    /// Whether `other` is another cell of the same row, column or box.
    pub(super) fn sees(self, other: Self) -> bool {
        let (same_row, same_col) = (self.row == other.row, self.col == other.col);
        (same_row | same_col | (self.box_number == other.box_number)) & !(same_row & same_col)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl UnitKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// Each kind of line, with the kind that crosses it.
    pub const LINES: [(Self, Self); 2] = [(Self::Row, Self::Column), (Self::Column, Self::Row)];
}

/// A row, a column or a box: it holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub kind: UnitKind,
    pub number: usize,
}

const fn cell_table<const COUNT: usize>(size: Size) -> [Cell; COUNT] {
    let (side, box_side) = (size.side(), size.box_side());
    let mut cells = [Cell { row: 0, col: 0, box_number: 0, box_position: 0 }; COUNT];
    let mut index = 0;
    while index < COUNT {
        let (row, col) = (index / side, index % side);
        cells[index] = Cell {
            row: row as u8,
            col: col as u8,
            box_number: (row / box_side * box_side + col / box_side) as u8,
            box_position: (row % box_side * box_side + col % box_side) as u8,
        };
        index += 1;
    }
    cells
}

impl Size {
    /// Every cell, in reading order.
    #[inline]
    pub(super) fn cells(self) -> &'static [Cell] {
        static FOUR: [Cell; 16] = cell_table(Size::Four);
        static NINE: [Cell; 81] = cell_table(Size::Nine);
        static SIXTEEN: [Cell; 256] = cell_table(Size::Sixteen);
        static TWENTY_FIVE: [Cell; 625] = cell_table(Size::TwentyFive);
        static TABLES: [&[Cell]; 4] = [&FOUR, &NINE, &SIXTEEN, &TWENTY_FIVE];
        TABLES[self as usize]
    }

    #[inline]
    pub(super) fn cell(self, row: usize, col: usize) -> Cell {
        self.cells()[row * self.side() + col]
    }

    #[inline]
    pub(super) fn cell_in(self, unit: Unit, position: usize) -> Cell {
        match unit.kind {
            UnitKind::Row => self.cell(unit.number, position),
            UnitKind::Column => self.cell(position, unit.number),
            UnitKind::Box => {
                // The map from (row, column) to (box, position) is its own inverse.
                let Cell { row, col, box_number, box_position } = self.cell(unit.number, position);
                Cell { row: box_number, col: box_position, box_number: row, box_position: col }
            }
        }
    }

    pub(super) fn cells_in(self, unit: Unit, positions: Positions) -> impl Iterator<Item = Cell> {
        positions.iter().map(move |position| self.cell_in(unit, position))
    }

    pub(super) fn units(self, kind: UnitKind) -> impl Iterator<Item = Unit> {
        (0..self.side()).map(move |number| Unit { kind, number })
    }

    /// Every digit, or every position in a unit.
    pub(super) fn all<T: Member>(self) -> Set<T> {
        Set::from_bits((1 << self.side()) - 1)
    }

    /// The positions in a unit of kind `within` that also lie in a unit of kind `crossing`, both
    /// being units of `cell`. One of the two is a box, and the other a line.
    #[inline]
    pub(super) fn overlap(self, cell: Cell, within: UnitKind, crossing: UnitKind) -> Positions {
        const FIRST_BOX_COLUMN: [u32; 4] = [0b101, 0b100_1001, 0x1111, 0x10_8421];
        let box_side = self.box_side();
        let position = cell.position(within);
        let offset = usize::from(cell.box_position);
        // The first cells of the table give quotients by the box's side without a division.
        let box_row = usize::from(self.cells()[offset].box_number);
        let box_col = offset - box_row * box_side;
        Set::from_bits(match (within, crossing) {
            (UnitKind::Box, UnitKind::Column) => FIRST_BOX_COLUMN[self as usize] << box_col,
            (UnitKind::Column, _) => ((1 << box_side) - 1) << (position - box_row),
            _ => ((1 << box_side) - 1) << (position - box_col),
        })
    }
}

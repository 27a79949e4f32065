//! Where each candidate's bit lies.
//!
//! A band's word gives each of its rows ten bits: nine cells, then a guard bit that is clear at
//! rest. The guard lets one subtraction work on the three rows without borrowing between them.

use super::Cells;

/// A set of cells: a word for each band, and a fourth, always zero, that fills a 128-bit vector.
pub type Bands = [u32; 4];

/// The distance between two rows of a band.
pub const ROW_STRIDE: u32 = 10;

/// The same bits in each row of a band.
pub const fn in_each_row(bits: u32) -> u32 {
    bits | bits << ROW_STRIDE | bits << (2 * ROW_STRIDE)
}

/// Every cell of a band.
pub const WHOLE_BAND: u32 = in_each_row(0o777);

/// Every cell.
pub const WHOLE_GRID: Bands = [WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0];

/// The cells where each digit may stand. Three empty sets follow, to fill the widest vectors.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Candidates(pub [Bands; 12]);

/// A cell's band, and its bit there.
const fn locate(cell: usize) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 / 9 * ROW_STRIDE as usize + cell % 9))
}

/// The cell at bit `place` of `band`.
pub const fn cell_at(band: usize, place: u32) -> usize {
    27 * band + (place - place / ROW_STRIDE) as usize
}

impl Candidates {
    /// Every digit in each empty cell, and each given alone in its own.
    pub fn of(puzzle: &Cells) -> Self {
        let mut holding = [Bands::default(); 16];
        for row in 0..3 {
            for col in 0..9 {
                for band in 0..3 {
                    let value = puzzle[27 * band + 9 * row + col];
                    holding[usize::from(value % 16)][band] |= locate(9 * row + col).1;
                }
            }
        }
        let empty = holding[0];
        let mut candidates = Self::default();
        for (places, given) in candidates.0.iter_mut().zip(&holding[1..=9]) {
            *places = std::array::from_fn(|band| given[band] | empty[band]);
        }
        candidates
    }

    /// Rules `digit` out of `cell`.
    pub fn remove(&mut self, cell: usize, digit: u8) {
        let (band, bit) = locate(cell);
        self.0[usize::from(digit - 1)][band] &= !bit;
    }

    /// Rules every other digit out of `cell`.
    pub fn keep_only(&mut self, cell: usize, digit: u8) {
        (1..=9).filter(|&other| other != digit).for_each(|other| self.remove(cell, other));
    }

    /// The grid, once every digit has one place in each row.
    pub fn solution(&self) -> Cells {
        let mut cells = [0; 81];
        for (digit, places) in (1..=9).zip(&self.0) {
            for row in 0..9 {
                let col = (places[row / 3] >> (row as u32 % 3 * ROW_STRIDE)).trailing_zeros();
                cells[9 * row + col as usize] = digit;
            }
        }
        cells
    }
}

/// For each cell, the set that holds only it.
pub static CELL: [Bands; 81] = {
    let mut sets = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (band, bit) = locate(cell);
        sets[cell][band] = bit;
        cell += 1;
    }
    sets
};

/// For each cell, its row, column and box.
pub static HOUSES: [Bands; 81] = {
    let mut sets = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let column = in_each_row(1 << (cell % 9));
        let row = 0o777 << (cell % 27 / 9 * ROW_STRIDE as usize);
        sets[cell] = [column, column, column, 0];
        sets[cell][cell / 27] |= row | in_each_row(0o7 << (cell % 9 / 3 * 3));
        cell += 1;
    }
    sets
};

/// For each digit, the candidates of that digit alone, in every cell.
pub static DIGIT: [Candidates; 9] = {
    let mut sets = [Candidates([[0; 4]; 12]); 9];
    let mut digit = 0;
    while digit < 9 {
        sets[digit].0[digit] = WHOLE_GRID;
        digit += 1;
    }
    sets
};

/// Every digit in every cell.
pub static EVERYTHING: Candidates = {
    let mut sets = [WHOLE_GRID; 12];
    (sets[9], sets[10], sets[11]) = ([0; 4], [0; 4], [0; 4]);
    Candidates(sets)
};

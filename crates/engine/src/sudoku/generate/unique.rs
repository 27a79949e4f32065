//! Says whether a 9×9 keeps its one solution without some clues.
//!
//! A second solution differs from the first on some cells, of which every puzzle must show one.
//! Remembering those unavoidable sets answers most later questions without a search.

use super::clues::Orbit;
use crate::sudoku::band::{self, Cells};
use crate::sudoku::{Grid, Size};
use crate::{Budget, Result};

/// Sets kept for each cell. The smallest stay, since they are the likeliest to be missed.
const SETS_PER_CELL: usize = 16;
const EVERY_CELL: u128 = u128::MAX;

pub struct Uniqueness<'a> {
    solution: &'a Cells,
    /// By cell: sets that hold it.
    unavoidable: Vec<[u128; SETS_PER_CELL]>,
}

impl<'a> Uniqueness<'a> {
    pub fn new(solution: &'a Cells) -> Self {
        Self { solution, unavoidable: vec![[EVERY_CELL; SETS_PER_CELL]; 81] }
    }

    /// Whether `puzzle` has one solution, given that it has with `removed`.
    pub fn holds_without(
        &mut self,
        removed: Orbit,
        puzzle: &Grid,
        budget: &mut Budget,
    ) -> Result<bool> {
        let puzzle = puzzle.as_nine().expect("the puzzle has the size of its solution");
        let cells = removed.0.map(|clue| clue.cell.index(Size::Nine));
        let cells = &cells[..removed.clue_count()];
        let shown = differences(puzzle, &[0; 81]);
        if cells.iter().any(|&cell| self.unavoidable[cell].iter().any(|set| set & shown == 0)) {
            return Ok(false);
        }
        let Some(other) = band::solve_differing(puzzle, self.solution, cells, budget)? else {
            return Ok(true);
        };
        let set = differences(&other, self.solution);
        for &cell in cells.iter().filter(|&&cell| set >> cell & 1 == 1) {
            // The last place always takes the newest, which is the one that the next walk needs.
            let sets = &mut self.unavoidable[cell];
            let place = sets
                .partition_point(|known| known.count_ones() <= set.count_ones())
                .min(SETS_PER_CELL - 1);
            sets.copy_within(place..SETS_PER_CELL - 1, place + 1);
            sets[place] = set;
        }
        Ok(false)
    }
}

/// The cells in which two grids differ, one bit each.
#[inline]
fn differences(a: &Cells, b: &Cells) -> u128 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let eight = |cells: &Cells, chunk: usize| u64::from_le_bytes(cells.as_chunks::<8>().0[chunk]);
    (0..10).fold(u128::from(a[80] != b[80]) << 80, |set, chunk| {
        // Values are below 16, so adding 15 carries into bit 4 of each byte that is not zero.
        let flags = ((eight(a, chunk) ^ eight(b, chunk)) + 15 * ONES) >> 4 & ONES;
        set | u128::from(flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * chunk)
    })
}

//! Says whether a puzzle keeps its one solution without some clues, by a search for a second one.
//!
//! A second solution differs from the first on some cells, of which every puzzle must show one.
//! Remembering those unavoidable sets answers most later questions without a search.

use super::clues::Orbit;
use crate::sudoku::level::MEDIUM;
use crate::sudoku::reasoner::{Outcome, Reasoner};
use crate::sudoku::{Candidate, Grid, Variant, simd};
use crate::{Budget, Result};

/// Sets kept for each cell. The smallest stay, since they are the likeliest to be missed.
const SETS_PER_CELL: usize = 16;
const EVERY_CELL: u128 = u128::MAX;

pub struct Uniqueness<'a> {
    solution: &'a Grid,
    /// By cell: sets that hold it. Empty if the grid has more cells than a set has bits.
    unavoidable: Vec<[u128; SETS_PER_CELL]>,
}

impl<'a> Uniqueness<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        let cells = Some(solution.values().len()).filter(|&cells| cells <= 128).unwrap_or(0);
        Self { solution, unavoidable: vec![[EVERY_CELL; SETS_PER_CELL]; cells] }
    }

    /// Whether `puzzle` has one solution, given that it has with `removed`.
    pub fn holds_without(
        &mut self,
        removed: Orbit,
        puzzle: &Grid,
        reasoner: &mut Reasoner,
        budget: &mut Budget,
    ) -> Result<bool> {
        let cells = removed.0.map(|clue| clue.cell.index(puzzle.size()));
        let cells = &cells[..removed.clue_count()];
        if self.unavoidable.is_empty() {
            return Ok(!solve_differing(reasoner, puzzle, removed, budget)?);
        }
        let shown = differences(puzzle.values(), &[0; 128]);
        if cells.iter().any(|&cell| self.unavoidable[cell].iter().any(|set| set & shown == 0)) {
            return Ok(false);
        }
        let is_classic = reasoner.board.geometry().variant() == Variant::Classic;
        let set = match puzzle.as_nine().zip(self.solution.as_nine()).filter(|_| is_classic) {
            Some((puzzle, solution)) => simd::solve_differing(puzzle, solution, cells, budget)?
                .map(|other| differences(&other, solution)),
            None => solve_differing(reasoner, puzzle, removed, budget)?
                .then(|| differences(reasoner.board.to_grid().values(), self.solution.values())),
        };
        let Some(set) = set else { return Ok(true) };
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

/// Whether `puzzle` has a solution that lacks a clue of `removed`. It is left on the board.
fn solve_differing(
    reasoner: &mut Reasoner,
    puzzle: &Grid,
    removed: Orbit,
    budget: &mut Budget,
) -> Result<bool> {
    for (index, &clue) in removed.0[..removed.clue_count()].iter().enumerate() {
        reasoner.board.load(puzzle).expect("clues of one solution agree");
        removed.0[..index].iter().for_each(|&agreeing| reasoner.board.place(agreeing));
        reasoner.board.eliminate(clue);
        if complete(reasoner, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Plain backtracking, on the cell with the fewest candidates.
fn complete(reasoner: &mut Reasoner, budget: &mut Budget) -> Result<bool> {
    while reasoner.advance(MEDIUM, budget)? != Outcome::Broken {
        let Some(cell) = reasoner.board.tightest_cell() else { return Ok(true) };
        let guess = Candidate { cell, digit: reasoner.board.candidates(cell).first() };
        reasoner.board.save();
        reasoner.board.place(guess);
        if complete(reasoner, budget)? {
            return Ok(true);
        }
        reasoner.board.undo();
        reasoner.board.eliminate(guess);
    }
    Ok(false)
}

/// The cells of `a` that differ in `b`, one bit each.
#[inline]
fn differences(a: &[u8], b: &[u8]) -> u128 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let ((a_words, a_rest), (b_words, b_rest)) = (a.as_chunks(), b[..a.len()].as_chunks());
    let rest = a_rest.iter().zip(b_rest).rfold(0, |set, (a, b)| set << 1 | u128::from(a != b));
    a_words.iter().zip(b_words).rfold(rest, |set, (&a, &b)| {
        // Values are below 16, so adding 15 carries into bit 4 of each byte that is not zero.
        let flags = ((u64::from_le_bytes(a) ^ u64::from_le_bytes(b)) + 15 * ONES) >> 4 & ONES;
        set << 8 | u128::from(flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

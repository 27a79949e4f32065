//! The classic 9×9's solution counter: backtracking, with constraint propagation on bitboards.
//!
//! As in JCZSolve, a digit's candidates are three words, one for each band of three rows. As in
//! tdoku, the rules are applied with vector instructions and reason about triads, the three cells
//! that a box shares with a line. A vector holds whole digits, so a round of deductions treats
//! all nine at once, with no table and no branch.
//!
//! Which solution comes first is not promised: let no seed depend on it.

mod lanes;
mod layout;
mod rules;
mod search;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::{Budget, Result};
use lanes::Portable;
use layout::Candidates;
use search::{Search, Solver};

/// A grid in reading order: 1 to 9, or 0 for an empty cell. Clashing givens have no solution.
pub type Cells = [u8; 81];

/// How many solutions `puzzle` has, up to `limit`.
pub fn count(puzzle: &Cells, limit: u32, budget: &mut Budget) -> Result<u32> {
    Search::new(limit, budget, None).run(fastest(), &Candidates::of(puzzle))
}

/// Calls `found` with up to `limit` solutions, and returns how many there were.
pub fn enumerate(
    puzzle: &Cells,
    limit: u32,
    budget: &mut Budget,
    found: &mut dyn FnMut(&Cells),
) -> Result<u32> {
    Search::new(limit, budget, Some(found)).run(fastest(), &Candidates::of(puzzle))
}

/// A solution of `puzzle` that differs from `solution` in at least one of `cells`.
///
/// If the puzzle had one solution before those cells were emptied, `None` means that it still has.
pub fn solve_differing(
    puzzle: &Cells,
    solution: &Cells,
    cells: &[usize],
    budget: &mut Budget,
) -> Result<Option<Cells>> {
    let mut agreeing = Candidates::of(puzzle);
    for &cell in cells {
        let mut differing = agreeing;
        differing.remove(cell, solution[cell]);
        if let Some(other) = first_solution(&differing, solution, budget)? {
            return Ok(Some(other));
        }
        agreeing.keep_only(cell, solution[cell]);
    }
    Ok(None)
}

fn first_solution(start: &Candidates, near: &Cells, budget: &mut Budget) -> Result<Option<Cells>> {
    let mut first = None;
    Search::new(1, budget, Some(&mut |cells| first = Some(*cells)))
        .preferring(near)
        .run(fastest(), start)?;
    Ok(first)
}

/// The solver for the widest vectors that this processor has.
fn fastest() -> Solver {
    #[cfg(target_arch = "x86_64")]
    if let Some(solver) = x86::avx512().or_else(x86::avx2) {
        return solver;
    }
    search::start::<Portable, 9>
}

//! Finding and counting solutions.

mod matching;
mod search;

use super::{Grid, Size, band};
use crate::{Budget, Code, Error, Result};

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(grid: &Grid, limit: usize, budget: &mut Budget) -> Result<usize> {
    match grid.as_nine() {
        Some(cells) => Ok(band::count(cells, saturated(limit), budget)? as usize),
        None => search::enumerate(grid, limit, budget, &mut |_| {}),
    }
}

/// Up to `limit` solutions, in no promised order.
pub fn find_solutions(grid: &Grid, limit: usize, budget: &mut Budget) -> Result<Vec<Grid>> {
    let mut solutions = Vec::new();
    if let Some(cells) = grid.as_nine() {
        let mut keep = |cells: &[u8; 81]| solutions.push(Grid::trusted(Size::Nine, cells.to_vec()));
        band::enumerate(cells, saturated(limit), budget, &mut keep)?;
    } else {
        search::enumerate(grid, limit, budget, &mut |board| solutions.push(board.to_grid()))?;
    }
    Ok(solutions)
}

/// The only solution. Fails with `INVALID_GRID` when there is none, or more than one.
pub fn solve(grid: &Grid, budget: &mut Budget) -> Result<Grid> {
    let mut solutions = find_solutions(grid, 2, budget)?;
    let message = match solutions.len() {
        1 => return Ok(solutions.swap_remove(0)),
        0 => "The grid has no solution; it must have exactly one. Check its clues for a mistake.",
        _ => "The grid has more than one solution; it must have exactly one. It needs more clues.",
    };
    Err(Error::new(Code::InvalidGrid, message).with("solutionCount", solutions.len()))
}

fn saturated(limit: usize) -> u32 {
    limit.try_into().unwrap_or(u32::MAX)
}

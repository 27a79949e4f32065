//! How hard a puzzle is.

use super::reasoner::{Outcome, Reasoner};
use super::{Grid, Level, Size, Technique, Techniques, solve};
use crate::{Budget, Result};

/// What it takes to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The lowest tier that solves it.
    pub level: Level,
    /// The techniques of its explanation.
    pub techniques: Techniques,
}

/// Grades a puzzle. Fails with `INVALID_GRID` unless it has exactly one solution.
pub fn grade(grid: &Grid, budget: &mut Budget) -> Result<Grade> {
    let solution = solve(grid, budget)?;
    grade_solved(&mut Reasoner::new(grid.size()), grid, &solution, budget)
}

/// Grades a puzzle whose only solution is known.
pub(super) fn grade_solved(
    reasoner: &mut Reasoner,
    grid: &Grid,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<Grade> {
    reasoner.solve(grid, Level::Expert, budget)?;
    while let Some(cell) = reasoner.board.tightest_cell() {
        reasoner.used.insert(Technique::TrialAndError);
        reasoner.board.place(solution.clue(cell));
        reasoner.advance(Level::Expert, budget)?;
    }
    Ok(Grade::new(grid, reasoner.used))
}

impl Grade {
    pub(super) fn new(grid: &Grid, techniques: Techniques) -> Self {
        let level = match grid.size() {
            Size::Four => Level::of_four(grid.clue_count()),
            _ => techniques.level(),
        };
        Self { level, techniques }
    }
}

/// Whether the expert tier finishes the grid, which it never does without exactly one solution.
pub fn is_solvable_without_guessing(grid: &Grid, budget: &mut Budget) -> Result<bool> {
    Ok(Reasoner::new(grid.size()).solve(grid, Level::Expert, budget)? == Outcome::Done)
}

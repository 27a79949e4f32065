//! Checks a puzzle against what the generator promises.

use super::{Puzzle, Size, count_solutions, grade, is_solution};
use crate::{Budget, Finding, Report, Result};
use serde::{Deserialize, Serialize};

/// What can be wrong with a sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum FindingCode {
    /// The clues allow no solution.
    NoSolution,
    /// The clues allow more than one.
    SeveralSolutions,
    /// The stated solution is not full, breaks a rule or contradicts a clue.
    WrongSolution,
    /// The grader finds another level or other techniques than those stated or asked for.
    WrongLevel,
    /// The number of clues is outside the range of the options.
    WrongClueCount,
    /// The clues lack the symmetry of the options.
    BrokenSymmetry,
}

/// Everything that is wrong with `puzzle`.
pub fn validate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Report<FindingCode>> {
    use FindingCode::*;
    let Puzzle { options, grid, solution, grading, .. } = puzzle;
    let mut report = Report::default();
    let mut expect = |holds: bool, code, message: &str| {
        report.errors.extend((!holds).then(|| Finding::new(code, message, &[])));
    };
    let count = count_solutions(grid, 2, budget)?;
    expect(count > 0, NoSolution, "The grid has no solution.");
    expect(count < 2, SeveralSolutions, "The grid has more than one solution.");
    expect(is_solution(grid, solution, budget)?, WrongSolution, "The solution does not fit.");
    if count == 1 {
        let is_as_asked = grading.level == options.level() || grid.size() == Size::Four;
        let is_true = grade(grid, budget)? == *grading;
        expect(is_true && is_as_asked, WrongLevel, "The grid is not of its stated level.");
    }
    let is_in_range = options.clue_range().contains(grid.clue_count());
    expect(is_in_range, WrongClueCount, "The grid has too many or too few clues.");
    let geometry = grid.geometry();
    let is_mirrored = |&cell: &_| {
        (grid.value(cell) == 0) == (grid.value(options.symmetry.image(cell, &geometry)) == 0)
    };
    expect(
        geometry.cells().iter().all(is_mirrored),
        BrokenSymmetry,
        "The clues are not symmetric.",
    );
    Ok(report)
}

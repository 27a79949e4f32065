//! Checks the clues, and the cells that hold them in an arrow word.

use super::{FindingCode, Findings, Placed, about};
use crate::crossword::clue::{CELL_LINES, STEM_PROBLEM, cell_lines, gives_away};
use crate::crossword::grid::{Grid, point};
use crate::crossword::{Crossword, GridKind};
use crate::text::{holds_answer, plain, plain_words};
use crate::{Budget, Finding, Result};

pub fn check(
    puzzle: &Crossword,
    grid: &Grid,
    entries: &[Placed],
    report: &mut Findings,
    budget: &mut Budget,
) -> Result<()> {
    for &placed @ (entry, _) in entries {
        budget.spend(100 + 10 * entry.clue.len() as u32)?;
        if entry.clue.trim().is_empty() {
            report.warnings.push(about(FindingCode::MissingClue, placed, "has no clue."));
        } else if holds_answer(&entry.clue, &entry.word, &entry.answer) {
            let problem = "is given away by its clue.";
            report.errors.push(about(FindingCode::ClueGivesAnswer, placed, problem));
        } else if gives_away(&plain_words(&entry.clue), &plain(&entry.answer)) {
            report.warnings.push(about(FindingCode::ClueHoldsStem, placed, STEM_PROBLEM));
        }
    }
    if puzzle.kind == GridKind::Arrowword {
        check_cells(puzzle, grid, entries, report);
    }
    Ok(())
}

fn check_cells(puzzle: &Crossword, grid: &Grid, entries: &[Placed], report: &mut Findings) {
    let mut is_block: Vec<_> = grid.positions().map(|cell| !grid.has_letter(cell)).collect();
    for cell in puzzle.outside.iter().flatten() {
        is_block[grid.index((cell.row as usize, cell.col as usize))] = false;
    }
    let is_block = |cell| is_block[grid.index(cell)];
    let mut held = vec![Vec::new(); grid.cells.len()];
    for &placed @ (entry, run) in entries {
        let above = run.row.checked_sub(1).map(|row| (row, run.col));
        let left = run.col.checked_sub(1).map(|col| (run.row, col));
        let is_named = |&cell: &(usize, usize)| entry.clue_cell == Some(point(cell));
        match above.into_iter().chain(left).find(is_named).filter(|&cell| is_block(cell)) {
            Some(cell) => held[grid.index(cell)].push(placed),
            None => {
                let problem = "needs a clueCell without a letter, just above or left of its start.";
                report.errors.push(about(FindingCode::WrongClueCell, placed, problem));
            }
        }
    }
    for (cell @ (row, col), clues) in grid.positions().zip(held) {
        let count = clues.len();
        if count > 2 || (count == 0 && is_block(cell) && cell != (0, 0)) {
            let message =
                format!("The cell at row {row}, column {col} holds {count} clues, not one or two.");
            let words: Vec<_> = clues.iter().map(|(entry, _)| entry.word.as_str()).collect();
            let finding = Finding::new(FindingCode::WrongClueCell, message, &words);
            report.errors.push(finding.at(vec![point(cell)]));
        }
        for placed in clues.into_iter().filter(|(e, _)| cell_lines(&e.clue) > CELL_LINES / count) {
            report.warnings.push(about(
                FindingCode::LongClue,
                placed,
                "has a clue too long for its cell.",
            ));
        }
    }
}

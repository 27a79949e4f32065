//! Reads the grid, and compares the entries with what it holds.

use super::{FindingCode, Findings, Placed, about};
use crate::crossword::grid::{Grid, Run, numbered, point};
use crate::sort::CompactSort;
use crate::sort::tree_of;
use crate::text::{Letters, plain};
use crate::{Budget, Finding, Result, error::quoted};
use std::collections::BTreeMap;

/// Reports what disagrees, and gives the entries that are on a run.
pub fn check<'a>(
    grid: &Grid,
    letters: &Letters,
    entries: &[Placed<'a>],
    report: &mut Findings,
    budget: &mut Budget,
) -> Result<Vec<Placed<'a>>> {
    let runs = grid.runs();
    let mut unlisted: BTreeMap<Run, u32> = tree_of(numbered(&runs).map(|(n, run)| (run, n)));
    let mut placed = Vec::new();
    for &(entry, run) in entries {
        budget.spend(100 + 10 * entry.word.len() as u32)?;
        let Some(number) = unlisted.remove(&run) else {
            let problem = "does not cover a whole run of letters of its own.";
            report.error(FindingCode::WordMismatch, &entry.word, problem);
            continue;
        };
        let held = letters.spell(&grid.letters_of(run));
        let mut fail =
            |code, problem: String| report.errors.push(about(code, (entry, run), &problem));
        if held != entry.answer || plain(&entry.word) != plain(&held) {
            let (answer, held) = (quoted(&entry.answer), quoted(&held));
            fail(
                FindingCode::WordMismatch,
                format!("has the answer {answer}, and cells that hold {held}."),
            );
        }
        if entry.number != number {
            fail(FindingCode::WrongNumber, format!("has number {}, not {number}.", entry.number));
        }
        placed.push((entry, run));
    }
    for &run in unlisted.keys() {
        let held = letters.spell(&grid.letters_of(run));
        let finding =
            Finding::about(FindingCode::UnlistedRun, &held, "is in the grid, but is no entry.");
        report.errors.push(finding.at(run.cells().map(point).collect()));
    }
    check_connected(grid, report);
    Ok(placed)
}

fn check_connected(grid: &Grid, report: &mut Findings) {
    let mut is_seen = vec![false; grid.cells.len()];
    let mut groups = Vec::new();
    for start in grid.positions() {
        let (mut group, mut pending) = (Vec::new(), vec![start]);
        while let Some(cell @ (row, col)) = pending.pop() {
            if grid.has_letter(cell) && !std::mem::replace(&mut is_seen[grid.index(cell)], true) {
                group.push(point(cell));
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                pending.extend([(up, col), (row + 1, col), (row, left), (row, col + 1)]);
            }
        }
        group.sort_compact(Clone::clone);
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups.sort_compact(|group| std::cmp::Reverse(group.len()));
    for (rank, cells) in groups.into_iter().enumerate() {
        let place = format!("at row {}, column {}", cells[0].row, cells[0].col);
        let (code, message) = match cells.len() {
            1 => (FindingCode::LoneLetter, format!("The letter {place} is in no word.")),
            _ if rank == 0 => continue,
            _ => (
                FindingCode::Disconnected,
                format!("The letters {place} are cut off from the rest."),
            ),
        };
        report.errors.push(Finding::new(code, message, &[]).at(cells));
    }
}

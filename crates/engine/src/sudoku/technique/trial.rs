//! Trial and error, one level deep: in a cell with two candidates, one that singles alone drive to
//! a contradiction is false.
//!
//! This does not solve every puzzle. It is how large diabolical ones are proved to have one
//! solution without a search, whose time would have no useful bound.

use super::Findings;
use crate::sudoku::Candidate;
use crate::sudoku::board::{Board, Singles};
use crate::{Budget, Result};

/// Reports the first false candidate that it finds.
pub fn find(board: &mut Board, findings: &mut Findings, budget: &mut Budget) -> Result<()> {
    for &cell in board.size().cells() {
        let pair = board.candidates(cell);
        if !pair.is_pair() {
            continue;
        }
        budget.spend(board.size().cell_count() as u32)?;
        for digit in pair {
            board.save();
            board.place(Candidate { cell, digit });
            let refuted = board.place_singles(Singles::All).is_err();
            board.undo();
            if refuted {
                findings.eliminate(cell, digit);
                return Ok(());
            }
        }
    }
    Ok(())
}

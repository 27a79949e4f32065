//! Naked single: a cell with one candidate holds it.
//!
//! The board places singles in bulk. This finds one at a time, for explanations.

use crate::sudoku::Candidate;
use crate::sudoku::board::Board;

pub fn first(board: &Board) -> Option<Candidate> {
    let &cell =
        board.geometry().cells().iter().find(|&&cell| board.candidates(cell).has_up_to(1))?;
    Some(Candidate { cell, digit: board.candidates(cell).first() })
}

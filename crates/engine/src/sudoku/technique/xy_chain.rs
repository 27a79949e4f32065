//! XY-chain: a chain whose links are cells with two candidates.

use super::{Findings, chain};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;

pub fn find(board: &Board, findings: &mut Findings) {
    chain::find(board, findings, |from @ Candidate { cell, digit }, links| {
        let others = board.candidates(cell).without(digit);
        if others.has_up_to(1) {
            links.add(from, Candidate { cell, digit: others.first() });
        }
    });
}

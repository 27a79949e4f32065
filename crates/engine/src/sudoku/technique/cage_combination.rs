//! Cage combination: a candidate that is in no way of filling its cage is false.

use super::{Findings, arithmetic};
use crate::sudoku::board::Board;

pub fn find(board: &Board, findings: &mut Findings) {
    for (slot, cage) in board.geometry().cages.iter().enumerate() {
        arithmetic::restrict(board, slot, cage, findings);
        findings.because(|| arithmetic::pattern(board, cage));
    }
}

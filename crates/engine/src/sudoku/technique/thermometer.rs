//! Thermometer: each cell is above the least that the one before it can be, and below the most
//! that the one after it can be.

use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::Digits;
use crate::sudoku::size::MAX_SIDE;

pub fn find(board: &Board, findings: &mut Findings) {
    let all: Digits = board.size().all();
    for thermo in &board.geometry().thermos {
        let mut kept = [Digits::EMPTY; MAX_SIDE];
        let mut room = all;
        for (digits, &cell) in kept.iter_mut().zip(thermo) {
            *digits = board.possible(cell) & room;
            room = digits.iter().next().map_or(Digits::EMPTY, |least| all.after(least));
        }
        room = all;
        for (digits, &cell) in kept.iter().zip(thermo).rev() {
            let digits = *digits & room;
            findings.keep_only(board, cell, digits);
            room = if digits.is_empty() { digits } else { all.before(digits.last()) };
        }
        findings.because(|| Pattern::of_cells(board, thermo.iter().copied(), Digits::EMPTY));
    }
}

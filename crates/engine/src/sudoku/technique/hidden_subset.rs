//! Hidden pair, triple and quad: when two to four digits have only that many places between them
//! in a unit, those cells hold no other digit.

use super::{Findings, Pattern, locked_set};
use crate::sudoku::Digit;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions, Unit};
use crate::sudoku::set::Member;

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    let geometry = board.geometry();
    for &kind in geometry.unit_kinds() {
        for unit in geometry.units(kind) {
            locked_set::for_each::<COUNT>(
                geometry.side(),
                |digit| board.places(unit, Digit::from_index(digit)).mask(),
                |digits, cells| {
                    report(
                        board,
                        unit,
                        Positions::from_bits(cells),
                        Digits::from_bits(digits),
                        findings,
                    )
                },
            );
        }
    }
}

fn report(board: &Board, unit: Unit, subset: Positions, digits: Digits, findings: &mut Findings) {
    let geometry = board.geometry();
    for cell in geometry.cells_in(unit, subset) {
        findings.keep_only(board, cell, digits);
    }
    findings.because(|| Pattern::of_places(board, &[unit], digits));
}

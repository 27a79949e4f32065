//! Hidden pair and triple: when two or three digits have only that many places between them in a
//! unit, those cells hold no other digit.

use super::{Findings, Pattern, locked_set};
use crate::sudoku::Digit;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions, Unit, UnitKind};
use crate::sudoku::set::Member;

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    let size = board.size();
    for kind in UnitKind::ALL {
        for unit in size.units(kind) {
            locked_set::for_each::<COUNT>(
                size.side(),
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
    let size = board.size();
    for cell in size.cells_in(unit, subset) {
        for digit in board.candidates(cell) - digits {
            findings.eliminate(cell, digit);
        }
    }
    findings.because(|| Pattern::new(size.cells_in(unit, subset), digits).within(&[unit]));
}

//! Naked pair and triple: when two or three cells of a unit have only that many candidates between
//! them, those digits are in no other cell of the unit.

use super::{Findings, Pattern, locked_set};
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions, Unit, UnitKind};

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    let size = board.size();
    for kind in UnitKind::ALL {
        for unit in size.units(kind) {
            locked_set::for_each::<COUNT>(
                size.side(),
                |position| board.candidates(size.cell_in(unit, position)).mask(),
                |cells, digits| {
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
    for digit in digits {
        for cell in size.cells_in(unit, board.places(unit, digit) - subset) {
            findings.eliminate(cell, digit);
        }
    }
    findings.because(|| Pattern::new(size.cells_in(unit, subset), digits).within(&[unit]));
}

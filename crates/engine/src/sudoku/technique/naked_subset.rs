//! Naked pair, triple and quad: when two to four cells of a unit have only that many candidates
//! between them, those digits are in no other cell of the unit.

use super::{Findings, Pattern, locked_set};
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions, Unit};

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    let geometry = board.geometry();
    for &kind in geometry.unit_kinds() {
        for unit in geometry.units(kind) {
            let cells = geometry.cells_of(unit);
            locked_set::for_each::<COUNT>(
                geometry.side(),
                |position| board.candidates(cells[position]).mask(),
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
    let geometry = board.geometry();
    for digit in digits {
        for cell in geometry.cells_in(unit, board.places(unit, digit) - subset) {
            findings.eliminate(cell, digit);
        }
    }
    findings.because(|| {
        Pattern::of_cells(board, geometry.cells_in(unit, subset), digits).within(&[unit])
    });
}

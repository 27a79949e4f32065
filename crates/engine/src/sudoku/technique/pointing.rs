//! Pointing: when a digit's places in a box lie on one line, it is nowhere else on that line.

use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, UnitKind};

pub fn find(board: &Board, findings: &mut Findings) {
    find_confined(board, UnitKind::Box, UnitKind::Row, findings);
    find_confined(board, UnitKind::Box, UnitKind::Column, findings);
}

/// Finds digits whose places in a unit of kind `within` all lie in one of kind `crossing`.
#[inline(always)]
pub fn find_confined(board: &Board, within: UnitKind, crossing: UnitKind, findings: &mut Findings) {
    let size = board.size();
    for digit in size.all() {
        for unit in size.units(within) {
            let places = board.places(unit, digit);
            if places.is_empty() {
                continue;
            }
            let cell = size.cell_in(unit, places.first());
            if !(places - size.overlap(cell, within, crossing)).is_empty() {
                continue;
            }
            let other = cell.unit(crossing);
            let outside = board.places(other, digit) - size.overlap(cell, crossing, within);
            for target in size.cells_in(other, outside) {
                findings.eliminate(target, digit);
            }
            findings.because(|| {
                Pattern::new(size.cells_in(unit, places), Digits::of(digit))
                    .within(&[unit])
                    .crossing(&[other])
            });
        }
    }
}

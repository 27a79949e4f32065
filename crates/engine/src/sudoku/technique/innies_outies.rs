//! Innies and outies: the cages of some whole units leave a few cells with a known sum, and a
//! candidate that is in no way of making it is false.

use super::{Findings, arithmetic};
use crate::sudoku::board::Board;

pub fn find<const FEWEST: usize, const MOST: usize>(board: &Board, findings: &mut Findings) {
    let geometry = board.geometry();
    for (slot, (area, sum)) in (geometry.cages.len()..).zip(&geometry.leftovers) {
        if !(FEWEST..=MOST).contains(&sum.cells.len()) {
            continue;
        }
        arithmetic::restrict(board, slot, sum, findings);
        findings.because(|| arithmetic::pattern(board, sum).within(&Vec::from_iter(area.units())));
    }
}

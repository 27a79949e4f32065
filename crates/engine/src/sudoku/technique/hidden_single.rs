//! Hidden single: a digit with one place in a unit goes there.
//!
//! The board places singles in bulk. This finds one at a time, for explanations.

use crate::sudoku::Candidate;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Unit, UnitKind};

pub fn first(board: &Board) -> Option<(Candidate, Unit)> {
    let geometry = board.geometry();
    // People spot them in boxes first.
    for kind in [UnitKind::Box, UnitKind::Row, UnitKind::Column, UnitKind::Diagonal] {
        for unit in geometry.units(kind) {
            for digit in board.size().all() {
                let places = board.places(unit, digit);
                if places.has_up_to(1) {
                    return Some((
                        Candidate { cell: geometry.cell_in(unit, places.first()), digit },
                        unit,
                    ));
                }
            }
        }
    }
    None
}

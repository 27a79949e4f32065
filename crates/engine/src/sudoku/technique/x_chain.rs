//! X-chain: a chain on one digit, whose links are units where it has two places.

use super::{Findings, chain};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;
use crate::sudoku::cell::UnitKind;

pub fn find(board: &Board, findings: &mut Findings) {
    chain::find(board, findings, |from @ Candidate { cell, digit }, links| {
        for kind in UnitKind::ALL {
            let others = board.places(cell.unit(kind), digit).without(cell.position(kind));
            if others.has_up_to(1) {
                let cell = board.size().cell_in(cell.unit(kind), others.first());
                links.add(from, Candidate { cell, digit });
            }
        }
    });
}

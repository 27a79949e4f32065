//! X-chain: a chain on one digit, whose links are units where it has two places.

use super::{Findings, chain};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;

pub fn find(board: &Board, findings: &mut Findings) {
    chain::find(board, findings, |from, links| {
        board.for_each_conjugate(from, |_, cell| links.add(from, Candidate { cell, ..from }));
    });
}

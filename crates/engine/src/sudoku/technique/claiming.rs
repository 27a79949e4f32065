//! Claiming: when a digit's places on a line lie in one box, it is nowhere else in that box.

use super::Findings;
use super::pointing::{find_confined, find_with_diagonals};
use crate::sudoku::board::Board;
use crate::sudoku::cell::UnitKind;

pub fn find(board: &Board, findings: &mut Findings) {
    find_confined(board, UnitKind::Row, UnitKind::Box, findings);
    find_confined(board, UnitKind::Column, UnitKind::Box, findings);
    find_with_diagonals(board, UnitKind::Diagonal, UnitKind::Box, findings);
}

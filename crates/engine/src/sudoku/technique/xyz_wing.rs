//! XYZ-wing: a pivot that is x, y or z sees one cell that is x or z and one that is y or z. One of
//! the three is z, so no cell that sees them all is.

use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::Digits;

pub fn find(board: &Board, findings: &mut Findings) {
    for &pivot in board.geometry().cells() {
        let xyz = board.candidates(pivot);
        if !xyz.rest().is_pair() {
            continue;
        }
        for z in xyz {
            let xy = xyz.without(z);
            let (x, y) = (xy.first(), xy.rest().first());
            board.for_each_rival(pivot, x, |left| {
                if board.candidates(left) != xyz.without(y) {
                    return;
                }
                board.for_each_rival(pivot, y, |right| {
                    if board.candidates(right) != xyz.without(x) {
                        return;
                    }
                    findings.eliminate_seeing(board, &[pivot, left, right], z);
                    findings
                        .because(|| Pattern::of_cells(board, [pivot, left, right], Digits::of(z)));
                });
            });
        }
    }
}

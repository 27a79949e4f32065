//! XY-wing: a pivot that is x or y sees one cell that is x or z and one that is y or z. One of the
//! two is z, so no cell that sees both is.

use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::Digits;

pub fn find(board: &Board, findings: &mut Findings) {
    for &pivot in board.geometry().cells() {
        let xy = board.candidates(pivot);
        if !xy.is_pair() {
            continue;
        }
        let (x, y) = (xy.first(), xy.rest().first());
        board.for_each_rival(pivot, x, |left| {
            let xz = board.candidates(left);
            if !xz.is_pair() || xz == xy {
                return;
            }
            let z = xz.without(x).first();
            board.for_each_rival(pivot, y, |right| {
                if board.candidates(right) != Digits::of(y) | Digits::of(z) {
                    return;
                }
                findings.eliminate_seeing(board, &[left, right], z);
                findings.because(|| Pattern::of_cells(board, [pivot, left, right], Digits::of(z)));
            });
        });
    }
}

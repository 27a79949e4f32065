//! W-wing: two cells are x or y, and each sees one of the two places of y in a unit. They cannot
//! both be y, so no cell that sees both is x.

use super::{Findings, Pattern};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;

pub fn find(board: &Board, findings: &mut Findings) {
    let is_in_pair = |candidate: &Candidate| board.candidates(candidate.cell).is_pair();
    for Candidate { cell: left, digit: y } in board.all_candidates().filter(is_in_pair) {
        let xy = board.candidates(left);
        let x = xy.without(y).first();
        board.for_each_rival(left, y, |near| {
            board.for_each_conjugate(Candidate { cell: near, digit: y }, |_, far| {
                board.for_each_rival(far, y, |right| {
                    if board.candidates(right) != xy || far == left || [left, near].contains(&right)
                    {
                        return;
                    }
                    findings.eliminate_seeing(board, &[left, right], x);
                    findings.because(|| {
                        let chain =
                            [(left, x), (left, y), (near, y), (far, y), (right, y), (right, x)];
                        Pattern::of_chain(
                            board,
                            &chain.map(|(cell, digit)| Candidate { cell, digit }),
                        )
                    });
                });
            });
        });
    }
}

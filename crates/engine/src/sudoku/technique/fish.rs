//! X-wing, swordfish and jellyfish: when a digit's places on two to four lines lie on only that
//! many crossing lines, it is nowhere else on the crossing lines.

use super::{Findings, Pattern, locked_set};
use crate::sudoku::Digit;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Unit, UnitKind};
use crate::sudoku::set::Set;

/// Some parallel lines.
type Lines = (UnitKind, Set<usize>);

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    let size = board.size();
    for digit in size.all() {
        for (kind, crossing) in UnitKind::LINES {
            locked_set::for_each::<COUNT>(
                size.side(),
                |number| board.places(Unit { kind, number }, digit).mask(),
                |base, cover| {
                    report(
                        board,
                        digit,
                        (kind, Set::from_bits(base)),
                        (crossing, Set::from_bits(cover)),
                        findings,
                    )
                },
            );
        }
    }
}

fn report(board: &Board, digit: Digit, base: Lines, cover: Lines, findings: &mut Findings) {
    let units = |(kind, numbers): Lines| numbers.iter().map(move |number| Unit { kind, number });
    for line in units(cover) {
        for cell in board.geometry().cells_in(line, board.places(line, digit) - base.1) {
            findings.eliminate(cell, digit);
        }
    }
    findings.because(|| {
        let [base, cover]: [Vec<Unit>; 2] = [base, cover].map(|lines| units(lines).collect());
        Pattern::of_places(board, &base, Digits::of(digit)).crossing(&cover)
    });
}

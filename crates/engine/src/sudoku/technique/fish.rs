//! X-wing and swordfish: when a digit's places on two or three lines lie on only that many crossing
//! lines, it is nowhere else on the crossing lines.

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
    let size = board.size();
    let units = |(kind, numbers): Lines| numbers.iter().map(move |number| Unit { kind, number });
    for line in units(cover) {
        for cell in size.cells_in(line, board.places(line, digit) - base.1) {
            findings.eliminate(cell, digit);
        }
    }
    findings.because(|| {
        let mut pattern = Pattern::new([], Digits::of(digit));
        for (line, crossing) in units(base).zip(units(cover)) {
            pattern.cells.extend(size.cells_in(line, board.places(line, digit)));
            pattern.units.push(line);
            pattern.crossing.push(crossing);
        }
        pattern
    });
}

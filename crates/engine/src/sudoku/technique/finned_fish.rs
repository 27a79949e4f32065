//! Finned X-wing and swordfish: a fish but for some places in one box, the fins. Either a fin holds
//! the digit or the fish stands, so it is not in that box on the fish's crossing lines.

use super::{Findings, Pattern};
use crate::sudoku::Digit;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions, Unit, UnitKind};

/// The most crossing lines that the fins may lie on.
const FIN_LINES: usize = 2;

pub fn find<const COUNT: usize>(board: &Board, findings: &mut Findings) {
    for digit in board.size().all() {
        for (kind, crossing) in UnitKind::LINES {
            let places = |number| board.places(Unit { kind, number }, digit);
            let lines = board.size().all().iter();
            let lines =
                lines.filter(|&number| places(number).has_up_to(COUNT + FIN_LINES)).collect();
            for_each_subset(lines, COUNT, Positions::EMPTY, &mut |base| {
                let union = base.iter().fold(Positions::EMPTY, |all, number| all | places(number));
                if union.has_up_to(COUNT + FIN_LINES) {
                    for_each_subset(union, COUNT, Positions::EMPTY, &mut |cover| {
                        report(board, digit, (kind, base), (crossing, cover), findings);
                    });
                }
            });
        }
    }
}

/// Calls `visit` with `chosen` and each `count` members of `from`.
fn for_each_subset(
    from: Positions,
    count: usize,
    chosen: Positions,
    visit: &mut dyn FnMut(Positions),
) {
    if count == 0 {
        return visit(chosen);
    }
    for member in from {
        for_each_subset(from.after(member), count - 1, chosen | Positions::of(member), visit);
    }
}

/// Some parallel lines.
type Lines = (UnitKind, Positions);

fn report(board: &Board, digit: Digit, base: Lines, cover: Lines, findings: &mut Findings) {
    let geometry = board.geometry();
    let units = |(kind, numbers): Lines| numbers.iter().map(move |number| Unit { kind, number });
    let outside = |lines: Lines, other: Lines| {
        units(lines)
            .flat_map(move |line| geometry.cells_in(line, board.places(line, digit) - other.1))
    };
    let Some(fin_box) = outside(base, cover).next().map(|fin| fin.unit(UnitKind::Box)) else {
        return;
    };
    if !outside(base, cover).all(|fin| geometry.contains(fin_box, fin)) {
        return;
    }
    for target in outside(cover, base).filter(|&cell| geometry.contains(fin_box, cell)) {
        findings.eliminate(target, digit);
    }
    findings.because(|| {
        let fins = outside(base, cover).collect();
        let [base, cover]: [Vec<Unit>; 2] = [base, cover].map(|lines| units(lines).collect());
        Pattern { fins, ..Pattern::of_places(board, &base, Digits::of(digit)).crossing(&cover) }
    });
}

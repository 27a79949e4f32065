//! Unique rectangle, types 1, 2 and 4: four open cells in two rows, two columns and two boxes
//! cannot all hold the same two digits, or exchanging those would give a second solution.

use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Constraint, Digits, UnitKind};
use crate::sudoku::{Candidate, Cell};

pub fn find(board: &Board, findings: &mut Findings) {
    let geometry = board.geometry();
    for &corner in geometry.cells().iter().filter(|&&cell| board.candidates(cell).is_pair()) {
        let pair = board.candidates(corner);
        let with_both = |kind| {
            let places = |digit| board.places(corner.unit(kind), digit);
            (places(pair.first()) & places(pair.last())).without(corner.position(kind))
        };
        for row in with_both(UnitKind::Column) {
            for col in with_both(UnitKind::Row) {
                let (across, down) =
                    (geometry.cell(corner.row(), col), geometry.cell(row, corner.col()));
                let opposite = geometry.cell(row, col);
                let shares_box =
                    |cell: Cell| cell.unit(UnitKind::Box) == corner.unit(UnitKind::Box);
                if shares_box(across) != shares_box(down)
                    && board.candidates(opposite) & pair == pair
                {
                    avoid_deadly_pattern(board, &[corner, across, opposite, down], pair, findings);
                }
            }
        }
    }
}

/// Reports the candidates that would leave all of `cells` with only the digits of `pair`.
pub fn avoid_deadly_pattern(board: &Board, cells: &[Cell], pair: Digits, findings: &mut Findings) {
    let pattern = || Pattern::of_cells(board, cells.iter().copied(), pair);
    let roof: Vec<Cell> =
        cells.iter().copied().filter(|&cell| board.candidates(cell) != pair).collect();
    let extra: Digits = roof.iter().flat_map(|&cell| board.candidates(cell) - pair).collect();
    match roof[..] {
        [only] => findings.keep_only(board, only, extra),
        _ if extra.has_up_to(1) => findings.eliminate_seeing(board, &roof, extra.first()),
        _ => {}
    }
    findings.because(pattern);
    let [first, second] = roof[..] else { return };
    for digit in pair {
        board.for_each_conjugate(Candidate { cell: first, digit }, |unit, other| {
            if other == second {
                roof.iter().for_each(|&cell| findings.eliminate(cell, pair.without(digit).first()));
                findings.because(|| {
                    let mut pattern = pattern();
                    pattern.premises.push(Constraint::Place(unit, digit));
                    pattern
                });
            }
        });
    }
}

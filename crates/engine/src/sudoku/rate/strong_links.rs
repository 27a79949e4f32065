//! Turbot fish and their longer kin: X-chains of two to four strong links, by depth-first search.
//! An end of a link may be a group of cells that a box shares with a line.

use super::Rated;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Unit, UnitKind};
use crate::sudoku::geometry::CellSet;
use crate::sudoku::{Candidate, Cell, Digit};
use crate::{Budget, Result};

/// By number of links from two: the rating without a group, and with one.
const RATINGS: [[u8; 2]; 3] = [[41, 43], [54, 57], [58, 61]];

/// Some places of a digit, and the other places that see them all.
#[derive(Clone, Copy, PartialEq, Eq)]
struct End {
    cells: CellSet,
    seen: CellSet,
}

pub fn find(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    if board.size().side() > 9 {
        return Ok(());
    }
    for digit in board.size().all() {
        let links = links_of(board, digit);
        let mut report = |count: usize, is_grouped: bool, targets: CellSet| {
            let cells = targets.iter().map(|index| board.geometry().cells()[index]);
            let rating = RATINGS[count - 2][usize::from(is_grouped)];
            rated.extend(cells.map(|cell| (rating, Candidate { cell, digit })));
        };
        for &[first, end] in &links {
            budget.spend(10 * links.len() as u32)?;
            let mut chains = vec![(1, end, first.cells | end.cells)];
            while let Some((count, last, cells)) = chains.pop() {
                for &[from, to] in &links {
                    if (from.cells - last.seen).is_empty() && !cells.meets(from.cells | to.cells) {
                        let (count, cells) = (count + 1, cells | from.cells | to.cells);
                        report(count, cells.len() > 2 * count, first.seen & to.seen);
                        chains.extend((count <= RATINGS.len()).then_some((count, to, cells)));
                    }
                }
            }
        }
    }
    Ok(())
}

/// Each way to split a unit's places in two ends, in both directions.
fn links_of(board: &Board, digit: Digit) -> Vec<[End; 2]> {
    let (geometry, size) = (board.geometry(), board.size());
    let places = |unit: Unit| board.cells_for(unit, digit).map(|cell| cell.index(size)).collect();
    let rivals = |cell: Cell| {
        let mut rivals = CellSet::default();
        board.for_each_rival(cell, digit, |rival| rivals = rivals | CellSet::of(rival.index(size)));
        rivals
    };
    let rivals: Vec<CellSet> = geometry.cells().iter().map(|&cell| rivals(cell)).collect();
    let end = |cells: CellSet| End {
        cells,
        seen: cells.iter().fold(CellSet::all(size), |seen, index| seen & rivals[index]),
    };
    let mut links = Vec::new();
    for unit in UnitKind::BASIC.into_iter().flat_map(|kind| geometry.units(kind)) {
        let all: CellSet = places(unit);
        let crossing = |cell: Cell| UnitKind::BASIC.map(|kind| cell.unit(kind));
        for other in board.cells_for(unit, digit).flat_map(crossing) {
            let (inside, outside) = (end(all & places(other)), end(all - places(other)));
            let is_usable = |end: End| !end.cells.is_empty() && !(end.seen - all).is_empty();
            if is_usable(inside) && is_usable(outside) && !links.contains(&[inside, outside]) {
                links.extend([[inside, outside], [outside, inside]]);
            }
        }
    }
    links
}

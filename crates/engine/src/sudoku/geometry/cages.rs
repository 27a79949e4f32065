//! A killer's cages, and the sums that follow from them by the rule of 45.
//!
//! Whole units add up to a known total. Take away the cages inside them, and the cells left over
//! (the innies) have a known sum. So do the cells by which the other cages stick out (the outies).

use super::{CellSet, Geometry, link_peers};
use crate::sudoku::Cell;
use crate::sudoku::cell::{Unit, UnitKind};

/// The most innies or outies that a player is asked to add up.
const MAX_LEFTOVER_CELLS: usize = 4;

/// Cells whose digits add up to `total`.
#[derive(Clone, Debug)]
pub struct Sum {
    pub cells: Vec<Cell>,
    pub total: u32,
    /// Whether every cell sees every other.
    pub is_distinct: bool,
}

/// A box, or some adjacent rows or columns.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub first: Unit,
    pub count: usize,
}

impl Area {
    pub fn units(self) -> impl Iterator<Item = Unit> {
        (0..self.count).map(move |offset| Unit { number: self.first.number + offset, ..self.first })
    }
}

impl Geometry {
    /// Replaces the cages, each given by its cells and its sum. They must cover the grid.
    pub fn set_cages(&mut self, cages: &[(CellSet, u32)]) {
        self.extra_peers.resize(self.size.cell_count(), Vec::new());
        self.extra_peers.iter_mut().for_each(Vec::clear);
        self.cages.clear();
        for &(cells, total) in cages {
            let cells = self.list(cells);
            link_peers(&mut self.extra_peers, self.size, &cells);
            self.cages.push(Sum { cells, total, is_distinct: true });
        }
        self.leftovers = self.find_leftovers(cages);
    }

    fn list(&self, cells: CellSet) -> Vec<Cell> {
        cells.iter().map(|index| self.cells()[index]).collect()
    }

    /// Smallest areas first, so that each set of cells comes with its simplest reason.
    fn find_leftovers(&self, cages: &[(CellSet, u32)]) -> Vec<(Area, Sum)> {
        let side = self.side();
        let set_of = |unit| self.cells_of(unit).iter().map(|cell| cell.index(self.size)).collect();
        let mut areas: [Vec<CellSet>; 3] = UnitKind::BASIC.map(|_| vec![CellSet::default(); side]);
        let units: [Vec<CellSet>; 3] =
            UnitKind::BASIC.map(|kind| self.units(kind).map(set_of).collect());
        let mut known: Vec<CellSet> = cages.iter().map(|&(cells, _)| cells).collect();
        let mut leftovers = Vec::new();
        for count in 1..side {
            let kinds = &UnitKind::BASIC[..if count == 1 { 3 } else { 2 }];
            for first in kinds.iter().flat_map(|&kind| self.units(kind).take(side + 1 - count)) {
                let area = &mut areas[first.kind as usize][first.number];
                *area = *area | units[first.kind as usize][first.number + count - 1];
                let total = (count * side * (side + 1) / 2) as u32;
                for (cells, total) in innies_and_outies(*area, total, cages) {
                    if (1..=MAX_LEFTOVER_CELLS).contains(&cells.len()) && !known.contains(&cells) {
                        known.push(cells);
                        leftovers.push((Area { first, count }, self.sum(cells, total)));
                    }
                }
            }
        }
        leftovers
    }

    fn sum(&self, cells: CellSet, total: u32) -> Sum {
        let cells = self.list(cells);
        let sees_earlier =
            |index| cells[..index].iter().all(|&other| self.sees(cells[index], other));
        Sum { is_distinct: (1..cells.len()).all(sees_earlier), cells, total }
    }
}

/// Cages that ask for too much or too little give a sum of 0, which no digits reach.
fn innies_and_outies(area: CellSet, total: u32, cages: &[(CellSet, u32)]) -> [(CellSet, u32); 2] {
    let (mut inside, mut across, mut across_sum) = (0, CellSet::default(), 0);
    for &(cells, sum) in cages.iter().filter(|(cells, _)| cells.meets(area)) {
        if (cells - area).is_empty() {
            inside += sum;
        } else {
            (across, across_sum) = (across | cells, across_sum + sum);
        }
    }
    [
        (across & area, total.saturating_sub(inside)),
        (across - area, (inside + across_sum).saturating_sub(total)),
    ]
}

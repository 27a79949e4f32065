//! Thermometers for a full grid, each a greedy random walk up its digits. They step from edge to
//! edge and share no cell, so that each reads plainly on paper.

use crate::Rng;
use crate::sort::CompactSort;
use crate::sudoku::geometry::{CellSet, Geometry};
use crate::sudoku::{Grid, Size};

/// Cells in a thermometer.
const SHORTEST: usize = 3;
const LONGEST: usize = 6;

pub fn lay(geometry: &mut Geometry, solution: &Grid, rng: &mut Rng) {
    let (size, values) = (solution.size(), solution.values());
    let count = if size == Size::Six { rng.between(3, 4) } else { rng.between(6, 8) } as usize;
    let mut bulbs: Vec<usize> = (0..size.cell_count()).collect();
    rng.shuffle(&mut bulbs);
    let mut free = CellSet::all(size);
    geometry.thermos.clear();
    // Long ones first: they tell the most, and need the most room.
    for (shortest, &bulb) in
        [SHORTEST + 1, SHORTEST].into_iter().flat_map(|n| bulbs.iter().map(move |bulb| (n, bulb)))
    {
        if !free.contains(bulb) || geometry.thermos.len() == count {
            continue;
        }
        let next = |&last: &usize| {
            let around = (CellSet::of(last).neighbours(size) & free).iter();
            around.filter(|&cell| values[cell] > values[last]).min_by_key(|&cell| values[cell])
        };
        let path: Vec<usize> = std::iter::successors(Some(bulb), next).take(LONGEST).collect();
        if path.len() >= shortest {
            free = free - path.iter().copied().collect();
            let cells = path.iter().map(|&index| geometry.cells()[index]).collect();
            geometry.thermos.push(cells);
        }
    }
    geometry.thermos.sort_compact(|thermo| thermo[0].index(size));
}

//! A jigsaw's regions, by a random walk from the plain boxes: two neighbouring regions trade a cell
//! each, if both stay in one piece.

use crate::Rng;
use crate::sort::CompactSort;
use crate::sudoku::cell::{Unit, UnitKind};
use crate::sudoku::geometry::{CellSet, Geometry};
use crate::sudoku::{Size, Variant};

/// Trades for each region. Many more give thin, winding regions, which seldom allow a grid.
const TRADES_PER_REGION: usize = 5;

pub fn draw(size: Size, rng: &mut Rng) -> Geometry {
    let (classic, side) = (Geometry::classic(size), size.side());
    let cells_of =
        |unit: Unit| classic.cells_of(unit).iter().map(|cell| cell.index(size)).collect();
    let plain: Vec<CellSet> =
        UnitKind::BASIC.iter().flat_map(|&kind| classic.units(kind)).map(cells_of).collect();
    let mut regions = plain[2 * side..].to_vec();
    let mut trades = 0;
    // No region may end as a row, a column or the box that it was.
    while trades < TRADES_PER_REGION * side || regions.iter().any(|region| plain.contains(region)) {
        let (first, second) = (rng.index(side), rng.index(side));
        if let Some(traded) = trade(regions[first], regions[second], size, rng) {
            (regions[first], regions[second]) = traded;
            trades += 1;
        }
    }
    regions.sort_compact(|region| region.iter().next());
    let region_of = |index| regions.iter().take_while(|region| !region.contains(index)).count();
    Geometry::with_regions(size, Variant::Jigsaw, region_of)
}

fn trade(first: CellSet, second: CellSet, size: Size, rng: &mut Rng) -> Option<(CellSet, CellSet)> {
    let given = CellSet::of((second.neighbours(size) & first).pick(rng)?);
    let taken = CellSet::of(((first - given).neighbours(size) & second).pick(rng)?);
    let (first, second) = ((first - given) | taken, (second - taken) | given);
    (first.is_connected(size) && second.is_connected(size)).then_some((first, second))
}

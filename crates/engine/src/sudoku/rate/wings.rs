//! WXYZ-wings and larger, by enumerating almost locked sets: some cells of a unit with one digit
//! more than they are in number, and a cell that is x or z and sees all their places of x.

use super::{Rated, add};
use crate::sudoku::Cell;
use crate::sudoku::board::Board;
use crate::sudoku::cell::Digits;
use crate::sudoku::technique::Findings;
use crate::{Budget, Result};

/// By the number of cells in the set.
const RATINGS: [u8; 7] = [55, 55, 55, 55, 63, 66, 75];

pub fn find(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    let geometry = board.geometry();
    if geometry.side() > 9 {
        return Ok(());
    }
    let pairs: Vec<Cell> =
        geometry.cells().iter().copied().filter(|&cell| board.candidates(cell).is_pair()).collect();
    let mut findings = Findings::default();
    for unit in geometry.unit_kinds().iter().flat_map(|&kind| geometry.units(kind)) {
        let open: Vec<Cell> =
            geometry.cells_of(unit).iter().copied().filter(|&cell| board.is_open(cell)).collect();
        budget.spend(10 << open.len())?;
        for chosen in 1..1u32 << open.len() {
            let cells =
                Digits::from_bits(chosen).iter().map(|at| open[usize::from(at.value() - 1)]);
            let digits =
                cells.clone().fold(Digits::EMPTY, |all, cell| all | board.candidates(cell));
            let count = chosen.count_ones() as usize;
            if digits.len() != count + 1 || count >= RATINGS.len() {
                continue;
            }
            let holding =
                |digit| cells.clone().filter(move |&cell| board.candidates(cell).contains(digit));
            for &wing in pairs.iter().filter(|&&wing| (board.candidates(wing) - digits).is_empty())
            {
                let xz = board.candidates(wing);
                let is_linked = |&digit: &_| holding(digit).all(|cell| geometry.sees(wing, cell));
                let linked: Digits = xz.iter().filter(is_linked).collect();
                // Linked on both its digits, the wing locks every digit of the set.
                let locked = if linked == xz {
                    digits
                } else if linked.is_empty() {
                    linked
                } else {
                    xz - linked
                };
                for digit in locked {
                    let places = holding(digit).chain(xz.contains(digit).then_some(wing));
                    findings.eliminate_seeing(board, &Vec::from_iter(places), digit);
                }
                add(rated, RATINGS[count], &mut findings);
            }
        }
    }
    Ok(())
}

//! Direct techniques: those that uncover a hidden single at once, and so need no pencil marks.

use super::Rated;
use crate::sudoku::board::Board;
use crate::sudoku::technique::{Deduction, Findings};
use crate::sudoku::{Candidate, Technique};
use crate::{Budget, Result};

const DIRECT: [(Technique, u8); 4] = [
    (Technique::Pointing, 17),
    (Technique::Claiming, 19),
    (Technique::HiddenPair, 20),
    (Technique::HiddenTriple, 25),
];

pub fn find(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    let mut findings = Findings::with_reasons();
    for (technique, rating) in DIRECT {
        technique.find(board, &mut findings, budget)?;
        for Deduction { pattern, eliminations } in findings.take_deductions() {
            for &Candidate { cell, digit } in &eliminations {
                // The single must lie in the pattern's own unit, or in one of the same kind.
                board.geometry().for_each_unit_of(cell, |unit| {
                    let places = board.cells_for(unit, digit).map(|cell| Candidate { cell, digit });
                    let mut left = places.filter(|place| !eliminations.contains(place));
                    if let (Some(single), None) = (left.next(), left.next())
                        && unit.kind == pattern.units[0].kind
                        && (unit == pattern.units[0] || !pattern.crossing.is_empty())
                    {
                        rated.push((rating, single));
                    }
                });
            }
        }
    }
    Ok(())
}

//! Mots casés: the words are listed, and the solver finds where each goes.

mod givens;
mod solve;

pub(super) use solve::Solver;

use super::grid::{Grid, point};
use super::{CrissCrossOptions, Crossword, DenseOptions, FindingCode, GridKind};
use super::{criss_cross, dense, validate_grid};
use crate::text::Letters;
use crate::{Budget, Kind, Report, Result};

/// Where the grid of a fill-in comes from.
#[derive(Clone, Debug)]
pub enum FillInOptions<'a> {
    /// The caller's words, laid out as a criss-cross.
    Words(CrissCrossOptions<'a>),
    /// A full rectangle, filled from a lexicon.
    Lexicon(DenseOptions<'a>),
}

/// A grid without clues, and the fewest givens that leave it one solution.
pub struct FillIn;

impl Kind for FillIn {
    const NAME: &'static str = GridKind::FillIn.name();
    type Options<'a> = FillInOptions<'a>;
    type Puzzle<'a> = Crossword;
    type FindingCode = FindingCode;

    fn generate<'a>(options: &Self::Options<'a>, budget: &mut Budget) -> Result<Self::Puzzle<'a>> {
        let puzzle = match options {
            FillInOptions::Words(words) => criss_cross::generate(GridKind::FillIn, words, budget),
            FillInOptions::Lexicon(lexicon) => dense::generate(GridKind::FillIn, lexicon, budget),
        }?;
        let grid = Grid::of(&puzzle, &mut Letters::default())?;
        let cells = givens::fewest_givens(&grid, budget)?;
        let givens = cells.iter().map(|cell| point((cell / grid.cols, cell % grid.cols))).collect();
        Ok(Crossword { givens: Some(givens), ..puzzle })
    }

    fn validate(puzzle: &Crossword, budget: &mut Budget) -> Result<Report<FindingCode>> {
        validate_grid(puzzle, budget)
    }
}

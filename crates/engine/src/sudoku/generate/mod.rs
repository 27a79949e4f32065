//! Makes puzzles. Each choice rests on a fact, such as "this tier solves this grid", and never on
//! the order in which a solver works, so solvers can be tuned without moving a seed.

mod cages;
mod clues;
mod dig;
mod fill;
mod plan;
mod regions;
mod thermos;
mod thin;
mod unique;

use super::board::Board;
use super::geometry::Geometry;
use super::grade::finish_grading;
use super::level::EXPERT;
use super::options::MAX_RETRIES;
use super::reasoner::Reasoner;
use super::seed::{first_state, state_after_cycle};
use super::{Grading, Grid, Level, Options, Size, Variant, count_solutions};
use crate::{Budget, Error, Reason, Result, Rng};
use dig::Digger;
use plan::Plan;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// What was asked for. They make the same puzzle again.
    pub options: Options,
    /// The clues, with the regions, cages or thermometers.
    pub grid: Grid,
    /// The full grid.
    pub solution: Grid,
    /// What the grader says of it.
    pub grading: Grading,
    /// How many attempts were thrown away.
    pub retries: u32,
}

/// Makes the puzzle that `options` describe, from a fresh full grid.
pub fn generate(options: &Options, budget: &mut Budget) -> Result<Puzzle> {
    options.check()?;
    let &Options { size, variant, max_retries, .. } = options;
    let geometry = match variant {
        Variant::Classic => Arc::clone(Geometry::classic(size)),
        _ => Arc::new(Geometry::with_boxes(size, variant)),
    };
    let (state, plan) = (first_state(options), Plan::new(options));
    let mut digger = Digger {
        reasoner: Reasoner::new(geometry),
        rng: Rng::new(state),
        budget,
        plan,
        is_half_graded: false,
    };
    let mut earlier = None;
    for tried in 0..max_retries * plan.grids_per_attempt {
        // The reseeding below can lead back to a grid that failed, and from there round for ever.
        // Brent's method finds such a cycle.
        if earlier.as_ref() == Some(&digger.rng) {
            digger.rng = Rng::new(state_after_cycle(state, tried));
        }
        if tried.is_power_of_two() {
            earlier = Some(digger.rng.clone());
        }
        let solution = digger.full_grid()?;
        if options.version() == 2 {
            // Two seeds may come upon the same stretch of draws. This parts them again.
            digger.rng = Rng::new(digger.rng.next_u32() ^ state);
        }
        if plan.level == Level::Diabolical {
            digger.reasoner.solution = Some(solution.clone());
        }
        let Some(grid) = digger.puzzle_of(&solution)? else { continue };
        if !digger.is_half_graded {
            digger.reasoner.solve(&grid, EXPERT, digger.budget)?;
        }
        let grading = finish_grading(&mut digger.reasoner, &grid, &solution, digger.budget)?;
        let grid = grid.with_rules(digger.reasoner.board.geometry().to_rules())?;
        let is_its_level = grading.level == plan.level || size == Size::Four;
        if !is_its_level
            || options.validate_uniqueness && count_solutions(&grid, 2, digger.budget)? != 1
        {
            let message = "The engine made a wrong sudoku. Please report the options and seed.";
            return Err(Error::new(Reason::Internal, message));
        }
        let (solution, retries) = (solution.with_rules_of(&grid), tried / plan.grids_per_attempt);
        return Ok(Puzzle { options: *options, grid, solution, grading, retries });
    }
    let (advice, related): (_, &[_]) = match options.clues {
        Some(_) => (
            "Such puzzles are too rare: widen clues, or choose another difficulty.",
            &["clues", "difficulty"],
        ),
        None if max_retries < MAX_RETRIES => {
            ("Raise maxRetries, or try another seed.", &["maxRetries", "seed"])
        }
        None => ("Try another seed.", &["seed"]),
    };
    let message = format!("No puzzle came of {max_retries} attempts. {advice}");
    Err(Error::new(Reason::Attempts, message).with("seed", options.seed).with("related", related))
}

impl Digger<'_, '_> {
    /// A fresh full grid. A jigsaw draws new regions until some allow one.
    fn full_grid(&mut self) -> Result<Grid> {
        let board = &mut self.reasoner.board;
        loop {
            if board.geometry().has(Variant::Jigsaw) {
                *board = Board::new(Arc::new(regions::draw(board.size(), &mut self.rng)));
            }
            if let Some(solution) = fill::full_grid(board, &mut self.rng, self.budget)? {
                return Ok(solution);
            }
        }
    }

    /// Lays cages or thermometers over `solution`, and chooses its clues.
    fn puzzle_of(&mut self, solution: &Grid) -> Result<Option<Grid>> {
        match self.plan.variant {
            Variant::Killer if self.plan.clues.max == 0 => return self.cages_alone(solution),
            Variant::Killer => self.lay_cages(solution),
            Variant::Thermo => {
                thermos::lay(self.reasoner.board.geometry_mut(), solution, &mut self.rng)
            }
            Variant::Classic | Variant::X | Variant::Jigsaw => {}
        }
        self.dig(solution)
    }
}

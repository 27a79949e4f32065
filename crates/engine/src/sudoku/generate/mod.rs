//! Makes puzzles. Each choice rests on a fact, such as "this tier solves this grid", and never on
//! the order in which a solver works, so solvers can be tuned without moving a seed.

mod clues;
mod dig;
mod fill;
mod thin;
mod unique;

use super::grade::grade_solved;
use super::level::clue_band;
use super::reasoner::Reasoner;
use super::{Grade, Grid, Level, Size, Symmetry, count_solutions};
use crate::{Budget, Code, Error, Result, Rng};
use dig::Digger;

/// The most attempts at one puzzle.
pub const MAX_ATTEMPTS: u32 = 100;

/// How many full grids one attempt may go through, by size. A small grid is soon exhausted.
const GRIDS_PER_ATTEMPT: [u32; 4] = [200, 40, 4, 4];

/// What to generate.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// With the next three fields, it decides the puzzle.
    pub seed: u32,
    /// The size of the grid.
    pub size: Size,
    /// The level to reach exactly.
    pub level: Level,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// Whether to count the solutions once more at the end.
    pub recheck: bool,
    /// How many attempts to make before giving up.
    pub max_attempts: u32,
}

/// A puzzle with exactly one solution.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The clues.
    pub grid: Grid,
    /// The full grid.
    pub solution: Grid,
    /// What the grader says of it.
    pub grade: Grade,
    /// How many attempts were thrown away.
    pub retries: u32,
}

/// Makes the puzzle that `config` describes, from a fresh full grid.
pub fn generate(config: &Config, budget: &mut Budget) -> Result<Puzzle> {
    let &Config { seed, size, level, symmetry, .. } = config;
    // Otherwise one seed would give every level the same solution, and a book would repeat it.
    let variant = (4 * level as u32 + symmetry as u32).wrapping_mul(0x9E37_79B9);
    let mut digger = Digger {
        reasoner: Reasoner::new(size),
        rng: Rng::new(Rng::new(seed).next_u32() ^ variant),
        budget,
        level,
        band: clue_band(size, level, symmetry),
    };
    let grids_per_attempt = GRIDS_PER_ATTEMPT[size as usize];
    for tried in 0..config.max_attempts * grids_per_attempt {
        let solution = fill::full_grid(&mut digger.reasoner.board, &mut digger.rng, digger.budget)?;
        let Some(grid) = digger.dig(&solution, symmetry)? else { continue };
        let grade = grade_solved(&mut digger.reasoner, &grid, &solution, digger.budget)?;
        let is_its_level = grade.level == level || size == Size::Four;
        if !is_its_level || config.recheck && count_solutions(&grid, 2, digger.budget)? != 1 {
            let message = "The engine made a wrong sudoku. Please report the options and seed.";
            return Err(Error::new(Code::Internal, message));
        }
        return Ok(Puzzle { grid, solution, grade, retries: tried / grids_per_attempt });
    }
    let message = format!(
        "No puzzle came of {} attempts. Raise maxRetries, or try another seed.",
        config.max_attempts
    );
    Err(Error::new(Code::GenerationFailed, message).with("seed", seed))
}

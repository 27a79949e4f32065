//! Sudoku. A `board` holds pencil marks, each `technique` finds deductions on it, and the
//! `reasoner` applies a tier of them. Grading, explaining and generating all rest on that.

pub mod band;
mod board;
mod cell;
mod explain;
mod generate;
mod grade;
mod grid;
mod level;
mod reasoner;
mod set;
mod size;
mod solve;
mod symmetry;
mod technique;

pub use cell::{Candidate, Cell, Digit};
pub use explain::{Explanation, Step, explain};
pub use generate::{Config, MAX_ATTEMPTS, Puzzle, generate};
pub use grade::{Grade, grade, is_solvable_without_guessing};
pub use grid::Grid;
pub use level::Level;
pub use size::Size;
pub use solve::{count_solutions, find_solutions, solve};
pub use symmetry::Symmetry;
pub use technique::{Technique, Techniques};

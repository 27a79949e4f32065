//! Word searches and sudoku. Seeds, deadlines and cancellation are passed in, so the same
//! arguments give the same puzzle on every platform.

pub mod budget;
pub mod error;
pub mod language;
pub mod rng;
pub mod sudoku;
pub mod wordsearch;

pub use budget::{Budget, Watch};
pub use error::{Code, Detail, Error, Result};
pub use language::Language;
pub use rng::Rng;

//! Crosswords.

mod puzzle;

pub use puzzle::{Crossword, Entry, GridKind, SplitKind, SplitPair, SplitWords, VERSION};

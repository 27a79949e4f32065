//! The puzzles whose words cross.
//!
//! | Function | Makes | From |
//! |---|---|---|
//! | [`criss_cross()`] | mots croisés d'école | the caller's words |
//! | [`open_arrowword()`] | mots fléchés in open space | the caller's words |
//! | [`fill_in()`] | mots casés | the caller's words, or a [`Lexicon`] |
//! | [`dense()`] | mots croisés and mots fléchés | a [`Lexicon`] |
//! | [`refill()`] | a grid without some of its words | a finished grid, and a [`Lexicon`] |
//!
//! A *run* is two letters or more in a line, and an *entry* is the word on a run. A *block* is a
//! cell of a full rectangle that holds no letter. The *force* is the difficulty, from 1 to 5.

mod ban;
mod bits;
pub(crate) mod clue;
mod criss_cross;
mod dense;
mod fill_in;
pub(crate) mod grid;
mod mystery;
mod naming;
mod puzzle;
mod refill;
pub(crate) mod rude;
mod solve;
pub(crate) mod validate;
pub(crate) mod words;

pub use clue::{CELL_LINE_CHARACTERS, CELL_LINES, cell_lines};
pub use criss_cross::{CrissCrossOptions, MAX_GRID_WORDS, criss_cross, open_arrowword};
pub use dense::{DenseOptions, Lexicon, RefillOptions, generate as dense};
pub use dense::{FORCE_SIDES, MAX_DENSE_SIDE, MAX_REQUIRED_WORDS};
pub use fill_in::{FillInOptions, fill_in};
pub use grid::MAX_SIDE;
pub use puzzle::{Crossword, Entry, GridKind, Mystery, SHAPED_VERSION, VERSION};
pub use refill::refill;
pub use solve::enough_givens;
pub use validate::{FindingCode, validate_grid};
pub use words::{MAX_LEXICON_WORDS, MAX_LIST_WORDS};

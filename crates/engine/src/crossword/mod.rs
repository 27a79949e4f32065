//! Crosswords, in five kinds.
//!
//! | Kind | In French | Made from |
//! |---|---|---|
//! | [`CrissCross`] | mots croisés d'école | the caller's words |
//! | [`FillIn`] | mots casés | the caller's words, or a [`Lexicon`] |
//! | [`Split`] | mots coupés | the caller's words, checked against a [`Dictionary`] |
//! | [`Newspaper`] | mots croisés | a [`Lexicon`] |
//! | [`Arrowword`] | mots fléchés | a [`Lexicon`] |
//!
//! A *run* is two letters or more in a line, and an *entry* is the word on a run. A *block* is a
//! cell of a full rectangle that holds no letter. The *force* is the difficulty, from 1 to 5.

mod clue;
mod criss_cross;
mod dense;
mod fill_in;
mod grid;
mod puzzle;
mod rude;
mod split;
mod validate;
mod words;

pub use clue::{CELL_LINE_CHARACTERS, CELL_LINES, cell_lines};
pub use criss_cross::{CrissCross, CrissCrossOptions, MAX_GRID_WORDS};
pub use dense::{Arrowword, DenseOptions, Lexicon, LexiconEntry, Newspaper};
pub use dense::{FORCE_SIDES, MAX_DENSE_SIDE, MAX_REQUIRED_WORDS};
pub use fill_in::{FillIn, FillInOptions};
pub use grid::MAX_SIDE;
pub use puzzle::{Crossword, Entry, GridKind, SplitKind, SplitPair, SplitWords, VERSION};
pub use split::{Dictionary, MAX_DICTIONARY_WORDS, MAX_PAIRS, Split, SplitWordsOptions};
pub use validate::{FindingCode, validate_grid, validate_split_words};
pub use words::MAX_LIST_WORDS;

//! Mots coupés: words cut in two or three, whose parts are to be joined again.

mod cuts;
mod dictionary;
mod generate;
mod levels;
mod packed;
mod puzzle;
mod refusal;
mod syllables;
mod validate;

pub use dictionary::{Dictionary, MAX_DICTIONARY_WORDS};
pub use generate::{MAX_PAIRS, SPLIT_LEVELS, SplitWordsOptions, generate};
pub use packed::PackedWords;
pub use puzzle::{Decoy, NAME, SplitKind, SplitPair, SplitWords};
pub use validate::validate;

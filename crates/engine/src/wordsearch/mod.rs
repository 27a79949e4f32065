//! Word searches. [`generate`] reads the words (`text`), places them (`layout`), fills the rest
//! (`filler`) and removes whatever reads by accident (`inspect`). [`validate`] audits any puzzle.

mod advice;
mod failure;
mod filler;
mod finding;
mod generate;
mod geometry;
mod inspect;
mod layout;
mod list;
mod options;
mod outline;
mod presets;
mod puzzle;
mod request;
mod settle;
mod validate;

use crate::text;
pub use crate::text::{Letter, Letters, MAX_WORD_CHARACTERS};
pub use finding::{Finding, FindingCode};
pub use generate::generate;
pub use geometry::{Direction, Frame, Point};
pub use options::Options;
pub use outline::{Shape, ShapeName};
pub use presets::{Difficulty, Grade};
pub use puzzle::{Placement, Puzzle};
pub use validate::{Claim, Context, Report, Stored, validate};

/// The most cells on a side.
pub const MAX_SIDE: usize = 64;
/// The most words in a puzzle.
pub const MAX_WORDS: usize = 2_000;
/// The most words in a bank, a pool or a forbidden list.
pub const MAX_BANK_WORDS: usize = 100_000;
/// The most letters in a filler alphabet.
pub const MAX_ALPHABET_LETTERS: usize = 2_000;
/// The largest direction weight. It keeps a puzzle's quotas within 32 bits.
pub const MAX_DIRECTION_WEIGHT: u32 = 10_000;

/// Visits each word's listed spelling, its grid letters and their number.
pub fn spell_each(
    words: &[&str],
    simplify: bool,
    budget: &mut crate::Budget,
    visit: &mut dyn FnMut(&str, &str, usize),
) -> crate::Result<()> {
    text::spell_each(words, text::Accents::new(simplify, crate::Language::French), budget, visit)
}

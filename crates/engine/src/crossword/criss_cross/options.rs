//! What a grid of the caller's own words is asked to be.

use crate::Language;
use crate::crossword::grid::MAX_SIDE;
use crate::crossword::puzzle::GridKind;
use crate::text::{Articles, WordEntry};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// The most words in one criss-cross.
pub const MAX_GRID_WORDS: usize = 200;
/// The most in a fill-in, whose one solution has to be proved.
const MAX_FILL_IN_WORDS: usize = 100;

/// What a criss-cross is made from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CrissCrossOptions<'a> {
    /// The words, with or without clues. Repeats are merged.
    pub words: Vec<WordEntry<'a>>,
    /// Draws this many of `words`. Without it, all are placed.
    pub count: Option<usize>,
    /// The most rows, from 2 to 64.
    pub max_rows: Option<usize>,
    /// The most columns, from 2 to 64.
    pub max_cols: Option<usize>,
    /// Decides which letters keep their accent, as Ñ does in Spanish. French by default.
    pub language: Option<Language>,
    /// Words that `count` never draws, in either number.
    pub ban: Option<Vec<WordEntry<'a>>>,
    /// Makes the grid without the words that find no place, and lists them in `leftOut`.
    pub leave_out: Option<bool>,
    /// Crosses É only with É, unless a word would be lost by it. A grid in lower case needs it.
    pub match_accents: Option<bool>,
    /// A word that numbered cells spell.
    pub mystery_word: Option<String>,
    /// Its clue.
    pub mystery_clue: Option<String>,
    /// Words that `count` draws last.
    pub avoid: Option<Vec<WordEntry<'a>>>,
    /// Ids of puzzles not to make again, as long as another is found.
    pub exclude: Option<Vec<String>>,
    /// Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`).
    pub articles: Option<Articles>,
    /// Picks the puzzle.
    pub seed: u32,
}

impl CrissCrossOptions<'_> {
    /// The range of each number, for a puzzle of `kind`.
    pub fn ranges(kind: GridKind) -> [(&'static str, RangeInclusive<usize>); 3] {
        let most_words = if kind == GridKind::FillIn { MAX_FILL_IN_WORDS } else { MAX_GRID_WORDS };
        [("maxRows", 2..=MAX_SIDE), ("maxCols", 2..=MAX_SIDE), ("count", 2..=most_words)]
    }
}

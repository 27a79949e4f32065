//! What a grid is asked to be.

use super::blocks::{SIDES, Size};
use super::drawing;
use super::lexicon::Lexicon;
use super::template::Template;
use crate::crossword::{Crossword, GridKind};
use crate::error::check_size;
use crate::text::{Articles, WordEntry};
use crate::{Error, Reason, Result};
use serde::Deserialize;
use std::{ops::RangeInclusive, sync::Arc};

/// The most required words in a grid that is filled from a lexicon.
pub const MAX_REQUIRED_WORDS: usize = 30;

/// What mots croisés and mots fléchés are made from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DenseOptions<'a> {
    /// The words that fill the grid. It must be given.
    #[serde(skip)]
    pub lexicon: Option<Arc<Lexicon>>,
    /// Sets the size, from 5×5 to 12×12, the highest level of words, and the share of tricky clues.
    /// It is 2 by default. With a size or a template it leaves the size alone, and by default
    /// allows every level, with plain clues.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2 | 3 | 4 | 5 | null"))]
    pub force: Option<u8>,
    /// From 4 to 30. It goes with `cols`.
    pub rows: Option<usize>,
    /// From 4 to 30. It goes with `rows`.
    pub cols: Option<usize>,
    /// The grid as rows of text: a letter is fixed, `#` is a block, `.` is some letter, `?` is
    /// either, and `_` is outside the grid.
    pub template: Option<Vec<String>>,
    /// Up to 30 words that must appear. With no size, the grid is the smallest that takes them.
    /// One without a clue gets the lexicon's, or else an anagram.
    pub words: Option<Vec<WordEntry<'a>>>,
    /// Draws this many of `words`, among those that fit. Without it, all are placed.
    pub count: Option<usize>,
    /// Words that never appear, in any form of their lemma.
    pub ban: Option<Vec<WordEntry<'a>>>,
    /// A word that numbered cells spell.
    pub mystery_word: Option<String>,
    /// Its clue.
    pub mystery_clue: Option<String>,
    /// Words to disfavour. The more often one is named, the less likely it is.
    pub avoid: Option<Vec<WordEntry<'a>>>,
    /// The answer and the clue of each entry of earlier puzzles. An answer of six letters or more
    /// does not come again, as long as a grid is found without it, and a shorter one gets a new clue.
    pub earlier: Option<Vec<(String, String)>>,
    /// Ids of puzzles not to make again, as long as another is found.
    pub exclude: Option<Vec<String>>,
    /// Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`).
    pub articles: Option<Articles>,
    /// Picks the puzzle.
    pub seed: u32,
}

impl DenseOptions<'_> {
    /// The range of each number.
    pub const RANGES: [(&'static str, RangeInclusive<usize>); 4] =
        [("force", 1..=5), ("rows", SIDES), ("cols", SIDES), ("count", 1..=MAX_REQUIRED_WORDS)];

    /// The grid, if the options fix its size.
    pub(super) fn fixed_template(&self, kind: GridKind) -> Result<Option<Template>> {
        let side = |field, cells| check_size(field, cells, SIDES, "cells").map(|()| cells);
        let size = match (self.rows, self.cols) {
            (Some(rows), Some(cols)) => {
                Some(Size { rows: side("rows", rows)?, cols: side("cols", cols)? })
            }
            (Some(_), None) => return Err(Error::unpaired("cols", "is needed with rows.", "rows")),
            (None, Some(_)) => return Err(Error::unpaired("rows", "is needed with cols.", "cols")),
            (None, None) => None,
        };
        let Some(rows) = &self.template else {
            return Ok(size.map(|size| drawing::rectangle(kind, size)));
        };
        let template = drawing::read(kind, rows)?;
        if size.is_some_and(|size| size != template.size) {
            let Size { rows, cols } = template.size;
            let problem =
                format!("is {rows}×{cols}, so rows and cols must be that or be left out.");
            return Err(Error::conflict("template", &problem, &["rows", "cols"]));
        }
        Ok(Some(template))
    }
}

/// What a finished grid is refilled from.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct RefillOptions<'a> {
    /// The words that may come in. It must be given.
    #[serde(skip)]
    pub lexicon: Option<Arc<Lexicon>>,
    /// The grid, whose clues may have been edited.
    pub puzzle: Crossword,
    /// Words that must go, or stay out, in any form of their lemma.
    pub ban: Option<Vec<WordEntry<'a>>>,
    /// Answers that must stay. Themed ones stay too, unless they are banned.
    pub keep: Option<Vec<WordEntry<'a>>>,
    /// Picks among the grids that change as little.
    pub seed: u32,
}

pub fn needed(lexicon: Option<&Arc<Lexicon>>) -> Result<&Lexicon> {
    let error = || Error::about(Reason::Required, "lexicon", "is needed, such as FRENCH_LEXICON.");
    lexicon.map(|lexicon| &**lexicon).ok_or_else(error)
}

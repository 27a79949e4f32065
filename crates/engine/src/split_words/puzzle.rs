//! A finished puzzle, in the shape that it is stored in.

use crate::crossword::validate::shape::{tier_problem, version_problem};
use crate::sort::tree_of;
use crate::text::plain;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The `kind` of a puzzle, in files and requests.
pub const NAME: &str = "split-words";

/// The version of a puzzle above level 1, which may have middle parts and decoys.
pub const HARDER_VERSION: u32 = 2;

/// A word cut in two, or in three.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct SplitPair {
    /// Names the pair within its puzzle.
    pub id: String,
    /// The true spelling.
    pub word: String,
    /// The left part, in capitals with their accents.
    pub part1: String,
    /// The next part.
    pub part2: String,
    /// The last part of a word in three.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part3: Option<String>,
    /// What a list shows in place of `word`, such as "le lapin".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Its definition, or its letters mixed where it needs a clue and has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

/// An ending that looks like a true one, and ends no word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Decoy {
    /// Names it in the last column.
    pub id: String,
    /// In capitals.
    pub part: String,
}

/// The `kind` of [`SplitWords`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SplitKind {
    /// Its only value.
    #[default]
    #[serde(rename = "split-words")]
    SplitWords,
}

/// Mots coupés: words cut into parts, which are to be joined again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SplitWords {
    /// The version of this shape: 2 above level 1.
    #[cfg_attr(feature = "typescript", ts(type = "1 | 2"))]
    pub version: u32,
    /// Tells it from a grid.
    #[cfg_attr(feature = "typescript", ts(type = "\"split-words\""))]
    pub kind: SplitKind,
    /// The kind and a hash of the pairs.
    pub id: String,
    /// With the same options, it gives this puzzle again, unless a series made it.
    pub seed: u32,
    /// Its `level`. With none, 1 for up to six pairs, 2 for up to nine, and 3 for more.
    #[cfg_attr(feature = "typescript", ts(type = "1 | 2 | 3"))]
    pub tier: u8,
    /// In the order of the left column.
    pub pairs: Vec<SplitPair>,
    /// The second column, as ids: every ending, or in three columns the middle parts.
    pub part2_order: Vec<String>,
    /// The third column, if a word has three parts: every ending. None is at its pair's index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub part3_order: Option<Vec<String>>,
    /// The endings of the last column that belong to no word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Array<Decoy>"))]
    pub decoys: Vec<Decoy>,
    /// Present if some parts also make another word, so that a player needs the clues.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean"))]
    pub show_clues: bool,
}

impl SplitWords {
    /// Those of its pairs, then of its decoys.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.pairs.iter().map(|pair| &pair.id).chain(self.decoys.iter().map(|decoy| &decoy.id))
    }

    /// Why this does not have the shape of a puzzle, if it does not.
    pub fn shape_problem(&self) -> Option<String> {
        let ids: BTreeSet<_> = tree_of(self.ids());
        let pairs_problem = (self.pairs.len() < 2
            || ids.len() < self.pairs.len() + self.decoys.len())
        .then(|| "pairs must hold two pairs or more, each with its own id.".to_owned());
        let is_blank = self.decoys.iter().any(|decoy| decoy.part.trim().is_empty());
        version_problem(self.version, HARDER_VERSION)
            .or(tier_problem(self.tier, 3))
            .or(pairs_problem)
            .or(is_blank.then(|| "Each decoy must have a part.".to_owned()))
    }
}

impl SplitPair {
    /// Its middle part, if it has three.
    pub fn middle(&self) -> Option<&str> {
        self.part3.as_ref().map(|_| &*self.part2)
    }

    /// Its last part.
    pub fn ending(&self) -> &str {
        self.part3.as_ref().unwrap_or(&self.part2)
    }

    /// Whether its parts spell its word. Case, accents and punctuation do not count.
    pub fn is_whole(&self) -> bool {
        let parts = [&self.part1, &self.part2].into_iter().chain(&self.part3);
        let parts: Vec<_> = parts.map(|part| plain(part)).collect();
        !parts.contains(&String::new()) && parts.concat() == plain(&self.word)
    }
}

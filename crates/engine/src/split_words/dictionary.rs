//! The words that two parts must not make by chance.

use crate::crossword::words::check_count;
use crate::text::{MAX_WORD_CHARACTERS, check_text, plain};
use crate::{Budget, Result};
use std::collections::HashSet;

/// The most words in a dictionary.
pub const MAX_DICTIONARY_WORDS: usize = 1_000_000;

/// A set of words, whatever their case and accents. Prepare it once for many puzzles.
#[derive(Debug, Default)]
pub struct Dictionary(HashSet<Box<str>>);

impl Dictionary {
    /// Prepares `words`.
    pub fn new(words: &[impl AsRef<str>], budget: &mut Budget) -> Result<Self> {
        check_count("dictionary", words.len(), MAX_DICTIONARY_WORDS)?;
        let mut set = HashSet::with_capacity(words.len());
        for (index, word) in words.iter().map(AsRef::as_ref).enumerate() {
            check_text(word, MAX_WORD_CHARACTERS, &|| format!("dictionary[{index}]"))?;
            budget.spend(20 + word.len() as u32)?;
            set.insert(plain(word).into());
        }
        Ok(Self(set))
    }

    /// Whether it has a word, given in unaccented capitals.
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }
}

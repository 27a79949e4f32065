//! What every search of one call shares.

use super::preferences::Preferences;
use super::vocabulary::Vocabulary;
use super::word_index::WordIndex;
use crate::crossword::mystery::Secret;

#[derive(Clone)]
pub struct Filler<'a> {
    pub lexicon: &'a WordIndex,
    pub vocabulary: &'a Vocabulary,
    pub preferences: Preferences<'a>,
    pub secret: Option<&'a Secret>,
}

impl Filler<'_> {
    /// Whether an answer can only be an abbreviation.
    pub fn is_abbreviation(&self, answer: &str) -> bool {
        let traits = self.lexicon.index_of(answer).map(|index| self.vocabulary.traits[index]);
        traits.is_some_and(|traits| traits.weight > 0.0 && traits.is_abbreviation)
    }

    pub fn ban(&mut self, answer: &str) {
        if let Some(index) = self.lexicon.index_of(answer) {
            self.preferences.ban(index);
        }
    }

    /// Keeps the mystery word out of the grid, with the words that its clue names.
    pub fn guard_secret(&mut self, spared: &[&str]) {
        if let Some(secret) = self.secret {
            self.preferences.ban_forms(&secret.answer, spared);
            self.preferences.ban_forms(&secret.noun, spared);
            self.preferences.ban_named_in(&secret.clue, spared);
            let lexicon = self.lexicon;
            let Some(own) = lexicon.answer(&secret.noun) else { return };
            for (index, other) in lexicon.answers.iter().enumerate() {
                if other.family == own.family && !spared.contains(&other.text.as_str()) {
                    self.preferences.ban(index);
                }
            }
        }
    }
}

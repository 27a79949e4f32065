//! The words that may not appear in a grid.

use super::clue::singular;
use super::words::{MAX_LIST_WORDS, Word, check_count};
use crate::text::{Articles, MAX_WORD_CHARACTERS, WordEntry, check_text, display_form, plain};
use crate::{Budget, Error, Language, Reason, Result};
use std::collections::BTreeSet;

pub struct Ban {
    /// In plain capitals.
    pub answers: BTreeSet<String>,
}

impl Ban {
    /// Bans each word with its lemmas, as `lemmas_of` gives them from its spelling and its plain
    /// capitals. One that has none is banned with its singular and its regular plurals.
    pub fn new(
        words: &[WordEntry],
        mut lemmas_of: impl FnMut(&str, &str) -> Vec<String>,
        budget: &mut Budget,
    ) -> Result<Self> {
        check_count("ban", words.len(), MAX_LIST_WORDS)?;
        let mut answers = BTreeSet::new();
        for (index, WordEntry { word, .. }) in words.iter().enumerate() {
            check_text(word, MAX_WORD_CHARACTERS, &|| format!("ban[{index}]"))?;
            budget.spend(200 + 10 * word.len() as u32)?;
            let word = display_form(word);
            // "le chat" is CHAT in a grid, or LECHAT if articles are kept.
            let noun = Articles::List.noun(&word, Language::French);
            for word in noun.into_iter().chain([word.as_str()]) {
                let text = plain(word);
                let lemmas = lemmas_of(word, &text);
                if lemmas.is_empty() {
                    answers.insert(singular(&text).to_owned());
                    answers.extend(text.strip_suffix("AL").map(|stem| format!("{stem}AUX")));
                    answers.extend(text.strip_suffix("AUX").map(|stem| format!("{stem}AL")));
                }
                for form in if lemmas.is_empty() { std::slice::from_ref(&text) } else { &lemmas } {
                    answers.extend([form.clone(), format!("{form}S"), format!("{form}X")]);
                }
                answers.insert(text);
            }
        }
        Ok(Self { answers })
    }

    pub fn has(&self, answer: &str) -> bool {
        !self.answers.is_empty() && self.answers.contains(&plain(answer))
    }

    /// Refuses a word that must appear, if it is banned.
    pub fn refuse(&self, word: &Word) -> Result<()> {
        if !self.has(&word.answer) {
            return Ok(());
        }
        let error =
            Error::about_word(Reason::Conflict, "ban", &word.spelling, "is also a word to place.");
        Err(error.with("related", &["words"][..]))
    }
}

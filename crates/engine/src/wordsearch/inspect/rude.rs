//! The rude words of each language, indexed once.

use super::Matcher;
use crate::language::{Language, RUDE_EVERYWHERE};
use crate::text::{Letter, Letters};
use std::sync::OnceLock;

/// The words of the frozen lists, then those that were added later.
#[derive(Debug)]
pub struct RudeWords {
    pub matcher: Matcher,
    /// The number of the first added word.
    pub first_added: usize,
}

impl RudeWords {
    /// With no language, there are none.
    pub fn of(language: Option<Language>) -> &'static Self {
        static INDEXES: [OnceLock<RudeWords>; Language::COUNT + 1] = [const { OnceLock::new() }; _];
        let index = language.map_or(Language::COUNT, |language| language as usize);
        INDEXES[index].get_or_init(|| Self::new(language))
    }

    fn new(language: Option<Language>) -> Self {
        let lists = language.map_or([""; 3], |language| {
            [language.rude_words(), RUDE_EVERYWHERE, language.added_rude_words()]
        });
        // The largest filter: it is built once, and read at every place of every grid.
        let mut matcher = Matcher::new(if language.is_some() { 256 } else { 0 });
        let mut first_added = 0;
        for list in lists {
            first_added = matcher.count();
            for word in list.split_ascii_whitespace() {
                let word: Vec<_> = word.bytes().map(Letter::ascii).collect();
                matcher.add(&word, &Letters::default());
            }
        }
        Self { matcher, first_added }
    }
}

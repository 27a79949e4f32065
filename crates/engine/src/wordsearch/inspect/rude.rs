//! The rude words of each language, indexed once.

use super::Matcher;
use crate::language::{Language, RUDE_EVERYWHERE};
use crate::text::{Letter, Letters};
use std::sync::OnceLock;

/// The rude words of `language`. With no language, it matches nothing.
pub fn matcher(language: Option<Language>) -> &'static Matcher {
    static MATCHERS: [OnceLock<Matcher>; Language::COUNT + 1] = [const { OnceLock::new() }; _];
    MATCHERS[language.map_or(Language::COUNT, |language| language as usize)].get_or_init(|| {
        let lists =
            language.into_iter().flat_map(|language| [language.rude_words(), RUDE_EVERYWHERE]);
        let words: Vec<_> = lists.flat_map(str::split_ascii_whitespace).collect();
        let mut matcher = Matcher::new(words.len());
        for word in words {
            matcher.add(&word.bytes().map(Letter::ascii).collect::<Vec<_>>(), &Letters::default());
        }
        matcher
    })
}

//! The article before a noun.

use crate::Language;
use serde::{Deserialize, Serialize};

/// What becomes of the article in "le chat".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Articles {
    /// It is part of the answer.
    Keep,
    /// It is only listed, in the word's label.
    #[default]
    List,
}

impl Articles {
    /// Each choice.
    pub const ALL: [Self; 2] = [Self::Keep, Self::List];

    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        ["keep", "list"][self as usize]
    }

    /// The answer for `text`, if that is not all of it: the noun of "le chat" or "l’école". `text`
    /// is a listed spelling, whose spaces are single.
    #[inline]
    pub fn noun(self, text: &str, language: Language) -> Option<&str> {
        // No article's first word has more than four letters. The last three start an apostrophe.
        let may_end_one = |byte: u8| matches!(byte, b' ' | b'\'' | b'`' | 0xC2 | 0xCA | 0xE2);
        let may_have_one = self == Self::List && text.bytes().take(5).any(may_end_one);
        if may_have_one { without_article(text, language) } else { None }
    }
}

/// What follows an article, even in a name. `text` is a listed spelling.
pub fn after_article(text: &str, language: Language) -> Option<&str> {
    let noun = language.articles().iter().find_map(|article| {
        let stem = article.trim_end_matches('\'');
        let (start, rest) = text.split_at_checked(stem.len())?;
        let noun = match stem.len() < article.len() {
            true => rest.strip_prefix(['\'', '’', 'ʼ', '‘', '´', '`'])?,
            false => rest.strip_prefix(' ')?,
        };
        start.eq_ignore_ascii_case(stem).then(|| noun.trim_start_matches(' '))
    })?;
    (super::grid_letters(noun, super::Accents::Keep).len() >= 2).then_some(noun)
}

#[cold]
fn without_article(text: &str, language: Language) -> Option<&str> {
    let noun = after_article(text, language)?;
    let is_small = |letter: char| {
        let mut buffer = [0; 4];
        let letter = &*letter.encode_utf8(&mut buffer);
        super::capitals(letter) != letter
    };
    // Le Havre and L’Isle-Adam are names. In LE CHAT, capitals tell nothing.
    let is_capitalised = |word: &str| {
        word.chars().next().is_some_and(|first| !is_small(first) && first.is_alphabetic())
    };
    let is_name = is_capitalised(text) && is_capitalised(noun) && text.contains(is_small);
    (!is_name).then_some(noun)
}

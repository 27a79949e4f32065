//! The words that must not appear by accident: obscenities, sexual terms and slurs, for children.
//! A word that holds another of its list is left out, since the shorter one already bans it.
//!
//! A stored seed must keep its puzzle unless that puzzle shows a rude word. These lists steer
//! repairs, so a later word goes in a second list, repaired after this one.

use super::Matcher;
use crate::Language;
use crate::wordsearch::text::{Letter, Letters};
use std::sync::OnceLock;

const LISTS: [&str; 3] = [include_str!("fr.txt"), include_str!("pt.txt"), include_str!("en.txt")];
/// The English words that are known in every language.
const EVERYWHERE: &str = include_str!("everywhere.txt");

/// The rude words of `language`. With no language, it matches nothing.
pub fn matcher(language: Option<Language>) -> &'static Matcher {
    static MATCHERS: [OnceLock<Matcher>; 4] = [const { OnceLock::new() }; 4];
    MATCHERS[language.map_or(LISTS.len(), |language| language as usize)].get_or_init(|| {
        let words: Vec<_> = language.into_iter().flat_map(words).collect();
        let mut matcher = Matcher::new(words.len());
        for word in words {
            matcher.add(&word.bytes().map(Letter::ascii).collect::<Vec<_>>(), &Letters::default());
        }
        matcher
    })
}

fn words(language: Language) -> impl Iterator<Item = &'static str> {
    [LISTS[language as usize], EVERYWHERE].into_iter().flat_map(str::split_ascii_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_is_plain_and_needed() {
        for language in Language::ALL {
            for word in words(language) {
                assert!(
                    word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_uppercase()),
                    "{word}"
                );
            }
            for word in LISTS[language as usize].split_ascii_whitespace() {
                let within: Vec<_> = words(language).filter(|other| word.contains(other)).collect();
                assert_eq!(within, [word]);
            }
        }
    }
}

//! The article before a noun.

use crate::Language;

/// The noun of "le chat" or "l’école", if `text` starts with an article. `text` is a listed
/// spelling, whose spaces are single.
pub fn without_article(text: &str, language: Language) -> Option<&str> {
    language.articles().iter().find_map(|article| {
        let stem = article.trim_end_matches('\'');
        let (start, rest) = text.split_at_checked(stem.len())?;
        let noun = match stem.len() < article.len() {
            true => rest.strip_prefix(['\'', '’', 'ʼ', '‘', '´', '`'])?,
            false => rest.strip_prefix(' ')?,
        };
        start.eq_ignore_ascii_case(stem).then(|| noun.trim_start_matches(' '))
    })
}

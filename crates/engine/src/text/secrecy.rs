//! Whether what a player is shown gives an answer away.

use super::{Accents, after_article, capitals, grid_letters, plain, plain_words};
use crate::{Error, Language, Reason, Result, error::quoted};

/// Whether listing `word` tells the `mystery` word, or its noun. A `label` may hide it.
pub fn tells_mystery(
    (word, label): (&str, Option<&str>),
    mystery: &str,
    accents: Accents,
    language: Language,
) -> bool {
    let noun = |text| after_article(text, language).unwrap_or(text);
    let is_same = |a, b| is_same_word(a, b, accents, language);
    let is_it = |text| {
        may_end_alike(text, mystery)
            && (is_same(text, mystery) || is_same(noun(text), noun(mystery)))
    };
    match label {
        None => is_it(word),
        Some(label) => is_it(label) || (is_it(word) && holds_answer(label, noun(word), noun(word))),
    }
}

/// Most words differ in their last letters, which are cheaper to compare than to spell.
fn may_end_alike(a: &str, b: &str) -> bool {
    (a.bytes().rev().zip(b.bytes().rev()))
        .take_while(|(a, b)| a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
        .all(|(a, b)| a.eq_ignore_ascii_case(&b))
}

/// A capital is often typed without its accent: "Ecole" is "école", but "Marche" is not "marché".
fn is_same_word(a: &str, b: &str, accents: Accents, language: Language) -> bool {
    let bare_capitals = |text: &str| match text.bytes().take_while(u8::is_ascii_uppercase).count() {
        2.. if text.is_ascii() => usize::MAX,
        count => count,
    };
    let (simple, loose) = (Accents::Simplify(language), bare_capitals(a).max(bare_capitals(b)));
    let (a_cells, b_cells) = (grid_letters(a, accents), grid_letters(b, accents));
    grid_letters(a, simple) == grid_letters(b, simple)
        && a_cells.get(loose..) == b_cells.get(loose..)
}

/// Whether a clue holds the answer itself, and not only its stem. `word` is its true spelling.
pub fn holds_answer(clue: &str, word: &str, answer: &str) -> bool {
    const LONGEST_LOOKALIKE: usize = 4;
    let (words, answer) = (plain_words(clue), plain(answer));
    // A phrase may be spread over as many words of the clue as it has itself.
    let most = plain_words(word).len();
    // A capital is often typed without its accent.
    let may_lack_accents =
        |text: &str| text.is_ascii() && text.contains(|c: char| c.is_ascii_uppercase());
    if answer.len() <= LONGEST_LOOKALIKE && most == 1 && !may_lack_accents(word) {
        // Accents tell short words apart: "de" is not "dé", nor "sur" "sûr".
        let accented = |text: &str| grid_letters(text, Accents::Keep).concat();
        let is_word = |other: &str| {
            plain(other) == answer
                && (capitals(other) == other || accented(other) == accented(word))
        };
        return clue.split(|c: char| !c.is_alphabetic()).any(is_word);
    }
    let spells = |first: usize| {
        let mut rest = Some(answer.as_str());
        words[first..].iter().take(most).any(|word| {
            rest = rest.and_then(|rest| rest.strip_prefix(word.as_str()));
            rest == Some("")
        })
    };
    (0..words.len()).any(spells)
}

/// Refuses a mystery word that its clue holds, with or without its article.
pub fn check_mystery_clue(word: &str, clue: &str, language: Language) -> Result<()> {
    let noun = after_article(word, language).unwrap_or(word);
    if !holds_answer(clue, word, word) && !holds_answer(clue, noun, noun) {
        return Ok(());
    }
    let problem = format!("is given away by its clue, {}. Reword it.", quoted(clue));
    Err(Error::about_word(Reason::Clue, "mysteryWord", word, &problem).with("clue", clue))
}

/// The refusal of a mystery word that is also `other`, one of the puzzle's own words.
#[cold]
pub fn repeated_mystery(word: &str, other: &str) -> Error {
    let problem = "is also a word of the puzzle, which would give it away. Choose another word.";
    Error::about_word(Reason::Repeat, "mysteryWord", word, problem).with("other", other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_answer_itself_is_held() {
        let holds = |clue, word| holds_answer(clue, word, word);
        assert!(holds("Une Banane mûre", "banane"));
        assert!(holds("Près de l’ecole", "école"));
        assert!(holds("Un bel arc en ciel", "arc-en-ciel"));
        assert!(holds("UN DE PIPE", "dé"));
        assert!(holds("Un œuf dur", "oeuf"));
        assert!(!holds("Jaune, mais pas un citron", "MAÏS"));
        assert!(!holds("Fruit du bananier", "banane"));
        assert!(!holds("Des bananes", "banane"));
        assert!(!holds("Cube de jeu", "dé"));
        assert!(!holds("Un coup de main", "demain"));
    }
}

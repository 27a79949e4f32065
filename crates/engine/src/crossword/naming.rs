//! Tells whether a clue names another answer of its grid, which would give that one away.

use super::clue::singular;
use super::words::Word;
use crate::sort::CompactSort;
use crate::text::plain_words;

/// Few clues could do without these, and a solver learns nothing from seeing one.
const FUNCTION_WORDS: &str = "AU AUX CE CES DE DES DU EN EST ET IL ILS JE LA LE LES LUI MA ME MES \
    MON NE NI ON ONT OU PAR PAS QUE QUI SA SE SES SI SON SUR TA TE TES TON TU UN UNE";

pub fn is_function_word(word: &str) -> bool {
    word.len() < 2 || (word.len() <= 3 && FUNCTION_WORDS.split(' ').any(|other| other == word))
}

/// The answers of a grid, each in the singular and with its index.
pub struct Answers<'a>(Vec<(&'a str, usize)>);

impl<'a> Answers<'a> {
    pub fn new(answers: impl Iterator<Item = &'a str>) -> Self {
        let mut answers: Vec<_> = answers.map(singular).zip(0..).collect();
        answers.sort_compact(Clone::clone);
        Self(answers)
    }

    fn find(&self, word: &str) -> Option<usize> {
        let at = self.0.binary_search_by_key(&singular(word), |&(answer, _)| answer).ok()?;
        Some(self.0[at].1)
    }

    /// An answer besides `own` that the [`plain_words`] of a clue name, in either number.
    pub fn named_in(&self, clue: &[String], own: usize) -> Option<usize> {
        const LONGEST_PHRASE: usize = 4;
        let words = clue.iter().filter(|word| !is_function_word(word));
        let phrases = (2..=LONGEST_PHRASE).flat_map(|count| clue.windows(count)).map(<[_]>::concat);
        // Two short words often spell a third by chance.
        let phrases = phrases.filter(|phrase| phrase.len() > 5).filter_map(|all| self.find(&all));
        words.filter_map(|word| self.find(word)).chain(phrases).find(|&answer| answer != own)
    }

    /// Whether any word of a clue is an answer, even a function word.
    pub fn has_any_of(&self, clue: &[String]) -> bool {
        clue.iter().any(|word| self.find(word).is_some())
    }
}

/// Whether a clue that is not the caller's own names `answer`.
pub fn names(word: &Word, answer: &str) -> bool {
    let answers = Answers::new([answer].into_iter());
    word.is_clue_built_in && answers.named_in(&plain_words(&word.clue), usize::MAX).is_some()
}

/// Whether two words cannot be drawn for one grid, because the clue of one names the other.
pub fn are_at_odds(a: &Word, b: &Word) -> bool {
    names(a, &b.answer) || names(b, &a.answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_names_plurals_and_phrases_but_not_function_words() {
        let answers = Answers::new(["MERS", "LE", "ARCENCIEL", "OR", "LUNE"].into_iter());
        let clues = ["Près de la mer", "Tel l’arc-en-ciel", "En or", "Le merle", "L’une d’elles"];
        let named = clues.map(|clue| answers.named_in(&plain_words(clue), 9));
        assert_eq!(named, [Some(0), Some(2), Some(3), None, None]);
    }
}

//! The caller's own words, checked and spelt for a grid.

use super::clue::{gives_away, plain, plain_words};
use crate::sort::CompactSort;
use crate::text::{
    Accents, Letter, Letters, MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, Speller, WordEntry,
    check_text, display_form,
};
use crate::{Budget, Code, Error, Language, Result, Rng, error::quoted};
use std::collections::{BTreeMap, btree_map};
use std::ops::RangeInclusive;

/// The most words to draw from, in a lexicon, and in `avoid` or `exclude`.
pub const MAX_LIST_WORDS: usize = 100_000;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub letters: Vec<Letter>,
    pub answer: String,
    pub spelling: String,
    pub clue: String,
}

pub(super) struct WordList {
    pub letters: Letters,
    /// In the caller's order, each answer once.
    pub words: Vec<Word>,
    /// About the first word that was lost, because another has the same letters.
    clash: Option<Error>,
}

impl WordList {
    /// Checks and spells `entries`. Their clues are read only if the puzzle `shows_clues`.
    pub fn read(
        entries: &[WordEntry],
        language: Language,
        shows_clues: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        check_count("words", entries.len(), MAX_LIST_WORDS)?;
        let mut speller = Speller::default();
        let mut words: Vec<Word> = Vec::new();
        let (mut index_of, mut clash) = (BTreeMap::new(), None);
        for (index, entry) in entries.iter().enumerate() {
            let field = || format!("words[{index}]");
            let clue = entry.clue.as_deref().filter(|_| shows_clues).unwrap_or("");
            check_text(&entry.word, MAX_WORD_CHARACTERS, &field)?;
            check_text(clue, MAX_CLUE_CHARACTERS, &|| format!("{}.clue", field()))?;
            budget.spend(100 + 10 * (entry.word.len() + clue.len()) as u32)?;
            let letters = speller.spell(&entry.word, Accents::Simplify(language))?;
            let answer = speller.letters.spell(&letters);
            let (spelling, clue) = (display_form(&entry.word), display_form(clue));
            if spelling.contains(char::is_numeric) {
                return Err(invalid_word(&field(), &spelling, "has a digit. Write it in letters."));
            }
            if letters.len() < 2 {
                return Err(invalid_word(&field(), &spelling, "needs two letters or more."));
            }
            if gives_away(&plain_words(&clue), &plain(&answer)) {
                let problem = format!("is given away by its clue, {}. Reword it.", quoted(&clue));
                return Err(invalid_word(&field(), &spelling, &problem).with("reason", "clue"));
            }
            match index_of.entry(answer.clone()) {
                btree_map::Entry::Vacant(slot) => {
                    slot.insert(words.len());
                    words.push(Word { letters, answer, spelling, clue });
                }
                btree_map::Entry::Occupied(slot) => {
                    let merged = merge(&mut words[*slot.get()], spelling, clue, &field());
                    clash = clash.or(merged.err());
                }
            }
        }
        Ok(Self { letters: speller.letters, words, clash })
    }

    /// The words for a puzzle that must hold every one that was listed.
    pub fn all(&self) -> Result<Vec<&Word>> {
        self.clash.clone().map_or_else(|| Ok(self.words.iter().collect()), Err)
    }

    /// The words in a seeded order, with those that `avoid` names most often last.
    pub fn shuffled(
        &self,
        avoid: &[String],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<&Word>> {
        let counts = count_avoided(avoid, budget)?;
        let mut words: Vec<_> = self.words.iter().collect();
        rng.shuffle(&mut words);
        if !counts.is_empty() {
            words.sort_compact(|word| counts.get(&plain(&word.answer)).copied());
        }
        Ok(words)
    }
}

/// Merges a repeat with the first word. Other accents or another clue make it another word, though
/// one that was typed without any accent is taken for the same.
fn merge(first: &mut Word, spelling: String, clue: String, field: &str) -> Result<()> {
    let accents = |text: &str| -> String {
        text.to_lowercase().chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).collect()
    };
    let differ = |a: &str, b: &str| !a.is_empty() && !b.is_empty() && a != b;
    if differ(&first.clue, &clue) || differ(&accents(&first.spelling), &accents(&spelling)) {
        let problem =
            format!("has the same letters as {}. Keep one of them.", quoted(&first.spelling));
        return Err(invalid_word(field, &spelling, &problem).with("reason", "repeat"));
    }
    if first.clue.is_empty() && !clue.is_empty() {
        (first.spelling, first.clue) = (spelling, clue);
    }
    Ok(())
}

/// How often `avoid` names each word, by its plain capitals.
pub(super) fn count_avoided(
    avoid: &[String],
    budget: &mut Budget,
) -> Result<BTreeMap<String, u32>> {
    check_count("avoid", avoid.len(), MAX_LIST_WORDS)?;
    let mut counts = BTreeMap::new();
    for (index, word) in avoid.iter().enumerate() {
        check_text(word, MAX_WORD_CHARACTERS, &|| format!("avoid[{index}]"))?;
        budget.spend(30 + word.len() as u32)?;
        *counts.entry(plain(word)).or_default() += 1;
    }
    Ok(counts)
}

pub(super) fn check_count(field: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(Error::over_limit(field, count, limit, "entries")) } else { Ok(()) }
}

/// Refuses a number under `range` as a wrong option, and one over it as past a limit.
pub(super) fn check_range(
    field: &str,
    value: usize,
    range: RangeInclusive<usize>,
    unit: &str,
) -> Result<usize> {
    let (least, most) = range.into_inner();
    if value > most {
        return Err(Error::over_limit(field, value, most, unit));
    }
    if value < least {
        let problem = format!("must be from {least} to {most}, but is {value}.");
        return Err(Error::invalid_option(field, &problem));
    }
    Ok(value)
}

pub(super) fn check_not_empty(entries: &[WordEntry]) -> Result<()> {
    if !entries.is_empty() {
        return Ok(());
    }
    let error = Error::new(Code::EmptyWordList, "words is empty. Give two words or more.");
    Err(error.with("field", "words"))
}

pub(super) fn invalid_word(field: &str, word: &str, problem: &str) -> Error {
    Error::new(Code::InvalidWord, format!("{field}, {}, {problem}", quoted(word)))
        .with("field", field)
        .with("words", vec![word.to_owned()])
}

/// The first few of `words`, quoted, for a message.
pub(super) fn named(words: &[&Word]) -> String {
    const MOST_NAMED: usize = 8;
    let names: Vec<_> = words.iter().take(MOST_NAMED).map(|word| quoted(&word.spelling)).collect();
    match words.len() - names.len() {
        0 => names.join(", "),
        others => format!("{} and {others} more", names.join(", ")),
    }
}

pub(super) fn spellings(words: &[&Word]) -> Vec<String> {
    words.iter().map(|word| word.spelling.clone()).collect()
}

/// `PLACEMENT_FAILED`: `problem` continues the sentence that the words start.
pub(super) fn not_placed(words: &[&Word], reason: &str, problem: &str) -> Error {
    Error::new(Code::PlacementFailed, format!("{} {problem}", named(words)))
        .with("words", spellings(words))
        .with("reason", reason)
}

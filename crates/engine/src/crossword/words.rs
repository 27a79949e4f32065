//! The caller's own words, checked and spelt for a grid.

use super::Crossword;
use crate::sort::CompactSort;
use crate::text::{
    Accents, Articles, Letter, Letters, MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, Speller,
    WordEntry, check_text, display_form, holds_answer, plain,
};
use crate::{
    Budget, Error, Language, Reason, Result, Rng,
    error::{self, named, quoted},
};
use std::collections::{BTreeMap, btree_map};

/// The most entries in a lexicon.
pub const MAX_LEXICON_WORDS: usize = 500_000;
/// The most words to draw from, and in `avoid` or `exclude`.
pub const MAX_LIST_WORDS: usize = 100_000;

/// The most words that a message names.
pub const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Word {
    pub letters: Vec<Letter>,
    pub answer: String,
    pub spelling: String,
    pub clue: String,
    pub label: Option<String>,
    /// Where it is among the caller's entries.
    pub position: usize,
    /// Whether the clue is a built-in theme's, and not the caller's choice.
    pub is_clue_built_in: bool,
}

pub struct WordList {
    language: Language,
    articles: Articles,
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
        articles: Articles,
        shows_clues: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        check_count("words", entries.len(), MAX_LIST_WORDS)?;
        let mut speller = Speller::default();
        let mut words: Vec<Word> = Vec::new();
        let (mut index_of, mut clash) = (BTreeMap::new(), None);
        let mut given_away = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let field = || format!("words[{index}]");
            let clue = entry.plain_clues().next().filter(|_| shows_clues).unwrap_or("");
            check_text(&entry.word, MAX_WORD_CHARACTERS, &field)?;
            check_text(clue, MAX_CLUE_CHARACTERS, &|| format!("{}.clue", field()))?;
            budget.spend(100 + 10 * (entry.word.len() + clue.len()) as u32)?;
            let label = entry.label.as_deref().unwrap_or("");
            check_text(label, MAX_WORD_CHARACTERS, &|| format!("{}.label", field()))?;
            let (whole, label) = (display_form(&entry.word), display_form(label));
            let noun = articles.noun(&whole, language);
            let label = if label.is_empty() { noun.map(|_| whole.clone()) } else { Some(label) };
            let (spelling, clue) = (noun.unwrap_or(&whole).to_owned(), display_form(clue));
            let letters = speller.spell(&spelling, Accents::Simplify(language))?;
            let answer = speller.letters.spell(&letters);
            let refuse = |reason, problem| Error::about_word(reason, &field(), &spelling, problem);
            if spelling.contains(char::is_numeric) {
                return Err(refuse(Reason::Digit, "has a digit. Write it in letters."));
            }
            if letters.len() < 2 {
                return Err(refuse(Reason::TooShort, "needs two letters or more."));
            }
            if holds_answer(&clue, &spelling, &answer) {
                given_away.push((index, spelling.clone(), clue.clone()));
            }
            match index_of.entry(answer.clone()) {
                btree_map::Entry::Vacant(slot) => {
                    slot.insert(words.len());
                    let is_clue_built_in =
                        entry.clue_on_request == Some(true) && entry.clue.is_some();
                    words.push(Word {
                        letters,
                        answer,
                        spelling,
                        clue,
                        label,
                        position: index,
                        is_clue_built_in,
                    });
                }
                btree_map::Entry::Occupied(slot) => {
                    let merged = merge(&mut words[*slot.get()], spelling, clue, &field());
                    clash = clash.or(merged.err());
                }
            }
        }
        refuse_given_away(given_away)?;
        Ok(Self { language, articles, letters: speller.letters, words, clash })
    }

    /// Keeps a letter that lost an accent from crossing any but its like. It reads as before.
    pub fn tell_accents_apart(&mut self, budget: &mut Budget) -> Result<()> {
        let (mut speller, mut aliases) = (Speller::default(), Vec::new());
        for word in &mut self.words {
            budget.spend(100 + 10 * word.spelling.len() as u32)?;
            let spelt = speller.spell(&word.spelling, Accents::Keep)?;
            aliases.resize(speller.letters.count(), None);
            let is_aligned = spelt.len() == word.letters.len();
            for (letter, spelt) in word.letters.iter_mut().zip(spelt).filter(|_| is_aligned) {
                if speller.letters.text(spelt) != self.letters.text(*letter) {
                    let alias = &mut aliases[spelt.index()];
                    *letter = *alias.get_or_insert_with(|| self.letters.alias(*letter));
                }
            }
        }
        Ok(())
    }

    /// The words for a puzzle that must hold every one that was listed.
    pub fn all(&self) -> Result<Vec<&Word>> {
        self.clash.clone().map_or_else(|| Ok(self.words.iter().collect()), Err)
    }

    /// `puzzle`, with the label of each of these words that has one.
    pub fn labelled(&self, mut puzzle: Crossword) -> Crossword {
        let labelled: Vec<_> = self.words.iter().filter(|word| word.label.is_some()).collect();
        for entry in puzzle.across.iter_mut().chain(&mut puzzle.down) {
            let word = labelled.iter().find(|word| word.answer == entry.answer);
            entry.label = word.and_then(|word| word.label.clone());
        }
        puzzle
    }

    /// The words in a seeded order, with those that `avoid` names most often last.
    pub fn shuffled(
        &self,
        avoid: &[WordEntry],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<&Word>> {
        let mut counts = count_avoided(avoid, budget)?;
        let nouns = avoid.iter().filter_map(|it| self.articles.noun(&it.word, self.language));
        nouns.for_each(|noun| *counts.entry(plain(noun)).or_default() += 1);
        let mut words: Vec<_> = self.words.iter().collect();
        rng.shuffle(&mut words);
        if !counts.is_empty() {
            words.sort_compact(|word| counts.get(&plain(&word.answer)).copied());
        }
        Ok(words)
    }
}

/// Names at once every word whose clue holds it. Each comes with its index and that clue.
fn refuse_given_away(words: Vec<(usize, String, String)>) -> Result<()> {
    const MOST_LISTED: usize = 50;
    let Some((index, word, clue)) = words.first() else { return Ok(()) };
    let field = format!("words[{index}]");
    if words.len() == 1 {
        let problem = format!("is given away by its clue, {}. Reword it.", quoted(clue));
        return Err(Error::about_word(Reason::Clue, &field, word, &problem).with("clue", &**clue));
    }
    let words: Vec<_> = words.into_iter().map(|(_, word, _)| word).collect();
    let listed = named(&words, MOST_LISTED);
    let message = format!("{listed} are given away by their clues. Reword those.");
    Err(Error::new(Reason::Clue, message).with("field", &*field).with("words", words))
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
        let error = Error::about_word(Reason::Repeat, field, &spelling, &problem);
        return Err(error.with("other", &*first.spelling));
    }
    if first.clue.is_empty() && !clue.is_empty() {
        (first.spelling, first.clue) = (spelling, clue);
    }
    Ok(())
}

/// How often `avoid` names each word, by its plain capitals.
pub fn count_avoided(avoid: &[WordEntry], budget: &mut Budget) -> Result<BTreeMap<String, u32>> {
    check_count("avoid", avoid.len(), MAX_LIST_WORDS)?;
    let mut counts = BTreeMap::new();
    for (index, WordEntry { word, .. }) in avoid.iter().enumerate() {
        check_text(word, MAX_WORD_CHARACTERS, &|| format!("avoid[{index}]"))?;
        budget.spend(30 + word.len() as u32)?;
        *counts.entry(plain(word)).or_default() += 1;
    }
    Ok(counts)
}

pub fn check_count(field: &str, count: usize, limit: usize) -> Result<()> {
    error::check_count(field, count, limit, "entries")
}

pub fn check_not_empty(entries: &[WordEntry]) -> Result<()> {
    if !entries.is_empty() {
        return Ok(());
    }
    let error = Error::new(Reason::Empty, "words is empty. Give two words or more.");
    Err(error.with("field", "words"))
}

/// `INSUFFICIENT_WORD_BANK`, for a draw of `count` words.
pub fn too_few(count: usize, available: usize) -> Error {
    let message = format!(
        "{count} words are asked for, but only {available} different ones fit. Ask for fewer, or add words."
    );
    let error = Error::new(Reason::TooFewWords, message).with("field", "words");
    error.with("needed", count).with("available", available)
}

pub fn spellings(words: &[&Word]) -> Vec<String> {
    words.iter().map(|word| word.spelling.clone()).collect()
}

/// `PLACEMENT_FAILED`: `problem` continues the sentence that the words start.
pub fn not_placed(words: &[&Word], reason: Reason, problem: &str) -> Error {
    let words = spellings(words);
    Error::new(reason, format!("{} {problem}", named(&words, MOST_NAMED))).with("words", words)
}

//! The entries of a lexicon, by the letters that they put in a grid.

use crate::crossword::ban::Ban;
use crate::crossword::clue::singular;
use crate::crossword::rude::RudeWords;
use crate::crossword::words::{MAX_LEXICON_WORDS, check_count};
use crate::sort::CompactSort;
use crate::text::{MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, WordEntry, check_text, plain};
use crate::{Budget, Result, error::check_range};
use std::collections::{BTreeMap, BTreeSet};

/// One of the words that have the same letters, such as "pêche" and "péché". Its texts are as the
/// caller gave them: few are ever shown, so they are tidied and checked only then.
#[derive(Debug)]
pub struct Sense {
    pub spelling: String,
    /// In plain capitals, or empty.
    pub lemma: String,
    pub level: u8,
    /// From 5 to 100. An ordinary word has 50.
    pub score: u8,
    pub is_abbreviation: bool,
    pub clues: Vec<String>,
    pub tricky_clues: Vec<String>,
}

#[derive(Debug)]
pub struct Answer {
    /// Capitals from A to Z.
    pub text: String,
    pub senses: Vec<Sense>,
    /// The same number for all the forms of a word, and for words that share a form.
    pub family: u32,
}

#[derive(Debug)]
pub struct WordIndex {
    /// In alphabetical order, so the order of the entries changes nothing.
    pub answers: Vec<Answer>,
    /// The [`sort_key`] of each answer.
    keys: Vec<u64>,
}

impl WordIndex {
    /// Prepares `entries`. It leaves out rude words, and words that A to Z cannot spell.
    pub fn new(entries: Vec<WordEntry>, budget: &mut Budget) -> Result<Self> {
        check_count("lexicon", entries.len(), MAX_LEXICON_WORDS)?;
        let rude = RudeWords::french();
        let mut senses = Vec::with_capacity(entries.len());
        for (index, entry) in entries.into_iter().enumerate() {
            check_entry(&entry, index, budget)?;
            let text = plain(&entry.word);
            let has_digit = entry.word.contains(char::is_numeric);
            if text.len() < 2 || !text.is_ascii() || has_digit || rude.has(&text) {
                continue;
            }
            let mut clues = entry.clues.unwrap_or_default();
            clues.extend(entry.clue.map(Into::into));
            let sense = Sense {
                spelling: entry.word.into_owned(),
                lemma: entry.lemma.as_deref().map(plain).unwrap_or_default(),
                level: entry.level.unwrap_or(1),
                score: entry.score.unwrap_or(50).clamp(5, 100) as u8,
                is_abbreviation: entry.abbreviation.unwrap_or(false),
                clues,
                tricky_clues: entry.tricky_clues.unwrap_or_default(),
            };
            senses.push(Some((text, sense)));
        }
        let mut order: Vec<_> = senses.iter().flatten().zip(0_usize..).collect();
        budget.spend(20 * order.len() as u32)?;
        order.sort_compact(|((text, sense), _)| (sort_key(text), &**text, &*sense.spelling));
        let order: Vec<_> = order.into_iter().map(|(_, index)| index).collect();
        let mut answers: Vec<Answer> = Vec::with_capacity(order.len());
        for (text, sense) in order.into_iter().filter_map(|index| senses[index].take()) {
            match answers.last_mut().filter(|last| last.text == text) {
                Some(last) => last.senses.push(sense),
                None => answers.push(Answer { text, senses: vec![sense], family: 0 }),
            }
        }
        let keys = answers.iter().map(|answer| sort_key(&answer.text)).collect();
        let mut lexicon = Self { answers, keys };
        lexicon.find_families(budget)?;
        Ok(lexicon)
    }

    /// Union-find. A regular plural is joined to its singular even without a lemma.
    fn find_families(&mut self, budget: &mut Budget) -> Result<()> {
        fn root(parents: &mut [usize], mut node: usize) -> usize {
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        }
        let mut parents: Vec<_> = (0..self.answers.len()).collect();
        // For a lemma that is no answer, the first of its forms stands in.
        let mut unlisted = BTreeMap::new();
        for (index, Answer { text, senses, .. }) in self.answers.iter().enumerate() {
            budget.spend(30 * senses.len() as u32)?;
            let relatives = senses.iter().map(|sense| &*sense.lemma).chain([singular(text)]);
            for relative in relatives.filter(|word| !word.is_empty() && word != text) {
                let other = self.index_of(relative);
                let other = other.unwrap_or_else(|| *unlisted.entry(relative).or_insert(index));
                let own = root(&mut parents, index);
                parents[own] = root(&mut parents, other);
            }
        }
        for (index, answer) in self.answers.iter_mut().enumerate() {
            answer.family = root(&mut parents, index) as u32;
        }
        Ok(())
    }

    pub fn index_of(&self, text: &str) -> Option<usize> {
        let key = sort_key(text);
        let start = self.keys.partition_point(|&other| other < key);
        let alike = self.keys[start..].iter().take(64).take_while(|&&other| other == key).count();
        let rest = &self.answers[start..if alike < 64 { start + alike } else { self.keys.len() }];
        rest.binary_search_by(|answer| answer.text.as_str().cmp(text)).ok().map(|at| start + at)
    }

    pub fn answer(&self, text: &str) -> Option<&Answer> {
        self.index_of(text).map(|index| &self.answers[index])
    }

    /// The answers that are `word`, its singular or a regular plural.
    pub fn regular_forms(&self, word: &str) -> impl Iterator<Item = usize> + use<> {
        let forms = [word, singular(word), &format!("{word}S"), &format!("{word}X")];
        forms.map(|form| self.index_of(form)).into_iter().flatten()
    }

    /// The ban of `words`, in any form of their lemmas.
    pub fn ban(&self, words: &[WordEntry], budget: &mut Budget) -> Result<Ban> {
        let mut lemmas = BTreeSet::new();
        let lemmas_of = |word: &str, text: &str| {
            let senses = self.answer(text).map_or(&[][..], |answer| &answer.senses);
            // "pêche" does not ban the forms of "pécher", but PECHE does.
            let is_spelt = senses.iter().any(|sense| sense.spelling == word);
            let meant = senses.iter().filter(|sense| !is_spelt || sense.spelling == word);
            let known: Vec<_> = meant.map(|s| s.lemma.clone()).filter(|l| !l.is_empty()).collect();
            lemmas.extend(known.iter().cloned().chain([text.to_owned()]));
            known
        };
        let mut ban = Ban::new(words, lemmas_of, budget)?;
        lemmas.remove("");
        // A word that only looks like the plural of a lemma is another word.
        ban.answers.retain(|text| {
            let is_other =
                |sense: &Sense| !sense.lemma.is_empty() && !lemmas.contains(&sense.lemma);
            lemmas.contains(text)
                || !self.answer(text).is_some_and(|a| a.senses.iter().all(is_other))
        });
        for answer in self.answers.iter().filter(|_| !lemmas.is_empty()) {
            budget.spend(5)?;
            if answer.senses.iter().any(|sense| lemmas.contains(&sense.lemma)) {
                ban.answers.insert(answer.text.clone());
            }
        }
        Ok(ban)
    }
}

/// The first eight bytes, as a number that sorts as they do. It spares most comparisons of text.
fn sort_key(text: &str) -> u64 {
    let mut bytes = [0; 8];
    bytes.iter_mut().zip(text.bytes()).for_each(|(byte, letter)| *byte = letter);
    u64::from_be_bytes(bytes)
}

fn check_entry(entry: &WordEntry, index: usize, budget: &mut Budget) -> Result<()> {
    let field = |name: &str| format!("lexicon[{index}].{name}");
    for (name, text) in [("word", &*entry.word), ("lemma", entry.lemma.as_deref().unwrap_or(""))] {
        check_text(text, MAX_WORD_CHARACTERS, &|| field(name))?;
        budget.spend(30 + 5 * text.len() as u32)?;
    }
    for (name, clues) in [("clues", &entry.clues), ("trickyClues", &entry.tricky_clues)] {
        for (at, clue) in clues.iter().flatten().enumerate() {
            check_text(clue, MAX_CLUE_CHARACTERS, &|| field(&format!("{name}[{at}]")))?;
            budget.spend(5 + clue.len() as u32)?;
        }
    }
    check_text(entry.clue.as_deref().unwrap_or(""), MAX_CLUE_CHARACTERS, &|| field("clue"))?;
    match entry.level {
        None | Some(1..=5) => Ok(()),
        Some(level) => check_range(&field("level"), level.into(), 1..=5),
    }
}

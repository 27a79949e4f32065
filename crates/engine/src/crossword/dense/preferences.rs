//! What one call makes of each answer: banned, avoided, or short of new clues.

use super::score::ONE_BIT;
use super::vocabulary::{Vocabulary, is_readable};
use super::word_index::WordIndex;
use crate::crossword::ban::Ban;
use crate::crossword::naming::is_function_word;
use crate::crossword::words::{MAX_LIST_WORDS, check_count, count_avoided};
use crate::text::{
    MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, WordEntry, check_text, plain, plain_words,
};
use crate::{Budget, Result};
use std::collections::BTreeMap;

/// The penalty of an answer that may not appear.
pub const BANNED: i16 = i16::MAX;
/// An answer of this many letters is remembered, so it does not come twice in a run.
const MEMORABLE_LETTERS: usize = 6;
/// By length, what a shorter answer costs for each earlier use, and once it has no new clue. There
/// are too few of the shortest to do without any.
const COST_OF_A_USE: [i32; MEMORABLE_LETTERS] =
    [0, 0, ONE_BIT / 20, ONE_BIT / 3, ONE_BIT, 4 * ONE_BIT];
const STALE_BITS: [i32; MEMORABLE_LETTERS] = [0, 0, 7, 7, 25, 25];

#[derive(Clone)]
pub struct Preferences<'a> {
    lexicon: &'a WordIndex,
    /// What each answer of the lexicon takes off a score.
    pub penalties: Vec<i16>,
    /// The answers whose penalty is, or was, [`BANNED`].
    pub banned: Vec<u32>,
    /// Those that are banned only because they came earlier.
    remembered: Vec<u32>,
    /// Whether each answer has no tricky clue left that is new.
    pub is_out_of_tricks: Vec<bool>,
    /// The clues that each answer had earlier.
    earlier: BTreeMap<usize, Vec<&'a str>>,
}

impl<'a> Preferences<'a> {
    pub fn new(lexicon: &'a WordIndex, ban: &Ban) -> Self {
        let count = lexicon.answers.len();
        let (penalties, is_out_of_tricks) = (vec![0; count], vec![false; count]);
        let (banned, remembered, earlier) = Default::default();
        let mut made = Self { lexicon, penalties, banned, remembered, is_out_of_tricks, earlier };
        ban.answers.iter().filter_map(|text| lexicon.index_of(text)).for_each(|at| made.ban(at));
        made
    }

    pub fn ban(&mut self, answer: usize) {
        self.penalties[answer] = BANNED;
        self.banned.push(answer as u32);
        self.remembered.retain(|&other| other as usize != answer);
    }

    /// Bans a word in either number, except for the answers that are `spared`.
    pub fn ban_forms(&mut self, word: &str, spared: &[&str]) {
        for answer in self.lexicon.regular_forms(word) {
            if !spared.contains(&&*self.lexicon.answers[answer].text) {
                self.ban(answer);
            }
        }
    }

    /// Bans the answers that a clue names, since the clue cannot be changed.
    pub fn ban_named_in(&mut self, clue: &str, spared: &[&str]) {
        for word in plain_words(clue).iter().filter(|word| !is_function_word(word)) {
            self.ban_forms(word, spared);
        }
    }

    fn disfavour(&mut self, answer: usize, by: i32) {
        let penalty = &mut self.penalties[answer];
        if *penalty != BANNED {
            *penalty = (i32::from(*penalty) + by).min(100 * ONE_BIT) as i16;
        }
    }

    pub fn avoid(&mut self, words: &[WordEntry], budget: &mut Budget) -> Result<()> {
        const MOST_COUNTED: u32 = 20;
        for (word, count) in count_avoided(words, budget)? {
            budget.spend(30)?;
            if let Some(answer) = self.lexicon.index_of(&word) {
                // There are too few two-letter words to do without any of them.
                let each = if word.len() == 2 { ONE_BIT / 5 } else { ONE_BIT * word.len() as i32 };
                self.disfavour(answer, each * count.min(MOST_COUNTED) as i32);
            }
        }
        Ok(())
    }

    /// Takes in the answers and clues of earlier puzzles.
    pub fn recall(
        &mut self,
        entries: &'a [(String, String)],
        vocabulary: &Vocabulary,
        budget: &mut Budget,
    ) -> Result<()> {
        check_count("earlier", entries.len(), MAX_LIST_WORDS)?;
        let mut earlier = BTreeMap::<_, Vec<_>>::new();
        for (index, (word, clue)) in entries.iter().enumerate() {
            check_text(word, MAX_WORD_CHARACTERS, &|| format!("earlier[{index}][0]"))?;
            check_text(clue, MAX_CLUE_CHARACTERS, &|| format!("earlier[{index}][1]"))?;
            budget.spend(50 + word.len() as u32)?;
            if let Some(answer) = self.lexicon.index_of(&plain(word)) {
                earlier.entry(answer).or_default().push(clue.as_str());
            }
        }
        let style = vocabulary.style;
        for (&index, used) in &earlier {
            let answer = &self.lexicon.answers[index];
            let len = answer.text.len();
            if len >= MEMORABLE_LETTERS {
                if std::mem::replace(&mut self.penalties[index], BANNED) != BANNED {
                    self.banned.push(index as u32);
                    self.remembered.push(index as u32);
                }
                continue;
            }
            let [mut plain, mut tricky] = [false; 2];
            for sense in answer.senses.iter().filter(|sense| style.allows(sense)) {
                budget
                    .spend((used.len() * (sense.clues.len() + sense.tricky_clues.len())) as u32)?;
                let is_easy =
                    |clue| style.force != Some(1) || is_readable(&plain_words(clue), self.lexicon);
                let is_new = |clue: &'a String| {
                    !used.contains(&&**clue) && style.has_room_for(clue) && is_easy(clue)
                };
                plain |= sense.clues.iter().any(is_new);
                tricky |= style.tricky_quarters() > 0 && sense.tricky_clues.iter().any(is_new);
            }
            self.is_out_of_tricks[index] = !tricky;
            let stale = match (plain, tricky) {
                _ if !style.has_clues() => 0,
                (false, false) => STALE_BITS[len],
                (false, true) => 3 - style.tricky_quarters() as i32,
                (true, _) => 0,
            };
            self.disfavour(index, stale * ONE_BIT + COST_OF_A_USE[len] * used.len() as i32);
        }
        self.earlier = earlier;
        Ok(())
    }

    /// Lets earlier answers come again, for a lexicon that has no grid without them. It says
    /// whether there were any.
    pub fn relent(&mut self) -> bool {
        let remembered = std::mem::take(&mut self.remembered);
        remembered.iter().for_each(|&answer| self.penalties[answer as usize] = 8 * ONE_BIT as i16);
        !remembered.is_empty()
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// How often an answer had a clue in the earlier puzzles.
    pub fn uses_of(&self, answer: usize, clue: &str) -> usize {
        self.earlier.get(&answer).map_or(0, |used| used.iter().filter(|&&old| old == clue).count())
    }
}

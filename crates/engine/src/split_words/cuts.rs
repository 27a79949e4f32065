//! Chooses where words are cut, so that no left part makes a word with the parts of another.

use super::{Dictionary, PackedWords, syllables};
use crate::crossword::{rude::RudeWords, words::Word};
use crate::sort::CompactSort;
use crate::text::plain;
use crate::{Budget, Result, Rng};
use std::collections::BTreeSet;

/// A long phrase has more, but its most even cuts are choice enough.
const MOST_CUTS: usize = 6;
const MOST_DRAWS: usize = 40;
/// How many times each word may change its cut, on average, before the best choice is taken.
const STEPS_PER_WORD: usize = 100;
/// What a rude stray word costs, where any other costs 1: more than all of those together.
pub const RUDE: u32 = 10_000;

/// A word, and its parts in unaccented capitals.
#[derive(Clone)]
pub struct Cut<'w> {
    pub word: &'w Word,
    pub left: String,
    /// Empty in a word of two parts.
    pub middle: String,
    pub right: String,
}

impl Cut<'_> {
    /// All that follows its left part.
    pub fn rest(&self) -> String {
        [&*self.middle, &self.right].concat()
    }
}

/// The letters that rude words are looked for in. A part shows its cedilla, so ÇON is not rude.
pub fn sounded(spelling: &str) -> String {
    plain(&spelling.replace(['ç', 'Ç'], "s"))
}

/// The words that parts must not make by chance.
pub struct Rules<'a> {
    pub listed: BTreeSet<String>,
    pub dictionary: Option<&'a Dictionary>,
    pub language: Option<&'a PackedWords>,
    pub rude: RudeWords,
}

impl Rules<'_> {
    /// What it costs that the left part of one and the right part of another are on one page. Two
    /// parts that are alike make a listed word, so they cost too.
    pub fn stray(&self, left: &Cut, right: &Cut) -> u32 {
        self.cost(&[&*left.left, &right.right].concat())
    }

    /// What it costs that some parts spell `word` by chance.
    #[inline(never)]
    pub fn cost(&self, word: &str) -> u32 {
        let is_word = self.listed.contains(word)
            || self.dictionary.is_some_and(|words| words.has(word))
            || self.language.is_some_and(|words| words.has(word));
        let is_rude = self.rude.has(word) && !self.listed.contains(word);
        if is_rude { RUDE } else { is_word.into() }
    }

    /// `word` cut after `first` and `second` letters, unless a part is rude. Equal ones cut it in two.
    #[inline(never)]
    pub fn cut<'w>(&self, word: &'w Word, first: usize, second: usize) -> Option<Cut<'w>> {
        let parts = |text: &str| -> Option<[String; 3]> {
            Some(
                [text.get(..first)?, text.get(first..second)?, text.get(second..)?]
                    .map(String::from),
            )
        };
        let sounded = parts(&sounded(&word.spelling))?;
        let [left, middle, right] = parts(&plain(&word.spelling))?;
        (!sounded.iter().any(|part| self.rude.has(part))).then_some(Cut {
            word,
            left,
            middle,
            right,
        })
    }

    /// The ways to cut `word` between syllables with no rude part, roughly the most even first.
    pub fn cuts<'w>(&self, word: &'w Word, rng: &mut Rng) -> Vec<Cut<'w>> {
        let (letters, mut cuts) = (plain(&word.spelling), syllables::cuts(&word.spelling));
        cuts.sort_compact(|cut| (2 * cut).abs_diff(letters.len()) + rng.index(4));
        cuts.into_iter().filter_map(|cut| self.cut(word, cut, cut)).take(MOST_CUTS).collect()
    }

    /// Up to `count` words that make no stray word. They are drawn greedily, each with the first
    /// cut that suits. If too few are drawn, it starts again with the rejected words first.
    pub fn draw<'w>(
        &self,
        mut pool: Vec<&'w Word>,
        count: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Cut<'w>>> {
        let mut best = Vec::new();
        for _ in 0..MOST_DRAWS {
            let (mut drawn, mut rejected) = (Vec::new(), Vec::new());
            for word in pool {
                budget.spend(400 * (1 + drawn.len() as u32))?;
                let cuts = self.cuts(word, rng);
                let suits = |cut: &&Cut| {
                    drawn.iter().all(|it| self.stray(cut, it) + self.stray(it, cut) == 0)
                };
                match cuts.iter().find(suits) {
                    Some(cut) => drawn.push(cut.clone()),
                    None => rejected.extend(cuts.first().map(|cut| cut.word)),
                }
                if drawn.len() == count {
                    return Ok(drawn);
                }
            }
            let mut taken: Vec<_> = drawn.iter().map(|cut| cut.word).collect();
            if drawn.len() > best.len() {
                best = drawn;
            }
            if rejected.is_empty() {
                break;
            }
            rng.shuffle(&mut taken);
            pool = [rejected, taken].concat();
        }
        Ok(best)
    }

    /// One of each word's `choices`, with as few stray words as min-conflicts search finds.
    pub fn settle<'w>(
        &self,
        choices: &[Vec<Cut<'w>>],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Cut<'w>>> {
        let count = choices.len();
        // Most pairs of cuts never meet, so each is looked up when it first does.
        let mut known = vec![None; (count * MOST_CUTS).pow(2)];
        let mut cost = |word: usize, cut: usize, chosen: &[usize]| -> u32 {
            let others = chosen.iter().enumerate().filter(|&(other, _)| other != word);
            let with = |(other, &theirs): (usize, &usize)| {
                let (a, b) = (word * MOST_CUTS + cut, other * MOST_CUTS + theirs);
                let (own, theirs) = (&choices[word][cut], &choices[other][theirs]);
                *known[a.min(b) * count * MOST_CUTS + a.max(b)]
                    .get_or_insert_with(|| self.stray(own, theirs) + self.stray(theirs, own))
            };
            others.map(with).sum()
        };
        let mut chosen = vec![0; count];
        let mut best = (u32::MAX, chosen.clone());
        for _ in 0..STEPS_PER_WORD * count {
            budget.spend(4 * (count * count) as u32)?;
            let costs: Vec<_> = (0..count).map(|word| cost(word, chosen[word], &chosen)).collect();
            if costs.iter().sum::<u32>() < best.0 {
                best = (costs.iter().sum(), chosen.clone());
            }
            let may_gain = |&word: &usize| costs[word] > 0 && choices[word].len() > 1;
            let movable: Vec<_> = (0..count).filter(may_gain).collect();
            if movable.is_empty() {
                break;
            }
            let word = movable[rng.index(movable.len())];
            // The noise breaks ties, and now and then takes a worse cut to leave a dead end.
            let noisy = |&cut: &usize| 4 * cost(word, cut, &chosen) + rng.below(7);
            chosen[word] = (0..choices[word].len()).min_by_key(noisy).unwrap_or(0);
        }
        Ok(choices.iter().zip(best.1).map(|(cuts, cut)| cuts[cut].clone()).collect())
    }
}

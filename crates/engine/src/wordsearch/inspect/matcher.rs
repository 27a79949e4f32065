//! Finds any of a set of words, read either way, at one place in a line of letters. A hashed filter
//! on the first four letters turns away almost every place, and is far cheaper to build for each
//! puzzle than an automaton.

use crate::wordsearch::text::{Letter, Letters};
use std::ops::Range;

/// How many letters past a place the filter reads.
pub const LOOK_AHEAD: usize = 3;

const NONE: u32 = u32::MAX;
const MIN_BUCKETS: usize = 128;
const HASH_BITS: u32 = 13;
/// Stands for the third letter in the chain of a two-letter word.
const NO_THIRD: Letter = Letter(31);

/// A word found at some place.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The word's number, in the order in which the words were added.
    pub word: usize,
    pub len: usize,
    pub is_backward: bool,
}

#[derive(Debug)]
struct Word {
    start: u32,
    len: u32,
    /// The next reading in the chain of this word's forward and backward reading.
    next: [u32; 2],
}

/// Words without their accents. A reading is twice a word's number, plus one if it is backward.
#[derive(Debug)]
pub struct Matcher {
    letters: Vec<Letter>,
    words: Vec<Word>,
    /// By bucket: the classes of fourth letter with which some reading goes on.
    fourths: Vec<u32>,
    /// By bucket: the first reading of its chain.
    heads: Vec<u32>,
    has_pairs: bool,
    shortest: usize,
    pub longest: usize,
}

/// The hash of a place's first three letters.
#[inline]
pub fn hash(first: Letter, second: Letter, third: Letter) -> u16 {
    let scaled = |letter: u16, factor: u16| letter.wrapping_mul(factor);
    scaled(first.0, 0x9E37)
        .wrapping_add(scaled(second.0, 0x6A6B))
        .wrapping_add(scaled(third.0 % 32, 0x3BD5))
        >> (u16::BITS - HASH_BITS)
}

impl Matcher {
    /// A matcher with room for `count` words.
    pub fn new(count: usize) -> Self {
        let buckets = (32 * count).next_power_of_two().clamp(MIN_BUCKETS, 1 << HASH_BITS);
        Self {
            letters: Vec::with_capacity(12 * count),
            words: Vec::with_capacity(count),
            fourths: vec![0; buckets],
            heads: vec![NONE; buckets],
            has_pairs: false,
            shortest: usize::MAX,
            longest: 0,
        }
    }

    /// Adds a word. One with fewer than two letters takes a number and never matches.
    #[inline]
    pub fn add(&mut self, word: &[Letter], letters: &Letters) {
        let (start, len, number) = (self.letters.len(), word.len(), self.words.len() as u32);
        letters.extend_plain(&mut self.letters, word);
        let mut next = [NONE; 2];
        if len >= 2 {
            self.shortest = self.shortest.min(len);
            let plain = &self.letters[start..];
            let forward = std::array::from_fn(|index| plain[index.min(len - 1)]);
            let backward = std::array::from_fn(|index| plain[(len - 1).saturating_sub(index)]);
            let is_palindrome = plain.iter().eq(plain.iter().rev());
            next[0] = self.link(2 * number, forward, len);
            if !is_palindrome {
                next[1] = self.link(2 * number + 1, backward, len);
            }
        }
        self.words.push(Word { start: start as u32, len: len as u32, next });
        self.longest = self.longest.max(len);
    }

    /// Lets `reading` through the filter, and gives the reading that it now comes before.
    #[inline]
    fn link(
        &mut self,
        reading: u32,
        [first, second, third, fourth]: [Letter; 4],
        len: usize,
    ) -> u32 {
        if len == 2 {
            self.has_pairs = true;
            for any in (0..32).map(Letter) {
                let bucket = self.bucket(hash(first, second, any));
                self.fourths[bucket] = u32::MAX;
            }
        }
        let bucket = self.bucket(hash(first, second, if len == 2 { NO_THIRD } else { third }));
        self.fourths[bucket] |= if len > 3 { 1 << fourth.class() } else { u32::MAX };
        std::mem::replace(&mut self.heads[bucket], reading)
    }

    #[inline]
    fn bucket(&self, hash: u16) -> usize {
        usize::from(hash) & (self.fourths.len() - 1)
    }

    /// The letters of a word, without accents.
    pub fn word(&self, word: usize) -> &[Letter] {
        let Word { start, len, .. } = self.words[word];
        &self.letters[start as usize..][..len as usize]
    }

    /// The classes of fourth letter that may follow the letters of this `hash`, one bit each.
    #[inline]
    pub fn fourths(&self, hash: u16) -> u32 {
        self.fourths[self.bucket(hash)]
    }

    /// False if no word starts with the letters of this `hash`, followed by `fourth`.
    #[inline]
    pub fn may_match(&self, hash: u16, fourth: Letter) -> bool {
        self.fourths(hash) >> fourth.class() & 1 == 1
    }

    /// Visits each word of some `lengths` that starts `line`, whose letters are `step` apart.
    /// It gives how many readings it tried.
    #[inline]
    pub fn find(
        &self,
        line: &[Letter],
        step: usize,
        lengths: Range<usize>,
        mut visit: impl FnMut(Hit),
    ) -> u32 {
        let third = line.get(2 * step).copied().unwrap_or(NO_THIRD);
        let bucket = self.bucket(hash(line[0], line[step], third));
        let mut tried = self.walk(bucket, line, step, lengths.clone(), &mut visit);
        if self.has_pairs {
            let pair_bucket = self.bucket(hash(line[0], line[step], NO_THIRD));
            if pair_bucket != bucket {
                tried += self.walk(pair_bucket, line, step, lengths, &mut visit);
            }
        }
        tried
    }

    /// Visits each shorter word that reads forwards inside `outer`, with its offset there.
    #[inline]
    pub fn words_within(&self, outer: usize, mut visit: impl FnMut(usize, usize)) -> u32 {
        let letters = self.word(outer);
        let mut tried = 1;
        for at in 0..(letters.len() + 1).saturating_sub(self.shortest) {
            let line = &letters[at..];
            let letter = |index: usize| line.get(index).copied().unwrap_or(Letter::BLANK);
            if self.may_match(hash(line[0], line[1], letter(2)), letter(3)) {
                tried += self.find(line, 1, 0..letters.len().min(line.len() + 1), |hit| {
                    if !hit.is_backward {
                        visit(hit.word, at);
                    }
                });
            }
        }
        tried
    }

    #[inline]
    fn walk(
        &self,
        bucket: usize,
        line: &[Letter],
        step: usize,
        lengths: Range<usize>,
        visit: &mut impl FnMut(Hit),
    ) -> u32 {
        let (mut reading, mut tried) = (self.heads[bucket], 1);
        while reading != NONE {
            let (word, is_backward) = (reading as usize / 2, reading % 2 == 1);
            let letters = self.word(word);
            let len = letters.len();
            let agrees =
                |at: usize| line[at * step] == letters[if is_backward { len - 1 - at } else { at }];
            if lengths.contains(&len) && (0..len).all(agrees) {
                visit(Hit { word, len, is_backward });
            }
            reading = self.words[word].next[usize::from(is_backward)];
            tried += 1 + len as u32 / 8;
        }
        tried
    }
}

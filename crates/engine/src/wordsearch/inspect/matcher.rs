//! Multi-pattern matching with a hashed prefix filter: finds any of a set of words, read either way,
//! at one place in a line of letters. The filter on the first five letters turns away almost every
//! place, and is far cheaper to build for each puzzle than an Aho-Corasick automaton.

use super::prefix::{HASH_BITS, Lengths, Prefix, hash};
use crate::text::{Letter, Letters};

const MIN_BUCKETS: usize = 128;
/// Stands for the third letter in the chain of a two-letter word.
const NO_THIRD: Letter = Letter(31);
/// The link that ends every chain.
const END: u32 = 0;

/// A word found at some place.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The word's number, in the order in which the words were added.
    pub word: usize,
    pub len: usize,
    pub is_backward: bool,
}

/// One way of reading a word, in the chain of those that start alike.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    /// Twice the word's number, plus one if it is read backwards.
    reading: u32,
    next: u32,
    /// The classes of fifth letter, and the lengths, from here to the end of the chain.
    fifths: u32,
    lengths: u64,
}

/// Words without their accents.
#[derive(Debug)]
pub struct Matcher {
    letters: Vec<Letter>,
    /// Where each word starts in `letters`, then where the last one ends.
    bounds: Vec<u32>,
    links: Vec<Link>,
    /// By bucket: the classes of fourth letter with which some reading goes on.
    fourths: Vec<u32>,
    /// By bucket: the first link of its chain.
    heads: Vec<u32>,
    pub shortest: usize,
    pub longest: usize,
}

impl Matcher {
    /// A matcher with room for `count` words.
    pub fn new(count: usize) -> Self {
        let buckets = (32 * count).next_power_of_two().clamp(MIN_BUCKETS, 1 << HASH_BITS);
        let (mut bounds, mut links) =
            (Vec::with_capacity(count + 1), Vec::with_capacity(2 * count + 1));
        bounds.push(0);
        links.push(Link::default());
        Self {
            letters: Vec::with_capacity(12 * count),
            bounds,
            links,
            fourths: vec![0; buckets],
            heads: vec![END; buckets],
            shortest: usize::MAX,
            longest: 0,
        }
    }

    /// Adds a word. One with fewer than two letters takes a number and never matches.
    #[inline]
    pub fn add(&mut self, word: &[Letter], letters: &Letters) {
        let (start, len, number) = (self.letters.len(), word.len(), self.bounds.len() as u32 - 1);
        letters.extend_plain(&mut self.letters, word);
        self.bounds.push(self.letters.len() as u32);
        self.longest = self.longest.max(len);
        if len < 2 {
            return;
        }
        self.shortest = self.shortest.min(len);
        let plain = &self.letters[start..];
        let forward = std::array::from_fn(|index| plain[index.min(len - 1)]);
        let backward = std::array::from_fn(|index| plain[(len - 1).saturating_sub(index)]);
        let is_palindrome = forward == backward && plain.iter().eq(plain.iter().rev());
        self.link(2 * number, forward, len);
        if !is_palindrome {
            self.link(2 * number + 1, backward, len);
        }
    }

    /// Lets `reading` through the filter, and puts it first in its chain.
    #[inline]
    fn link(&mut self, reading: u32, prefix: [Letter; 5], len: usize) {
        let [first, second, third, fourth, fifth] = prefix;
        if len == 2 {
            for any in (0..32).map(Letter) {
                let bucket = self.bucket(hash(first, second, any));
                self.fourths[bucket] = u32::MAX;
            }
        }
        let classes = |letter: Letter, at| if at < len { 1 << letter.class() } else { u32::MAX };
        let bucket = self.bucket(hash(first, second, if len == 2 { NO_THIRD } else { third }));
        self.fourths[bucket] |= classes(fourth, 3);
        let next = std::mem::replace(&mut self.heads[bucket], self.links.len() as u32);
        let rest = self.links[next as usize];
        let (fifths, lengths) = (rest.fifths | classes(fifth, 4), rest.lengths | Lengths::bit(len));
        self.links.push(Link { reading, next, fifths, lengths });
    }

    #[inline]
    fn bucket(&self, hash: u16) -> usize {
        usize::from(hash) & (self.fourths.len() - 1)
    }

    /// How many words were added.
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The letters of a word, without accents.
    #[inline]
    pub fn word(&self, word: usize) -> &[Letter] {
        &self.letters[self.bounds[word] as usize..self.bounds[word + 1] as usize]
    }

    /// The first part of the filter: the classes of fourth letter that may follow a hash.
    #[inline]
    pub fn fourths(&self) -> impl Fn(u16) -> u32 {
        let mask = self.fourths.len() - 1;
        let fourths = &self.fourths[..=mask];
        move |hash| fourths[usize::from(hash) & mask]
    }

    /// False if no word of `lengths` has this prefix.
    #[inline]
    pub fn may_match(&self, prefix: Prefix, lengths: Lengths) -> bool {
        let bucket = self.bucket(prefix.hash);
        let has = |classes: u32, letter: Letter| classes >> letter.class() & 1 == 1;
        if !has(self.fourths[bucket], prefix.fourth) {
            return false;
        }
        let chain = &self.links[self.heads[bucket] as usize];
        let suits_chain = has(chain.fifths, prefix.fifth) & (chain.lengths & lengths.bits() != 0);
        suits_chain | self.has_pairs()
    }

    /// Two-letter words have chains of their own, which a prefix does not lead to.
    #[inline]
    fn has_pairs(&self) -> bool {
        self.shortest == 2
    }

    /// Visits each word of some `lengths` that starts `line`, whose letters are `step` apart.
    /// It gives how many readings it tried.
    pub fn find(
        &self,
        line: &[Letter],
        step: usize,
        lengths: Lengths,
        visit: &mut dyn FnMut(Hit),
    ) -> u32 {
        let third = line.get(2 * step).copied().unwrap_or(NO_THIRD);
        let [bucket, pair_bucket] =
            [third, NO_THIRD].map(|third| self.bucket(hash(line[0], line[step], third)));
        let mut tried = self.walk(bucket, line, step, lengths, visit);
        if self.has_pairs() && pair_bucket != bucket {
            tried += self.walk(pair_bucket, line, step, lengths, visit);
        }
        tried
    }

    /// Visits each shorter word that reads forwards inside `outer`, with its offset there.
    #[inline]
    pub fn words_within(&self, outer: usize, mut visit: impl FnMut(usize, usize)) -> u32 {
        let letters = self.word(outer);
        let (mut tried, fourths) = (1, self.fourths());
        // Letters past the end of the word may be anything.
        let letter = |at: usize| letters.get(at).copied().unwrap_or(Letter::BLANK);
        let (mut first, mut second, mut third) = (letter(0), letter(1), letter(2));
        for at in 0..(letters.len() + 1).saturating_sub(self.shortest) {
            let (hash, fourth) = (hash(first, second, third), letter(at + 3));
            (first, second, third) = (second, third, fourth);
            if fourths(hash) >> fourth.class() & 1 == 0 {
                continue;
            }
            let line = &letters[at..];
            let lengths = Lengths { over: 0, up_to: line.len().min(letters.len() - 1) };
            if self.may_match(Prefix { hash, fourth, fifth: letter(at + 4) }, lengths) {
                tried += self.find(line, 1, lengths, &mut |hit| {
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
        lengths: Lengths,
        visit: &mut dyn FnMut(Hit),
    ) -> u32 {
        let (mut link, mut tried) = (self.heads[bucket], 1);
        while link != END {
            let Link { reading, next, .. } = self.links[link as usize];
            let (word, is_backward) = (reading as usize / 2, reading % 2 == 1);
            let letters = self.word(word);
            let len = letters.len();
            let agrees =
                |at: usize| line[at * step] == letters[if is_backward { len - 1 - at } else { at }];
            if lengths.contains(len) && (0..len).all(agrees) {
                visit(Hit { word, len, is_backward });
            }
            (link, tried) = (next, tried + 1 + len as u32 / 8);
        }
        tried
    }
}

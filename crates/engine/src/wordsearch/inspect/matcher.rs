//! Multi-pattern matching with a hashed prefix filter: finds any of a set of words, read either way,
//! at one place in a line of letters. The filter on the first four letters turns away almost every
//! place, and is far cheaper to build for each puzzle than an Aho-Corasick automaton.

use super::prefix::{PREFIX_LETTERS, Prefix};
use crate::table::table;
use crate::text::{Letter, Letters};

const MIN_BUCKETS: usize = 128;
const MAX_BUCKETS: usize = 8192;
/// Stands for the class of the third letter in the chain of a two-letter word.
const NO_THIRD: u16 = 31;
/// The link that ends every chain.
const END: u32 = u32::MAX;

/// One way of reading a word.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The word's number, in the order in which the words were added.
    pub word: usize,
    pub len: usize,
    pub is_backward: bool,
}

/// A reading, in the chain of those that start alike.
#[derive(Clone, Copy, Debug)]
struct Link {
    prefix: Prefix,
    mask: u32,
    /// Where the word is in `letters`.
    start: u32,
    len: u32,
    next: u32,
}

/// Words without their accents.
#[derive(Debug)]
pub struct Matcher {
    letters: Vec<Letter>,
    /// Two for each word: forwards, then backwards.
    links: Vec<Link>,
    /// By hash: the classes of fourth letter with which some reading goes on.
    fourths: Vec<u32>,
    /// By hash: the first link of its chain.
    heads: Vec<u32>,
    pub shortest: usize,
    pub longest: usize,
}

impl Matcher {
    /// A matcher with room for `count` words.
    pub fn new(count: usize) -> Self {
        let buckets =
            |each: usize| (each * count).next_power_of_two().clamp(MIN_BUCKETS, MAX_BUCKETS);
        Self {
            letters: Vec::with_capacity(12 * count),
            links: Vec::with_capacity(2 * count),
            fourths: table(0, buckets(32)),
            heads: vec![END; buckets(8)],
            shortest: usize::MAX,
            longest: 0,
        }
    }

    /// Adds a word. One with fewer than two letters takes a number and never matches.
    #[inline]
    pub fn add(&mut self, word: &[Letter], letters: &Letters) {
        let (start, len) = (self.letters.len(), word.len());
        letters.extend_plain(&mut self.letters, word);
        self.longest = self.longest.max(len);
        let (mask, prefix) = (Prefix::mask(len), Prefix::default());
        let unlinked = Link { prefix, mask, start: start as u32, len: len as u32, next: END };
        let plain = &self.letters[start..];
        let Some(last) = plain.len().checked_sub(1).filter(|&last| last > 0) else {
            return self.links.extend([unlinked; 2]);
        };
        self.shortest = self.shortest.min(len);
        let forward = Prefix::of(|index| plain[index.min(last)]);
        let backward = Prefix::of(|index| plain[last.saturating_sub(index)]);
        let is_palindrome = forward == backward && plain.iter().eq(plain.iter().rev());
        self.link(Link { prefix: forward, ..unlinked });
        match is_palindrome {
            true => self.links.push(unlinked),
            false => self.link(Link { prefix: backward, ..unlinked }),
        }
    }

    /// Lets a reading through the filter, and puts it first in its chain.
    #[inline(always)]
    fn link(&mut self, link: Link) {
        let Link { prefix, len, .. } = link;
        let mut hash = prefix.hash();
        if len == 2 {
            (0..32).for_each(|third| *at(&mut self.fourths, prefix.hash_with_third(third)) = !0);
            hash = prefix.hash_with_third(NO_THIRD);
        }
        *at(&mut self.fourths, hash) |= if len > 3 { prefix.fourth() } else { !0 };
        let next = std::mem::replace(at(&mut self.heads, hash), self.links.len() as u32);
        self.links.push(Link { next, ..link });
    }

    /// How many words were added.
    pub fn count(&self) -> usize {
        self.links.len() / 2
    }

    /// The letters of a word, without accents.
    #[inline]
    pub fn word(&self, word: usize) -> &[Letter] {
        let Link { start, len, .. } = self.links[2 * word];
        &self.letters[start as usize..][..len as usize]
    }

    /// The filter: the classes of fourth letter that may follow a hash.
    #[inline]
    pub fn fourths(&self) -> impl Fn(u16) -> u32 {
        let mask = self.fourths.len() - 1;
        let fourths = &self.fourths[..=mask];
        move |hash| fourths[usize::from(hash) & mask]
    }

    /// Visits each reading that has this prefix and more than `over` letters. It gives how many
    /// readings it tried.
    #[inline(always)]
    pub fn starting(&self, prefix: Prefix, over: usize, mut visit: impl FnMut(Reading)) -> u32 {
        let head = |hash: u16| self.heads[usize::from(hash) & (self.heads.len() - 1)];
        let (mut number, mut tried) = (head(prefix.hash()), 1);
        // Two-letter words have chains of their own, which a prefix does not lead to.
        let mut pairs =
            if self.shortest == 2 { head(prefix.hash_with_third(NO_THIRD)) } else { END };
        if pairs == number {
            pairs = END;
        }
        loop {
            while let Some(link) = self.links.get(number as usize) {
                let len = link.len as usize;
                if prefix.agrees_with(link.prefix, link.mask) & (len > over) {
                    visit(Reading { word: number as usize / 2, len, is_backward: number % 2 == 1 });
                    tried += link.len / 8;
                }
                (number, tried) = (link.next, tried + 1);
            }
            if pairs == END {
                return tried;
            }
            number = std::mem::replace(&mut pairs, END);
        }
    }

    /// Whether `line`, whose letters are `step` apart, starts with all of `reading`.
    #[inline]
    pub fn reads(&self, reading: Reading, line: &[Letter], step: usize) -> bool {
        let letters = self.word(reading.word);
        let index = |at: usize| if reading.is_backward { letters.len() - 1 - at } else { at };
        (0..letters.len()).all(|at| line[at * step] == letters[index(at)])
    }

    /// Visits each shorter word that reads forwards inside `outer`, with its offset there.
    #[inline]
    pub fn words_within(&self, outer: usize, mut visit: impl FnMut(usize, usize)) -> u32 {
        let letters = self.word(outer);
        if letters.len() <= self.shortest {
            return 1;
        }
        let (mut tried, fourths) = (1, self.fourths());
        let mut prefix = self.links[2 * outer].prefix;
        for at in 0..letters.len() + 1 - self.shortest {
            if fourths(prefix.hash()) & prefix.fourth() != 0 {
                tried += self.starting(prefix, 0, |Reading { word, len, is_backward }| {
                    if len < letters.len()
                        && !is_backward
                        && letters[at..].starts_with(self.word(word))
                    {
                        visit(word, at);
                    }
                });
            }
            prefix = prefix.followed_by(letters[(at + PREFIX_LETTERS).min(letters.len() - 1)]);
        }
        tried
    }
}

/// The bucket for `hash`, in a table whose length is a power of two.
#[inline]
fn at(table: &mut [u32], hash: u16) -> &mut u32 {
    &mut table[usize::from(hash) & (table.len() - 1)]
}

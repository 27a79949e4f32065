//! A hash set of spelt words, with linear probing. The standard one costs more than a small puzzle.

use crate::{table::table, text::Letter};
use std::ops::Range;

/// Words that lie in one run of letters, numbered in the order in which they were added.
pub struct WordSet {
    /// Word numbers from 1. 0 is a free bucket.
    buckets: Vec<u32>,
    spans: Vec<Range<usize>>,
}

impl WordSet {
    /// A set for at most `count` words.
    pub fn new(count: usize) -> Self {
        Self {
            buckets: table(0, (4 * count).next_power_of_two()),
            spans: Vec::with_capacity(count),
        }
    }

    /// The number of the word with these letters.
    pub fn find(&self, letters: &[Letter], word: &[Letter]) -> Option<usize> {
        self.search(letters, word).ok()
    }

    /// Adds the word at `span`, or gives the number of the earlier one with the same letters.
    #[inline]
    pub fn find_or_add(&mut self, letters: &[Letter], span: Range<usize>) -> Option<usize> {
        let bucket = match self.search(letters, &letters[span.clone()]) {
            Ok(earlier) => return Some(earlier),
            Err(bucket) => bucket,
        };
        self.spans.push(span);
        self.buckets[bucket] = self.spans.len() as u32;
        None
    }

    /// The word's number, or the free bucket in which it belongs.
    #[inline]
    fn search(&self, letters: &[Letter], word: &[Letter]) -> Result<usize, usize> {
        let add = |hash: u32, letter: &Letter| hash.wrapping_mul(131) ^ u32::from(letter.0);
        let mut bucket = (word.iter().fold(1, add).wrapping_mul(0x9E37_79B1) >> 12) as usize;
        loop {
            bucket &= self.buckets.len() - 1;
            let number = (self.buckets[bucket] as usize).checked_sub(1).ok_or(bucket)?;
            if letters[self.spans[number].clone()] == *word {
                return Ok(number);
            }
            bucket += 1;
        }
    }
}

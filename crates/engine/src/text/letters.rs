//! Small numbers for letters, so that the search never compares strings.

use super::accents::{latin_base, unpointed};
use crate::{Error, Result};

/// More than a grid has cells, and few enough that a table by letter stays small.
const MAX_LETTERS: usize = 16_384;
const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What one cell holds: 0 to 25 are A to Z, then [`Letter::BLANK`], then a puzzle's own letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub u16);

impl Letter {
    /// No letter.
    pub const BLANK: Self = Self(26);
    const FIRST_OTHER: usize = 27;

    /// An ASCII letter of either case.
    pub const fn ascii(byte: u8) -> Self {
        Self(((byte | 0x20) - b'a') as u16)
    }

    /// The text of one of A to Z. That of any other letter is empty.
    pub fn ascii_text(self) -> &'static str {
        A_TO_Z.get(self.index()..=self.index()).unwrap_or("")
    }

    /// The number, for a table by letter.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// One of 32 groups, for filters. Each of A to Z has its own.
    pub fn class(self) -> usize {
        self.index() % 32
    }
}

#[derive(Clone, Debug)]
struct Other {
    text: String,
    plain: Letter,
}

/// The letters beyond A to Z that one puzzle uses.
#[derive(Clone, Debug, Default)]
pub struct Letters {
    others: Vec<Other>,
    /// The same letters, in the order of their text.
    sorted: Vec<Letter>,
    /// Whether Greek and Hebrew letters have a base too. It would move seeds in generation.
    has_all_bases: bool,
}

impl Letters {
    pub(super) fn with_all_bases() -> Self {
        Self { has_all_bases: true, ..Self::default() }
    }

    /// The number for a grapheme, which is given one if it is new.
    pub fn intern(&mut self, text: &str) -> Result<Letter> {
        match *text.as_bytes() {
            [] => return Ok(Letter::BLANK),
            [byte] if byte.is_ascii_uppercase() => return Ok(Letter::ascii(byte)),
            _ => {}
        }
        if let Ok(position) = self.search(text) {
            return Ok(self.sorted[position]);
        }
        let plain = match latin_base(text) {
            Some(base) => Some(self.intern(base.encode_utf8(&mut [0; 4]))?),
            None if self.has_all_bases => {
                unpointed(text).map(|base| self.intern(&base)).transpose()?
            }
            None => None,
        };
        if self.count() == MAX_LETTERS {
            let unit = "different letters or more";
            return Err(Error::over_limit("The request", MAX_LETTERS + 1, MAX_LETTERS, unit));
        }
        let letter = Letter(self.count() as u16);
        let (Ok(position) | Err(position)) = self.search(text);
        self.sorted.insert(position, letter);
        self.others.push(Other { text: text.to_owned(), plain: plain.unwrap_or(letter) });
        Ok(letter)
    }

    /// A new number that reads as `letter` does, and is not equal to it.
    pub fn alias(&mut self, letter: Letter) -> Letter {
        self.others.push(Other { text: self.text(letter).to_owned(), plain: letter });
        Letter(self.count() as u16 - 1)
    }

    fn search(&self, text: &str) -> std::result::Result<usize, usize> {
        self.sorted.binary_search_by(|&letter| self.text(letter).cmp(text))
    }

    /// One more than the highest number in use.
    pub fn count(&self) -> usize {
        Letter::FIRST_OTHER + self.others.len()
    }

    /// The grapheme. A blank is empty.
    pub fn text(&self, letter: Letter) -> &str {
        match self.other(letter) {
            Some(other) => &other.text,
            None => letter.ascii_text(),
        }
    }

    /// The graphemes that follow the blank, in the order of their numbers.
    pub fn other_texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.others.iter().map(|other| other.text.as_str())
    }

    /// The letters as one string.
    pub fn spell(&self, word: &[Letter]) -> String {
        word.iter().map(|&letter| self.text(letter)).collect()
    }

    /// The letter without its accents.
    #[inline]
    pub fn plain(&self, letter: Letter) -> Letter {
        self.other(letter).map_or(letter, |other| other.plain)
    }

    /// Whether two letters can stand for each other. Either may have lost its accent, but È is
    /// never É.
    #[inline]
    pub fn are_alike(&self, a: Letter, b: Letter) -> bool {
        a == b || self.plain(a) == b || a == self.plain(b)
    }

    /// The same of two words.
    #[inline]
    pub fn spell_alike(&self, a: &[Letter], b: &[Letter]) -> bool {
        a == b || a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.are_alike(a, b))
    }

    /// `word` without its accents.
    pub fn without_accents(&self, word: &[Letter]) -> Vec<Letter> {
        let mut plain = Vec::with_capacity(word.len());
        self.extend_plain(&mut plain, word);
        plain
    }

    /// Appends `word` without its accents.
    #[inline]
    pub fn extend_plain(&self, out: &mut Vec<Letter>, word: &[Letter]) {
        if self.others.is_empty() {
            out.extend_from_slice(word);
        } else {
            out.extend(word.iter().map(|&letter| self.plain(letter)));
        }
    }

    #[inline]
    fn other(&self, letter: Letter) -> Option<&Other> {
        self.others.get(letter.index().wrapping_sub(Letter::FIRST_OTHER))
    }
}

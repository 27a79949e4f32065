//! A puzzle's words: checked, spelt and merged.

use crate::error::quoted;
use crate::text::{Accents, Letter, Speller};
use crate::wordsearch::{Finding, FindingCode, MAX_WORD_CHARACTERS};
use crate::{Budget, Code, Error, Result};
use std::{borrow::Cow, ops::Range};

/// Where a word came from: an option and, for a list, a position in it.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub field: &'static str,
    pub index: Option<usize>,
}

impl Source {
    fn path(self) -> String {
        self.index.map_or(self.field.to_owned(), |index| format!("{}[{index}]", self.field))
    }
}

/// One word.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// The listed spelling. It is borrowed only where it is exactly what was typed.
    pub display: Cow<'a, str>,
    /// Its position among `words` followed by `extraWords`.
    pub position: usize,
    /// Its letters, in [`Speller::written`].
    pub span: Range<usize>,
}

/// The words to place, followed by those that may be drawn.
#[derive(Debug)]
pub struct WordList<'a> {
    pub speller: Speller,
    pub entries: Vec<Entry<'a>>,
    /// How many of the entries must be placed.
    pub required: usize,
    pub warnings: Vec<Finding>,
}

impl<'a> WordList<'a> {
    /// Blank entries are skipped, and those with the same grid letters are merged.
    pub fn read(
        words: &[&'a str],
        extra_words: &[&'a str],
        accents: Accents,
        budget: &mut Budget,
    ) -> Result<Self> {
        let count = words.len() + extra_words.len();
        let speller = Speller { written: Vec::with_capacity(12 * count), ..Speller::default() };
        let entries = Vec::with_capacity(count);
        let mut list = Self { speller, entries, required: 0, warnings: Vec::new() };
        let mut seen = vec![0; (4 * count).next_power_of_two()];
        for (position, text) in words.iter().chain(extra_words).enumerate() {
            budget.spend(text.len() as u32)?;
            let is_required = position < words.len();
            let source = match is_required {
                true => Source { field: "words", index: Some(position) },
                false => Source { field: "extraWords", index: Some(position - words.len()) },
            };
            let Some(mut entry) = list.spell(text, source, accents)? else { continue };
            entry.position = position;
            match list.find_or_note(&entry, &mut seen) {
                Some(kept) if is_required => list.warn_of_merge(kept, &entry.display),
                Some(_) => {}
                None => list.entries.push(entry),
            }
            if is_required {
                list.required = list.entries.len();
            }
        }
        Ok(list)
    }

    /// Spells one word without listing it. Blank text gives `None`.
    #[inline]
    pub fn spell(
        &mut self,
        text: &'a str,
        source: Source,
        accents: Accents,
    ) -> Result<Option<Entry<'a>>> {
        if text.len() > MAX_WORD_CHARACTERS && text.chars().count() > MAX_WORD_CHARACTERS {
            let count = text.chars().count();
            return Err(Error::over_limit(
                &source.path(),
                count,
                MAX_WORD_CHARACTERS,
                "characters",
            ));
        }
        let start = self.speller.written.len();
        let display = self.speller.write(text, accents)?;
        let span = start..self.speller.written.len();
        match span.len() {
            0 if display.is_empty() => Ok(None),
            0 | 1 => Err(too_short(&display, source)),
            _ => Ok(Some(Entry { display, position: 0, span })),
        }
    }

    pub fn letters_of(&self, entry: &Entry) -> &[Letter] {
        &self.speller.written[entry.span.clone()]
    }

    /// The earlier entry with the same letters. `seen` is a hash table of entry numbers from 1.
    #[inline]
    fn find_or_note(&self, entry: &Entry, seen: &mut [u32]) -> Option<usize> {
        let letters = self.letters_of(entry);
        let hash =
            letters.iter().fold(0, |hash: u32, letter| hash.wrapping_mul(33) ^ u32::from(letter.0));
        let mut bucket = (hash.wrapping_mul(0x9E37_79B1) >> 12) as usize;
        loop {
            let known = &mut seen[bucket & (seen.len() - 1)];
            let Some(earlier) = (*known as usize).checked_sub(1) else {
                *known = self.entries.len() as u32 + 1;
                return None;
            };
            if self.letters_of(&self.entries[earlier]) == letters {
                return Some(earlier);
            }
            bucket += 1;
        }
    }

    #[cold]
    fn warn_of_merge(&mut self, kept: usize, dropped: &str) {
        let kept = &*self.entries[kept].display;
        if kept.to_uppercase() == dropped.to_uppercase() {
            return;
        }
        let (first, second) = (quoted(kept), quoted(dropped));
        let message =
            format!("{first} and {second} have the same grid letters: only {first} is listed.");
        let warning = Finding::new(FindingCode::WordsMerged, message, &[kept, dropped]);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

#[cold]
fn too_short(display: &str, source: Source) -> Error {
    let field = source.path();
    let message = format!(
        "{field}, {}, has fewer than two letters. Remove it or lengthen it.",
        quoted(display)
    );
    Error::new(Code::InvalidWord, message)
        .with("field", &*field)
        .with("words", vec![display.to_owned()])
}

//! A puzzle's words: checked, spelt and merged.

use super::word_set::WordSet;
use super::{Finding, FindingCode, Options};
use crate::error::quoted;
use crate::text::{
    Accents, Letter, MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, Speller, WordEntry, check_text,
    display_form,
};
use crate::{Budget, Error, Reason, Result};
use std::{borrow::Cow, ops::Range};

/// Where a text came from: an option and, for a list, a position in it.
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
    /// Few words have a label or a clue.
    pub notes: Option<Box<Notes>>,
    /// Its position among `words` followed by `extraWords`.
    pub position: usize,
    /// Its letters, in [`Speller::written`].
    pub span: Range<usize>,
}

/// What a list shows for a word, besides its spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub label: Option<String>,
    pub clue: Option<String>,
}

impl Entry<'_> {
    pub fn listed(&self) -> &str {
        self.notes.as_ref().and_then(|notes| notes.label.as_deref()).unwrap_or(&self.display)
    }

    fn clue(&self) -> Option<&str> {
        self.notes.as_ref()?.clue.as_deref()
    }
}

/// The words to place, followed by those that may be drawn.
#[derive(Debug)]
pub struct WordList<'a> {
    pub speller: Speller,
    pub entries: Vec<Entry<'a>>,
    /// How many of the entries must be placed.
    pub required: usize,
    pub warnings: Vec<Finding>,
    accents: Accents,
}

impl<'a> WordList<'a> {
    /// Blank entries are left out, as are those of more than `longest` letters. Entries with the
    /// same grid letters are merged.
    pub fn read(options: &Options<'a>, longest: usize, budget: &mut Budget) -> Result<Self> {
        let Options { words, extra_words, .. } = options;
        let count = words.len() + extra_words.len();
        let mut list = Self {
            speller: Speller { written: Vec::with_capacity(12 * count), ..Speller::default() },
            entries: Vec::with_capacity(count),
            required: 0,
            warnings: Vec::new(),
            accents: options.accents(),
        };
        let mut seen = WordSet::new(count);
        for (position, given) in words.iter().chain(extra_words).enumerate() {
            budget.spend(4 * given.word.len() as u32)?;
            let is_required = position < words.len();
            let source = match is_required {
                true => Source { field: "words", index: Some(position) },
                false => Source { field: "extraWords", index: Some(position - words.len()) },
            };
            let Some(mut entry) = list.spell(&given.word, source)? else {
                check_nothing_is_lost(given, source)?;
                continue;
            };
            entry.position = position;
            let has_article = options.articles.noun(&entry.display, options.language).is_some();
            if has_article || given.label.is_some() || given.clue.is_some() || options.clues {
                list.annotate(&mut entry, given, options, source, budget)?;
            }
            if entry.span.len() > longest {
                list.skip(&entry, longest, is_required);
                continue;
            }
            match seen.find_or_add(&list.speller.written, entry.span.clone()) {
                Some(kept) if is_required => list.warn_of_merge(kept, &entry),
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
    pub fn spell(&mut self, text: &Cow<'a, str>, source: Source) -> Result<Option<Entry<'a>>> {
        let start = self.speller.written.len();
        let display = match self.speller.write_word(text, self.accents, &|| source.path())? {
            Cow::Borrowed(_) => text.clone(),
            Cow::Owned(tidied) => tidied.into(),
        };
        let span = start..self.speller.written.len();
        match span.len() {
            0 if display.is_empty() => Ok(None),
            0 | 1 => Err(too_short(&display, source)),
            _ => Ok(Some(Entry { display, notes: None, position: 0, span })),
        }
    }

    pub fn letters_of(&self, entry: &Entry) -> &[Letter] {
        &self.speller.written[entry.span.clone()]
    }

    /// Gives the last word that was spelt its label and its clue, and moves its article to the label.
    #[cold]
    fn annotate(
        &mut self,
        entry: &mut Entry<'a>,
        given: &WordEntry,
        options: &Options,
        source: Source,
        budget: &mut Budget,
    ) -> Result<()> {
        let part = |name| move || format!("{}.{name}", source.path());
        let clue = match options.clues {
            true => given.plain_clues().next(),
            false => given.clue.as_deref().filter(|_| given.clue_on_request != Some(true)),
        };
        let mut notes = Notes {
            label: tidy(given.label.as_deref(), MAX_WORD_CHARACTERS, &part("label"), budget)?,
            clue: tidy(clue, MAX_CLUE_CHARACTERS, &part("clue"), budget)?,
        };
        if let Some(noun) = options.articles.noun(&entry.display, options.language) {
            let noun = noun.to_owned();
            self.speller.written.truncate(entry.span.start);
            self.speller.write(&noun, self.accents)?;
            entry.span.end = self.speller.written.len();
            let whole = std::mem::replace(&mut entry.display, noun.into());
            notes.label.get_or_insert(whole.into_owned());
        }
        entry.notes = (notes != Notes::default()).then(|| Box::new(notes));
        Ok(())
    }

    /// Leaves out the last word that was spelt.
    #[cold]
    fn skip(&mut self, entry: &Entry, longest: usize, is_required: bool) {
        self.speller.written.truncate(entry.span.start);
        if is_required {
            let length = entry.span.len();
            let problem =
                format!("is left out: it has {length} letters, and a line has {longest}.");
            self.warn(Finding::about(FindingCode::WordSkipped, &entry.display, &problem));
        }
    }

    #[cold]
    fn warn_of_merge(&mut self, kept: usize, dropped: &Entry) {
        let loses_clue = dropped.clue().is_some() && dropped.clue() != self.entries[kept].clue();
        let (kept, dropped) = (self.entries[kept].listed(), dropped.listed());
        if crate::text::capitals(kept) == crate::text::capitals(dropped) && !loses_clue {
            return;
        }
        let (first, second) = (quoted(kept), quoted(dropped));
        let message =
            format!("{first} and {second} have the same grid letters: only the first is listed.");
        self.warn(Finding::new(FindingCode::WordsMerged, message, &[kept, dropped]));
    }

    fn warn(&mut self, warning: Finding) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// A label or a clue as it is listed. A blank one is absent.
pub fn tidy(
    text: Option<&str>,
    limit: usize,
    field: &dyn Fn() -> String,
    budget: &mut Budget,
) -> Result<Option<String>> {
    let Some(text) = text else { return Ok(None) };
    check_text(text, limit, field)?;
    budget.spend(4 * text.len() as u32)?;
    Ok(Some(display_form(text)).filter(|text| !text.is_empty()))
}

/// A blank word is skipped, unless its label or its clue would go with it.
#[cold]
fn check_nothing_is_lost(given: &WordEntry, source: Source) -> Result<()> {
    match [&given.label, &given.clue].into_iter().flatten().find(|text| !text.trim().is_empty()) {
        Some(text) => {
            let problem = "has a blank word. Remove it or lengthen it.";
            Err(Error::about_word(Reason::Blank, &source.path(), text, problem))
        }
        None => Ok(()),
    }
}

#[cold]
pub fn too_short(text: &str, source: Source) -> Error {
    let problem = "has fewer than two letters. Remove it or lengthen it.";
    Error::about_word(Reason::TooShort, &source.path(), text, problem)
}

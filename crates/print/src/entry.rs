//! A puzzle, with what its page says about it.

use crate::kinds::{Drawing, Source, kinds};
use crate::options::{MAX_TEXT_CHARACTERS, check_length};
use crate::pupil::Pupil;
use mots_engine::{Budget, Error, Language, Result};

/// The fields that a puzzle of any kind may have.
pub const PAGE_FIELDS: [&str; 10] = [
    "kind",
    "level",
    "title",
    "language",
    "largePrint",
    "url",
    "grade",
    "script",
    "dyslexia",
    "help",
];

/// A puzzle that is ready to print.
pub struct Entry {
    pub(crate) drawing: Box<dyn Drawing>,
    pub(crate) title: Option<String>,
    pub(crate) language: Option<Language>,
    pub(crate) large_print: bool,
    pub(crate) url: Option<String>,
    pub(crate) pupil: Pupil,
}

impl Entry {
    /// Reads a puzzle of any kind. One that is wrong is refused, since its key would be too.
    pub fn read<'a, S: Source<'a>>(source: &S, budget: &mut Budget) -> Result<Self> {
        let name = source.text("kind").unwrap_or_default();
        let kind = kinds().into_iter().find(|kind| kind.names.contains(&name));
        let kind = kind.ok_or_else(|| Error::invalid_option("puzzle", "is of no known kind."))?;
        let title: Option<String> = source.parse("title")?;
        check_length("title", title.as_deref())?;
        // A stored row may have columns of these names that mean something else.
        let is_address = |url: &&str| {
            let scheme = url.split_once("://").unwrap_or_default().0;
            ["https", "http"].iter().any(|known| known.eq_ignore_ascii_case(scheme))
                && url.chars().count() <= MAX_TEXT_CHARACTERS
        };
        Ok(Self {
            drawing: (kind.read)(source, budget)?,
            title,
            language: source.text("language").and_then(Language::from_tag),
            large_print: source.parse("largePrint")?.unwrap_or(false),
            url: source.text("url").filter(is_address).map(String::from),
            pupil: Pupil::read(source),
        })
    }

    /// What tells its kind from the others.
    pub(crate) fn kind(&self) -> &'static str {
        self.drawing.labels(Language::English.labels()).rule.name
    }
}

//! Decides what goes on each page, whatever the kind of puzzle: headings, footers, and the order
//! and numbers of a book's pages.

mod book;
mod contents;
mod footer;
mod front_matter;
mod gutter;
mod plan;
mod pupil;
mod tiles;
mod warnings;
mod worksheet;

pub use gutter::{GUTTER, gutter};
pub use pupil::{bank_words, instruction, is_class_set};

use crate::canvas::{Canvas, Frame};
use crate::look::Wording;
use crate::page::Page;
use crate::text::Typesetter;
use crate::{Entry, Logo, Options};
use mots_engine::language::labels::Labels;
use mots_engine::{Language, Result};
use qrcodegen::QrCode;
use std::cell::RefCell;

/// Takes each page of a document, in order.
pub type Emit<'a> = &'a mut dyn FnMut(Page) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub setter: &'a Typesetter<'a>,
    /// For the pages of a reader with dyslexia.
    pub spaced_setter: &'a Typesetter<'a>,
    pub options: &'a Options,
    pub logo: Option<&'a Logo>,
    pub frame: Frame,
    /// In a book, the `title` option is the book's and not each puzzle's.
    pub is_book: bool,
    /// Whether the sheets go to one class, whose pupils get different levels.
    pub is_class_set: bool,
    /// What the binding adds to the inside margin.
    pub gutter: f32,
    /// The last QR code that was made, with its address.
    pub last_code: &'a RefCell<Option<(String, QrCode)>>,
}

impl<'a> Layout<'a> {
    pub fn language(&self, entry: &Entry) -> Language {
        self.options.language.or(entry.language).unwrap_or_default()
    }

    fn labels(&self, entry: &Entry) -> &'static Labels {
        self.language(entry).labels()
    }

    fn wording(&self, entry: &Entry) -> Wording<'a> {
        Wording::new(self.options.labels.as_ref(), self.labels(entry))
    }

    fn is_large(&self, entry: &Entry) -> bool {
        self.options.large_print.unwrap_or(entry.large_print)
    }

    /// A blank page for `entry`.
    pub fn canvas(&self, entry: &Entry) -> Canvas<'a> {
        Canvas {
            setter: if entry.pupil.has_dyslexia { self.spaced_setter } else { self.setter },
            options: self.options,
            frame: self.frame,
            labels: self.labels(entry),
            large_print: self.is_large(entry),
            pupil: entry.pupil.clone(),
            is_for_pupil: self.is_for_pupil(entry),
            page: Page::new(self.frame.size),
        }
    }

    /// The heading as it is printed, which may be blank.
    fn heading<'e>(&'e self, entry: &'e Entry) -> &'e str {
        let title = self.options.title.as_deref().filter(|_| !self.is_book);
        title.or(entry.title.as_deref()).unwrap_or(entry.drawing.name(self.labels(entry)))
    }

    /// The name of its game, where its heading does not give it.
    fn unnamed_game(&self, entry: &Entry) -> Option<&'static str> {
        let game = entry.drawing.name(self.labels(entry));
        (!self.heading(entry).to_lowercase().contains(&game.to_lowercase())).then_some(game)
    }

    /// The heading for bookmarks and screen readers, which is never blank.
    pub fn name<'e>(&'e self, entry: &'e Entry) -> &'e str {
        match self.heading(entry) {
            blank if blank.trim().is_empty() => entry.drawing.name(self.labels(entry)),
            heading => heading,
        }
    }
}

fn with_level(name: &str, level: Option<String>) -> String {
    level.map_or(name.into(), |level| format!("{name} · {level}"))
}

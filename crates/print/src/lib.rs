//! Puzzles on paper. `kinds` has one drawing for each kind of puzzle, `layout` puts them on pages,
//! and `svg` and `pdf` only write those pages down. No clock, hash order or trigonometry is
//! involved, so the same input gives the same bytes on every platform.

mod canvas;
mod compress;
mod entry;
mod geometry;
mod isbn;
mod kinds;
mod layout;
mod logo;
mod look;
mod options;
mod page;
mod pdf;
mod picture;
mod pupil;
mod svg;
mod text;
mod warning;

pub use entry::{Entry, PAGE_FIELDS};
pub use kinds::{Kind, Source, arrowword_sizes, kinds};
pub use logo::{Logo, MAX_LOGO_BYTES, MAX_LOGO_PIXELS, fit_logo};
pub use look::{Color, OwnLabels};
pub use options::{KeyPlace, LetterCase, ListContent, Options, Paper};
pub use options::{MAX_FONT_BYTES, MAX_PUZZLES, MAX_TEXT_CHARACTERS};
pub use pupil::{Help, Script};
pub use text::{Family, Fonts};
pub use warning::{FittingPaper, Warning, WarningCode};

use canvas::Frame;
use layout::Layout;
use mots_engine::{Budget, Error, Result};
use options::given;
use pdf::{PdfWriter, Properties};
use std::cell::RefCell;
use text::{Spend, Typesetter};

/// The thinnest line that a printer on demand takes, in points.
const THINNEST_BOOK_RULE: f32 = 0.75;

/// A side of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Puzzle,
    Key,
}

/// All that a document is made of.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    /// From 1 to [`MAX_PUZZLES`].
    pub entries: &'a [Entry],
    /// How it looks.
    pub options: &'a Options,
    /// Its typefaces.
    pub fonts: Fonts<'a>,
    /// For the foot of its pages.
    pub logo: Option<&'a Logo>,
}

/// A finished file, and what it could not give.
pub type Printed<File> = (File, Vec<Warning>);

impl Document<'_> {
    /// The first entry's worksheet, or with the `solution` option its key, as SVG.
    pub fn svg(self, budget: &mut Budget) -> Result<Printed<String>> {
        let side = if self.options.solution == Some(true) { Side::Key } else { Side::Puzzle };
        self.lay_out(Frame::whole(self.paper()), false, budget, |layout| {
            let (page, warnings) = layout.single_page(&self.entries[0], side)?;
            let summary = svg::Summary::of(layout, &self.entries[0], side);
            Ok((svg::write(&page, &summary, layout.setter, self.logo)?, warnings))
        })
    }

    /// A worksheet for each entry and its answer key, as PDF.
    pub fn worksheets(self, budget: &mut Budget) -> Result<Printed<Vec<u8>>> {
        let frame = if self.options.per_page == Some(2.0) { Frame::half } else { Frame::whole };
        self.lay_out(frame(self.paper()), false, budget, |layout| self.pdf(layout))
    }

    /// Numbered puzzles on numbered pages, and their solutions at the back, as PDF.
    pub fn book(self, budget: &mut Budget) -> Result<Printed<Vec<u8>>> {
        let frame = Frame { thinnest_rule: THINNEST_BOOK_RULE, ..Frame::whole(self.paper()) };
        self.lay_out(frame, true, budget, |layout| self.pdf(layout))
    }

    fn paper(self) -> Paper {
        self.options.paper.unwrap_or_default()
    }

    fn lay_out<T>(
        self,
        frame: Frame,
        is_book: bool,
        budget: &mut Budget,
        write: impl FnOnce(&Layout) -> Result<T>,
    ) -> Result<T> {
        let Self { entries, options, fonts, logo } = self;
        options.check()?;
        check_puzzle_count(entries.len())?;
        let gutter = if is_book { layout::gutter(options, frame, 0) } else { 0.0 };
        spending(budget, |spend| {
            let (setter, last_code) = (&Typesetter::new(fonts, false, spend)?, &RefCell::default());
            let is_spaced = entries.iter().any(|entry| entry.pupil.has_dyslexia);
            let spaced = is_spaced.then(|| Typesetter::new(fonts, true, spend)).transpose()?;
            write(&Layout {
                setter,
                spaced_setter: spaced.as_ref().unwrap_or(setter),
                options,
                logo,
                frame,
                is_book,
                is_class_set: !is_book && layout::is_class_set(entries, options),
                gutter,
                last_code,
            })
        })
    }

    fn pdf(self, layout: &Layout) -> Result<Printed<Vec<u8>>> {
        let mut writer = PdfWriter::new(layout.setter, self.logo);
        let pages = if layout.is_book { Layout::book } else { Layout::worksheets };
        let warnings = pages(layout, self.entries, &mut |page| writer.add(&page))?;
        let properties = Properties {
            title: given(&self.options.title).unwrap_or(layout.name(&self.entries[0])),
            author: given(&self.options.author),
            language: layout.language(&self.entries[0]),
        };
        Ok((writer.finish(properties)?, warnings))
    }
}

/// Refuses a document with no puzzle, or too many. A host can ask before it reads them.
pub fn check_puzzle_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::invalid_option("puzzles", "is empty. Give at least one puzzle.")),
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(Error::over_limit("puzzles", count, MAX_PUZZLES, "entries")),
    }
}

/// Lets the many parts of a layout spend one budget.
fn spending<T>(budget: &mut Budget, work: impl FnOnce(Spend) -> T) -> T {
    let budget = RefCell::new(budget);
    work(&|amount| budget.borrow_mut().spend(amount))
}

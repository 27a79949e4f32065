//! Puzzles on paper. `layout` turns them into pages of text and strokes, and `svg` and `pdf` only
//! write those pages down. No clock, hash order or trigonometry is involved, so the same input
//! gives the same bytes on every platform.

mod labels;
mod layout;
mod page;
mod pdf;
mod puzzle;
mod style;
mod svg;
mod text;

pub use puzzle::{Entry, HiddenWord, Position, Puzzle, Sudoku, WordSearch};
pub use style::{Book, KeyPlace, Paper, Side, Style};
pub use text::{Family, Fonts};

use layout::Layout;
use mots_engine::{Budget, Result};
use pdf::PdfWriter;
use text::Typesetter;

/// One side of a worksheet, as an SVG document.
pub fn worksheet_svg(entry: &Entry, side: Side, style: Style, fonts: Fonts) -> Result<String> {
    let setter = Typesetter::new(fonts)?;
    let page = Layout::new(&setter, style).worksheet(entry, side)?;
    svg::write(&page, &svg::Summary::of(entry, side), &setter)
}

/// A worksheet for each entry, with the answer keys where `keys` puts them.
pub fn worksheets_pdf(
    entries: &[Entry],
    keys: KeyPlace,
    style: Style,
    fonts: Fonts,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let setter = Typesetter::new(fonts)?;
    let layout = Layout::new(&setter, style);
    let mut writer = PdfWriter::new(&setter);
    let passes: &[&[Side]] = match keys {
        KeyPlace::Next => &[&[Side::Puzzle, Side::Key]],
        KeyPlace::End => &[&[Side::Puzzle], &[Side::Key]],
        KeyPlace::Nowhere => &[&[Side::Puzzle]],
    };
    for &sides in passes {
        for entry in entries {
            for &side in sides {
                budget.check()?;
                writer.add(&layout.worksheet(entry, side)?);
            }
        }
    }
    writer.finish(entries.first().map_or("", Entry::name), language_of(entries))
}

/// A book: numbered puzzles on numbered pages, and their solutions at the back.
pub fn book_pdf(
    entries: &[Entry],
    book: &Book,
    style: Style,
    fonts: Fonts,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let setter = Typesetter::new(fonts)?;
    let mut writer = PdfWriter::new(&setter);
    Layout::new(&setter, style).book(entries, book, &mut |page| {
        writer.add(&page);
        budget.check()
    })?;
    let title = book.title.or(entries.first().map(Entry::name));
    writer.finish(title.unwrap_or_default(), language_of(entries))
}

/// A document speaks the language of its first puzzle.
fn language_of(entries: &[Entry]) -> mots_engine::Language {
    entries.first().map(|entry| entry.language).unwrap_or_default()
}

//! A book. Its pages are planned before any is drawn, so that a puzzle can say where its solution
//! is.

use super::tiles::{Tile, Tiling};
use super::{Area, LARGE_PRINT, Layout};
use crate::labels::numbered;
use crate::page::{Align, Page};
use crate::text::Weight;
use crate::{Book, Entry, Puzzle, Side};
use mots_engine::Result;
use std::ops::Range;

/// From the densest.
const SUDOKU_TILINGS: [Tiling; 4] = [Tiling(2, 3), Tiling(2, 2), Tiling(1, 2), Tiling(1, 1)];
const KEY_TILINGS: [Tiling; 5] =
    [Tiling(3, 4), Tiling(2, 3), Tiling(2, 2), Tiling(1, 2), Tiling(1, 1)];
/// The smallest cells to write in, and to read a solution from.
const SMALLEST_CELL: f32 = 12.0;
const SMALLEST_KEY_CELL: f32 = 10.5;
/// What the binding takes of the inside margin, by default: a quarter of an inch.
const GUTTER: f32 = 18.0;
const FOOTER_HEIGHT: f32 = 24.0;
/// The room for the title above tiles.
const TILES_TITLE_HEIGHT: f32 = 36.0;

/// The puzzles on one page.
struct Leaf {
    entries: Range<usize>,
    tiling: Tiling,
}

impl Layout<'_> {
    /// Hands each page of the book to `emit`, in order.
    pub fn book(
        &self,
        entries: &[Entry],
        book: &Book,
        emit: &mut dyn FnMut(Page) -> Result<()>,
    ) -> Result<()> {
        let mut first_page = 1;
        if let Some(title) = book.title {
            emit(self.title_page(self.book_area(book, 1), title, entries)?)?;
            emit(self.rules_page(self.book_area(book, 2), entries)?)?;
            first_page = 3;
        }
        let tiled = self.below_tiles_title(self.book_area(book, 1));
        let puzzles = plan(entries, |rest| self.puzzle_leaf(rest, tiled, book));
        let keys = plan(entries, |rest| self.key_leaf(rest, tiled));
        let first_key_page = first_page + puzzles.len();
        let parts = [
            (Side::Puzzle, &puzzles, first_page, page_numbers(&keys, first_key_page)),
            (Side::Key, &keys, first_key_page, page_numbers(&puzzles, first_page)),
        ];
        for (side, leaves, first, other_pages) in parts {
            let mut section = None;
            for (number, leaf) in (first..).zip(leaves) {
                let tile = |index| tile(entries, index, side, other_pages[index]);
                let tiles: Vec<Tile> = leaf.entries.clone().map(tile).collect();
                let area = self.book_area(book, number);
                let mut page = self.book_page(area, leaf.tiling, &tiles, side)?;
                self.page_number(&mut page, area, number)?;
                let entry = tiles[0].entry;
                let name = if side == Side::Key { entry.labels().solutions } else { entry.name() };
                page.bookmark = (section.replace(name) != Some(name)).then(|| name.into());
                emit(page)?;
            }
        }
        Ok(())
    }

    /// The free part of page `number`. Odd pages have the spine on their left.
    fn book_area(&self, book: &Book, number: usize) -> Area {
        let area = self.whole_area();
        let gutter = book.inside_margin.map_or(GUTTER, |inside| inside - self.style.paper.margin());
        Area {
            left: area.left + if number % 2 == 1 { gutter } else { 0.0 },
            width: area.width - gutter,
            height: area.height - self.scaled(FOOTER_HEIGHT),
            ..area
        }
    }

    fn below_tiles_title(&self, mut area: Area) -> Area {
        area.take(self.scaled(TILES_TITLE_HEIGHT));
        area
    }

    /// How many of `rest` share the next page, and how. Sudoku of one kind and title may.
    fn puzzle_leaf(&self, rest: &[Entry], area: Area, book: &Book) -> (usize, Tiling) {
        let first = &rest[0];
        let is_alike = |entry: &&Entry| {
            matches!(entry.puzzle, Puzzle::Sudoku(_))
                && (entry.puzzle.extent(), entry.heading(), entry.large_print)
                    == (first.puzzle.extent(), first.heading(), first.large_print)
        };
        let suits = |tiling: &Tiling| {
            tiling.count() <= book.sudoku_per_page
                && self.tile_cell(area, *tiling, first, Side::Puzzle) >= SMALLEST_CELL
        };
        let tiling = SUDOKU_TILINGS.into_iter().find(suits).unwrap_or(Tiling(1, 1));
        (rest.iter().take(tiling.count()).take_while(is_alike).count().max(1), tiling)
    }

    /// The densest page on which the next solutions are all legible.
    fn key_leaf(&self, rest: &[Entry], area: Area) -> (usize, Tiling) {
        let suits = |tiling: &Tiling| {
            rest.iter().take(tiling.count()).all(|entry| {
                let least = SMALLEST_KEY_CELL * if entry.large_print { LARGE_PRINT } else { 1.0 };
                self.tile_cell(area, *tiling, entry, Side::Key) >= least
            })
        };
        let tiling = KEY_TILINGS.into_iter().find(suits).unwrap_or(Tiling(1, 1));
        (tiling.count().min(rest.len()), tiling)
    }

    fn book_page(
        &self,
        mut area: Area,
        tiling: Tiling,
        tiles: &[Tile],
        side: Side,
    ) -> Result<Page> {
        let mut page = self.blank_page();
        let Tile { entry, caption } = &tiles[0];
        if let (Puzzle::Words(search), Side::Puzzle) = (&entry.puzzle, side) {
            // The same height in large print, whose grid must not lose by it.
            let mut line = area;
            area.take(self.scaled(24.0));
            let size = self.caption_size(entry, side);
            self.caption(&mut page, &mut line, (&caption.0, &caption.1), size)?;
            self.title(&mut page, &mut area, entry.heading())?;
            self.word_count(&mut page, &mut area, entry, search)?;
            self.word_page(&mut page, area, entry, search, side)?;
        } else {
            let title = if side == Side::Key { entry.labels().solutions } else { entry.heading() };
            let (size, height) = (self.scaled(22.0), self.scaled(TILES_TITLE_HEIGHT - 4.0));
            self.fitted_title(&mut page, &mut { area }, title, size, height)?;
            self.tiles(&mut page, self.below_tiles_title(area), tiling, tiles, side)?;
        }
        Ok(page)
    }

    /// Writes the number under `area`, in the outer corner.
    fn page_number(&self, page: &mut Page, area: Area, number: usize) -> Result<()> {
        let baseline = area.top + area.height + self.scaled(FOOTER_HEIGHT - 3.0);
        let (x, align) =
            if number % 2 == 1 { (area.right(), Align::Right) } else { (area.left, Align::Left) };
        let run = self.setter.set(&number.to_string(), Weight::Regular)?;
        page.write(run, (x, baseline), align, self.scaled(11.0));
        Ok(())
    }
}

/// Deals `entries` out to pages. `next` says how many of those that remain the next page takes.
fn plan(entries: &[Entry], next: impl Fn(&[Entry]) -> (usize, Tiling)) -> Vec<Leaf> {
    let (mut leaves, mut start) = (Vec::new(), 0);
    while start < entries.len() {
        let (count, tiling) = next(&entries[start..]);
        leaves.push(Leaf { entries: start..start + count, tiling });
        start += count;
    }
    leaves
}

/// The page of each entry.
fn page_numbers(leaves: &[Leaf], first: usize) -> Vec<usize> {
    let numbered = (first..).zip(leaves);
    numbered.flat_map(|(number, leaf)| leaf.entries.clone().map(move |_| number)).collect()
}

/// A puzzle or a solution, captioned with its number and the page of the other.
fn tile<'a>(entries: &'a [Entry], index: usize, side: Side, other_page: usize) -> Tile<'a> {
    let (entry, labels) = (&entries[index], entries[index].labels());
    let mut name = numbered(labels.puzzle_number, index + 1);
    if let (Puzzle::Sudoku(sudoku), Side::Puzzle) = (&entry.puzzle, side) {
        name.extend(sudoku.level.map(|rank| format!(" · {}", labels.levels[rank])));
    }
    let pointer = if side == Side::Key { "p. #" } else { labels.solution_page };
    Tile { entry, caption: (name, numbered(pointer, other_page)) }
}

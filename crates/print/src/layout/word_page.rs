//! Shares the body of a page between a word search's grid and its list.

use super::word_grid::letter_scale;
use super::word_list::{Columns, WordList};
use super::{Area, LARGE_PRINT, Layout};
use crate::page::Page;
use crate::text::Weight;
use crate::{Entry, Side, WordSearch};
use mots_engine::{Code, Error, Result};

const LIST_SIZE: f32 = 14.0;
const LARGE_LIST_SIZE: f32 = 19.0;
/// Under these, in points, a page is of no use to anyone.
const SMALLEST_LIST_SIZE: f32 = 4.0;
const SMALLEST_CELL: f32 = 5.0;
const GAP: f32 = 12.0;

struct Fit {
    cell: f32,
    list: WordList,
    columns: Columns,
}

impl Layout<'_> {
    pub(super) fn word_page(
        &self,
        page: &mut Page,
        mut area: Area,
        entry: &Entry,
        search: &WordSearch,
        side: Side,
    ) -> Result<()> {
        let (extent, gap) = (entry.puzzle.extent(), self.scaled(GAP));
        let boxes = self.mystery_boxes(search, area.width);
        let mut room = area;
        room.take(2.0 * gap + boxes.as_ref().map_or(0.0, |boxes| boxes.height()));
        let Fit { cell, list, columns } = self.fit(search, room, entry.large_print)?;

        let spare = room.height - cell * extent.0 as f32 - columns.height();
        let air = (spare / 4.0).min(2.0 * gap);
        area.take(gap + air);
        self.word_grid(page, search, area.take_grid(extent, cell), side, entry.large_print)?;
        area.take(gap + air);
        list.draw(page, area, &columns, cell * extent.1 as f32);
        area.take(columns.height() + air / 2.0);
        boxes.map_or(Ok(()), |boxes| self.mystery(page, area, entry, &boxes, side))
    }

    fn fit(&self, search: &WordSearch, room: Area, large_print: bool) -> Result<Fit> {
        let extent = (search.rows(), search.cols);
        let list = self.word_list(search, Weight::Regular)?;
        let wanted = self.usual_cell(room, extent, 45.0);
        let (cell, columns) = balance(&list, room, extent, wanted, self.scaled(LIST_SIZE), 0.0)
            .filter(|(cell, _)| *cell >= SMALLEST_CELL)
            .ok_or_else(|| self.overflow(search))?;
        let usual = Fit { cell, list, columns };
        if !large_print {
            return Ok(usual);
        }
        // Bold words are wider. On a full page they stay regular, and nothing gets smaller.
        for weight in [Weight::Bold, Weight::Regular] {
            let (list, size) = (self.word_list(search, weight)?, self.scaled(LARGE_LIST_SIZE));
            if let Some((cell, columns)) =
                balance(&list, room, extent, cell * LARGE_PRINT, size, cell)
                && columns.size >= usual.columns.size
            {
                return Ok(Fit { cell, list, columns });
            }
        }
        Ok(usual)
    }

    /// The side of a cell outside large print. A small grid leaves room for that to be larger.
    pub(super) fn usual_cell(&self, room: Area, extent: (usize, usize), largest: f32) -> f32 {
        let share = Area { width: room.width * 0.8, height: room.height * 0.8, ..room };
        let cell = share.largest_cell(extent).clamp(self.scaled(27.0), self.scaled(largest));
        cell.min(room.largest_cell(extent))
    }

    fn overflow(&self, search: &WordSearch) -> Error {
        let (rows, cols, count) = (search.rows(), search.cols, search.words.len());
        let message = format!(
            "A {rows}×{cols} grid and its {count} words do not fit legibly on one {} page. \
             Use fewer or shorter words, or larger paper.",
            self.style.paper.name(),
        );
        Error::new(Code::LimitExceeded, message).with("field", "wordList").with("actual", count)
    }
}

/// The cell and the list that share `room`. The list gives way, from `size` down, until the grid
/// has the cells it `wanted` or the two have letters of a size. No cell is under `least`.
fn balance(
    list: &WordList,
    room: Area,
    extent: (usize, usize),
    wanted: f32,
    mut size: f32,
    least: f32,
) -> Option<(f32, Columns)> {
    let wanted = wanted.min(room.largest_cell(extent));
    let mut last = None;
    while size >= SMALLEST_LIST_SIZE {
        for is_tight in [false, true] {
            let Some(columns) = list.arrange(size, room.width, is_tight) else { continue };
            let cell = wanted.min((room.height - columns.height()) / extent.0 as f32);
            if cell < least {
                continue;
            }
            if cell == wanted || is_tight && size <= cell * letter_scale(least > 0.0) {
                return Some((cell, columns));
            }
            last = Some((cell, columns));
        }
        size -= 0.25;
    }
    last
}

//! Several captioned grids on one page.

use super::{Area, LEADING, Layout};
use crate::page::Page;
use crate::text::Weight;
use crate::{Entry, Puzzle, Side};
use mots_engine::Result;

const GAP: f32 = 18.0;

/// A page's columns and rows of grids.
#[derive(Clone, Copy)]
pub struct Tiling(pub usize, pub usize);

impl Tiling {
    pub fn count(self) -> usize {
        self.0 * self.1
    }
}

/// A grid, and the two ends of the line above it.
pub struct Tile<'a> {
    pub entry: &'a Entry<'a>,
    pub caption: (String, String),
}

impl Layout<'_> {
    /// The side of the cells that `entry` gets in a tile.
    pub(super) fn tile_cell(&self, area: Area, tiling: Tiling, entry: &Entry, side: Side) -> f32 {
        let mut slot = self.slot(area, tiling, 0);
        slot.take(self.tile_text_height(entry, side));
        slot.largest_cell(entry.puzzle.extent())
    }

    pub(super) fn tiles(
        &self,
        page: &mut Page,
        area: Area,
        tiling: Tiling,
        tiles: &[Tile],
        side: Side,
    ) -> Result<()> {
        for (index, Tile { entry, caption }) in tiles.iter().enumerate() {
            let (extent, size) = (entry.puzzle.extent(), self.caption_size(entry, side));
            let cell = self.tile_cell(area, tiling, entry, side);
            let mut slot = self.slot(area, tiling, index);
            let spare = slot.height - cell * extent.0 as f32 - self.tile_text_height(entry, side);
            slot.take(spare.min(4.0 * GAP) / 2.0);
            // The caption spans the grid, unless that is a narrow one.
            let width = (cell * extent.0.max(extent.1) as f32).min(slot.width);
            slot = Area { left: slot.center() - width / 2.0, width, ..slot };
            self.caption(page, &mut slot, (&caption.0, &caption.1), size)?;
            slot.take(size * 0.25);
            let place = slot.take_grid(extent, cell);
            match &entry.puzzle {
                Puzzle::Sudoku(sudoku) => {
                    self.sudoku_grid(page, sudoku, place, side, entry.large_print)?
                }
                Puzzle::Words(search) => {
                    self.word_grid(page, search, place, side, entry.large_print)?
                }
            }
            if let Some(word) = mystery_word(entry) {
                slot.take(size * 0.2);
                let answer = self.mystery_answer(entry, word);
                self.centered_line(page, &mut slot, (&answer, Weight::Regular), size)?;
            }
        }
        Ok(())
    }

    fn slot(&self, area: Area, Tiling(columns, rows): Tiling, index: usize) -> Area {
        let (across, down) = (self.scaled(GAP), self.scaled(GAP) / 2.0);
        let step_x = (area.width + across) / columns as f32;
        let step_y = (area.height + down) / rows as f32;
        Area {
            left: area.left + (index % columns) as f32 * step_x,
            top: area.top + (index / columns) as f32 * step_y,
            width: step_x - across,
            height: step_y - down,
        }
    }

    pub(super) fn caption_size(&self, entry: &Entry, side: Side) -> f32 {
        let size = if side == Side::Key { 9.5 } else { 12.0 };
        self.scaled(if entry.large_print { size * 1.25 } else { size })
    }

    fn tile_text_height(&self, entry: &Entry, side: Side) -> f32 {
        let lines = if mystery_word(entry).is_some() { 2.0 } else { 1.0 };
        lines * (LEADING + 0.25) * self.caption_size(entry, side)
    }
}

fn mystery_word<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    if let Puzzle::Words(search) = &entry.puzzle { search.mystery_word } else { None }
}

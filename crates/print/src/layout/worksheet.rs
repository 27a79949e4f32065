//! A sheet to hand out, and its answer key.

use super::{Area, LARGE_PRINT, Layout};
use crate::labels::numbered;
use crate::page::Page;
use crate::text::Weight;
use crate::{Entry, Puzzle, Side, Sudoku};
use mots_engine::Result;

impl Layout<'_> {
    pub fn worksheet(&self, entry: &Entry, side: Side) -> Result<Page> {
        let (mut page, mut area) = (self.blank_page(), self.whole_area());
        if self.style.name_line {
            // The key leaves that room blank, so that its grid lies exactly over the pupil's.
            let mut unseen = self.blank_page();
            let target = if side == Side::Puzzle { &mut page } else { &mut unseen };
            self.name_line(target, &mut area, entry.labels())?;
        }
        self.title(&mut page, &mut area, entry.heading())?;
        if side == Side::Key {
            self.note(&mut page, &mut area, entry, (entry.labels().key, Weight::Bold))?;
        }
        match &entry.puzzle {
            Puzzle::Words(search) => {
                if side == Side::Puzzle {
                    self.word_count(&mut page, &mut area, entry, search)?;
                }
                self.word_page(&mut page, area, entry, search, side)?;
            }
            Puzzle::Sudoku(sudoku) => self.sudoku_page(&mut page, area, entry, sudoku, side)?,
        }
        Ok(page)
    }

    fn sudoku_page(
        &self,
        page: &mut Page,
        mut area: Area,
        entry: &Entry,
        sudoku: &Sudoku,
        side: Side,
    ) -> Result<()> {
        let (labels, extent, gap) = (entry.labels(), entry.puzzle.extent(), self.scaled(30.0));
        if side == Side::Puzzle {
            let level = sudoku.level.map_or("", |rank| labels.levels[rank]);
            self.note(page, &mut area, entry, (level, Weight::Regular))?;
        }
        area.take(gap);
        let room = Area { height: area.height - 2.0 * gap, ..area };
        let mut cell = self.usual_cell(room, extent, 80.0);
        if entry.large_print {
            cell = room.largest_cell(extent).min(cell * LARGE_PRINT);
        }
        self.sudoku_grid(page, sudoku, area.take_grid(extent, cell), side, entry.large_print)?;
        if side == Side::Puzzle {
            area.take(gap * 0.8);
            let rule = numbered(labels.sudoku_rule, sudoku.side());
            self.note(page, &mut area, entry, (&rule, Weight::Regular))?;
        }
        Ok(())
    }
}

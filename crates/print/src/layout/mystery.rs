//! The boxes in which the mystery word is written.

use super::{Area, LEADING, Layout};
use crate::page::{Align, BLACK, Page, Path};
use crate::text::Weight;
use crate::{Entry, Side, WordSearch};
use mots_engine::Result;

const LABEL_SIZE: f32 = 12.0;
const LARGEST_BOX: f32 = 27.0;
/// From one box to the next, in boxes.
const PITCH: f32 = 1.14;

/// A box for each unused letter, in rows.
pub struct MysteryBoxes<'a> {
    word: &'a str,
    letters: Vec<&'a str>,
    per_row: usize,
    side: f32,
    label_size: f32,
}

impl MysteryBoxes<'_> {
    pub fn height(&self) -> f32 {
        let rows = self.letters.len().div_ceil(self.per_row) as f32;
        self.label_size * (LEADING + 1.2) + rows * self.side * PITCH
    }
}

impl Layout<'_> {
    pub(super) fn mystery_boxes<'a>(
        &self,
        search: &WordSearch<'a>,
        width: f32,
    ) -> Option<MysteryBoxes<'a>> {
        let (word, letters) = (search.mystery_word?, search.unused_letters());
        let rows = letters.len().div_ceil(22).clamp(1, 4);
        let per_row = letters.len().div_ceil(rows).max(1);
        let side = self.scaled(LARGEST_BOX).min(width / (per_row as f32 * PITCH));
        Some(MysteryBoxes { word, letters, per_row, side, label_size: self.scaled(LABEL_SIZE) })
    }

    /// Draws at the top of `area`: empty boxes under the rule, or full ones under the answer.
    pub(super) fn mystery(
        &self,
        page: &mut Page,
        mut area: Area,
        entry: &Entry,
        boxes: &MysteryBoxes,
        side: Side,
    ) -> Result<()> {
        let label = match side {
            Side::Puzzle => entry.labels().mystery_rule.into(),
            Side::Key => self.mystery_answer(entry, boxes.word),
        };
        area.take(boxes.label_size * 0.8);
        self.centered_line(page, &mut area, (&label, Weight::Bold), boxes.label_size)?;
        area.take(boxes.label_size * 0.4);
        let (pitch, mut outlines) = (boxes.side * PITCH, Path::default());
        for row in boxes.letters.chunks(boxes.per_row) {
            let top = area.take(pitch);
            let first = area.center() - pitch * (row.len() - 1) as f32 / 2.0;
            for (index, letter) in row.iter().enumerate() {
                let (x, half) = (first + pitch * index as f32, boxes.side / 2.0);
                outlines.square((x - half, top), boxes.side);
                if side == Side::Key {
                    let run = self.setter.set(letter, Weight::Bold)?;
                    let size = boxes.side * 0.6 / run.width.max(1.0);
                    page.write(run, self.centered_on((x, top + half), size), Align::Center, size);
                }
            }
        }
        page.stroke(outlines, 0.8, BLACK);
        Ok(())
    }

    pub(super) fn mystery_answer(&self, entry: &Entry, word: &str) -> String {
        let labels = entry.labels();
        format!("{}{}{}", labels.mystery_word, labels.colon, self.listed(word))
    }
}

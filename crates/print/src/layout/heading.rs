//! What stands above a grid.

use super::{Area, Layout, write_lines};
use mots_engine::language::labels::Labels;
use crate::page::{Align, BLACK, Page, Path, Point, Segment};
use crate::text::Weight;
use crate::{Entry, WordSearch};
use mots_engine::Result;

const TITLE_SIZE: f32 = 26.0;
const NOTE_SIZE: f32 = 12.0;
const LARGE_NOTE_SIZE: f32 = 15.0;

/// The steps of the eight directions, forward ones first.
const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

impl Layout<'_> {
    /// Takes the lines on which a pupil writes a name and a date.
    pub(super) fn name_line(
        &self,
        page: &mut Page,
        area: &mut Area,
        labels: &Labels,
    ) -> Result<()> {
        let size = self.scaled(13.0);
        let baseline = area.take(self.scaled(36.0)) + size * 1.2;
        let mut rules = Path::default();
        for (label, from, to) in [(labels.name, 0.0, 0.6), (labels.date, 0.64, 1.0)] {
            let run = self.setter.set(label, Weight::Regular)?;
            let (left, right) = (area.left + from * area.width, area.left + to * area.width);
            let level = baseline + 1.5;
            rules.line((left + (run.width + 0.4) * size, level), (right, level));
            page.write(run, (left, baseline), Align::Left, size);
        }
        page.stroke(rules, 0.6, BLACK);
        Ok(())
    }

    /// Takes the page's title. A long one shrinks and wraps, so it takes little more room.
    pub(super) fn title(&self, page: &mut Page, area: &mut Area, title: &str) -> Result<()> {
        let size = self.scaled(TITLE_SIZE);
        self.fitted_title(page, area, title, size, size * 2.3)
    }

    /// Takes a bold, centred text of `size` at most, that is no higher than `height`.
    pub(super) fn fitted_title(
        &self,
        page: &mut Page,
        area: &mut Area,
        title: &str,
        mut size: f32,
        height: f32,
    ) -> Result<()> {
        if self.setter.set(title, Weight::Bold)?.glyphs.is_empty() {
            return Ok(());
        }
        let height_at = |size: f32| {
            let lines = self.setter.wrap(title, Weight::Bold, area.width / size)?;
            Result::Ok(lines.len() as f32 * size * super::LEADING)
        };
        while height_at(size)? > height {
            size *= 0.94;
        }
        let lines = self.setter.wrap_evenly(title, Weight::Bold, area.width / size)?;
        write_lines(page, area, lines, size, Align::Center);
        Ok(())
    }

    /// Takes a centred line under the title. Its height is the same in large print, which so
    /// never has less room for its grid.
    pub(super) fn note(
        &self,
        page: &mut Page,
        area: &mut Area,
        entry: &Entry,
        (text, weight): (&str, Weight),
    ) -> Result<()> {
        let (baseline, size) = self.take_note(area, entry);
        let run = self.setter.set(text, weight)?;
        let size = size.min(area.width / run.width);
        page.write(run, (area.center(), baseline), Align::Center, size);
        Ok(())
    }

    /// Takes the note that counts the words, with an arrow for each way in which one reads.
    pub(super) fn word_count(
        &self,
        page: &mut Page,
        area: &mut Area,
        entry: &Entry,
        search: &WordSearch,
    ) -> Result<()> {
        const ARROW_PITCH: f32 = 1.3;
        const GAP: f32 = 0.6;
        let (baseline, size) = self.take_note(area, entry);
        let count = entry.labels().words_to_find.of(search.words.len());
        let run = self.setter.set(&count, Weight::Regular)?;
        let is_used = |step: &(isize, isize)| search.words.iter().any(|word| word.step() == *step);
        let steps: Vec<_> = STEPS.into_iter().filter(is_used).collect();
        let width = run.width + GAP + ARROW_PITCH * steps.len() as f32;
        let size = size.min(area.width / width);
        let left = area.center() - width * size / 2.0;
        let level = baseline - size * self.setter.half_cap_height();
        let mut arrows = Path::default();
        for (index, step) in steps.into_iter().enumerate() {
            let x = left + (run.width + GAP + ARROW_PITCH * (index as f32 + 0.5)) * size;
            arrow(&mut arrows, (x, level), step, size * 0.44);
        }
        page.stroke(arrows, size * 0.08, BLACK);
        page.write(run, (left, baseline), Align::Left, size);
        Ok(())
    }

    fn take_note(&self, area: &mut Area, entry: &Entry) -> (f32, f32) {
        let size = if entry.large_print { LARGE_NOTE_SIZE } else { NOTE_SIZE };
        (area.take_line(self.scaled(LARGE_NOTE_SIZE)), self.scaled(size))
    }

    /// Takes a line with bold text on the left and plain text on the right.
    pub(super) fn caption(
        &self,
        page: &mut Page,
        area: &mut Area,
        (left, right): (&str, &str),
        size: f32,
    ) -> Result<()> {
        const RIGHT_SCALE: f32 = 0.85;
        let baseline = area.take_line(size);
        let left = self.setter.set(left, Weight::Bold)?;
        let right = self.setter.set(right, Weight::Regular)?;
        let size = size.min(area.width / (left.width + 1.0 + right.width * RIGHT_SCALE));
        page.write(left, (area.left, baseline), Align::Left, size);
        page.write(right, (area.right(), baseline), Align::Right, size * RIGHT_SCALE);
        Ok(())
    }
}

/// An arrow that reaches `reach` either side of `middle`.
fn arrow(path: &mut Path, middle: Point, (down, right): (isize, isize), reach: f32) {
    let unit = reach / ((down * down + right * right) as f32).sqrt();
    let (dx, dy) = (right as f32 * unit, down as f32 * unit);
    let at = |along: f32, across: f32| {
        (middle.0 + along * dx - across * dy, middle.1 + along * dy + across * dx)
    };
    path.line(at(-1.0, 0.0), at(1.0, 0.0));
    path.line(at(0.4, 0.55), at(1.0, 0.0));
    path.0.push(Segment::Line(at(0.4, -0.55)));
}

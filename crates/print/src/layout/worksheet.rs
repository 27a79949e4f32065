//! Sheets to hand out, and their answer keys.

use super::pupil::{draw_instruction, draw_mark, draw_word_bank, help_name};
use super::warnings::{Warnings, has_small_cells};
use super::{Emit, Layout, with_level};
use crate::canvas::{Canvas, Frame, LEADING};
use crate::geometry::{Area, Path};
use crate::options::{KeyPlace, given};
use crate::page::{Align, Line, Mark, Page};
use crate::text::Weight;
use crate::{Entry, Paper, Side, Warning, WarningCode};
use mots_engine::{Code, Result, wordsearch::Grade};

impl Layout<'_> {
    /// One side of one worksheet, with its warnings.
    pub fn single_page(&self, entry: &Entry, side: Side) -> Result<(Page, Vec<Warning>)> {
        let (page, mut warnings) = (self.worksheet(entry, side)?, Warnings::default());
        warnings.inspect(&page, 1, entry, self.is_large(entry));
        Ok((
            page,
            warnings.finish(self, &|layout, entry| Ok(vec![layout.worksheet(entry, side)?]))?,
        ))
    }

    /// A worksheet for each entry, with the keys where the options put them.
    pub fn worksheets(&self, entries: &[Entry], emit: Emit) -> Result<Vec<Warning>> {
        let per_sheet = self.options.per_page.unwrap_or(1.0) as usize;
        let passes: &[&[Side]] = match self.options.answer_key.unwrap_or_default() {
            KeyPlace::Next => &[&[Side::Puzzle, Side::Key]],
            KeyPlace::End => &[&[Side::Puzzle], &[Side::Key]],
            KeyPlace::Nowhere => &[&[Side::Puzzle]],
        };
        // Once the sheets are cut or the keys apart, only a number matches them up.
        let is_numbered = entries.len() > 1 && (per_sheet > 1 || passes.len() > 1);
        let (mut warnings, mut number) = (Warnings::default(), 0);
        for &sides in passes {
            for (first, group) in (0..).step_by(per_sheet).zip(entries.chunks(per_sheet)) {
                for &side in sides {
                    number += 1;
                    let mut pages = Vec::new();
                    for (index, entry) in (first..).zip(group) {
                        let page =
                            self.numbered_sheet(entry, side, is_numbered.then_some(index + 1))?;
                        warnings.inspect(&page, number, entry, self.is_large(entry));
                        pages.push(page);
                    }
                    // A single worksheet is printed twice, and not beside half a blank sheet.
                    if pages.len() < per_sheet && entries.len() == 1 && side == Side::Puzzle {
                        pages.push(self.worksheet(&group[0], side)?);
                    }
                    emit(self.sheet_of(pages, per_sheet))?;
                }
            }
        }
        warnings.finish(self, &|layout, entry| {
            let sheet =
                |&side| layout.numbered_sheet(entry, side, is_numbered.then_some(entries.len()));
            passes.iter().copied().flatten().map(sheet).collect()
        })
    }

    fn sheet_of(&self, mut pages: Vec<Page>, per_sheet: usize) -> Page {
        let mut sheet = pages.remove(0);
        if per_sheet == 2 {
            let (mut path, (x, height)) = (Path::default(), self.frame.size);
            path.line((x, self.frame.margin / 2.0), (x, height - self.frame.margin / 2.0));
            let line = Some(Line { width: 0.5, gray: 0.4, dash: Some(5.0) });
            sheet.marks.push(Mark { path, fill: None, line, accent: None });
            sheet.extend_with(pages.pop().unwrap_or_else(|| Page::new(self.frame.size)));
        }
        sheet
    }

    fn worksheet(&self, entry: &Entry, side: Side) -> Result<Page> {
        self.numbered_sheet(entry, side, None)
    }

    /// A giant grid goes on A3 unless a paper was named. There, a wide one has its sheet turned.
    fn numbered_sheet(&self, entry: &Entry, side: Side, number: Option<usize>) -> Result<Page> {
        let is_whole = self.options.per_page != Some(2.0);
        let outgrows =
            is_whole && self.options.paper.is_none() && self.outgrows_a4(entry, number)?;
        let frame = if outgrows { Frame::whole(Paper::A3) } else { self.frame };
        let is_turned = is_whole && frame.paper == Paper::A3 && entry.drawing.is_wide();
        let frame = if is_turned { frame.turned() } else { frame };
        let mut page = Layout { frame, ..*self }.draw_sheet(entry, side, number)?;
        page.warnings.extend(outgrows.then_some(WarningCode::LargerPaper));
        Ok(page)
    }

    fn outgrows_a4(&self, entry: &Entry, number: Option<usize>) -> Result<bool> {
        if self.frame.paper != Paper::A4 || !entry.drawing.is_giant() {
            return Ok(false);
        }
        let is_listed = |page: &Page| page.warnings.contains(&WarningCode::CluesListed);
        let on_a3 = Layout { frame: Frame::whole(Paper::A3), ..*self };
        match self.draw_sheet(entry, Side::Puzzle, number) {
            Err(error) if error.code() == Code::LimitExceeded => Ok(true),
            Ok(page) if has_small_cells(&page) => Ok(true),
            page => Ok(is_listed(&page?)
                && !is_listed(&on_a3.numbered_sheet(entry, Side::Puzzle, number)?)),
        }
    }

    /// The key keeps the room of the puzzle's heading, so that its grid lies over the pupil's.
    fn draw_sheet(&self, entry: &Entry, side: Side, number: Option<usize>) -> Result<Page> {
        let (mut canvas, mut area) = (self.canvas(entry), self.frame.area());
        let footer = self.footer(&canvas, area.width, self.url(entry), self.logo, number, side)?;
        let mut height = footer.height();
        if self.options.solution_footer.is_some() {
            let other = if side == Side::Key { Side::Puzzle } else { Side::Key };
            let other = self.footer(&canvas, area.width, self.url(entry), self.logo, number, other);
            height = height.max(other?.height());
        }
        draw_mark(&mut canvas, &mut area, entry);
        let foot = area.take_bottom(height);
        if self.options.name_line != Some(false) {
            puzzle_only(&mut canvas, side, |canvas| name_line(canvas, &mut area))?;
        }
        canvas.title(&mut area, self.heading(entry))?;
        let note_top = area.top;
        let (level, mut note_area) = (entry.drawing.level(canvas.labels), area);
        // Only the key says which level a pupil was given.
        let shown = level.as_deref().filter(|_| !canvas.is_for_pupil);
        puzzle_only(&mut canvas, side, |canvas| entry.drawing.draw_note(canvas, &mut area, shown))?;
        if side == Side::Key {
            let note = with_level(canvas.wording().solution, level);
            let note = with_level(&note, help_name(&canvas, entry).map(String::from));
            canvas.centered(&mut note_area, &note, Weight::Bold, canvas.note_size())?;
        }
        // A puzzle with no note leaves room for the word that marks its key.
        area.take((note_top + canvas.note_size() * LEADING - area.top).max(0.0));
        puzzle_only(&mut canvas, side, |canvas| draw_instruction(canvas, &mut area, entry))?;
        draw_word_bank(&mut canvas, &mut area, entry)?;
        entry.drawing.draw_page(&mut canvas, area, side)?;
        footer.draw(&mut canvas, foot);
        Ok(canvas.page)
    }

    /// The address that the QR code of a worksheet gives.
    pub fn url<'e>(&'e self, entry: &'e Entry) -> Option<&'e str> {
        entry.url.as_deref().or(given(&self.options.url))
    }
}

/// A key keeps the room of what `draw` shows, so that its grid is where the puzzle's is.
fn puzzle_only<T>(canvas: &mut Canvas, side: Side, draw: impl FnOnce(&mut Canvas) -> T) -> T {
    if side == Side::Puzzle { draw(canvas) } else { canvas.unseen(draw) }
}

/// Takes the lines on which a pupil writes a name and a date.
fn name_line(canvas: &mut Canvas, area: &mut Area) -> Result<()> {
    let (size, labels, ruling) = (canvas.type_size(13.0), canvas.wording(), canvas.ruling());
    let (above, below) = ruling.reach();
    let rise = (size * 1.1).max(above - 1.5);
    let baseline =
        area.take(rise + below.max(size * 0.2) + canvas.scaled(14.0 - below.min(2.0))) + rise;
    // The youngest write only their first name.
    let is_young = canvas.pupil.is_before(Grade::Ce2);
    let own = canvas.options.labels.as_ref().is_some_and(|labels| labels.name.is_some());
    let name = if is_young && !own { canvas.labels.pupil.first_name } else { labels.name };
    let mut rules = Path::default();
    for (label, from, to) in [(name, 0.0, 0.58), (labels.date, 0.62, 1.0)] {
        let run = canvas.setter.set(label, Weight::Regular)?;
        let (left, right) = (area.left + from * area.width, area.left + to * area.width);
        let (start, level) = (left + (run.width + 0.4) * size, baseline + 1.5);
        canvas.guides(ruling, (start, right), level);
        rules.line((start, level), (right, level));
        canvas.write(run, (left, baseline), Align::Left, size);
    }
    canvas.frame_line(rules, 0.6);
    Ok(())
}

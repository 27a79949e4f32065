//! A book. Its pages are planned before any is drawn, so that a puzzle can say where its solution
//! is.

use super::footer::Footer;
use super::front_matter::Section;
use super::gutter::{gutter, narrow_margin};
use super::plan::{PagePlan, page_numbers};
use super::pupil::draw_word_bank;
use super::tiles::{Tile, Tiling, caption_size, draw_variant_rule, full_key, tiles_title_height};
use super::warnings::Warnings;
use super::{Emit, Layout, with_level};
use crate::canvas::Canvas;
use crate::geometry::Area;
use crate::options::given;
use crate::page::{Align, Page};
use crate::text::Weight;
use crate::{Entry, Side, Warning, WarningCode};
use mots_engine::Result;
use mots_engine::language::labels::numbered;

/// A page that has its footer measured.
pub struct OpenPage<'a> {
    pub canvas: Canvas<'a>,
    footer: Footer,
    foot: Area,
    pub body: Area,
}

impl<'a> Layout<'a> {
    /// A line for each run of one game, title and level, and one for the solutions.
    fn sections(&self, entries: &[Entry], puzzles: &[PagePlan]) -> Vec<Section> {
        let mut sections: Vec<Section> = Vec::new();
        for (page, plan) in puzzles.iter().enumerate() {
            // A level may start in the middle of a page.
            for entry in &entries[plan.entries.clone()] {
                let (labels, title) = (self.labels(entry), self.name(entry));
                let name = match entry.drawing.game(labels) {
                    game if title == entry.drawing.name(labels) => game,
                    game if self.unnamed_game(entry).is_some() => format!("{game} · {title}"),
                    _ => title.into(),
                };
                let name = with_level(&name, entry.drawing.level(labels));
                if sections.last().is_none_or(|last| last.name != name) {
                    sections.push(Section { name, page });
                }
            }
        }
        let name = self.wording(&entries[0]).solutions.into();
        sections.push(Section { name, page: puzzles.len() });
        sections
    }

    pub fn book(&self, entries: &[Entry], emit: Emit) -> Result<Vec<Warning>> {
        let (puzzles, keys) = (self.plan(entries, Side::Puzzle)?, self.plan(entries, Side::Key)?);
        let is_large = entries.iter().any(|entry| self.is_large(entry));
        let front = self.front_matter(entries, is_large, &self.sections(entries, &puzzles))?;
        let count = (front.len() + puzzles.len() + keys.len()).next_multiple_of(2);
        // A wider gutter may leave room for fewer grids on a page, so the book is planned again.
        let gutter = gutter(self.options, self.frame, count);
        if gutter > self.gutter {
            return Layout { gutter, ..*self }.book(entries, emit);
        }

        let (mut warnings, mut number) = (Warnings::default(), 0);
        for page in front {
            number += 1;
            warnings.inspect(&page, number, &entries[0], is_large);
            emit(page)?;
        }
        let puzzle_pages = page_numbers(&puzzles, number + 1);
        let key_pages = page_numbers(&keys, number + 1 + puzzles.len());
        for (side, plans, others) in
            [(Side::Puzzle, puzzles, key_pages), (Side::Key, keys, puzzle_pages)]
        {
            let mut bookmark = None;
            for plan in plans {
                number += 1;
                let entry = &entries[plan.entries.start];
                let mut page = self.book_page(entries, &plan, side, number, &others)?;
                let name = if side == Side::Key {
                    self.wording(entry).solutions
                } else {
                    self.name(entry)
                };
                page.bookmark = (bookmark.replace(name) != Some(name)).then(|| name.into());
                warnings.inspect(&page, number, entry, self.is_large(entry));
                emit(page)?;
            }
        }
        // A printer binds whole leaves.
        if number % 2 == 1 {
            emit(Page::new(self.frame.size))?;
        }
        let mut warnings = warnings.finish(self, &|layout, entry| {
            let plan = PagePlan { entries: 0..1, tiling: Tiling(1, 1), is_reduced: false };
            let page = |side| layout.book_page(std::slice::from_ref(entry), &plan, side, 1, &[100]);
            Ok(vec![page(Side::Puzzle)?, page(Side::Key)?])
        })?;
        warnings.extend(narrow_margin(self.options, count));
        Ok(warnings)
    }

    /// The part of page `number` within the margins. Odd pages have the spine on their left.
    pub(super) fn book_area(&self, number: usize) -> Area {
        let (area, gutter) = (self.frame.area(), self.gutter);
        let left = area.left + if number % 2 == 1 { gutter } else { 0.0 };
        Area { left, width: area.width - gutter, ..area }
    }

    /// The logo and the book's address are on its title page, or without one on every page.
    pub(super) fn open_page(
        &self,
        entry: &Entry,
        side: Side,
        number: usize,
    ) -> Result<OpenPage<'a>> {
        let (canvas, mut body) = (self.canvas(entry), self.book_area(number));
        body.take_bottom(canvas.type_size(11.0) + canvas.scaled(8.0));
        let is_untitled = given(&self.options.title).is_none();
        let own_url = entry.url.as_deref().filter(|_| side == Side::Puzzle);
        let url = own_url.or(given(&self.options.url).filter(|_| is_untitled));
        let footer =
            self.footer(&canvas, body.width, url, self.logo.filter(|_| is_untitled), None, side)?;
        Ok(OpenPage { foot: body.take_bottom(footer.height()), canvas, footer, body })
    }

    /// `others` has the page of each entry's other side.
    fn book_page(
        &self,
        entries: &[Entry],
        plan: &PagePlan,
        side: Side,
        number: usize,
        others: &[usize],
    ) -> Result<Page> {
        let first = &entries[plan.entries.start];
        let OpenPage { mut canvas, footer, foot, mut body } =
            self.open_page(first, side, number)?;
        let caption = |index: usize| {
            let (entry, labels) = (&entries[index], self.labels(&entries[index]));
            let level = entry.drawing.level(labels).filter(|_| side == Side::Puzzle);
            let words = self.wording(entry);
            let pointer = if side == Side::Key { words.puzzle_page } else { words.solution_page };
            (
                with_level(&numbered(words.puzzle_number, index + 1), level),
                numbered(pointer, others[index]),
            )
        };
        if side == Side::Puzzle && !first.drawing.is_grid_alone() && plan.tiling.count() == 1 {
            let ((name, pointer), size) =
                (caption(plan.entries.start), caption_size(&canvas, side));
            canvas.caption(&mut body, (&name, &pointer), size)?;
            body.take(canvas.scaled(4.0));
            canvas.title(&mut body, self.heading(first))?;
            self.book_note(&mut canvas, &mut body, first)?;
            draw_word_bank(&mut canvas, &mut body, first)?;
            first.drawing.draw_page(&mut canvas, body, side)?;
        } else {
            let title =
                if side == Side::Key { canvas.wording().solutions } else { self.heading(first) };
            let (size, height) = (canvas.type_size(22.0), tiles_title_height(&canvas));
            let title = canvas.fitted_title(title, size, body.width, height)?;
            canvas.accented(|canvas| canvas.draw_block(&mut { body }, &title, Align::Center));
            body.take(height.max(title.height()));
            if side == Side::Puzzle {
                draw_variant_rule(&mut canvas, &mut body, entries, plan.entries.start)?;
            }
            for (slot, index) in plan.entries.clone().enumerate() {
                let (slot, (name, pointer)) =
                    (plan.tiling.slot(&canvas, body, slot), caption(index));
                let (entry, caption) = (&entries[index], (&*name, &*pointer));
                canvas = Canvas { page: canvas.page, ..self.canvas(entry) };
                if side == Side::Puzzle
                    || plan.tiling.count() > 1
                    || !full_key(&mut canvas, slot, entry, caption)?
                {
                    Tile::new(&canvas, entry, side, slot)?.draw(&mut canvas, caption)?;
                }
            }
            if plan.is_reduced {
                canvas.page.warnings.push(WarningCode::FewerPerPage);
            }
        }
        footer.draw(&mut canvas, foot);
        self.page_number(&mut canvas, number)?;
        Ok(canvas.page)
    }

    /// Takes the line under a title. It names the game, unless that would take a second line.
    fn book_note(&self, canvas: &mut Canvas, body: &mut Area, entry: &Entry) -> Result<()> {
        let (mut game, mut rest) = (self.unnamed_game(entry), *body);
        if game.is_some() {
            canvas.unseen(|canvas| entry.drawing.draw_note(canvas, &mut rest, game))?;
            game = game.filter(|_| rest.top - body.top < 2.0 * canvas.note_size());
        }
        entry.drawing.draw_note(canvas, body, game)
    }

    /// Writes the number in the outer corner.
    fn page_number(&self, canvas: &mut Canvas, number: usize) -> Result<()> {
        let area = self.book_area(number);
        let (x, align) =
            if number % 2 == 1 { (area.right(), Align::Right) } else { (area.left, Align::Left) };
        let run = self.setter.set(&number.to_string(), Weight::Regular)?;
        canvas.write(run, (x, area.bottom() - 1.0), align, canvas.type_size(11.0));
        Ok(())
    }
}

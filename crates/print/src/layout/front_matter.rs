//! The first leaf of a book: its title, and overleaf the rules.

use super::{Area, Layout, write_lines};
use crate::labels::Labels;
use crate::page::{Align, BLACK, Page, Path};
use crate::text::Weight;
use crate::{Entry, Puzzle, language_of};
use mots_engine::Result;

impl Layout<'_> {
    pub(super) fn title_page(
        &self,
        mut area: Area,
        title: &str,
        entries: &[Entry],
    ) -> Result<Page> {
        let (mut page, labels) = (self.blank_page(), Labels::of(language_of(entries)));
        let third = area.height * 0.3;
        area.take(third);
        self.fitted_title(&mut page, &mut area, title, self.scaled(42.0), third)?;
        let level = area.take(self.scaled(52.0)) + self.scaled(24.0);
        let (mut rule, reach) = (Path::default(), self.scaled(44.0));
        rule.line((area.center() - reach, level), (area.center() + reach, level));
        page.stroke(rule, 1.5, BLACK);
        let (searches, sudokus) = count_kinds(entries);
        for (label, count) in [(&labels.word_searches, searches), (&labels.sudokus, sudokus)] {
            if count > 0 {
                let line = (&*label.of(count), Weight::Regular);
                self.centered_line(&mut page, &mut area, line, self.scaled(18.0))?;
                area.take(self.scaled(4.0));
            }
        }
        Ok(page)
    }

    pub(super) fn rules_page(&self, mut area: Area, entries: &[Entry]) -> Result<Page> {
        let (mut page, labels) = (self.blank_page(), Labels::of(language_of(entries)));
        let is_large = entries.iter().any(|entry| entry.large_print);
        let size = self.scaled(if is_large { 19.0 } else { 14.0 });
        let has_mystery = |entry: &Entry| matches!(&entry.puzzle, Puzzle::Words(search) if search.mystery_word.is_some());
        let (searches, sudokus) = count_kinds(entries);
        let rules = [
            (searches > 0, labels.word_search, labels.word_search_rule),
            (entries.iter().any(has_mystery), labels.mystery_word, labels.mystery_rule),
            (sudokus > 0, "Sudoku", labels.book_sudoku_rule),
        ];
        self.title(&mut page, &mut area, labels.rules)?;
        for (_, name, rule) in rules.into_iter().filter(|(applies, ..)| *applies) {
            area.take(size * 1.6);
            let name = vec![self.setter.set(name, Weight::Bold)?];
            write_lines(&mut page, &mut area, name, size * 1.2, Align::Left);
            area.take(size * 0.3);
            let lines = self.setter.wrap(rule, Weight::Regular, area.width / size)?;
            write_lines(&mut page, &mut area, lines, size, Align::Left);
        }
        Ok(page)
    }
}

/// How many word searches and how many sudoku there are.
fn count_kinds(entries: &[Entry]) -> (usize, usize) {
    let searches = entries.iter().filter(|entry| matches!(entry.puzzle, Puzzle::Words(_))).count();
    (searches, entries.len() - searches)
}

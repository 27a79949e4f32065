//! The words to find, in alphabetical order down columns, each with a box to tick.

use super::{Area, Layout};
use crate::WordSearch;
use crate::page::{Align, BLACK, Page, Path};
use crate::text::{Run, Weight};
use mots_engine::Result;
use std::{ops::Range, rc::Rc};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In ems, like every length here. A longer entry wraps, and does not widen its whole column.
const LONGEST_LINE: f32 = 20.0;
const BOX_SIDE: f32 = 0.68;
const INDENT: f32 = 1.15;
const LEAST_GAP: f32 = 1.1;
const MOST_GAP: f32 = 3.5;

/// The lines of each entry.
pub struct WordList(Vec<Vec<Rc<Run>>>);

/// A list's columns, at one type size.
pub struct Columns {
    pub size: f32,
    leading: f32,
    /// The entries of each column, and its width.
    columns: Vec<(Range<usize>, f32)>,
    lines: usize,
}

impl Columns {
    pub fn height(&self) -> f32 {
        self.lines as f32 * self.leading * self.size
    }

    /// The width with no gaps.
    fn solid_width(&self) -> f32 {
        self.columns.iter().map(|(_, width)| width).sum()
    }
}

impl Layout<'_> {
    pub(super) fn word_list(&self, search: &WordSearch, weight: Weight) -> Result<WordList> {
        let mut words: Vec<_> =
            search.words.iter().map(|word| (sort_key(word.text), word.text)).collect();
        words.sort_unstable();
        let lines = words
            .into_iter()
            .map(|(_, word)| self.setter.wrap(&self.listed(word), weight, LONGEST_LINE));
        lines.collect::<Result<_>>().map(WordList)
    }

    /// A word in the case that the style asks for.
    pub(super) fn listed(&self, word: &str) -> String {
        if self.style.uppercase { word.to_uppercase() } else { word.into() }
    }
}

impl WordList {
    /// The lowest arrangement in `width`, unless even one column is too wide. A tight one has
    /// closer lines and as many columns as fit.
    pub fn arrange(&self, size: f32, width: f32, is_tight: bool) -> Option<Columns> {
        let most = match self.0.len() {
            _ if is_tight => 12,
            0..=9 => 3,
            10..=20 => 4,
            _ => 5,
        };
        let leading = if is_tight { 1.3 } else { 1.6 };
        (1..=most).rev().map(|count| self.split(count, size, leading)).find(|list| {
            (list.solid_width() + LEAST_GAP * (list.columns.len() - 1) as f32) * size <= width
        })
    }

    /// At most `count` columns of about equal height. No entry is split between two.
    fn split(&self, count: usize, size: f32, leading: f32) -> Columns {
        let target = self.0.iter().map(Vec::len).sum::<usize>().div_ceil(count);
        let mut list = Columns { size, leading, columns: Vec::new(), lines: 0 };
        let (mut start, mut lines, mut width) = (0, 0, 0.0);
        for (index, entry) in self.0.iter().enumerate() {
            lines += entry.len();
            width = entry.iter().map(|line| INDENT + line.width).fold(width, f32::max);
            if lines >= target || index + 1 == self.0.len() {
                list.columns.push((start..index + 1, width));
                list.lines = list.lines.max(lines);
                (start, lines, width) = (index + 1, 0, 0.0);
            }
        }
        list
    }

    /// Draws the list at the top of `area`, spread towards `span` if that leaves no wide gaps.
    pub fn draw(&self, page: &mut Page, area: Area, list: &Columns, span: f32) {
        let (size, gaps) = (list.size, (list.columns.len() - 1) as f32);
        let spare = |width: f32| (width / size - list.solid_width()) / gaps.max(1.0);
        let gap = spare(span).clamp(2.0 * LEAST_GAP, MOST_GAP).min(spare(area.width));
        let mut left = area.center() - (list.solid_width() + gap * gaps) * size / 2.0;
        let mut boxes = Path::default();
        for (entries, width) in &list.columns {
            let mut baseline = area.top + size * (list.leading / 2.0 + BOX_SIDE / 2.0);
            for entry in &self.0[entries.clone()] {
                boxes.square((left, baseline - BOX_SIDE * size), BOX_SIDE * size);
                for line in entry {
                    page.write(line.clone(), (left + INDENT * size, baseline), Align::Left, size);
                    baseline += list.leading * size;
                }
            }
            left += (width + gap) * size;
        }
        page.stroke(boxes, (size * 0.05).max(0.3), BLACK);
    }
}

/// Orders as a dictionary does: without regard to case, accents, spaces or hyphens.
fn sort_key(word: &str) -> String {
    let letters = word.nfd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c));
    letters.collect::<String>().to_lowercase().replace('œ', "oe").replace('æ', "ae")
}

//! Words or clues, flowed down columns of about equal height. Lengths are in ems.

use super::text::SPACED_LEADING;
use super::{CURSIVE_LINE, Canvas};
use crate::geometry::{Area, Path};
use crate::page::{Align, BLACK};
use crate::picture::Picture;
use crate::text::{Paragraph, Run, Weight};
use mots_engine::Result;
use std::{ops::Range, rc::Rc};

const LINE: f32 = 1.25;
const BOX_SIDE: f32 = 0.68;
const BOX_INDENT: f32 = 1.1;
/// The side of a picture, and that with the room around it.
const PICTURE: f32 = 2.5;
const PICTURE_ROOM: f32 = 2.85;
/// Under a word that is shown in several scripts, so that they are seen to go together.
const UNDER_SCRIPTS: f32 = 0.4;
const ABOVE_HEADING: f32 = 0.35;
const LEAST_GAP: f32 = 0.9;
const MOST_GAP: f32 = 3.5;
/// A longer word wraps, and does not widen its whole column.
const LONGEST_WORD: f32 = 20.0;
/// Clues in narrower columns would be hard to read.
const NARROWEST_CLUES: f32 = 9.5;

/// What stands before an item.
pub enum Marker<'a> {
    /// A box to tick.
    Box,
    /// A number, in bold.
    Number(&'a str),
    /// Nothing: the item heads those that follow it.
    Heading,
}

struct Item {
    /// One under another. A word has one for each script.
    texts: Vec<Paragraph>,
    number: Option<Rc<Run>>,
    is_heading: bool,
    picture: Option<Picture>,
}

/// A cursive word starts with a stroke that lies before its first letter.
fn overhang(text: &Paragraph) -> f32 {
    if text.weight() == Weight::Cursive { 0.15 } else { 0.0 }
}

#[derive(Default)]
pub struct List {
    items: Vec<Item>,
    indent: f32,
    /// Whether items wrap to their column, as clues do. Words rather take fewer columns.
    wraps: bool,
    /// For a reader with dyslexia, lines are further apart and start at the margin.
    is_spaced: bool,
    has_pictures: bool,
    /// For a pupil, a column that goes on with a group of words starts with its heading again.
    repeats_headings: bool,
}

/// A list's columns, at one type size.
pub struct Columns {
    pub size: f32,
    /// The space between two items.
    pub spacing: f32,
    line_width: f32,
    columns: Vec<Column>,
}

struct Column {
    /// The heading that it repeats.
    heading: Option<usize>,
    items: Range<usize>,
    width: f32,
    /// With no spacing.
    height: f32,
}

impl Column {
    fn indexes(&self) -> impl Iterator<Item = usize> {
        self.heading.into_iter().chain(self.items.clone())
    }
}

impl Columns {
    /// In points.
    pub fn height(&self) -> f32 {
        let height =
            |column: &Column| column.height + self.spacing * column.indexes().count() as f32;
        self.columns.iter().map(height).fold(0.0, f32::max) * self.size
    }

    /// Spaces the items out, to take up to `spare` more points.
    pub fn loosen(&mut self, spare: f32) {
        let most = self.columns.iter().map(|column| column.indexes().count()).max().unwrap_or(1);
        self.spacing += (spare / self.size / most as f32).clamp(0.0, 0.5);
    }

    fn solid_width(&self) -> f32 {
        self.columns.iter().map(|column| column.width).sum()
    }

    fn gaps(&self) -> f32 {
        self.columns.len().saturating_sub(1) as f32
    }
}

impl List {
    pub fn of_clues() -> Self {
        Self { wraps: true, ..Self::default() }
    }

    /// Adds a clue or a heading.
    pub fn add(&mut self, canvas: &Canvas, marker: Marker, text: &str) -> Result<()> {
        let weight = Weight::bold_if(matches!(marker, Marker::Heading));
        self.add_texts(canvas, marker, vec![(text.into(), weight)])
    }

    /// Adds a word, in each of the page's scripts.
    pub fn add_word(&mut self, canvas: &Canvas, marker: Marker, word: &str) -> Result<()> {
        self.add_texts(canvas, marker, canvas.in_each_script(word))
    }

    fn add_texts(
        &mut self,
        canvas: &Canvas,
        marker: Marker,
        given: Vec<(String, Weight)>,
    ) -> Result<()> {
        let is_heading = matches!(marker, Marker::Heading);
        let number = match marker {
            Marker::Number(number) => Some(canvas.setter.set(number, Weight::Bold)?),
            _ => None,
        };
        self.indent = self.indent.max(number.as_ref().map_or(BOX_INDENT, |run| run.width + 0.4));
        self.is_spaced = canvas.setter.is_spaced;
        self.repeats_headings = canvas.is_for_pupil && !self.wraps;
        let mut texts = Vec::new();
        for (text, weight) in given {
            texts.push(Paragraph::new(
                canvas.setter,
                &canvas.printable(&text),
                weight,
                LONGEST_WORD,
            )?);
        }
        self.items.push(Item { texts, number, is_heading, picture: None });
        Ok(())
    }

    /// The height of a line of `text`, and how far down its baseline is.
    fn line(&self, text: &Paragraph) -> (f32, f32) {
        match text.weight() {
            Weight::Cursive => (CURSIVE_LINE + if self.is_spaced { 0.3 } else { 0.0 }, 1.45),
            _ if self.is_spaced => (SPACED_LEADING, 1.07),
            _ => (LINE, 0.95),
        }
    }

    /// The height and the width of an item's text.
    fn measure(&self, item: &Item, line_width: f32) -> (f32, f32) {
        let (mut height, mut widest) =
            (if item.texts.len() > 1 { UNDER_SCRIPTS } else { 0.0 }, 0.0);
        for text in &item.texts {
            let (lines, width) = text.measure(line_width - self.picture_room(item));
            height += lines as f32 * self.line(text).0;
            widest = (width + overhang(text)).max(widest);
        }
        (height, widest)
    }

    /// Puts a picture before the text of the last item.
    pub fn illustrate(&mut self, picture: Option<&Picture>) {
        if let Some(item) = self.items.last_mut() {
            item.picture = picture.cloned();
            self.has_pictures |= picture.is_some();
        }
    }

    /// A word with no picture lines up with those that have one.
    fn picture_room(&self, item: &Item) -> f32 {
        if self.has_pictures && !item.is_heading { PICTURE_ROOM } else { 0.0 }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The lowest arrangement in `width` points, unless even one column is too wide. A tight one
    /// has as many columns as fit. `least` is the smallest size that the page should have.
    pub fn arrange(
        &self,
        (size, least): (f32, f32),
        width: f32,
        is_tight: bool,
    ) -> Option<Columns> {
        let ems = width / size;
        let most = match self.items.len() {
            _ if self.wraps => {
                ((ems / NARROWEST_CLUES) as usize).clamp(1, if is_tight { 6 } else { 2 })
            }
            _ if is_tight => 12,
            0..=9 => 3,
            10..=20 => 4,
            _ => 5,
        };
        let arranged = (1..=most).rev().map(|count| {
            let column = if self.wraps { (ems + 1.2) / count as f32 - 1.2 } else { ems };
            let line_width =
                (column - self.indent).min(if self.wraps { ems } else { LONGEST_WORD });
            let spacing = if is_tight { 0.05 } else { 0.25 };
            Columns { size, spacing, line_width, columns: self.split(count, line_width) }
        });
        let mut fitting =
            arranged.filter(|it| it.solid_width() + LEAST_GAP * it.gaps() <= ems + 0.01);
        if self.wraps {
            // One more column must save two lines to be worth it.
            // So must a heading that is not at the top of one, where the page has room to spare.
            let is_buried = |column: &Column| {
                self.items[column.items.clone()].iter().skip(1).any(|item| item.is_heading)
            };
            let cost = |it: &Columns| {
                let is_mixed =
                    size > least && it.columns.len() > 1 && it.columns.iter().any(is_buried);
                it.height() + (it.gaps() + f32::from(is_mixed)) * size * 2.5
            };
            fitting.min_by(|a, b| cost(a).total_cmp(&cost(b)))
        } else {
            fitting.next()
        }
    }

    /// Clues across and down each get their own columns, unless that takes much more room.
    fn split(&self, count: usize, line_width: f32) -> Vec<Column> {
        let sizes: Vec<(f32, f32)> = (self.items.iter())
            .map(|item| {
                let (height, width) = self.measure(item, line_width);
                let indent =
                    if item.is_heading { 0.0 } else { self.indent + self.picture_room(item) };
                (height.max(self.picture_room(item)), width + indent)
            })
            .collect();
        let (end, tallest) =
            (self.len(), |it: &[Column]| it.iter().fold(0.0, |most, it| it.height.max(most)));
        let flowed = self.flow(0..end, count, &sizes);
        let second = self.items.iter().rposition(|item| item.is_heading).unwrap_or(0);
        if self.wraps && second > 0 && count.is_multiple_of(2) {
            let mut apart = self.flow(0..second, count / 2, &sizes);
            apart.extend(self.flow(second..end, count / 2, &sizes));
            if tallest(&apart) <= tallest(&flowed) * 1.15 + 2.0 * LINE {
                return apart;
            }
        }
        flowed
    }

    /// At most `count` columns. No item is split between two, and none ends on a heading.
    fn flow(&self, range: Range<usize>, count: usize, sizes: &[(f32, f32)]) -> Vec<Column> {
        let mut left: f32 = sizes[range.clone()].iter().map(|size| size.0).sum();
        let (mut columns, mut start, mut height, mut width) = (Vec::new(), range.start, 0.0, 0.0);
        let mut headings = 0.0;
        for index in range.clone() {
            let is_heading = self.items[index].is_heading;
            headings += if is_heading && index > start { ABOVE_HEADING } else { 0.0 };
            (height, width) = (height + sizes[index].0, sizes[index].1.max(width));
            let target = left / (count - columns.len()) as f32;
            let ends_group = self.repeats_headings
                && self.items.get(index + 1).is_some_and(|next| next.is_heading)
                && columns.len() + 1 < count;
            let is_full = height >= if ends_group { 0.6 * target } else { target - 0.01 };
            if is_full && !is_heading || index + 1 == range.end {
                let heading = self.items[..=start].iter().rposition(|item| item.is_heading);
                let heading = heading.filter(|&at| self.repeats_headings && at < start);
                let (above, least) = heading.map_or((0.0, 0.0), |at| sizes[at]);
                columns.push(Column {
                    heading,
                    items: start..index + 1,
                    width: width.max(least),
                    height: above + height + headings,
                });
                left -= height;
                (start, height, width, headings) = (index + 1, 0.0, 0.0, 0.0);
            }
        }
        columns
    }

    /// Draws the list at the top of `area`, spread towards `span` if that leaves no wide gaps.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, list: &Columns, span: f32) -> Result<()> {
        let (size, gaps) = (list.size, list.gaps());
        let spare = |width: f32| (width / size - list.solid_width()) / gaps.max(1.0);
        let gap = spare(span).clamp(2.0 * LEAST_GAP, MOST_GAP).min(spare(area.width));
        let centred = area.center() - (list.solid_width() + gap * gaps) * size / 2.0;
        let mut left = if self.is_spaced { area.left } else { centred };
        let mut boxes = Path::default();
        for column in &list.columns {
            let mut top = area.top + size * list.spacing / 2.0;
            for (index, item) in column.indexes().map(|at| &self.items[at]).enumerate() {
                let x = left + if item.is_heading { 0.0 } else { self.indent * size };
                top += if item.is_heading && index > 0 { ABOVE_HEADING * size } else { 0.0 };
                let (room, (height, _)) =
                    (self.picture_room(item), self.measure(item, list.line_width));
                if let Some(picture) = &item.picture {
                    let middle = (x + PICTURE / 2.0 * size, top + height.max(room) / 2.0 * size);
                    canvas.picture(picture, middle, PICTURE * size);
                }
                let mut level = top + (room - height).max(0.0) * size / 2.0;
                let baseline = level + self.line(&item.texts[0]).1 * size;
                if let Some(number) = &item.number {
                    canvas.write(number.clone(), (x - 0.4 * size, baseline), Align::Right, size);
                } else if !item.is_heading {
                    // With no picture between them, a box stays by its word.
                    let left = left + if item.picture.is_none() { room * size } else { 0.0 };
                    boxes.square((left, baseline - BOX_SIDE * size), BOX_SIDE * size);
                }
                for text in &item.texts {
                    let (height, drop) = self.line(text);
                    let start = x + (room + overhang(text)) * size;
                    for line in text.lines(canvas.setter, list.line_width - room)? {
                        canvas.write(line, (start, level + drop * size), Align::Left, size);
                        level += height * size;
                    }
                }
                top += (height.max(room) + list.spacing) * size;
            }
            left += (column.width + gap) * size;
        }
        canvas.stroke(boxes, size * 0.05, BLACK);
        Ok(())
    }
}

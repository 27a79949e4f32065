//! What a pupil's sheet has around its puzzle: what to do, words to use, and a mark for the teacher.

use super::Layout;
use crate::canvas::{Canvas, List, Marker};
use crate::geometry::{Area, Path};
use crate::kinds::{Answer, sort_key};
use crate::page::{Align, BLACK};
use crate::pupil::Help;
use crate::text::Weight;
use crate::{Entry, Options};
use mots_engine::wordsearch::Grade;
use mots_engine::{Result, sort::CompactSort};

/// Half the width of a mark, in points.
const MARK: f32 = 3.5;
/// The corners of each level's shape but the first, a circle. None looks like more than another.
const SHAPES: [&[(f32, f32)]; 4] = [
    &[(0.0, -1.0), (1.1, 0.9), (-1.1, 0.9)],
    &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
    &[(0.0, 1.0), (1.1, -0.9), (-1.1, -0.9)],
];
/// The most of a page's height that a word bank takes, unless its type would be too small.
const BANK_SHARE: f32 = 0.24;

/// Whether sheets with a line for a name have word puzzles of one kind at different levels.
pub fn is_class_set(entries: &[Entry], options: &Options) -> bool {
    let mut firsts: Vec<(&str, usize)> = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.drawing.is_grid_alone()) {
        let Some(rank) = entry.drawing.rank() else { continue };
        match firsts.iter().find(|first| first.0 == entry.kind()) {
            Some(first) if first.1 != rank => return options.name_line != Some(false),
            Some(_) => {}
            None => firsts.push((entry.kind(), rank)),
        }
    }
    false
}

impl Layout<'_> {
    pub(super) fn is_for_pupil(&self, Entry { pupil, drawing, .. }: &Entry) -> bool {
        let is_in_set = self.is_class_set && !drawing.is_grid_alone();
        let has_signs = pupil.grade.is_some() || pupil.help.is_some() || drawing.has_pictures();
        !self.is_book && (has_signs || is_in_set)
    }
}

/// Whether the pupil is still learning to read.
fn is_beginner(canvas: &Canvas, entry: &Entry) -> bool {
    canvas.pupil.grade.map_or(entry.drawing.has_pictures(), |grade| grade <= Grade::Ce1)
}

/// What to do, or nothing on a sheet that is no pupil's.
pub fn instruction(canvas: &Canvas, entry: &Entry) -> String {
    let usual = || {
        let sentence = entry.drawing.instruction(canvas)[usize::from(!is_beginner(canvas, entry))];
        [sentence, entry.drawing.remark(canvas)].join(" ")
    };
    canvas.options.instruction.clone().or(canvas.is_for_pupil.then(usual)).unwrap_or_default()
}

pub fn draw_instruction(canvas: &mut Canvas, area: &mut Area, entry: &Entry) -> Result<()> {
    let text = instruction(canvas, entry);
    if !text.trim().is_empty() {
        area.take(canvas.scaled(6.0));
        let size = canvas.type_size(if is_beginner(canvas, entry) { 16.0 } else { 13.0 });
        canvas.sentence(area, &text, size)?;
    }
    Ok(())
}

/// The help that was asked for, if this page has a use for it.
fn given_help(canvas: &Canvas, entry: &Entry) -> Help {
    match canvas.pupil.help {
        Some(Help::FirstLetters) if entry.drawing.can_show_first_letters() => Help::FirstLetters,
        _ if !bank_words(canvas, entry).is_empty() => Help::WordBank,
        _ => Help::None,
    }
}

/// What a key calls the sheet's help.
pub fn help_name(canvas: &Canvas, entry: &Entry) -> Option<&'static str> {
    match given_help(canvas, entry) {
        Help::None => None,
        Help::FirstLetters => Some(canvas.labels.pupil.first_letters),
        Help::WordBank => Some(canvas.labels.pupil.word_bank),
    }
}

/// Takes the last line of a sheet, for a small shape that stands for its level and dots for its help.
pub fn draw_mark(canvas: &mut Canvas, area: &mut Area, entry: &Entry) {
    let (rank, dots) = (entry.drawing.rank(), given_help(canvas, entry) as u8);
    if !canvas.is_for_pupil || rank.is_none() && dots == 0 {
        return;
    }
    let (x, y) = (area.left + 1.1 * MARK, area.take_bottom(3.0 * MARK).bottom() - MARK);
    let (mut shape, mut row) = (Path::default(), Path::default());
    match rank.map(|rank| SHAPES.get(rank.wrapping_sub(1))) {
        Some(Some(corners)) => {
            shape.polygon(corners.iter().map(|it| (x + it.0 * MARK, y + it.1 * MARK)))
        }
        Some(None) => shape.circle((x, y), MARK),
        None => {}
    }
    (0..dots).for_each(|dot| row.dot((x + (2.2 + 1.2 * f32::from(dot)) * MARK, y)));
    canvas.stroke(shape, 0.7, BLACK);
    canvas.stroke(row, 2.4, BLACK);
}

/// The answers in alphabetical order, if the sheet's help is a word bank.
pub fn bank_words<'e>(canvas: &Canvas, entry: &'e Entry) -> Vec<Answer<'e>> {
    let has_bank = canvas.pupil.help == Some(Help::WordBank);
    let mut words = if has_bank { entry.drawing.hidden_words(canvas) } else { Vec::new() };
    words.sort_compact(|word| sort_key(word.0));
    words
}

/// Takes the foot of `area` for a word bank, if there is one.
pub fn draw_word_bank(canvas: &mut Canvas, area: &mut Area, entry: &Entry) -> Result<()> {
    let mut list = List::default();
    for (word, picture) in bank_words(canvas, entry) {
        list.add_word(canvas, Marker::Box, word)?;
        // A child who cannot read needs the picture to know which word to copy.
        list.illustrate(picture.filter(|_| canvas.pupil.is_before(Grade::Cp)));
    }
    if list.len() == 0 {
        return Ok(());
    }
    let (gap, least) = (canvas.scaled(7.0), canvas.minimum_type());
    let width = area.width - 2.0 * gap;
    let mut size = canvas.type_size(if is_beginner(canvas, entry) { 20.0 } else { 14.0 });
    let columns = loop {
        canvas.setter.spend(list.len() as u32 * 60)?;
        let is_low = |height: f32| {
            height <= BANK_SHARE * area.height || size <= least && height <= area.height / 2.0
        };
        let mut tries = [false, true]
            .into_iter()
            .filter_map(|is_tight| list.arrange((size, least), width, is_tight));
        match tries.find(|columns| is_low(columns.height())) {
            Some(columns) => break columns,
            None if size < 4.0 => return Err(canvas.overflow(entry.drawing.extent(), &list)),
            None => size = if size > least { least.max(size * 0.93) } else { size * 0.93 },
        }
    };
    let heading = canvas.type_size(11.0);
    let heading = canvas.prose(canvas.labels.pupil.word_bank, Weight::Bold, heading, width)?;
    let foot = area.take_bottom(heading.height() + columns.height() + 2.0 * gap);
    area.take_bottom(gap);
    let mut outline = Path::default();
    outline.rectangle((foot.left, foot.top), foot.width, foot.height);
    canvas.frame_line(outline, 0.7);
    let mut inside = foot.narrowed(width);
    inside.take(gap * 0.7);
    canvas.draw_block(&mut inside, &heading, Align::Left);
    inside.take(gap * 0.4);
    list.draw(canvas, inside, &columns, width)
}

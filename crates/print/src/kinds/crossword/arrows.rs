//! The clue cells of an arrow word, and the arrows that lead out of them.

use super::{Crossword, Entry};
use crate::Side;
use crate::canvas::{Canvas, List, Marker};
use crate::geometry::{GridPlace, Path, Position};
use crate::page::{BLACK, Gray};
use crate::text::{Paragraph, Weight};
use mots_engine::Result;
use mots_engine::sort::CompactSort;

/// The largest type of a clue's number, in cells: two may share one.
pub const LARGEST_NUMBER: f32 = 0.46;
/// In ems.
const LINE: f32 = 1.06;
/// The part of a cell's side that text may take.
const TEXT_ROOM: f32 = 0.93;
/// On a key, the arrows must not hide the letters.
const KEY_ARROW_GRAY: Gray = 0.5;

/// Each clue cell in reading order, with its one or two entries from the top.
pub struct ClueCells<'a>(Vec<(Position, Vec<&'a Entry>)>);

/// The clues of a cell, set in one size.
struct Fitted {
    size: f32,
    /// Each with its number of lines.
    clues: Vec<(Paragraph, usize)>,
}

impl<'a> ClueCells<'a> {
    pub fn of(crossword: &'a Crossword) -> Self {
        let mut entries: Vec<&Entry> = crossword.entries.iter().collect();
        // The upper clue is the one whose arrow leaves by the right side.
        entries.sort_compact(|entry| (entry.clue_cell, entry.first));
        let groups = entries.chunk_by(|a, b| a.clue_cell == b.clue_cell);
        Self(groups.filter_map(|group| Some((group[0].clue_cell?, group.to_vec()))).collect())
    }

    /// The size at which the fullest cell's clues fit.
    pub fn type_size(&self, canvas: &Canvas, cell: f32) -> Result<f32> {
        let mut size = (cell * 0.17).max(canvas.minimum_type());
        for (_, entries) in &self.0 {
            size = fit(canvas, entries, cell, size, canvas.minimum_type())?.size;
        }
        Ok(size)
    }

    /// A cell with room to spare takes type a little larger than `least`, but not so much as to show.
    pub fn draw_clues(
        &self,
        canvas: &mut Canvas,
        place: GridPlace,
        least: f32,
        side: Side,
    ) -> Result<()> {
        let most = (place.cell * 0.18).min(least * 1.25).max(least);
        for (at, entries) in &self.0 {
            let Fitted { size, clues } = fit(canvas, entries, place.cell, most, least)?;
            let lines: usize = clues.iter().map(|clue| clue.1).sum();
            let spare = (place.cell - lines as f32 * size * LINE) / clues.len() as f32;
            let (x, mut top, mut parts) = (place.middle(*at).0, place.corner(*at).1, Vec::new());
            for (clue, count) in clues {
                let mut middle = top + (spare + size * LINE) / 2.0 - size * 0.04;
                for line in clue.lines(canvas.setter, place.cell * TEXT_ROOM / size)? {
                    canvas.write_centered(line, (x, middle), size, BLACK);
                    middle += size * LINE;
                }
                let height = spare + count as f32 * size * LINE;
                parts.push((top, height));
                top += height;
            }
            divide_and_point(canvas, place, *at, entries, &parts, side);
        }
        Ok(())
    }

    /// The clues, under the numbers that [`Self::draw_numbers`] gives them.
    pub fn list(&self, canvas: &Canvas) -> Result<List> {
        let mut list = List::of_clues();
        for (number, entry) in (1..).zip(self.0.iter().flat_map(|cell| &cell.1)) {
            list.add(canvas, Marker::Number(&format!("{number}.")), &entry.clue)?;
        }
        Ok(list)
    }

    pub fn draw_numbers(&self, canvas: &mut Canvas, place: GridPlace, side: Side) -> Result<()> {
        let (size, mut number) = (canvas.type_in_cell(place.cell, 0.32, LARGEST_NUMBER), 0);
        for (at, entries) in &self.0 {
            let (top, height) = (place.corner(*at).1, place.cell / entries.len() as f32);
            let parts: Vec<_> =
                (0..entries.len()).map(|at| (top + at as f32 * height, height)).collect();
            for (top, _) in &parts {
                number += 1;
                let run = canvas.setter.set(&number.to_string(), Weight::Bold)?;
                canvas.write_centered(run, (place.middle(*at).0, top + height / 2.0), size, BLACK);
            }
            divide_and_point(canvas, place, *at, entries, &parts, side);
        }
        Ok(())
    }
}

/// The largest type, from `size` down, at which `entries` fit a cell. Words are hyphenated only
/// at `whole_words_to` and under, since slightly smaller type reads better than a broken word.
fn fit(
    canvas: &Canvas,
    entries: &[&Entry],
    cell: f32,
    mut size: f32,
    whole_words_to: f32,
) -> Result<Fitted> {
    loop {
        let (width, mut clues, mut widest) = (cell * TEXT_ROOM / size, Vec::new(), 0.0_f32);
        for entry in entries {
            let may_break = size <= whole_words_to;
            let text = if may_break {
                hyphenated(canvas, &entry.clue, width)?
            } else {
                entry.clue.clone()
            };
            let longest = if may_break { width } else { f32::INFINITY };
            let clue = Paragraph::new(canvas.setter, &text, Weight::Regular, longest)?;
            let (count, used) = clue.measure(width);
            widest = widest.max(used);
            clues.push((clue, count));
        }
        // The line between two clues needs some room too.
        let lines = clues.iter().map(|clue| clue.1 as f32 + 0.15).sum::<f32>() - 0.15;
        if widest <= width && lines * size * LINE <= cell * 0.97 || size < 2.0 {
            return Ok(Fitted { size, clues });
        }
        size = if size > whole_words_to { whole_words_to.max(size - 0.25) } else { size * 0.94 };
    }
}

/// `text` with a hyphen between two syllables of each word that is wider than `width` ems.
fn hyphenated(canvas: &Canvas, text: &str, width: f32) -> Result<String> {
    let fits = |part: &str| Result::Ok(canvas.setter.set(part, Weight::Regular)?.width <= width);
    let mut result = String::new();
    for word in text.split_inclusive([' ', '-']) {
        // The hyphenator takes no longer word than this, in bytes.
        if word.len() > 40 || fits(word)? {
            result += word;
            continue;
        }
        let mut line = String::new();
        for syllable in hypher::hyphenate_bounded(word, hypher::Lang::French, 3, 4) {
            if !line.is_empty() && !fits(&format!("{line}{syllable}-"))? {
                result += &(std::mem::take(&mut line) + "-");
            }
            line += syllable;
        }
        result += &line;
    }
    Ok(result)
}

/// Rules off the `parts` (top, height) of a clue cell, and draws each one's arrow.
fn divide_and_point(
    canvas: &mut Canvas,
    place: GridPlace,
    at: Position,
    entries: &[&Entry],
    parts: &[(f32, f32)],
    side: Side,
) {
    let ((left, top), cell) = (place.corner(at), place.cell);
    let (mut rules, mut shafts, mut heads) = (Path::default(), Path::default(), Path::default());
    let head = cell * 0.11;
    for (index, (entry, &(part_top, height))) in entries.iter().zip(parts).enumerate() {
        if index > 0 {
            rules.line((left, part_top), (left + cell, part_top));
        }
        let leaves_right = entry.first.0 == at.0;
        let (out, way) = (step(leaves_right), step(entry.is_across));
        // A bent arrow starts near the corner, to leave the cell free for its letter.
        let along = if out == way { 0.5 } else { 0.16 };
        let mut base = match leaves_right {
            true => (left + cell, part_top + if out == way { height / 2.0 } else { cell * along }),
            false => (left + cell * along, top + cell),
        };
        if out != way {
            let bend = (base.0 + out.0 * head * 1.2, base.1 + out.1 * head * 1.2);
            let end = (bend.0 + way.0 * head, bend.1 + way.1 * head);
            shafts.polyline([base, bend, end]);
            base = end;
        }
        let corner = |along: f32, across: f32| {
            (
                base.0 + head * (along * way.0 + across * way.1),
                base.1 + head * (along * way.1 + across * way.0),
            )
        };
        heads.polygon([corner(0.0, 0.7), corner(1.15, 0.0), corner(0.0, -0.7)]);
    }
    let gray = if side == Side::Key { KEY_ARROW_GRAY } else { BLACK };
    canvas.stroke(rules, 0.5, BLACK);
    canvas.stroke(shafts, cell * 0.025, gray);
    canvas.fill(heads, gray);
}

fn step(is_right: bool) -> (f32, f32) {
    if is_right { (1.0, 0.0) } else { (0.0, 1.0) }
}

//! Mots coupés: columns of parts to join, and a line on which to write each word.

mod columns;
mod read;

pub use read::kind;

use super::{Answer, Drawing};
use crate::Side;
use crate::canvas::Canvas;
use crate::geometry::{Area, Extent, GridPlace};
use crate::options::ListContent;
use crate::page::{Align, BLACK};
use crate::picture::Picture;
use crate::pupil::Help;
use crate::text::Weight;
use mots_engine::language::labels::{Instruction, KindLabels, Labels, numbered};
use mots_engine::split_words::SplitPair;
use mots_engine::{Error, Reason, Result};

const MOST_CLUE_LINES: usize = 10;
/// A solution in a book has a word on each row. This is the size of its type, in rows.
const KEY_TYPE: f32 = 0.74;

struct SplitWords {
    pairs: Vec<SplitPair>,
    /// The part on each row of a column, after the index of its pair. A decoy's is past them all.
    middles: Vec<(usize, String)>,
    endings: Vec<(usize, String)>,
    level: Option<u8>,
    needs_clues: bool,
    pictures: Vec<Option<Picture>>,
}

fn listed(pair: &SplitPair) -> &str {
    pair.label.as_deref().unwrap_or(&pair.word)
}

/// The left part in the page's case. In lower case, a name keeps its capital.
fn left_part(SplitPair { word, part1, .. }: &SplitPair, canvas: &Canvas) -> String {
    let mut part = canvas.in_grid_case(part1);
    let initial = word.chars().next().filter(|_| word.contains(char::is_lowercase));
    if let (Some(initial), Some(first)) =
        (initial.filter(|it| it.is_uppercase()), part.chars().next())
    {
        part.replace_range(..first.len_utf8(), initial.encode_utf8(&mut [0; 4]));
    }
    part
}

impl SplitWords {
    /// Each clue that the page shows, after the left part that it is for. A picture or a word
    /// bank settles a doubt as well.
    fn clues(&self, canvas: &Canvas) -> Vec<String> {
        let is_asked = canvas.options.list == Some(ListContent::Clues);
        let is_needed = self.needs_clues && canvas.pupil.help != Some(Help::WordBank);
        let line = |(pair, picture): (&SplitPair, &Option<Picture>)| {
            let clue = pair.clue.as_ref().filter(|_| is_asked || is_needed && picture.is_none())?;
            Some(format!("{}… {clue}", left_part(pair, canvas)))
        };
        self.pairs.iter().zip(&self.pictures).filter_map(line).collect()
    }

    /// The rule, unless a pupil was told what to do, and what its level adds.
    fn rule(&self, canvas: &Canvas) -> String {
        let labels = canvas.labels;
        let sentences = [
            (labels.split_words.rule.text, !canvas.is_for_pupil),
            (labels.three_parts, (1..self.pairs.len()).contains(&self.middles.len())),
            (labels.decoys, self.endings.len() > self.pairs.len()),
        ];
        sentences.map(|(text, holds)| if holds { text } else { "" }).join(" ")
    }

    /// Takes the foot of `area` for the clues: one a line, or run together if they are many.
    fn draw_clues(&self, canvas: &mut Canvas, area: &mut Area) -> Result<()> {
        let (clues, size) = (self.clues(canvas), canvas.type_size(12.0));
        let per_block = if clues.len() > MOST_CLUE_LINES { clues.len() } else { 1 };
        for clues in clues.chunks(per_block).rev() {
            let text = canvas.printable(&clues.join(" · ")).to_string();
            let block = canvas.prose(&text, Weight::Regular, size, area.width)?;
            if block.height() > area.height / 2.0 {
                let problem = "have clues that are too long for one page. Shorten them.";
                return Err(Error::about(Reason::Page, "pairs", problem));
            }
            let mut room = area.take_bottom(block.height() + 0.3 * size);
            canvas.draw_block(&mut room, &block, Align::Left);
        }
        if !clues.is_empty() {
            let block = canvas.prose(canvas.labels.hints, Weight::Bold, size, area.width)?;
            let mut room = area.take_bottom(block.height() + 0.3 * size);
            canvas.draw_block(&mut room, &block, Align::Left);
        }
        Ok(())
    }
}

impl Drawing for SplitWords {
    fn labels(&self, labels: &'static Labels) -> &'static KindLabels {
        &labels.split_words
    }

    fn rank(&self) -> Option<usize> {
        usize::from(self.level?).checked_sub(1)
    }

    fn level(&self, labels: &Labels) -> Option<String> {
        self.level.map(|level| numbered(labels.level, level.into()))
    }

    fn instruction(&self, canvas: &Canvas) -> Instruction {
        canvas.labels.pupil.join_parts
    }

    fn hidden_words(&self, _: &Canvas) -> Vec<Answer<'_>> {
        self.pairs
            .iter()
            .zip(&self.pictures)
            .map(|(pair, picture)| (&*pair.word, picture.as_ref()))
            .collect()
    }

    fn has_pictures(&self) -> bool {
        self.pictures.iter().any(Option::is_some)
    }

    fn describe(&self, canvas: &Canvas, side: Side) -> String {
        let mut rows = Vec::new();
        for (row, (_, ending)) in self.endings.iter().enumerate() {
            let start = self.pairs.get(row).map_or(String::new(), |it| format!("{}… ", it.part1));
            let middle = self.middles.get(row).map_or(String::new(), |it| format!("…{}… ", it.1));
            rows.extend(match side {
                Side::Puzzle => Some(format!("{start}{middle}…{ending}")),
                Side::Key => self.pairs.get(row).map(|pair| listed(pair).into()),
            });
        }
        let clues = self.clues(canvas).join(". ");
        format!("{} {}. {clues}", self.rule(canvas), rows.join(", ")).trim().into()
    }

    /// As a solution, a row for each word, and enough columns for the longest.
    fn extent(&self) -> Extent {
        let longest = self.pairs.iter().map(|pair| pair.word.chars().count()).max().unwrap_or(0);
        (self.pairs.len(), (longest + usize::from(!self.middles.is_empty())) * 3 / 5 + 1)
    }

    fn least_cell(&self, canvas: &Canvas, _: Side) -> f32 {
        canvas.minimum_type() / KEY_TYPE
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Area, side: Side) -> Result<()> {
        area.take(canvas.scaled(if canvas.is_for_pupil { 2.0 } else { 8.0 }));
        canvas.sentence(&mut area, &self.rule(canvas), canvas.note_size())?;
        area.take(canvas.scaled(14.0));
        self.draw_clues(canvas, &mut area)?;
        self.draw_columns(canvas, area, side)
    }

    fn draw_grid(&self, canvas: &mut Canvas, place: GridPlace, _: Side) -> Result<()> {
        let size = (place.cell * KEY_TYPE + 0.01).min(canvas.type_size(12.0));
        let middle = place.origin.0 + place.cell * self.extent().1 as f32 / 2.0;
        for (row, pair) in self.pairs.iter().enumerate() {
            let mut word = left_part(pair, canvas);
            for part in [&pair.part2].into_iter().chain(&pair.part3) {
                word = format!("{word}·{}", canvas.in_grid_case(part));
            }
            let run = canvas.setter.set(&word, Weight::Regular)?;
            let level = place.origin.1 + (row as f32 + 0.5) * size / KEY_TYPE;
            canvas.write_centered(run, (middle, level), size, BLACK);
        }
        Ok(())
    }
}

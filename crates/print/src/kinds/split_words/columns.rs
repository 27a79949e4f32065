//! The columns of parts, and the lines on which their words are written.

use super::{SplitWords, left_part, listed};
use crate::Side;
use crate::canvas::{CURSIVE_LINE, Canvas};
use crate::geometry::{Area, Path, Point};
use crate::page::{Align, BLACK, WHITE};
use crate::text::{Run, Weight};
use mots_engine::Result;
use std::rc::Rc;

/// The room between two columns, for the lines that join them, and before the written word. In ems.
const JOINING_ROOM: f32 = 5.0;
const NARROW_JOINING_ROOM: f32 = 3.4;
const GAP: f32 = 1.6;
/// From a part to its dot, in ems.
const MARGIN: f32 = 0.6;
/// The most of the width that is kept for a child's large writing.
const WRITING_SHARE: f32 = 0.4;

/// Some text, one under another.
struct Column {
    runs: Vec<Rc<Run>>,
    /// In ems.
    width: f32,
}

impl Column {
    fn new(
        canvas: &Canvas,
        texts: &mut dyn Iterator<Item = String>,
        weight: Weight,
    ) -> Result<Self> {
        let mut column = Self { runs: Vec::new(), width: 0.0 };
        for text in texts {
            let run = canvas.setter.set(&canvas.printable(&text), canvas.grid_weight(weight))?;
            column.width = column.width.max(run.width);
            column.runs.push(run);
        }
        Ok(column)
    }
}

impl SplitWords {
    /// Takes the left of `area` for the picture of each row's word.
    fn draw_pictures(&self, canvas: &mut Canvas, area: &mut Area) {
        let pitch = area.height / self.pairs.len() as f32;
        let side = (0.82 * pitch).min(area.width / 8.0);
        for (row, picture) in self.pictures.iter().enumerate() {
            let Some(picture) = picture else { continue };
            let middle = (area.left + side / 2.0, area.top + (row as f32 + 0.5) * pitch);
            canvas.picture(picture, middle, side);
        }
        if self.pictures.iter().any(Option::is_some) {
            (area.left, area.width) = (area.left + 1.2 * side, area.width - 1.2 * side);
        }
    }

    pub(super) fn draw_columns(
        &self,
        canvas: &mut Canvas,
        mut area: Area,
        side: Side,
    ) -> Result<()> {
        area.height = area.height.min(canvas.scaled(88.0) * self.pairs.len() as f32);
        self.draw_pictures(canvas, &mut area);
        let parts = |rows: &[(usize, String)]| {
            Column::new(
                canvas,
                &mut rows.iter().map(|row| canvas.in_grid_case(&row.1)),
                Weight::Bold,
            )
        };
        let (middles, endings, pairs) =
            (parts(&self.middles)?, parts(&self.endings)?, self.pairs.iter());
        let starts =
            Column::new(canvas, &mut pairs.clone().map(|it| left_part(it, canvas)), Weight::Bold)?;
        let words = Column::new(
            canvas,
            &mut pairs.map(|it| canvas.in_list_case(listed(it))),
            Weight::Regular,
        )?;

        let pitch = area.height / self.endings.len() as f32;
        let tallest = if canvas.is_cursive() { 1.0 / CURSIVE_LINE } else { 0.78 };
        let largest = canvas.type_in_cell(pitch, 0.5, tallest).min(canvas.type_size(24.0));
        let (joins, room) =
            if middles.runs.is_empty() { (1.0, JOINING_ROOM) } else { (2.0, NARROW_JOINING_ROOM) };
        let columns = starts.width + middles.width + endings.width + joins * room;
        // A narrow page does without the lines to write on.
        let has_words =
            area.width / (columns + GAP + words.width) >= largest.min(canvas.type_size(11.0));
        let letters = self.pairs.iter().map(|pair| pair.word.chars().count()).max().unwrap_or(0);
        let by_hand =
            (canvas.ruling().letter_width() * letters as f32).min(WRITING_SHARE * area.width);
        let needed = if has_words { columns + GAP + words.width } else { columns };
        let beside_hand =
            if has_words { (area.width - by_hand) / (columns + GAP) } else { largest };
        let size = largest.min(area.width / needed).min(beside_hand.max(canvas.minimum_type()));
        let spare = area.width
            - (needed * size).max(if has_words { (columns + GAP) * size + by_hand } else { 0.0 });
        let joining = size * room + spare.max(0.0) / 2.0 / joins;
        let start_end = area.left + starts.width * size + if has_words { 0.0 } else { spare / 4.0 };
        let middle = start_end + joining + middles.width * size / 2.0;
        let ending = start_end + joins * joining + middles.width * size;

        let level =
            |row: usize, count: usize| area.top + (row as f32 + 0.5) * area.height / count as f32;
        let (mut dots, mut blanks) = (Path::default(), Path::default());
        // The dots that each word's line goes through, from left to right.
        let mut routes: Vec<Vec<Point>> = vec![Vec::new(); self.endings.len()];
        for (column, rows, x, align) in [
            (&starts, &[][..], start_end, Align::Right),
            (&middles, &self.middles, middle, Align::Center),
            (&endings, &self.endings, ending, Align::Left),
        ] {
            let reach = MARGIN * size
                + if align == Align::Center { column.width * size / 2.0 } else { 0.0 };
            for (row, run) in column.runs.iter().enumerate() {
                let y = level(row, column.runs.len());
                let drop = if canvas.is_cursive() { 0.25 } else { canvas.setter.half_cap_height() };
                canvas.write(run.clone(), (x, y + size * drop), align, size);
                for (end, has_dot) in
                    [(x - reach, align != Align::Right), (x + reach, align != Align::Left)]
                {
                    if has_dot {
                        dots.dot((end, y));
                        routes[rows.get(row).map_or(row, |it| it.0)].push((end, y));
                    }
                }
                if align == Align::Center && side == Side::Key {
                    // The line of a word in two parts passes behind it.
                    let height = (1.2 * size).min(pitch);
                    blanks.rectangle(
                        (x - reach + 0.3 * size, y - height / 2.0),
                        2.0 * reach - 0.6 * size,
                        height,
                    );
                }
            }
        }
        if side == Side::Key {
            let mut lines = Path::default();
            routes
                .iter()
                .flat_map(|route| route.as_chunks().0)
                .for_each(|&[from, to]| lines.line(from, to));
            canvas.frame_line(lines, canvas.heaviness());
            canvas.fill(blanks, WHITE);
        }
        canvas.stroke(dots, size * 0.32, BLACK);
        if has_words {
            let left = ending + (endings.width + GAP) * size;
            draw_lines(
                canvas,
                Area { left, width: area.right() - left, ..area },
                &words,
                size,
                side,
            );
        }
        Ok(())
    }
}

/// A line for each word, on which the key writes it.
fn draw_lines(canvas: &mut Canvas, area: Area, words: &Column, size: f32, side: Side) {
    let pitch = area.height / words.runs.len() as f32;
    let (ruling, mut rules) = (canvas.ruling().within(0.85 * pitch), Path::default());
    let (above, below) = ruling.reach();
    for (row, run) in words.runs.iter().enumerate() {
        let middle = area.top + (row as f32 + 0.5) * pitch;
        let (level, lift) = match above > 0.0 {
            true => (middle + (above - below) / 2.0, 0.0),
            false if canvas.is_cursive() => (middle + size * 0.25, 0.0),
            false => (middle + size * (canvas.setter.half_cap_height() + 0.2), size * 0.2),
        };
        canvas.guides(ruling, (area.left, area.right()), level);
        rules.line((area.left, level), (area.right(), level));
        if side == Side::Key {
            canvas.write(run.clone(), (area.left, level - lift), Align::Left, size);
        }
    }
    canvas.stroke(rules, 0.6, BLACK);
}

//! A sudoku of any size or variant.

mod constraints;
mod pictures;
mod read;

pub use read::kind;

use super::Drawing;
use crate::Side;
use crate::canvas::{Canvas, LEAST_WRITTEN_CELL};
use crate::geometry::{Area, Extent, GridPlace};
use crate::page::{Align, BLACK, Gray};
use crate::picture::Picture;
use crate::text::Weight;
use constraints::{Constraint, DIGIT};
use mots_engine::Result;
use mots_engine::language::labels::{Instruction, KindLabels, Labels, Rule, numbered};

/// A screen draws thin and thick lines alike when a page is small, so their shade differs too.
const CELL_RULE_GRAY: Gray = 0.45;
/// The smallest cell in which to write a number of two digits: 7 mm.
const LEAST_WIDE_CELL: f32 = 19.8;

struct Sudoku {
    side: usize,
    /// Row by row, with 0 for an empty cell.
    givens: Vec<u8>,
    solution: Vec<u8>,
    /// The box or region of each cell.
    regions: Vec<u8>,
    constraints: Vec<Constraint>,
    /// The rank of its level, from 0 for easy.
    level: Option<usize>,
    /// One for each digit, or none.
    pictures: Vec<Picture>,
}

impl Sudoku {
    fn rule(&self, labels: &Labels) -> String {
        if !self.pictures.is_empty() {
            return labels.picture_rule.into();
        }
        let first = if self.is_irregular() { labels.jigsaw_rule } else { labels.sudoku_rule };
        let mut rule = numbered(first, self.side);
        for constraint in self.constraints.iter().filter(|it| !matches!(it, Constraint::Jigsaw)) {
            rule = format!("{rule} {}", constraint.rule(labels).text);
            if constraint.has_cage_in_pieces() {
                rule = format!("{rule} {}", labels.cage_pieces);
            }
        }
        rule
    }

    fn is_irregular(&self) -> bool {
        matches!(self.constraints.first(), Some(Constraint::Jigsaw))
    }

    fn least_cell_of_rules(&self, canvas: &Canvas) -> f32 {
        self.constraints.iter().map(|it| it.least_cell(canvas)).fold(0.0, f32::max)
    }

    /// The largest type that a cell takes, in cells.
    fn largest_digit(&self) -> f32 {
        if self.side > 9 { 0.68 } else { 0.76 }
    }

    /// On a key the givens are bold, so that the answers stand apart without colour.
    fn digits(&self, canvas: &mut Canvas, place: GridPlace, side: Side, drop: f32) -> Result<()> {
        let mut runs = Vec::with_capacity(self.side);
        for number in (1..=self.side).map(|number| number.to_string()) {
            let set = |weight| canvas.setter.set(&number, weight);
            runs.push([set(Weight::Regular)?, set(Weight::Bold)?]);
        }
        let widest = runs.iter().fold(0.1_f32, |widest, [_, bold]| widest.max(bold.width));
        let scale = self.constraints.iter().map(Constraint::digit_scale).fold(DIGIT, f32::min);
        let usual = scale * if canvas.large_print { 1.15 } else { 1.0 };
        let most = self.largest_digit().min(0.9 / widest);
        let size = canvas.type_in_cell(place.cell, usual.min(0.76 / widest), most);
        let values = if side == Side::Key { &self.solution } else { &self.givens };
        if !self.pictures.is_empty() {
            self.draw_pictures(canvas, place, (values, self.side), place.cell);
            return Ok(());
        }
        for (index, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            let is_bold =
                if side == Side::Key { self.givens[index] != 0 } else { canvas.large_print };
            let run = runs[usize::from(value) - 1][usize::from(is_bold)].clone();
            let (x, y) = place.middle((index / self.side, index % self.side));
            canvas.write_centered(run, (x, y + drop), size, BLACK);
        }
        Ok(())
    }
}

impl Drawing for Sudoku {
    fn labels(&self, labels: &'static Labels) -> &'static KindLabels {
        &labels.sudoku
    }

    fn name(&self, labels: &'static Labels) -> &'static str {
        match &self.constraints[..] {
            [only] => only.rule(labels).name,
            _ => labels.sudoku.rule.name,
        }
    }

    fn game(&self, labels: &'static Labels) -> String {
        match (self.name(labels), self.side) {
            (name, 9) => name.into(),
            (name, side) => format!("{name} {side}×{side}"),
        }
    }

    fn variant_rule(&self, labels: &Labels) -> Option<String> {
        (!self.constraints.is_empty()).then(|| self.rule(labels))
    }

    fn extra_rules(&self, labels: &Labels) -> Vec<Rule> {
        self.constraints.iter().map(|constraint| constraint.rule(labels)).collect()
    }

    fn rank(&self) -> Option<usize> {
        self.level
    }

    fn instruction(&self, canvas: &Canvas) -> Instruction {
        let labels = &canvas.labels.pupil;
        if self.has_pictures() { labels.stick_pictures } else { labels.fill_digits }
    }

    fn has_pictures(&self) -> bool {
        !self.pictures.is_empty()
    }

    fn level(&self, labels: &Labels) -> Option<String> {
        self.level.map(|rank| labels.sudoku_levels[rank].into())
    }

    fn describe(&self, canvas: &Canvas, _: Side) -> String {
        self.rule(canvas.labels)
    }

    fn extent(&self) -> Extent {
        (self.side, self.side)
    }

    fn least_cell(&self, canvas: &Canvas, side: Side) -> f32 {
        let legible = canvas.minimum_type() / self.largest_digit();
        let least = match side {
            Side::Puzzle if self.side > 9 => LEAST_WIDE_CELL,
            Side::Puzzle => LEAST_WRITTEN_CELL,
            Side::Key => 10.5,
        };
        legible.max(least).max(self.least_cell_of_rules(canvas))
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Area, side: Side) -> Result<()> {
        if !self.pictures.is_empty() {
            return self.draw_with_strip(canvas, area, side);
        }
        let (gap, size) = (canvas.scaled(14.0), canvas.type_size(14.0));
        let rule = canvas.block(&self.rule(canvas.labels), Weight::Regular, size, area.width)?;
        let room = Area { height: area.height - 2.0 * gap - rule.height(), ..area };
        let cell = room.largest_cell(self.extent()).min(canvas.scaled(110.0) * canvas.heaviness());
        let air = (room.height - cell * self.side as f32) / 3.5;
        area.take(gap + air);
        self.draw_grid(canvas, area.take_grid(self.extent(), cell), side)?;
        area.take(gap + air.min(gap));
        if side == Side::Puzzle {
            canvas.draw_block(&mut area, &rule, Align::Center);
        }
        Ok(())
    }

    fn draw_grid(&self, canvas: &mut Canvas, place: GridPlace, side: Side) -> Result<()> {
        canvas.setter.spend(self.givens.len() as u32 * 10)?;
        if side == Side::Puzzle {
            canvas.has_cells_to_fill(place.cell);
        }
        let mut drop = 0.0_f32;
        for constraint in &self.constraints {
            drop = drop.max(constraint.draw(canvas, place, self.side)?);
        }
        let region = |index: Option<usize>| index.map(|index| self.regions[index]);
        let thin = (place.cell * 0.016).clamp(0.3, 0.6).max(canvas.frame.thinnest_rule);
        let thick = (place.cell * 0.06).clamp(0.9, 2.2).max(thin * 2.0);
        let inner = place.edges(self.extent(), &|a, b| region(a) == region(b));
        canvas.stroke(inner, thin * canvas.heaviness(), CELL_RULE_GRAY);
        let borders = place.edges(self.extent(), &|a, b| region(a) != region(b));
        // The eye cannot guess where irregular regions end.
        let is_irregular = self.is_irregular();
        canvas.frame_line(borders, thick * if is_irregular { 1.35 } else { canvas.heaviness() });
        self.digits(canvas, place, side, drop)
    }

    fn is_grid_alone(&self) -> bool {
        self.pictures.is_empty()
    }
}

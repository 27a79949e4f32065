//! What every part of a page is drawn on. It holds type and rules to their smallest allowed sizes.

mod list;
mod ruling;
mod script;
mod share;
mod text;

pub use list::{Columns, List, Marker};
pub use script::{CURSIVE_IN_CELL, CURSIVE_LINE};
pub use share::{GridNeeds, Shared};
pub use text::{Block, LEADING};

use crate::geometry::{Area, Path, Point};
use crate::look::Wording;
use crate::options::{Options, Paper};
use crate::page::{Align, BLACK, Gray, Line, Mark, Page, Text};
use crate::picture::Picture;
use crate::pupil::Pupil;
use crate::text::{Run, Typesetter};
use mots_engine::language::labels::Labels;
use std::rc::Rc;

/// The smallest type that a page should have, in points.
pub fn minimum_type(large_print: bool) -> f32 {
    if large_print { 16.0 } else { 7.0 }
}

/// The smallest cell that can be written in: 6 mm.
pub const LEAST_WRITTEN_CELL: f32 = 17.0;

/// The part of a sheet that one page takes, in points.
#[derive(Clone, Copy)]
pub struct Frame {
    pub paper: Paper,
    pub size: Point,
    pub margin: f32,
    /// How much smaller than on A4 headings and gaps are.
    pub scale: f32,
    pub thinnest_rule: f32,
}

impl Frame {
    pub fn whole(paper: Paper) -> Self {
        let size = paper.size();
        // 15 mm, or half an inch.
        let (margin, scale) = match size.0 {
            800.0.. => (42.52, 1.25),
            500.0.. => (42.52, 1.0),
            _ => (36.0, 0.84),
        };
        Self { paper, size, margin, scale, thinnest_rule: 0.3 }
    }

    /// Half of a sheet that lies on its side.
    pub fn half(paper: Paper) -> Self {
        let (width, height) = paper.size();
        let (margin, scale) = match width {
            800.0.. => (42.52, 1.0),
            500.0.. => (28.35, 0.8),
            _ => (22.0, 0.66),
        };
        Self { size: (height / 2.0, width), margin, scale, ..Self::whole(paper) }
    }

    /// The same, lying on its side.
    pub fn turned(self) -> Self {
        Self { size: (self.size.1, self.size.0), ..self }
    }

    /// All that lies within the margins.
    pub fn area(self) -> Area {
        // Kept clear for the outer half of the thickest line.
        const LINE_ROOM: f32 = 1.5;
        let ((width, height), edge) = (self.size, self.margin + LINE_ROOM);
        Area { left: edge, top: edge, width: width - 2.0 * edge, height: height - 2.0 * edge }
    }
}

pub struct Canvas<'a> {
    pub setter: &'a Typesetter<'a>,
    pub options: &'a Options,
    pub frame: Frame,
    pub labels: &'static Labels,
    pub large_print: bool,
    pub pupil: Pupil,
    /// Whether the page speaks to a child, and does not name its level.
    pub is_for_pupil: bool,
    pub page: Page,
}

impl<'a> Canvas<'a> {
    /// The labels that a caller may have replaced.
    pub fn wording(&self) -> Wording<'a> {
        Wording::new(self.options.labels.as_ref(), self.labels)
    }

    /// A length given for A4, on this paper.
    pub fn scaled(&self, points: f32) -> f32 {
        points * self.frame.scale
    }

    pub fn minimum_type(&self) -> f32 {
        minimum_type(self.large_print)
    }

    /// A type size given for ordinary print on A4.
    pub fn type_size(&self, points: f32) -> f32 {
        self.scaled(points).max(self.minimum_type())
    }

    /// The size of type in a cell: `usual` cells, or up to `most` where that would be too small.
    pub fn type_in_cell(&self, cell: f32, usual: f32, most: f32) -> f32 {
        // The margin absorbs rounding, in a cell that was sized for the smallest type.
        (cell * usual).max(self.minimum_type()).min(cell * most + 0.01)
    }

    /// How much thicker lines are than in ordinary print.
    pub fn heaviness(&self) -> f32 {
        if self.large_print { 1.3 } else { 1.0 }
    }

    pub fn mark(&mut self, path: Path, fill: Option<Gray>, line: Option<Line>) {
        if !path.0.is_empty() {
            let thinnest = self.frame.thinnest_rule;
            let line = line.map(|line| Line { width: line.width.max(thinnest), ..line });
            self.page.marks.push(Mark { path, fill, line, accent: None });
        }
    }

    pub fn stroke(&mut self, path: Path, width: f32, gray: Gray) {
        self.mark(path, None, Some(Line::solid(width, gray)));
    }

    pub fn fill(&mut self, path: Path, gray: Gray) {
        self.mark(path, Some(gray), None);
    }

    /// Adds a picture, in the square of this `side` around a point.
    pub fn picture(&mut self, picture: &Picture, (x, y): Point, side: f32) {
        let square = Area { left: x - side / 2.0, top: y - side / 2.0, width: side, height: side };
        self.page.pictures.push((picture.clone(), square));
    }

    /// Adds black text.
    pub fn write(&mut self, run: Rc<Run>, at: Point, align: Align, size: f32) {
        self.page.texts.push(Text {
            run,
            at,
            align,
            size,
            narrowing: 1.0,
            gray: BLACK,
            accent: None,
        });
    }

    /// Adds capitals or digits, centred on `middle`.
    pub fn write_centered(&mut self, run: Rc<Run>, middle: Point, size: f32, gray: Gray) {
        self.write_narrowed(run, middle, (size, 1.0), gray);
    }

    /// The same, in type of a size and a narrowing.
    pub fn write_narrowed(&mut self, run: Rc<Run>, middle: Point, style: (f32, f32), gray: Gray) {
        let ((size, narrowing), align) = (style, Align::Center);
        let at = (middle.0, middle.1 + size * self.setter.half_cap_height());
        self.page.texts.push(Text { run, at, align, size, narrowing, gray, accent: None });
    }

    /// Notes that the solver writes in cells of this side.
    pub fn has_cells_to_fill(&mut self, cell: f32) {
        self.page.smallest_cell = self.page.smallest_cell.min(cell);
    }

    /// Runs `draw` in the document's accent colour, if it has one.
    pub fn accented<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let (marks, texts) = (self.page.marks.len(), self.page.texts.len());
        let (result, accent) = (draw(self), self.options.accent_color);
        self.page.marks[marks..].iter_mut().for_each(|mark| mark.accent = accent);
        self.page.texts[texts..].iter_mut().for_each(|text| text.accent = accent);
        result
    }

    /// Draws the frame of a grid, or another line that takes the accent colour.
    pub fn frame_line(&mut self, path: Path, width: f32) {
        self.accented(|canvas| canvas.stroke(path, width, BLACK));
    }

    /// Runs `draw` for the room that it takes, and shows nothing of it.
    pub fn unseen<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let page = std::mem::replace(&mut self.page, Page::new(self.frame.size));
        let result = draw(self);
        self.page = page;
        result
    }
}

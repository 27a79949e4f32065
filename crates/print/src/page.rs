//! A laid-out page: text and strokes, in points from the top left corner. Nothing is filled or
//! coloured, so a page survives a black-and-white copier and costs little ink.

use crate::text::Run;
use std::rc::Rc;

/// A shade, from 0 for black to 1 for white.
pub type Gray = f32;

pub const BLACK: Gray = 0.0;

pub type Point = (f32, f32);

pub struct Page {
    pub width: f32,
    pub height: f32,
    /// Drawn first.
    pub strokes: Vec<Stroke>,
    /// In reading order.
    pub texts: Vec<Text>,
    /// The name of the section that starts here.
    pub bookmark: Option<String>,
}

/// A path drawn with round ends and joins.
pub struct Stroke {
    pub path: Path,
    pub width: f32,
    pub gray: Gray,
}

/// One line of text. `at` is on its baseline, at the place that `align` names.
pub struct Text {
    pub run: Rc<Run>,
    pub at: Point,
    pub align: Align,
    pub size: f32,
    pub gray: Gray,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Default)]
pub struct Path(pub Vec<Segment>);

impl Page {
    pub fn new((width, height): Point) -> Self {
        Self { width, height, strokes: Vec::new(), texts: Vec::new(), bookmark: None }
    }

    pub fn stroke(&mut self, path: Path, width: f32, gray: Gray) {
        if !path.0.is_empty() {
            self.strokes.push(Stroke { path, width, gray });
        }
    }

    /// Adds black text.
    pub fn write(&mut self, run: Rc<Run>, at: Point, align: Align, size: f32) {
        self.texts.push(Text { run, at, align, size, gray: BLACK });
    }
}

impl Text {
    pub fn width(&self) -> f32 {
        self.run.width * self.size
    }

    pub fn left(&self) -> f32 {
        match self.align {
            Align::Left => self.at.0,
            Align::Center => self.at.0 - self.width() / 2.0,
            Align::Right => self.at.0 - self.width(),
        }
    }
}

impl Path {
    pub fn line(&mut self, from: Point, to: Point) {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
    }

    pub fn square(&mut self, (x, y): Point, side: f32) {
        let corners = [(x + side, y), (x + side, y + side), (x, y + side)];
        self.0.push(Segment::Move((x, y)));
        self.0.extend(corners.map(Segment::Line));
        self.0.push(Segment::Close);
    }

    /// The outline of all that lies within `radius` of the line between two distinct points.
    pub fn capsule(&mut self, from: Point, to: Point, radius: f32) {
        // How far a Bézier handle reaches to draw a quarter circle.
        const HANDLE: f32 = 0.552_284_8;
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let unit = radius / (dx * dx + dy * dy).sqrt();
        for (end, unit) in [(to, unit), (from, -unit)] {
            let at = |along: f32, across: f32| {
                (
                    end.0 + unit * (along * dx - across * dy),
                    end.1 + unit * (along * dy + across * dx),
                )
            };
            let start = if unit > 0.0 { Segment::Move } else { Segment::Line };
            self.0.extend([
                start(at(0.0, 1.0)),
                Segment::Curve(at(HANDLE, 1.0), at(1.0, HANDLE), at(1.0, 0.0)),
                Segment::Curve(at(1.0, -HANDLE), at(HANDLE, -1.0), at(0.0, -1.0)),
            ]);
        }
        self.0.push(Segment::Close);
    }
}

/// `value` to a hundredth, which is finer than any printer and keeps files short.
pub fn rounded(value: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (value * 100.0).round() / 100.0 + 0.0
}

//! Decides where everything goes. Each part takes its room from an [`Area`] that the parts after
//! it never see, and text shrinks to its width, so nothing overlaps or leaves the margins.

mod book;
mod front_matter;
mod heading;
mod mystery;
mod sudoku_grid;
mod tiles;
mod word_grid;
mod word_list;
mod word_page;
mod worksheet;

use crate::Style;
use crate::page::{Align, Page, Point};
use crate::text::{Run, Typesetter, Weight};
use mots_engine::Result;
use std::rc::Rc;

/// How much larger the cells of large print are, where the page has room.
const LARGE_PRINT: f32 = 1.4;
/// The height of a line of text, and of its baseline from the top, in ems.
const LEADING: f32 = 1.3;
const BASELINE: f32 = 1.0;
/// Kept clear inside the margins for the outer half of the thickest stroke.
const STROKE_ROOM: f32 = 1.5;

pub struct Layout<'a> {
    setter: &'a Typesetter<'a>,
    style: Style,
}

/// The free part of a page.
#[derive(Clone, Copy)]
struct Area {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

/// Where a grid goes: its top left corner, and the side of a cell.
#[derive(Clone, Copy)]
struct GridPlace {
    origin: Point,
    cell: f32,
}

impl Area {
    fn center(self) -> f32 {
        self.left + self.width / 2.0
    }

    fn right(self) -> f32 {
        self.left + self.width
    }

    /// Cuts `height` off the top, and gives the level at which it starts.
    fn take(&mut self, height: f32) -> f32 {
        self.height -= height;
        self.top += height;
        self.top - height
    }

    /// Takes a line of text, and gives its baseline.
    fn take_line(&mut self, size: f32) -> f32 {
        self.take(size * LEADING) + size * BASELINE
    }

    /// The side of the largest cells in which a grid fits.
    fn largest_cell(self, (rows, cols): (usize, usize)) -> f32 {
        (self.width / cols as f32).min(self.height / rows as f32)
    }

    /// Takes a centred grid off the top.
    fn take_grid(&mut self, (rows, cols): (usize, usize), cell: f32) -> GridPlace {
        let left = self.center() - cell * cols as f32 / 2.0;
        GridPlace { origin: (left, self.take(cell * rows as f32)), cell }
    }
}

impl GridPlace {
    fn corner(self, (row, col): (usize, usize)) -> Point {
        (self.origin.0 + col as f32 * self.cell, self.origin.1 + row as f32 * self.cell)
    }

    fn middle(self, position: (usize, usize)) -> Point {
        let (x, y) = self.corner(position);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }
}

impl<'a> Layout<'a> {
    pub fn new(setter: &'a Typesetter<'a>, style: Style) -> Self {
        Self { setter, style }
    }

    /// A length given for A4, on this paper.
    fn scaled(&self, points: f32) -> f32 {
        points * self.style.paper.scale()
    }

    fn blank_page(&self) -> Page {
        Page::new(self.style.paper.size())
    }

    /// All that lies within the margins.
    fn whole_area(&self) -> Area {
        let (width, height) = self.style.paper.size();
        let edge = self.style.paper.margin() + STROKE_ROOM;
        Area { left: edge, top: edge, width: width - 2.0 * edge, height: height - 2.0 * edge }
    }

    /// The baseline that centres capitals and digits of `size` on `middle`.
    fn centered_on(&self, middle: Point, size: f32) -> Point {
        (middle.0, middle.1 + size * self.setter.half_cap_height())
    }

    /// Takes one centred line off the top of `area`.
    fn centered_line(
        &self,
        page: &mut Page,
        area: &mut Area,
        (text, weight): (&str, Weight),
        size: f32,
    ) -> Result<()> {
        write_lines(page, area, vec![self.setter.set(text, weight)?], size, Align::Center);
        Ok(())
    }
}

/// Takes `lines` off the top of `area`, in a size at which they all fit its width.
fn write_lines(page: &mut Page, area: &mut Area, lines: Vec<Rc<Run>>, size: f32, align: Align) {
    let fitting = lines.iter().fold(size, |size, line| size.min(area.width / line.width.max(0.1)));
    let x = if align == Align::Center { area.center() } else { area.left };
    for line in lines {
        page.write(line, (x, area.take_line(size)), align, fitting);
    }
}

fn weight_of(is_bold: bool) -> Weight {
    if is_bold { Weight::Bold } else { Weight::Regular }
}

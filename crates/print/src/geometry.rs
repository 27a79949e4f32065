//! Rectangles, grids and paths, in points from the top left corner of a page.

pub type Point = (f32, f32);

/// A cell, as its row and column from 0.
pub type Position = (usize, usize);

/// The rows and columns of a grid.
pub type Extent = (usize, usize);

/// A rectangle. Each part of a page takes its room from one, so that no two parts overlap.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn center(self) -> f32 {
        self.left + self.width / 2.0
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// Cuts `height` off the top, and gives the level at which it starts.
    pub fn take(&mut self, height: f32) -> f32 {
        self.height -= height;
        self.top += height;
        self.top - height
    }

    /// Cuts `height` off the bottom, and gives that part.
    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    /// The middle `width` of it.
    pub fn narrowed(self, width: f32) -> Self {
        Self { left: self.center() - width / 2.0, width, ..self }
    }

    /// The side of the largest cells in which a grid fits.
    pub fn largest_cell(self, (rows, cols): Extent) -> f32 {
        (self.width / cols as f32).min(self.height / rows as f32)
    }

    /// Takes a centred grid off the top.
    pub fn take_grid(&mut self, (rows, cols): Extent, cell: f32) -> GridPlace {
        let left = self.center() - cell * cols as f32 / 2.0;
        GridPlace { origin: (left, self.take(cell * rows as f32)), cell }
    }
}

/// Where a grid goes: its top left corner, and the side of a cell.
#[derive(Clone, Copy)]
pub struct GridPlace {
    pub origin: Point,
    pub cell: f32,
}

impl GridPlace {
    pub fn corner(self, (row, col): Position) -> Point {
        (self.origin.0 + col as f32 * self.cell, self.origin.1 + row as f32 * self.cell)
    }

    pub fn middle(self, position: Position) -> Point {
        let (x, y) = self.corner(position);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    /// The sides of cells that `keeps`, which is given the index of the cell on each side, if the
    /// grid has one there. Sides in a row are joined into one line.
    pub fn edges(
        self,
        (rows, cols): Extent,
        keeps: &dyn Fn(Option<usize>, Option<usize>) -> bool,
    ) -> Path {
        let index = |(row, col): Position| (row < rows && col < cols).then(|| row * cols + col);
        let mut path = Path::default();
        for (is_horizontal, lines, length) in [(true, rows, cols), (false, cols, rows)] {
            let at = |line, along| if is_horizontal { (line, along) } else { (along, line) };
            for line in 0..=lines {
                let mut start = None;
                for along in 0..=length {
                    let (before, after) = (at(line.wrapping_sub(1), along), at(line, along));
                    if along < length && keeps(index(before), index(after)) {
                        start.get_or_insert(along);
                    } else if let Some(start) = start.take() {
                        path.line(self.corner(at(line, start)), self.corner(after));
                    }
                }
            }
        }
        path
    }
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Default)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(&mut self, from: Point, to: Point) {
        self.polyline([from, to]);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Segment::Move));
        self.0.extend(points.map(Segment::Line));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        self.polyline(corners);
        self.0.push(Segment::Close);
    }

    pub fn rectangle(&mut self, (x, y): Point, width: f32, height: f32) {
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)]);
    }

    pub fn square(&mut self, corner: Point, side: f32) {
        self.rectangle(corner, side, side);
    }

    /// A line with no length, whose round ends make a disc as wide as the line.
    pub fn dot(&mut self, (x, y): Point) {
        self.line((x, y), (x + 0.02, y));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32) {
        self.capsule((x - 0.01, y), (x + 0.01, y), radius);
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

    pub fn shift_right(&mut self, by: f32) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(to) | Segment::Line(to) => to.0 += by,
                Segment::Curve(a, b, to) => [a, b, to].into_iter().for_each(|at| at.0 += by),
                Segment::Close => {}
            }
        }
    }
}

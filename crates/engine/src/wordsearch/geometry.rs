//! Directions and positions. Cells are numbered in reading order.

use crate::Point;
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// A line through the grid. Each runs towards higher cell numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    East,
    South,
    SouthEast,
    SouthWest,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::SouthEast, Self::SouthWest];
}

/// The way in which a word reads. Each `INVERSE` is the opposite of the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Direction {
    /// To the right.
    Horizontal,
    /// To the left.
    HorizontalInverse,
    /// Down.
    Vertical,
    /// Up.
    VerticalInverse,
    /// Down and to the right.
    DiagonalDescendante,
    /// Up and to the left.
    DiagonalDescendanteInverse,
    /// Up and to the right.
    DiagonalMontante,
    /// Down and to the left.
    DiagonalMontanteInverse,
}

impl Direction {
    /// Every direction, in discriminant order.
    pub const ALL: [Self; 8] = [
        Self::Horizontal,
        Self::HorizontalInverse,
        Self::Vertical,
        Self::VerticalInverse,
        Self::DiagonalDescendante,
        Self::DiagonalDescendanteInverse,
        Self::DiagonalMontante,
        Self::DiagonalMontanteInverse,
    ];

    /// The position in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The name that JavaScript and stored rows use.
    pub fn name(self) -> &'static str {
        [
            "HORIZONTAL",
            "HORIZONTAL_INVERSE",
            "VERTICAL",
            "VERTICAL_INVERSE",
            "DIAGONAL_DESCENDANTE",
            "DIAGONAL_DESCENDANTE_INVERSE",
            "DIAGONAL_MONTANTE",
            "DIAGONAL_MONTANTE_INVERSE",
        ][self.index()]
    }

    /// One step, in rows and columns.
    pub fn delta(self) -> (isize, isize) {
        const DELTAS: &[(isize, isize); 8] =
            &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (-1, 1), (1, -1)];
        DELTAS[self.index()]
    }

    pub(super) fn inverse(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    pub(super) fn axis(self) -> Axis {
        Axis::ALL[self.index() / 2]
    }

    /// Whether a word reads against its axis.
    pub(super) fn is_backward(self) -> bool {
        // One bit a direction, since a branch here would be mispredicted.
        0b0110_1010 >> self.index() & 1 == 1
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.index() >= 4
    }
}

impl Point {
    /// The point `steps` further along `direction`.
    pub fn moved(self, direction: Direction, steps: usize) -> Self {
        let (rows, cols) = direction.delta();
        let steps = steps as i64;
        // A stored puzzle may state any number. One that wraps is still outside the grid.
        Self {
            row: self.row.wrapping_add(rows as i64 * steps),
            col: self.col.wrapping_add(cols as i64 * steps),
        }
    }
}

/// The rectangle around a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Frame {
    pub(super) fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub(super) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(super) fn longer_side(self) -> usize {
        self.rows.max(self.cols)
    }

    /// The difference between the numbers of two neighbours on `axis`.
    pub(super) fn step(self, axis: Axis) -> usize {
        [1, self.cols, self.cols + 1, self.cols - 1][axis as usize]
    }

    pub(super) fn point(self, cell: usize) -> Point {
        let (cell, cols) = (cell as u32, self.cols as u32);
        Point { row: (cell / cols).into(), col: (cell % cols).into() }
    }

    pub(super) fn cell(self, Point { row, col }: Point) -> Option<usize> {
        let is_inside =
            (0..self.rows as i64).contains(&row) && (0..self.cols as i64).contains(&col);
        is_inside.then(|| row as usize * self.cols + col as usize)
    }

    /// How many cells lie on `axis` from `cell` to the edge, itself included.
    pub(super) fn room(self, cell: usize, axis: Axis) -> usize {
        let Point { row, col } = self.point(cell);
        let (below, right) = (self.rows - row as usize, self.cols - col as usize);
        [right, below, below.min(right), below.min(col as usize + 1)][axis as usize]
    }

    /// The same, going against the axis.
    pub(super) fn room_behind(self, cell: usize, axis: Axis) -> usize {
        self.room(self.area() - 1 - cell, axis)
    }
}

/// A straight run of cells, and the way in which it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The lowest cell number: the first letter's, or the last letter's of a backward word.
    low: u16,
    len: u8,
    pub direction: Direction,
}

impl Slot {
    pub fn new(low: usize, len: usize, direction: Direction) -> Self {
        Self { low: low as u16, len: len as u8, direction }
    }

    /// The run that begins at `low` and is read along `axis`, or against it.
    pub fn on_axis(low: usize, len: usize, axis: Axis, is_backward: bool) -> Self {
        let is_inverse = is_backward != (axis == Axis::SouthWest);
        Self::new(low, len, Direction::ALL[2 * axis as usize + usize::from(is_inverse)])
    }

    /// The run whose first letter is at `start`, if it stays inside the frame.
    pub fn from_start(
        frame: Frame,
        start: Point,
        len: usize,
        direction: Direction,
    ) -> Option<Self> {
        let (first, last) = (frame.cell(start)?, frame.cell(start.moved(direction, len - 1))?);
        Some(Self::new(first.min(last), len, direction))
    }

    pub fn low(self) -> usize {
        self.low.into()
    }

    /// The highest cell number.
    pub fn high(self, frame: Frame) -> usize {
        self.low() + (self.len() - 1) * frame.step(self.axis())
    }

    pub fn len(self) -> usize {
        self.len.into()
    }

    pub fn axis(self) -> Axis {
        self.direction.axis()
    }

    /// The cell of the first letter.
    pub fn start(self, frame: Frame) -> usize {
        select_unpredictable(self.direction.is_backward(), self.high(frame), self.low())
    }

    /// The difference between the numbers of a letter's cell and the next letter's.
    #[inline]
    pub fn stride(self, frame: Frame) -> isize {
        let (down, across) = self.direction.delta();
        down * frame.cols as isize + across
    }

    /// The cells, from the first letter to the last.
    #[inline]
    pub fn cells(self, frame: Frame) -> impl Iterator<Item = usize> + Clone {
        let (start, stride) = (self.start(frame), self.stride(frame));
        (0..self.len()).map(move |index| start.wrapping_add_signed(index as isize * stride))
    }

    /// A number for the whole line of the grid that the slot lies on.
    #[inline]
    pub fn line(self, frame: Frame) -> u8 {
        let Point { row, col } = frame.point(self.low());
        [row, col, row - col, row + col][self.axis() as usize] as u8
    }

    pub fn points(self, frame: Frame) -> Vec<Point> {
        self.cells(frame).map(|cell| frame.point(cell)).collect()
    }

    pub fn covers(self, frame: Frame, cell: usize) -> bool {
        let Some(offset) = cell.checked_sub(self.low()) else { return false };
        let step = frame.step(self.axis());
        offset < self.len() * step && (offset as u32).is_multiple_of(step as u32)
    }

    /// Whether every cell of `inner` is one of these.
    pub fn contains(self, frame: Frame, inner: Self) -> bool {
        self.axis() == inner.axis()
            && self.covers(frame, inner.low())
            && self.covers(frame, inner.high(frame))
    }
}

//! A board on which words are laid one by one, each across the letters of those before it.

use crate::crossword::MAX_SIDE;
use crate::text::Letter;

/// The first word starts in the middle, so the largest grid fits on any side of it.
const STRIDE: usize = 2 * MAX_SIDE + 8;
const MIDDLE: i32 = STRIDE as i32 / 2;

/// Where a word starts, and which way it reads.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
    pub is_down: bool,
}

impl Spot {
    pub const FIRST: Self = Self { row: MIDDLE, col: MIDDLE, is_down: false };

    /// The spot `steps` letters further on.
    pub fn advanced(self, steps: i32) -> Self {
        let Self { row, col, is_down } = self;
        if is_down { Self { row: row + steps, ..self } } else { Self { col: col + steps, ..self } }
    }

    fn index(self) -> usize {
        self.row as usize * STRIDE + self.col as usize
    }

    /// The distance between cells along the word, and across it.
    fn steps(self) -> (usize, usize) {
        if self.is_down { (STRIDE, 1) } else { (1, STRIDE) }
    }
}

/// The smallest rectangle around some words. Both ends are inside it.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub top: i32,
    pub left: i32,
    bottom: i32,
    right: i32,
}

impl Bounds {
    const START: Self = Self { top: MIDDLE, left: MIDDLE, bottom: MIDDLE, right: MIDDLE };

    pub fn with(self, spot: Spot, len: usize) -> Self {
        let end = spot.advanced(len as i32 - 1);
        Self {
            top: self.top.min(spot.row),
            left: self.left.min(spot.col),
            bottom: self.bottom.max(end.row),
            right: self.right.max(end.col),
        }
    }

    /// Rows and columns.
    pub fn size(self) -> (i32, i32) {
        (self.bottom - self.top + 1, self.right - self.left + 1)
    }
}

#[derive(Clone, Copy)]
struct Cell {
    letter: Letter,
    /// Whether a word runs through it across, and down.
    is_taken: [bool; 2],
}

const EMPTY: Cell = Cell { letter: Letter::BLANK, is_taken: [false; 2] };

pub struct Board {
    cells: Vec<Cell>,
    /// For each letter, its cells, each with the direction in which a word could cross it.
    anchors: Vec<Vec<Spot>>,
    pub bounds: Bounds,
    pub crossings: i32,
}

impl Board {
    pub fn new(letter_count: usize) -> Self {
        let (cells, anchors) = (vec![EMPTY; STRIDE * STRIDE], vec![Vec::new(); letter_count]);
        Self { cells, anchors, bounds: Bounds::START, crossings: 0 }
    }

    pub fn clear(&mut self) {
        for anchors in &mut self.anchors {
            anchors.drain(..).for_each(|spot| self.cells[spot.index()] = EMPTY);
        }
        (self.bounds, self.crossings) = (Bounds::START, 0);
    }

    pub fn anchors(&self, letter: Letter) -> &[Spot] {
        &self.anchors[letter.index()]
    }

    /// How many words `word` would cross at `spot`, or 0 if it may not go there. The spot must
    /// keep the grid within [`MAX_SIDE`].
    #[inline]
    pub fn crossings_at(&self, word: &[Letter], spot: Spot) -> i32 {
        let (start, (along, across)) = (spot.index(), spot.steps());
        let is_empty = |index: usize| self.cells[index].letter == Letter::BLANK;
        if !(is_empty(start - along) && is_empty(start + word.len() * along)) {
            return 0;
        }
        let mut crossings = 0;
        for (step, &letter) in word.iter().enumerate() {
            let index = start + step * along;
            let cell = self.cells[index];
            if cell.letter == letter && !cell.is_taken[usize::from(spot.is_down)] {
                crossings += 1;
            } else if !(is_empty(index) & is_empty(index - across) & is_empty(index + across)) {
                return 0;
            }
        }
        crossings
    }

    pub fn place(&mut self, word: &[Letter], spot: Spot) {
        for (step, &letter) in word.iter().enumerate() {
            let here = spot.advanced(step as i32);
            let cell = &mut self.cells[here.index()];
            if cell.letter == letter {
                self.crossings += 1;
            } else {
                self.anchors[letter.index()].push(Spot { is_down: !spot.is_down, ..here });
            }
            cell.letter = letter;
            cell.is_taken[usize::from(spot.is_down)] = true;
        }
        self.bounds = self.bounds.with(spot, word.len());
    }
}

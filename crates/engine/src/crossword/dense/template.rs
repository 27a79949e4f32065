//! What is settled about a grid before the search: its edges, and the words that must appear.

use super::MAX_DENSE_SIDE;
use super::plan::Shape;
use super::trie::{BLOCK_BIT, LETTER_BITS};
use crate::crossword::{GridKind, grid::Run};
use crate::text::Letter;

/// The blocks of a grid, a bit for each. A cell that is not decided yet counts as a letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blocks([u32; MAX_DENSE_SIDE]);

impl Blocks {
    pub fn add(&mut self, row: usize, col: usize) {
        self.0[row] |= 1 << col;
    }

    fn has(&self, row: usize, col: usize) -> bool {
        self.0[row] >> col & 1 != 0
    }

    fn is_letter(&self, shape: Shape, row: usize, col: usize) -> bool {
        row < shape.rows && col < shape.cols && !self.has(row, col)
    }

    /// Whether the grid still keeps its rules, now that a block is at `row` and `col`.
    pub fn are_sound_at(&self, shape: Shape, row: usize, col: usize) -> bool {
        let is_idle = |(row, col): (usize, usize)| {
            let is_block = row < shape.rows && col < shape.cols && self.has(row, col);
            is_block && !self.starts_word(shape, row, col)
        };
        let (up, left) = (|n| (row.wrapping_sub(n), col), |n| (row, col.wrapping_sub(n)));
        let affected = [(row, col), up(1), up(2), left(1), left(2)];
        if shape.kind == GridKind::Arrowword && affected.into_iter().any(is_idle) {
            return false;
        }
        !self.may_divide(shape, row, col) || self.are_letters_connected(shape)
    }

    /// Whether a clue cell has a word to its right or under it, or one that a bent arrow reaches.
    fn starts_word(&self, shape: Shape, row: usize, col: usize) -> bool {
        let is_letter = |down, right| self.is_letter(shape, row + down, col + right);
        let across = is_letter(0, 1) && (row == 0 || is_letter(0, 2));
        let down = is_letter(1, 0) && (col == 0 || is_letter(2, 0));
        across || down
    }

    /// Only a block that touches two separate stretches of blocks or edge can cut the grid.
    fn may_divide(&self, shape: Shape, row: usize, col: usize) -> bool {
        const AROUND: [(isize, isize); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
        let ring = AROUND.iter().fold(0u8, |ring, &(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            ring << 1 | u8::from(self.is_letter(shape, row, col))
        });
        (ring & !ring.rotate_left(1)).count_ones() > 1
    }

    fn are_letters_connected(&self, shape: Shape) -> bool {
        let letters = |row: usize| !self.0[row] & ((1 << shape.cols) - 1);
        let Some(first) = (0..shape.rows).find(|&row| letters(row) != 0) else { return false };
        // With an empty row above and below.
        let mut reached = [0u32; MAX_DENSE_SIDE + 2];
        reached[first + 1] = 1 << letters(first).trailing_zeros();
        loop {
            let mut has_grown = false;
            for row in 0..shape.rows {
                let mut cells = (reached[row] | reached[row + 1] | reached[row + 2]) & letters(row);
                loop {
                    let wider = (cells | cells << 1 | cells >> 1) & letters(row);
                    if wider == cells {
                        break;
                    }
                    cells = wider;
                }
                has_grown |= std::mem::replace(&mut reached[row + 1], cells) != cells;
            }
            let is_whole = (0..shape.rows).all(|row| reached[row + 1] == letters(row));
            if is_whole || !has_grown {
                return is_whole;
            }
        }
    }
}

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub symbols: u32,
    /// Whether it is part of a required word across, and down. The trie is not asked about those.
    pub is_required: [bool; 2],
}

#[derive(Clone, Debug)]
pub struct Template {
    pub shape: Shape,
    /// In reading order.
    pub rules: Vec<Rule>,
    pub blocks: Blocks,
}

impl Template {
    pub fn new(shape: Shape) -> Self {
        let mut blocks = Blocks::default();
        let mut rules = Vec::new();
        for (row, col) in (0..shape.rows).flat_map(|row| (0..shape.cols).map(move |c| (row, c))) {
            let (near, far) = (row.min(col), row.max(col));
            let is_cornered = row + 2 >= shape.rows && col + 2 >= shape.cols;
            let symbols = match shape.kind {
                GridKind::Arrowword if near == 0 && far % 2 == 0 => BLOCK_BIT,
                // A word starts between two clue cells of an edge, and none could in the far corner.
                GridKind::Arrowword if (near <= 1 && far % 2 == 1) || is_cornered => LETTER_BITS,
                GridKind::Arrowword => LETTER_BITS | BLOCK_BIT,
                // By custom, the first row and the first column start with a word.
                _ if near == 0 && far <= 2 => LETTER_BITS,
                _ => LETTER_BITS | BLOCK_BIT,
            };
            if symbols == BLOCK_BIT {
                blocks.add(row, col);
            }
            rules.push(Rule { symbols, is_required: [false; 2] });
        }
        Self { shape, rules, blocks }
    }

    pub fn rule(&self, (row, col): (usize, usize)) -> Rule {
        self.rules[row * self.shape.cols + col]
    }

    /// The cells just before and just after a run, where they are inside the grid.
    pub fn ends_of(&self, run: Run) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Shape { rows, cols, .. } = self.shape;
        let (down, right) = if run.is_down { (1, 0) } else { (0, 1) };
        let before = (run.row.wrapping_sub(down), run.col.wrapping_sub(right));
        let after = (run.row + down * run.len, run.col + right * run.len);
        [before, after].into_iter().filter(move |&(row, col)| row < rows && col < cols)
    }

    /// The same template with `word` on `run`, if it can go there.
    pub fn with_word(&self, run: Run, word: &[Letter]) -> Option<Self> {
        let (mut template, shape) = (self.clone(), self.shape);
        for ((row, col), letter) in run.cells().zip(word) {
            let rule = &mut template.rules[row * shape.cols + col];
            rule.symbols &= 1 << letter.index();
            let was_required =
                std::mem::replace(&mut rule.is_required[usize::from(run.is_down)], true);
            if rule.symbols == 0 || was_required {
                return None;
            }
        }
        for (row, col) in self.ends_of(run) {
            let rule = &mut template.rules[row * shape.cols + col];
            rule.symbols &= BLOCK_BIT;
            template.blocks.add(row, col);
            if rule.symbols == 0 || !template.blocks.are_sound_at(shape, row, col) {
                return None;
            }
        }
        Some(template)
    }
}

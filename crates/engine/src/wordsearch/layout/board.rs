//! A grid under construction: which words are where, and which cells they leave.

use super::sweep::{Starts, Sweep, blocks_for};
use super::{Problem, cell_set};
use crate::Rng;
use crate::wordsearch::geometry::{Direction, Frame, Slot};
use crate::{table::table, text::Letter, wordsearch::outline::Outline};

// The sets of cells that a board keeps, in the order in which they are stored.
const INSIDE: usize = 0;
const NOT_LAST_COLUMN: usize = 1;
const NOT_FIRST_COLUMN: usize = 2;
const EMPTY: usize = 3;
const FIRST_LETTER: usize = 4;

#[derive(Clone, Debug)]
pub struct Board<'a> {
    pub frame: Frame,
    words: &'a [&'a [Letter]],
    /// The place of each word that is on the board.
    pub slots: Vec<Option<Slot>>,
    /// Blank where there is no word.
    pub cells: Vec<Letter>,
    /// How many words use each cell.
    cover: Vec<u16>,
    /// How many words read in each direction.
    pub uses: [u32; 8],
    /// How many cells of the outline no word uses.
    pub empty_count: usize,
    pub cell_count: usize,
    blocks: usize,
    sets: Vec<u64>,
}

impl<'a> Board<'a> {
    pub fn new(problem: &Problem<'a>, outline: &Outline) -> Self {
        let (frame, cell_count) = (outline.frame, outline.cell_count());
        let blocks = blocks_for(frame);
        let mut sets = table(0, (FIRST_LETTER + problem.letter_count) * blocks);
        for (index, block) in sets[..frame.area().div_ceil(64)].iter_mut().enumerate() {
            *block = u64::MAX >> (64 * (index + 1)).saturating_sub(frame.area());
        }
        outline.outside.iter().for_each(|&cell| cell_set::remove(&mut sets, cell));
        for set in [NOT_LAST_COLUMN, NOT_FIRST_COLUMN, EMPTY] {
            sets.copy_within(..blocks, set * blocks);
        }
        for first in (0..frame.rows).map(|row| row * frame.cols) {
            cell_set::remove(&mut sets[NOT_FIRST_COLUMN * blocks..], first);
            cell_set::remove(&mut sets[NOT_LAST_COLUMN * blocks..], first + frame.cols - 1);
        }
        Self {
            frame,
            words: problem.words,
            slots: vec![None; problem.words.len()],
            cells: vec![Letter::BLANK; frame.area()],
            cover: table(0, frame.area()),
            uses: [0; 8],
            empty_count: cell_count,
            cell_count,
            blocks,
            sets,
        }
    }

    /// Takes every word off.
    pub fn clear(&mut self) {
        self.sets.copy_within(..self.blocks, EMPTY * self.blocks);
        self.sets[FIRST_LETTER * self.blocks..].fill(0);
        self.slots.fill(None);
        self.cells.fill(Letter::BLANK);
        self.cover.fill(0);
        (self.uses, self.empty_count) = ([0; 8], self.cell_count);
    }

    /// Becomes a copy of a board with the same outline and words, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.sets.copy_from_slice(&other.sets);
        self.slots.copy_from_slice(&other.slots);
        self.cells.copy_from_slice(&other.cells);
        self.cover.copy_from_slice(&other.cover);
        (self.uses, self.empty_count) = (other.uses, other.empty_count);
    }

    fn set(&self, set: usize) -> &[u64] {
        &self.sets[set * self.blocks..][..self.blocks]
    }

    /// The cells of the outline that no word uses, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        cell_set::cells(self.set(EMPTY))
    }

    pub fn random_empty_cell(&self, rng: &mut Rng) -> Option<usize> {
        cell_set::choose(self.set(EMPTY), rng)
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        cell_set::contains(self.set(EMPTY), cell)
    }

    pub fn is_used(&self, cell: usize) -> bool {
        self.cover[cell] > 0
    }

    /// How many cells the words use.
    pub fn used_count(&self) -> usize {
        self.cell_count - self.empty_count
    }

    /// Finds where `word` can go in `direction`, and gives the work done.
    #[inline]
    pub fn sweep(&self, word: usize, direction: Direction, starts: &mut Starts) -> u32 {
        self.sweep_over(EMPTY, word, direction, starts)
    }

    /// The same, as if no word were in the way.
    pub fn sweep_outline(&self, word: usize, direction: Direction, starts: &mut Starts) -> u32 {
        self.sweep_over(INSIDE, word, direction, starts)
    }

    #[inline]
    fn sweep_over(
        &self,
        open: usize,
        word: usize,
        direction: Direction,
        starts: &mut Starts,
    ) -> u32 {
        let continuing =
            [NOT_LAST_COLUMN, INSIDE, NOT_LAST_COLUMN, NOT_FIRST_COLUMN][direction.axis() as usize];
        let sweep = Sweep {
            blocks: self.blocks,
            empty: self.set(open),
            continuing: self.set(continuing),
            holding: &self.sets[FIRST_LETTER * self.blocks..],
            step: self.frame.step(direction.axis()),
            is_backward: direction.is_backward(),
        };
        starts.find(self.words[word], &sweep);
        2 + (self.blocks * self.words[word].len() / 4) as u32
    }

    /// Which letters of a word in `slot` would fall on used cells, one bit each.
    #[inline]
    pub fn shared(&self, slot: Slot) -> u64 {
        slot.cells(self.frame).fold(0, |shared, cell| shared << 1 | u64::from(self.is_used(cell)))
    }

    /// Whether a word in `slot` would add a cell of its own, and swallow no other word.
    #[inline]
    pub fn is_distinct(&self, slot: Slot) -> bool {
        let shared = self.shared(slot);
        let shares_a_run = shared & (shared >> 1) != 0;
        !shares_a_run
            || shared.trailing_ones() as usize != slot.len()
                && !self.slots.iter().flatten().any(|&other| slot.contains(self.frame, other))
    }

    /// Writes `word` in a slot that suits it.
    #[inline]
    pub fn place(&mut self, word: usize, slot: Slot) {
        let (empty, holding) = self.sets[EMPTY * self.blocks..].split_at_mut(self.blocks);
        // Local slices stay in registers, and share one bounds check.
        let cover = &mut self.cover[..];
        let (cells, blocks, mut taken) = (&mut self.cells[..cover.len()], self.blocks, 0);
        let (mut cell, stride) = (slot.start(self.frame), slot.stride(self.frame));
        for &letter in self.words[word] {
            taken += usize::from(cover[cell] == 0);
            cover[cell] += 1;
            cells[cell] = letter;
            let (block, bit) = (cell / 64, 1 << (cell % 64));
            empty[block] &= !bit;
            holding[blocks * letter.index() + block] |= bit;
            cell = cell.wrapping_add_signed(stride);
        }
        self.empty_count -= taken;
        self.slots[word] = Some(slot);
        self.uses[slot.direction.index()] += 1;
    }

    /// Takes `word` off, if it is on the board.
    pub fn lift(&mut self, word: usize) {
        let Some(slot) = self.slots[word].take() else { return };
        let (empty, holding) = self.sets[EMPTY * self.blocks..].split_at_mut(self.blocks);
        for (cell, letter) in slot.cells(self.frame).zip(self.words[word]) {
            self.cover[cell] -= 1;
            if self.cover[cell] == 0 {
                self.empty_count += 1;
                self.cells[cell] = Letter::BLANK;
                cell_set::insert(empty, cell);
                cell_set::remove(holding, 64 * self.blocks * letter.index() + cell);
            }
        }
        self.uses[slot.direction.index()] -= 1;
    }

    /// Takes off every word that uses `cell`.
    pub fn lift_at(&mut self, cell: usize) {
        for word in 0..self.slots.len() {
            if !self.is_used(cell) {
                break;
            }
            if self.slots[word].is_some_and(|slot| slot.covers(self.frame, cell)) {
                self.lift(word);
            }
        }
    }

    /// Takes off the words at a random cell within `reach` rows and columns of `centre`.
    pub fn lift_near(&mut self, centre: usize, reach: usize, rng: &mut Rng) {
        let mut near = |middle: usize, count: usize| {
            let (low, high) = (middle.saturating_sub(reach), (middle + reach).min(count - 1));
            low + rng.index(high - low + 1)
        };
        let Frame { rows, cols } = self.frame;
        self.lift_at(near(centre / cols, rows) * cols + near(centre % cols, cols));
    }
}

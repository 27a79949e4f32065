//! Bit-parallel matching (shift-and): finds every place for a word in one direction at once, by
//! shifting whole sets of cells.

use crate::text::Letter;
use crate::wordsearch::{Frame, MAX_SIDE};
use std::hint::select_unpredictable;
use wide::u64x2;

const MAX_BLOCKS: usize = MAX_SIDE * MAX_SIDE / 64;

/// Where a word can go, as the lowest cell of each slot.
pub struct Starts {
    legal: [u64; MAX_BLOCKS],
    crossing: [u64; MAX_BLOCKS],
    blocks: usize,
}

/// What a sweep reads from the board.
pub struct Sweep<'a> {
    pub blocks: usize,
    pub empty: &'a [u64],
    /// The cells whose next cell on the axis is not over a side of the frame.
    pub continuing: &'a [u64],
    /// The cells that hold each letter, `blocks` apiece.
    pub holding: &'a [u64],
    pub step: usize,
    pub is_backward: bool,
}

/// How many blocks of 64 bits a set of cells takes. Each of these has an unrolled sweep.
pub fn blocks_for(frame: Frame) -> usize {
    match frame.area().div_ceil(64) {
        // Only the largest sweep can step over a whole block.
        _ if frame.cols >= 63 => MAX_BLOCKS,
        blocks @ (1 | 2) => blocks,
        3..=4 => 4,
        5..=7 => 7,
        8..=16 => 16,
        _ => MAX_BLOCKS,
    }
}

impl Starts {
    pub fn new() -> Self {
        Self { legal: [0; MAX_BLOCKS], crossing: [0; MAX_BLOCKS], blocks: 0 }
    }

    /// The slots in which every cell is empty or holds the right letter.
    pub fn legal(&mut self) -> &mut [u64] {
        &mut self.legal[..self.blocks]
    }

    /// The legal slots that share a cell with another word.
    pub fn crossing(&mut self) -> &mut [u64] {
        &mut self.crossing[..self.blocks]
    }

    /// The crossing slots if they are preferred and there is one, or else the legal ones.
    #[inline]
    pub fn choices(&self, prefers_crossing: bool) -> &[u64] {
        let any = self.crossing[..self.blocks].iter().fold(0, |any, block| any | block);
        &select_unpredictable(prefers_crossing & (any != 0), &self.crossing, &self.legal)
            [..self.blocks]
    }

    #[inline]
    pub fn find(&mut self, word: &[Letter], sweep: &Sweep) {
        self.blocks = sweep.blocks;
        match sweep.blocks {
            1 => self.find_in::<1, 0>(word, sweep),
            2 => self.find_in::<2, 0>(word, sweep),
            4 => self.find_in::<4, 0>(word, sweep),
            7 => self.find_in::<7, 0>(word, sweep),
            16 => self.find_in::<16, 0>(word, sweep),
            _ if sweep.step < 64 => self.find_in::<MAX_BLOCKS, 0>(word, sweep),
            _ => self.find_in::<MAX_BLOCKS, 1>(word, sweep),
        }
    }

    /// Walks from the far end of the slot: a run starts at a cell if the cell suits its letter and
    /// the rest of the run starts one step on. A step is `SKIP` blocks and some bits.
    #[inline]
    fn find_in<const BLOCKS: usize, const SKIP: usize>(&mut self, word: &[Letter], sweep: &Sweep) {
        let (empty, continuing) = (&sweep.empty[..BLOCKS], &sweep.continuing[..BLOCKS]);
        let holding = |from_end: usize| {
            let forward = word.len() - 1 - from_end;
            let letter = word[select_unpredictable(sweep.is_backward, from_end, forward)];
            &sweep.holding[letter.index() * BLOCKS..][..BLOCKS]
        };
        let (down, up) = ((sweep.step % 64) as u32, 63 - (sweep.step % 64) as u32);
        // One lane holds the legal starts, and the other those whose cells are all empty.
        let open: [u64x2; BLOCKS] = std::array::from_fn(|index| u64x2::splat(empty[index]));
        let suiting = |index: usize, same: &[u64]| open[index] | u64x2::from([same[index], 0]);
        let last = holding(0);
        let mut runs: [u64x2; BLOCKS] = std::array::from_fn(|index| suiting(index, last));
        for from_end in 1..word.len() {
            let same = holding(from_end);
            for index in 0..BLOCKS {
                let mut stepped = runs.get(index + SKIP).map_or(u64x2::ZERO, |&low| low >> down);
                if let Some(&high) = runs.get(index + SKIP + 1) {
                    stepped |= (high + high) << up;
                }
                runs[index] = stepped & suiting(index, same) & u64x2::splat(continuing[index]);
            }
        }
        for (index, run) in runs.into_iter().enumerate() {
            let [legal, clear] = run.to_array();
            (self.legal[index], self.crossing[index]) = (legal, legal & !clear);
        }
    }
}

//! Ruin and recreate (Schrimpf and others, 2000). Each round takes a few words out of the layout,
//! with those that hung on them, and puts each back where it crosses most and grows the grid
//! least. A round is kept unless it is worse by more than a threshold, which falls to nothing.

use super::board::{Board, Bounds, Spot};
use crate::crossword::{grid::Grid, words::Word};
use crate::sort::CompactSort;
use crate::{Budget, Result, Rng};

const ROUNDS: i32 = 450;
/// While a word is left out, the whole search is run again, up to this many words in all.
const MOST_WORDS_SEARCHED: usize = 1_000;
/// What a layout's cost counts, in cells of area.
const CROSSING_WORTH: i32 = 22;
const MISSING_WORD_COST: i32 = 10_000;
const FIRST_THRESHOLD: i32 = 40;
/// Varies the choice between spots that are nearly as good.
const SPOT_NOISE: u32 = 12;
const MOST_REMOVED: u32 = 4;

#[derive(Clone, Default)]
pub struct Layout {
    /// Indexes of words. Each crosses one that comes before it.
    placed: Vec<(usize, Spot)>,
    pub missing: Vec<usize>,
    bounds: Option<Bounds>,
    cost: i32,
}

impl Layout {
    pub fn to_grid(&self, words: &[&Word]) -> Grid {
        let Some(bounds) = self.bounds else { return Grid::blank(0, 0) };
        let (rows, cols) = bounds.size();
        let mut grid = Grid::blank(rows as usize, cols as usize);
        for &(word, spot) in &self.placed {
            for (step, &letter) in words[word].letters.iter().enumerate() {
                let Spot { row, col, .. } = spot.advanced(step as i32);
                let index = grid.index(((row - bounds.top) as usize, (col - bounds.left) as usize));
                grid.cells[index] = letter;
            }
        }
        grid
    }
}

pub struct Search<'a> {
    words: &'a [&'a Word],
    /// The most rows and columns. Every word fits along one of them.
    most: (i32, i32),
    board: Board,
    rng: &'a mut Rng,
}

impl<'a> Search<'a> {
    pub fn new(
        words: &'a [&'a Word],
        letter_count: usize,
        (rows, cols): (usize, usize),
        rng: &'a mut Rng,
    ) -> Self {
        Self { words, most: (rows as i32, cols as i32), board: Board::new(letter_count), rng }
    }

    /// The best layout found. A whole one that `is_new` comes before any that is not.
    pub fn run(
        &mut self,
        is_patient: bool,
        is_new: &dyn Fn(&Layout) -> bool,
        budget: &mut Budget,
    ) -> Result<Layout> {
        const REPEAT_COST: i32 = MISSING_WORD_COST / 2;
        let mut best = Layout { cost: i32::MAX, ..Layout::default() };
        let tries = if is_patient { MOST_WORDS_SEARCHED.div_ceil(self.words.len()) } else { 1 };
        for _ in 0..tries {
            let mut current = self.recreate(Vec::new(), (0..self.words.len()).collect(), budget)?;
            for rounds_left in (0..ROUNDS).rev() {
                let (kept, removed) = self.ruin(&current);
                let next = self.recreate(kept, removed, budget)?;
                if next.cost < best.cost {
                    let cost = next.cost + if is_new(&next) { 0 } else { REPEAT_COST };
                    if cost < best.cost {
                        best = Layout { cost, ..next.clone() };
                    }
                }
                if next.cost <= current.cost + FIRST_THRESHOLD * rounds_left / ROUNDS {
                    current = next;
                }
            }
            if best.missing.is_empty() {
                break;
            }
        }
        Ok(best)
    }

    /// Takes out a few words, and sometimes all those that touch one side of the grid.
    fn ruin(&mut self, layout: &Layout) -> (Vec<(usize, Spot)>, Vec<usize>) {
        let (mut kept, mut removed) = (layout.placed.clone(), layout.missing.clone());
        let side = self.rng.below(8);
        let reach = |&(word, spot): &(usize, Spot)| {
            let end = spot.advanced(self.words[word].letters.len() as i32 - 1);
            [-spot.row, -spot.col, end.row, end.col].get(side as usize).copied()
        };
        if let Some(edge) = kept.iter().filter_map(reach).max() {
            let on_edge = kept.extract_if(.., |placed| reach(placed) == Some(edge));
            removed.extend(on_edge.map(|(word, _)| word));
        }
        for _ in 0..self.rng.between(1, MOST_REMOVED).min(kept.len() as u32) {
            removed.push(kept.remove(self.rng.index(kept.len())).0);
        }
        (kept, removed)
    }

    fn recreate(
        &mut self,
        mut kept: Vec<(usize, Spot)>,
        mut missing: Vec<usize>,
        budget: &mut Budget,
    ) -> Result<Layout> {
        let mut placed = Vec::with_capacity(self.words.len());
        self.board.clear();
        budget.spend(20 * self.words.len() as u32)?;
        self.restore(&mut kept, &mut placed);
        missing.extend(kept.iter().map(|&(word, _)| word));
        // Roughly longest first: short words still find room later.
        let noise: Vec<_> = self.words.iter().map(|_| self.rng.index(6)).collect();
        missing.sort_compact(|&word| usize::MAX - self.words[word].letters.len() - noise[word]);
        loop {
            let count = placed.len();
            for word in std::mem::take(&mut missing) {
                budget.spend(20 * placed.len() as u32)?;
                let spot =
                    if placed.is_empty() { self.first_spot(word) } else { self.best_spot(word) };
                match spot {
                    Some(spot) => self.place(word, spot, &mut placed),
                    None => missing.push(word),
                }
            }
            if missing.is_empty() || placed.len() == count {
                break;
            }
        }
        let Board { bounds, crossings, .. } = self.board;
        let cost = size_cost(bounds) - CROSSING_WORTH * crossings
            + MISSING_WORD_COST * missing.len() as i32;
        Ok(Layout { placed, missing, bounds: Some(bounds), cost })
    }

    /// Puts back the words of `kept` that still hold together, and leaves the others in it.
    fn restore(&mut self, kept: &mut Vec<(usize, Spot)>, placed: &mut Vec<(usize, Spot)>) {
        let Some(&(_, first)) = kept.first() else { return };
        let (down, right) = (Spot::FIRST.row - first.row, Spot::FIRST.col - first.col);
        loop {
            let count = placed.len();
            kept.retain(|&(word, spot)| {
                let spot = Spot { row: spot.row + down, col: spot.col + right, ..spot };
                let holds = placed.is_empty()
                    || self.board.crossings_at(&self.words[word].letters, spot) > 0;
                if holds {
                    self.place(word, spot, placed);
                }
                !holds
            });
            if placed.len() == count {
                return;
            }
        }
    }

    fn place(&mut self, word: usize, spot: Spot, placed: &mut Vec<(usize, Spot)>) {
        self.board.place(&self.words[word].letters, spot);
        placed.push((word, spot));
    }

    fn first_spot(&mut self, word: usize) -> Option<Spot> {
        let len = self.words[word].letters.len() as i32;
        let is_down = len > self.most.1 || (len <= self.most.0 && self.rng.below(2) == 0);
        Some(Spot { is_down, ..Spot::FIRST })
    }

    fn best_spot(&mut self, word: usize) -> Option<Spot> {
        let letters = &self.words[word].letters;
        let mut best = (i32::MAX, None);
        for (step, &letter) in letters.iter().enumerate() {
            for anchor in self.board.anchors(letter) {
                let spot = anchor.advanced(-(step as i32));
                let bounds = self.board.bounds.with(spot, letters.len());
                let (rows, cols) = bounds.size();
                if rows > self.most.0 || cols > self.most.1 {
                    continue;
                }
                let crossings = self.board.crossings_at(letters, spot);
                if crossings > 0 {
                    let noise = self.rng.below(SPOT_NOISE) as i32;
                    let cost = size_cost(bounds) - 2 * CROSSING_WORTH * crossings + noise;
                    if cost < best.0 {
                        best = (cost, Some(spot));
                    }
                }
            }
        }
        best.1
    }
}

/// The area, and a little more for a grid that is far from square and would print small.
fn size_cost(bounds: Bounds) -> i32 {
    let (rows, cols) = bounds.size();
    rows * cols + (rows - cols).pow(2) / 3
}

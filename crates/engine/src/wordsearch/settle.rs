//! Fills a layout and clears it of flaws. Those that no filler can remove come from words that
//! meet, so the words there are lifted and placed again.

use super::filler::Filler;
use super::geometry::Slot;
use super::inspect::{Flaw, Inspection, Lookout};
use super::layout::Search;
use super::text::{Letter, Letters};
use crate::Result;

/// What a layout that cannot be mended costs, in rounds.
const ROUNDS_PER_FAILURE: usize = 12;
/// One round in this many, while none gains, starts again from an empty board.
const FRESH_EVERY: usize = 4;

/// With more flaws than this, a fresh layout is unlikely to be better.
const FEW_FLAWS: usize = 4;

/// A full grid.
pub struct Draft {
    pub cells: Vec<Letter>,
    pub slots: Vec<Option<Slot>>,
    pub flaws: Vec<Flaw>,
}

/// What a layout is finished with.
pub struct Finish<'a> {
    pub letters: &'a Letters,
    pub filler: &'a Filler,
    pub lookout: &'a Lookout,
}

impl Finish<'_> {
    /// The first draft with no flaw, or the one with the fewest.
    pub fn settle(&self, mut search: Search) -> Result<Draft> {
        let (cells, flaws) = self.fill(&mut search)?;
        if flaws.is_empty() {
            return Ok(Draft { cells, slots: search.board.slots, flaws });
        }
        let attempts = search.job.attempts as usize;
        let patience = |flaws: &[Flaw]| 1 + 2 * attempts / flaws.len().div_ceil(4).max(1);
        let (mut rounds_left, mut stalls) = (patience(&flaws), 0);
        let mut best = Draft { cells, slots: search.board.slots.clone(), flaws };
        let mut best_board = search.board.clone();
        while rounds_left > 0 && !best.flaws.is_empty() {
            stalls += 1;
            if stalls % FRESH_EVERY == 0 && best.flaws.len() <= FEW_FLAWS {
                search.board.clear();
            } else {
                lift_flawed_words(&mut search, &best.flaws, stalls);
            }
            let is_mended = search.mend()?;
            rounds_left =
                rounds_left.saturating_sub(if is_mended { 1 } else { ROUNDS_PER_FAILURE });
            if is_mended {
                let (cells, flaws) = self.fill(&mut search)?;
                if flaws.len() < best.flaws.len() {
                    (rounds_left, stalls) = (patience(&flaws), 0);
                }
                if flaws.len() <= best.flaws.len() {
                    best = Draft { cells, slots: search.board.slots.clone(), flaws };
                    best_board.copy_from(&search.board);
                }
            }
            search.board.copy_from(&best_board);
        }
        Ok(best)
    }

    /// The board's cells with the empty ones filled, and the flaws that filler cannot remove.
    #[inline]
    fn fill(&self, search: &mut Search) -> Result<(Vec<Letter>, Vec<Flaw>)> {
        let Search { job, board, rng, budget, .. } = search;
        let mut cells = board.cells.clone();
        budget.spend(cells.len() as u32)?;
        match job.mystery {
            Some(word) => {
                board.empty_cells().zip(word).for_each(|(cell, &letter)| cells[cell] = letter)
            }
            None => board.empty_cells().for_each(|cell| cells[cell] = self.filler.draw(rng)),
        }
        let mut inspection =
            Inspection::new(self.lookout, board.frame, &board.slots, &cells, self.letters);
        let mut flaws = inspection.flaws(budget)?;
        if !flaws.is_empty() && job.mystery.is_none() {
            inspection.repair(&mut flaws, &mut cells, (self.filler, self.letters), rng, budget)?;
        }
        Ok((cells, flaws))
    }
}

/// Lifts the words at one cell of some of the flaws, and more around it the longer that has failed.
fn lift_flawed_words(search: &mut Search, flaws: &[Flaw], stalls: usize) {
    let Search { board, rng, .. } = search;
    for _ in 0..flaws.len().div_ceil(4).min(8) {
        let slot = flaws[rng.index(flaws.len())].slot;
        let cell = slot.cells(board.frame).nth(rng.index(slot.len())).unwrap_or_default();
        let extra = usize::from(!board.is_used(cell)) + rng.index(1 + stalls.min(12) / 3);
        board.lift_at(cell);
        (0..extra).for_each(|_| board.lift_near(cell, 2, rng));
    }
}

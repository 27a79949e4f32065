//! Randomised greedy placement, with restarts: longest first, each word takes a direction by quota,
//! then any legal slot in it, each as likely as another.

use super::{Search, cell_set};
use crate::Result;
use crate::wordsearch::geometry::Slot;

/// How many fresh starts a list gets before it counts as crowded.
const TRIES: u32 = 12;
/// How many of those are also given up when no two words cross.
const TRIES_FOR_A_CROSSING: u32 = 3;

impl Search<'_, '_> {
    /// Places every required word on an empty board, or leaves it empty.
    pub fn place_randomly(&mut self) -> Result<bool> {
        let Self { problem, .. } = *self;
        let letters = problem.letters;
        if letters > self.board.empty_count {
            return Ok(false);
        }
        // Crossing at every chance would bunch a roomy grid's words around the first one.
        let is_roomy = 2 * letters < self.board.empty_count;
        for attempt in 0..TRIES {
            let crossing_quarters = if is_roomy && attempt == 0 { 2 } else { 4 };
            if self.place_waiting(crossing_quarters)? && self.is_mixed() {
                let has_crossing = self.board.used_count() < letters;
                if has_crossing || problem.order.len() < 3 || attempt >= TRIES_FOR_A_CROSSING {
                    return Ok(true);
                }
            }
            self.board.clear();
        }
        Ok(false)
    }

    /// Places the waiting words, and stops at one that has no slot. Each word tries to cross
    /// another with a chance of `crossing_quarters` in four.
    pub(super) fn place_waiting(&mut self, crossing_quarters: u32) -> Result<bool> {
        for word in self.problem.order.iter().map(|&word| usize::from(word)) {
            if self.board.slots[word].is_none() && !self.place_word(word, crossing_quarters)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn place_word(&mut self, word: usize, crossing_quarters: u32) -> Result<bool> {
        let Self { problem, board, rng, budget, starts, .. } = self;
        let prefers_crossing = rng.below(4) < crossing_quarters;
        let mut odds = problem.quotas.odds(&board.uses, problem.order.len());
        while let Some(direction) = odds.draw(rng) {
            budget.spend(board.sweep(word, direction, starts))?;
            loop {
                let choices = starts.choices(prefers_crossing);
                let Some(low) = cell_set::choose(choices, rng) else { break };
                let slot = Slot::new(low, problem.words[word].len(), direction);
                if !cell_set::contains(starts.crossing(), low) || board.is_distinct(slot) {
                    board.place(word, slot);
                    return Ok(true);
                }
                cell_set::remove(starts.crossing(), low);
                cell_set::remove(starts.legal(), low);
                budget.spend(problem.words.len() as u32)?;
            }
        }
        Ok(false)
    }
}

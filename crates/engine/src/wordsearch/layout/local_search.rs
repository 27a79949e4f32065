//! Ruin-and-recreate local search, for crowded lists. Words go where they overlap most. Then, step
//! by step, a few are removed and put back, and the change is kept unless it is worse.

use super::{Search, cell_set};
use crate::Result;
use crate::wordsearch::geometry::Slot;

/// Steps without progress, for each of `maxAttemptsPerWord`, while one word is left over.
const STEPS_PER_ATTEMPT: u64 = 100;
/// One step in this many is kept even though it is worse, to get out of dead ends.
const WORSE_ONE_IN: u32 = 40;

/// How far a layout is from done. Zero is done, and one is done on a single axis.
pub type Cost = usize;
const UNMIXED: Cost = 1;
/// A required family of directions weighs more than a word, so the search gets one and keeps it.
const MISSING_FAMILY: Cost = 32;

impl Search<'_, '_> {
    /// Completes the layout. If that fails, the board holds the best attempt.
    pub fn local_search(&mut self) -> Result<bool> {
        if !self.reinsert()? {
            return Ok(false);
        }
        let mut cost = self.cost();
        if cost == 0 {
            return Ok(true);
        }
        let (mut kept, mut best) = (self.board.clone(), self.board.clone());
        let (mut best_cost, mut steps_left) = (cost, self.patience());
        while steps_left > 0 && best_cost > 0 {
            steps_left -= 1;
            self.budget.spend((self.board.cells.len() + self.problem.words.len()) as u32 / 8)?;
            self.remove_some()?;
            self.reinsert()?;
            let new_cost = self.cost();
            if new_cost > cost && (new_cost > cost + 8 || self.rng.below(WORSE_ONE_IN) > 0) {
                self.board.copy_from(&kept);
                continue;
            }
            cost = new_cost;
            kept.copy_from(&self.board);
            if cost < best_cost {
                best.copy_from(&self.board);
                (best_cost, steps_left) = (cost, self.patience());
            }
        }
        self.board = best;
        Ok(best_cost <= UNMIXED)
    }

    pub(super) fn cost(&self) -> Cost {
        let left_over: usize = self.waiting().map(|word| 2 + self.problem.words[word].len()).sum();
        2 * (left_over + self.cells_off())
            + MISSING_FAMILY * self.missing_families()
            + usize::from(!self.is_mixed())
    }

    fn missing_families(&self) -> usize {
        self.problem.quotas.missing_families(&self.board.uses)
    }

    /// By how many the empty cells outnumber the mystery word's letters, or fall short of them.
    fn cells_off(&self) -> usize {
        self.problem.mystery.map_or(0, |mystery| self.board.empty_count.abs_diff(mystery.len()))
    }

    /// How many steps to wait for the next gain. A layout that is nearly done earns many.
    fn patience(&self) -> u64 {
        let attempts = u64::from(self.problem.attempts);
        let faults = self.waiting().count() + self.missing_families();
        match (faults + self.cells_off().div_ceil(6)) as u64 {
            0 => attempts,
            distance => attempts + attempts * STEPS_PER_ATTEMPT / distance.pow(3),
        }
    }

    /// Puts back what it can. It gives up on a list that is far too long for the board.
    fn reinsert(&mut self) -> Result<bool> {
        let mut failures_left = 3 + self.problem.order.len() / 12;
        for word in self.problem.order.iter().map(|&word| usize::from(word)) {
            if self.board.slots[word].is_some() {
                continue;
            }
            // A mystery grid may need its words to cover more cells, not fewer.
            let spreads = self.problem.mystery.is_some() && self.rng.below(2) == 0;
            let is_placed =
                if spreads { self.place_word(word, 0)? } else { self.place_overlapping(word)? };
            if !is_placed {
                let Some(fewer) = failures_left.checked_sub(1) else { return Ok(false) };
                failures_left = fewer;
            }
        }
        if self.pool.is_some() && self.waiting().next().is_none() {
            self.draw_from_pool()?;
        }
        Ok(true)
    }

    /// Places `word` where it shares the most cells, or failing that anywhere.
    fn place_overlapping(&mut self, word: usize) -> Result<bool> {
        let Self { problem, board, rng, budget, starts, .. } = self;
        let (mut best, mut best_score, mut has_room) = (None, 0, false);
        for direction in problem.quotas.directions() {
            budget.spend(board.sweep(word, direction, starts))?;
            has_room |= starts.legal().iter().any(|&block| block != 0);
            let is_wanted = u32::from(problem.quotas.wants(direction, &board.uses));
            for low in cell_set::cells(starts.crossing()) {
                budget.spend(2)?;
                let slot = Slot::new(low, problem.words[word].len(), direction);
                let merit = 2 * board.shared(slot).count_ones() + is_wanted;
                let score = merit << 16 | rng.next_u32() >> 16;
                if score > best_score && board.is_distinct(slot) {
                    (best, best_score) = (Some(slot), score);
                }
            }
        }
        match best {
            Some(slot) => board.place(word, slot),
            None => return Ok(has_room && self.place_word(word, 0)?),
        }
        Ok(true)
    }

    /// Makes a hole in the layout where one is most likely to help.
    fn remove_some(&mut self) -> Result<()> {
        let waiting = self.waiting().count();
        if waiting > 0 {
            let rank = self.rng.index(waiting);
            let word = self.waiting().nth(rank);
            return word.map_or(Ok(()), |word| self.force_in(word));
        }
        if (self.cells_off() == 0 || self.missing_families() > 0) && !self.problem.order.is_empty()
        {
            let word = self.problem.order[self.rng.index(self.problem.order.len())].into();
            self.board.lift(word);
            return self.force_in(word);
        }
        let has_holes =
            self.problem.mystery.is_some_and(|word| self.board.empty_count > word.len());
        let hole = if has_holes { self.board.random_empty_cell(&mut self.rng) } else { None };
        let centre = hole.unwrap_or_else(|| self.rng.index(self.board.cells.len()));
        for reach in [1, 1, 2, 2].into_iter().take(2 + self.rng.index(3)) {
            self.board.lift_near(centre, reach, &mut self.rng);
        }
        Ok(())
    }

    /// Forces `word` into a random slot, and lifts the words that are in its way.
    fn force_in(&mut self, word: usize) -> Result<()> {
        let Self { problem, board, rng, budget, starts, .. } = self;
        let letters = problem.words[word];
        let mut odds = problem.quotas.odds_when_forced(&board.uses);
        while let Some(direction) = odds.draw(rng) {
            budget.spend(board.sweep_outline(word, direction, starts))?;
            let Some(low) = cell_set::choose(starts.legal(), rng) else { continue };
            let slot = Slot::new(low, letters.len(), direction);
            for (cell, &letter) in slot.cells(board.frame).zip(letters) {
                if board.cells[cell] != letter {
                    board.lift_at(cell);
                }
            }
            if !board.is_distinct(slot) {
                slot.cells(board.frame).for_each(|cell| board.lift_at(cell));
            }
            board.place(word, slot);
            break;
        }
        Ok(())
    }
}

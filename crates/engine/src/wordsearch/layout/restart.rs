//! Restarts of the local search, from an empty board and then from first-fit-decreasing packings.

use super::{Search, cell_set};
use crate::Result;
use crate::wordsearch::geometry::{Direction, Slot};

/// Searches from an empty board, before those from a packing.
const FRESH_STARTS: usize = 2;

impl Search<'_, '_> {
    /// Searches again from other beginnings. If all fail, the board holds the best attempt.
    #[cold]
    pub(super) fn restart(&mut self) -> Result<bool> {
        let Self { problem, .. } = *self;
        let room = self.board.cell_count.saturating_sub(problem.mystery.map_or(0, <[_]>::len));
        // More letters than cells may fit by crossing, but seldom enough to pay for these searches.
        if 100 * problem.letters > 103 * room {
            return Ok(false);
        }
        let (mut best, mut best_cost) = (self.board.clone(), self.cost());
        let mut straight = problem.quotas.directions().filter(|direction| !direction.is_diagonal());
        let first = straight.next();
        let second = straight.find(|other| first.is_some_and(|first| first.axis() != other.axis()));
        let packings = first.into_iter().chain(second).map(Some);
        for packing in [None; FRESH_STARTS].into_iter().chain(packings) {
            self.board.clear();
            packing.map_or(Ok(()), |direction| self.first_fit(direction))?;
            if self.local_search()? {
                return Ok(true);
            }
            if self.cost() < best_cost {
                (best, best_cost) = (self.board.clone(), self.cost());
            }
        }
        self.board = best;
        Ok(false)
    }

    /// Puts each word in the first place that it fits in one direction.
    /// Words nearly as long as the side may fit in no other way.
    fn first_fit(&mut self, direction: Direction) -> Result<()> {
        let Self { problem, board, budget, starts, .. } = self;
        for word in problem.order.iter().map(|&word| usize::from(word)) {
            budget.spend(board.sweep(word, direction, starts))?;
            let mut slots = cell_set::cells(starts.legal())
                .map(|low| Slot::new(low, problem.words[word].len(), direction));
            if let Some(slot) = slots.find(|&slot| board.is_distinct(slot)) {
                board.place(word, slot);
            }
        }
        Ok(())
    }
}

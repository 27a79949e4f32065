//! Second chances for a list that has room, and that one search did not fit.

use super::{Search, cell_set};
use crate::Result;
use crate::wordsearch::geometry::{Direction, Slot};

/// Searches from an empty board, before those from shelves.
const FRESH_STARTS: usize = 2;

impl Search<'_, '_> {
    /// Searches again from other beginnings. If all fail, the board holds the nearest miss.
    #[cold]
    pub(super) fn start_afresh(&mut self) -> Result<bool> {
        let Self { job, .. } = *self;
        let room = self.board.cell_count.saturating_sub(job.mystery.map_or(0, <[_]>::len));
        // More letters than cells may fit by crossing, but seldom enough to pay for these searches.
        if 100 * job.letters > 103 * room {
            return Ok(false);
        }
        let (mut best, mut best_cost) = (self.board.clone(), self.cost());
        let mut straight = job.mix.directions().filter(|direction| !direction.is_diagonal());
        let first = straight.next();
        let second = straight.find(|other| first.is_some_and(|first| first.axis() != other.axis()));
        let shelves = first.into_iter().chain(second).map(Some);
        for shelf in [None; FRESH_STARTS].into_iter().chain(shelves) {
            self.board.clear();
            shelf.map_or(Ok(()), |direction| self.shelve(direction))?;
            if self.squeeze()? {
                return Ok(true);
            }
            if self.cost() < best_cost {
                (best, best_cost) = (self.board.clone(), self.cost());
            }
        }
        self.board = best;
        Ok(false)
    }

    /// Puts each word in the first place that it fits in one direction, as books go on shelves.
    /// Words nearly as long as the side may fit in no other way.
    fn shelve(&mut self, direction: Direction) -> Result<()> {
        let Self { job, board, budget, starts, .. } = self;
        for word in job.order.iter().map(|&word| usize::from(word)) {
            budget.spend(board.sweep(word, direction, starts))?;
            let mut slots = cell_set::cells(starts.legal())
                .map(|low| Slot::new(low, job.words[word].len(), direction));
            if let Some(slot) = slots.find(|&slot| board.is_distinct(slot)) {
                board.place(word, slot);
            }
        }
        Ok(())
    }
}

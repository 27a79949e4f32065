//! Puts the words on a board. A roomy list is placed at random (`random`). A crowded one goes to a
//! local search (`local_search`), which also finds the exact cover that a mystery word needs.

mod board;
mod cell_set;
mod local_search;
mod pool;
mod quotas;
mod random;
mod restart;
mod sweep;

pub use board::Board;
pub use quotas::Quotas;

use super::outline::Outline;
use crate::text::Letter;
use crate::{Budget, Result, Rng};
use pool::Pool;
use sweep::Starts;

/// What to place. It is the same at every size.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// The required words, then those that may be drawn.
    pub words: &'a [&'a [Letter]],
    /// The numbers of the required words, longest first.
    pub order: &'a [u16],
    /// How many letters the required words have in all.
    pub letters: usize,
    /// One more than the highest letter number.
    pub letter_count: usize,
    pub quotas: Quotas,
    /// The letters that the unused cells must spell.
    pub mystery: Option<&'a [Letter]>,
    /// The caller's `maxAttemptsPerWord`.
    pub attempts: u32,
    pub seed: u32,
}

impl Problem<'_> {
    /// How many letters the longest required word has.
    pub fn longest(&self) -> usize {
        self.order.first().map_or(0, |&word| self.words[usize::from(word)].len())
    }
}

/// The search for a layout on one board.
pub struct Search<'a, 'b> {
    pub problem: &'a Problem<'a>,
    pub board: Board<'a>,
    pub rng: Rng,
    pub budget: &'a mut Budget<'b>,
    starts: Starts,
    pool: Option<Pool>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// Each search starts from the seed, so a grid that grew is the one that its size would give.
    #[inline]
    pub fn new(problem: &'a Problem<'a>, outline: &Outline, budget: &'a mut Budget<'b>) -> Self {
        let mut rng = Rng::new(problem.seed);
        // The first draw chooses the size of a difficulty.
        rng.next_u32();
        let pool = problem.mystery.map(|_| Pool::new(problem, outline.frame));
        Self {
            problem,
            board: Board::new(problem, outline),
            rng,
            budget,
            starts: Starts::new(),
            pool,
        }
    }

    /// Lays out an empty board. If that fails, the board holds the best attempt.
    pub fn arrange(&mut self) -> Result<bool> {
        let is_placed = self.place_randomly()?;
        Ok(is_placed && self.problem.mystery.is_none() || self.local_search()? || self.restart()?)
    }

    /// Completes a layout from which words were lifted.
    pub fn complete(&mut self) -> Result<bool> {
        let is_placed = self.place_waiting(0)? && self.is_mixed();
        Ok(is_placed && self.problem.mystery.is_none() || self.local_search()?)
    }

    /// The required words that are not on the board, longest first.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        let words = self.problem.order.iter().map(|&word| usize::from(word));
        words.filter(|&word| self.board.slots[word].is_none())
    }

    /// Whether the words cover too little of a mystery grid, so that a larger one cannot help.
    pub fn lacks_letters(&self) -> bool {
        let has_holes =
            self.problem.mystery.is_some_and(|word| self.board.empty_count > word.len());
        has_holes && self.waiting().next().is_none()
    }

    fn is_mixed(&self) -> bool {
        self.problem.quotas.is_mixed(&self.board.uses)
    }
}

//! Puts the words on a board. A roomy list is scattered at random; a crowded one is squeezed in by
//! a local search, which also finds the exact cover that a mystery word needs.

mod board;
mod cell_set;
mod mix;
mod pool;
mod restart;
mod scatter;
mod squeeze;
mod sweep;

pub use board::Board;
pub use mix::Mix;

use super::{outline::Outline, text::Letter};
use crate::{Budget, Result, Rng};
use pool::Pool;
use sweep::Starts;

/// What to place. It is the same at every size.
pub struct Job<'a> {
    /// The required words, then those that may be drawn.
    pub words: &'a [&'a [Letter]],
    /// The numbers of the required words, longest first.
    pub order: &'a [u16],
    /// How many letters the required words have in all.
    pub letters: usize,
    /// One more than the highest letter number.
    pub letter_count: usize,
    pub mix: Mix,
    /// The letters that the unused cells must spell.
    pub mystery: Option<&'a [Letter]>,
    /// The caller's `maxAttemptsPerWord`.
    pub attempts: u32,
    pub seed: u32,
}

impl Job<'_> {
    /// How many letters the longest required word has.
    pub fn longest(&self) -> usize {
        self.order.first().map_or(0, |&word| self.words[usize::from(word)].len())
    }
}

/// The search for a layout on one board.
pub struct Search<'a, 'b> {
    pub job: &'a Job<'a>,
    pub board: Board<'a>,
    pub rng: Rng,
    pub budget: &'a mut Budget<'b>,
    starts: Starts,
    pool: Option<Pool>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// Each search starts from the seed, so a grid that grew is the one that its size would give.
    #[inline]
    pub fn new(job: &'a Job<'a>, outline: &Outline, budget: &'a mut Budget<'b>) -> Self {
        let mut rng = Rng::new(job.seed);
        // The first draw chooses the size of a difficulty.
        rng.next_u32();
        let pool = job.mystery.map(|_| Pool::new(job, outline.frame));
        Self { job, board: Board::new(job, outline), rng, budget, starts: Starts::new(), pool }
    }

    /// Lays out an empty board. If that fails, the board holds the nearest miss.
    pub fn arrange(&mut self) -> Result<bool> {
        let is_scattered = self.scatter()?;
        Ok(is_scattered && self.job.mystery.is_none() || self.squeeze()? || self.start_afresh()?)
    }

    /// Completes a layout from which words were lifted.
    pub fn mend(&mut self) -> Result<bool> {
        let is_scattered = self.scatter_waiting(0)? && self.is_mixed();
        Ok(is_scattered && self.job.mystery.is_none() || self.squeeze()?)
    }

    /// The required words that are not on the board, longest first.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        let words = self.job.order.iter().map(|&word| usize::from(word));
        words.filter(|&word| self.board.slots[word].is_none())
    }

    /// Whether the words cover too little of a mystery grid, so that a larger one cannot help.
    pub fn lacks_letters(&self) -> bool {
        let has_holes = self.job.mystery.is_some_and(|word| self.board.empty_count > word.len());
        has_holes && self.waiting().next().is_none()
    }

    fn is_mixed(&self) -> bool {
        self.job.mix.is_mixed(&self.board.uses)
    }
}

//! Backtracking for any geometry, with the dom/wdeg order of Boussemart and others, and restarts.
//!
//! All the logic runs first, which settles every generated puzzle. Then the search branches on
//! constraints that have few options and have often failed. Until it has a solution it starts again
//! from time to time, because one bad early choice can otherwise hold a large grid for hours.

use super::matching::is_overcrowded;
use crate::sudoku::board::{Board, Singles};
use crate::sudoku::level::{DIABOLICAL, MEDIUM};
use crate::sudoku::reasoner::{Outcome, Reasoner};
use crate::sudoku::{Candidate, Grid, Technique};
use crate::{Budget, Result, Rng};

/// Dead ends allowed before the first restart. Each later run is allowed a quarter more.
const FIRST_PATIENCE: u64 = 32;

/// Calls `found` with up to `limit` solved boards, and returns how many.
pub fn enumerate(
    grid: &Grid,
    limit: usize,
    budget: &mut Budget,
    found: &mut dyn FnMut(&Board),
) -> Result<usize> {
    let mut reasoner = Reasoner::new(grid.geometry());
    match reasoner.solve(grid, DIABOLICAL, budget)? {
        Outcome::Broken => return Ok(0),
        Outcome::Stuck if is_overcrowded(&reasoner.board) => return Ok(0),
        Outcome::Done if limit > 0 => {
            found(&reasoner.board);
            return Ok(1);
        }
        Outcome::Stuck | Outcome::Done => {}
    }
    let failures = vec![1; reasoner.board.constraint_count()];
    Search { reasoner, failures, guesses: Vec::new(), rng: Rng::new(0) }.run(limit, budget, found)
}

struct Search {
    reasoner: Reasoner,
    /// For each constraint, one more than the dead ends that it caused.
    failures: Vec<u32>,
    /// The board was saved before each of these was placed.
    guesses: Vec<Candidate>,
    rng: Rng,
}

impl Search {
    fn run(
        &mut self,
        limit: usize,
        budget: &mut Budget,
        found: &mut dyn FnMut(&Board),
    ) -> Result<usize> {
        let (mut count, mut dead_ends, mut patience) = (0, 0, FIRST_PATIENCE);
        while count < limit {
            budget.spend(self.reasoner.board.size().cell_count() as u32)?;
            if let Some(constraint) = self.propagate(budget)? {
                let failures = &mut self.failures[constraint];
                *failures = failures.saturating_add(1);
                dead_ends += 1;
            } else if self.reasoner.board.is_solved() {
                found(&self.reasoner.board);
                count += 1;
            } else {
                if count == 0 && dead_ends > patience {
                    (dead_ends, patience) = (0, patience + patience / 4);
                    self.restart();
                }
                self.guess();
                continue;
            }
            let Some(guess) = self.guesses.pop() else { break };
            self.reasoner.board.undo();
            self.reasoner.board.eliminate(guess);
        }
        Ok(count)
    }

    /// Gives the constraint to blame, if the board has no solution.
    fn propagate(&mut self, budget: &mut Budget) -> Result<Option<usize>> {
        if let Err(contradiction) = self.reasoner.board.place_singles(Singles::All) {
            return Ok(Some(contradiction.constraint));
        }
        let tier = MEDIUM.with(&[Technique::InniesOuties, Technique::LargeInniesOuties]);
        if !self.reasoner.board.geometry().has_arithmetic()
            || self.reasoner.advance(tier, budget)? != Outcome::Broken
        {
            return Ok(None);
        }
        let size = self.reasoner.board.size();
        Ok(Some(self.guesses.last().map_or(0, |guess| guess.cell.index(size))))
    }

    fn restart(&mut self) {
        while self.guesses.pop().is_some() {
            self.reasoner.board.undo();
        }
    }

    fn guess(&mut self) {
        let (mut best, mut best_options, mut best_failures) = (0, 1, 0);
        for (constraint, &failures) in self.failures.iter().enumerate() {
            let options = self.reasoner.board.options(constraint).len() as u64;
            if options != 0 && options * best_failures < best_options * u64::from(failures) {
                (best, best_options, best_failures) = (constraint, options, failures.into());
            }
        }
        let options = self.reasoner.board.options(best);
        let guess = self.reasoner.board.candidate(best, options.nth(self.rng.index(options.len())));
        self.guesses.push(guess);
        self.reasoner.board.save();
        self.reasoner.board.place(guess);
    }
}

//! Applies a tier of techniques to a board until it is solved or they are stuck: constraint
//! propagation to a fixed point, simplest technique first.

use super::board::{Board, Singles};
use super::geometry::Geometry;
use super::level::{EASY, MEDIUM};
use super::technique::{Findings, arithmetic};
use super::{Candidate, Grid, Technique, Techniques};
use crate::{Budget, Result};
use std::sync::Arc;

/// Where reasoning ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The board is solved.
    Done,
    /// No technique of the tier applies.
    Stuck,
    /// The board has no solution.
    Broken,
}

/// A board, and what it took to get it this far.
pub struct Reasoner {
    pub board: Board,
    pub findings: Findings,
    pub used: Techniques,
}

impl Reasoner {
    pub fn new(geometry: Arc<Geometry>) -> Self {
        Self::on(Board::new(geometry), Findings::default())
    }

    pub fn on(board: Board, findings: Findings) -> Self {
        Self { board, findings, used: Techniques::EMPTY }
    }

    /// Starts again from `grid`, and reasons as far as `tier` goes.
    pub fn solve(&mut self, grid: &Grid, tier: Techniques, budget: &mut Budget) -> Result<Outcome> {
        self.used = Techniques::EMPTY;
        if self.board.load(grid).is_err() {
            return Ok(Outcome::Broken);
        }
        // The board places hidden singles ahead of every finder, and some finders here are easier.
        if self.board.geometry().has_arithmetic() {
            match self.advance(tier & EASY, budget)? {
                Outcome::Stuck => {}
                outcome => return Ok(outcome),
            }
        }
        self.advance(tier, budget)
    }

    /// Reasons as far as `tier` goes. Each round applies every instance of the simplest technique
    /// that has one, so that `used` does not depend on which is found first.
    pub fn advance(&mut self, tier: Techniques, budget: &mut Budget) -> Result<Outcome> {
        loop {
            budget.spend(self.board.size().cell_count() as u32)?;
            match self.board.place_singles(Singles::of(tier)) {
                Err(_) => return Ok(Outcome::Broken),
                Ok(None) => {}
                Ok(Some(Singles::Naked)) => self.used.insert(Technique::NakedSingle),
                Ok(Some(Singles::All)) => self.used.insert(Technique::HiddenSingle),
            }
            let is_solved = self.board.is_solved();
            let technique = if is_solved { None } else { self.find(tier, budget)? };
            let Some(technique) = technique else {
                if arithmetic::broken_rule(&self.board).is_some() {
                    return Ok(Outcome::Broken);
                }
                if is_solved && self.used != Techniques::EMPTY {
                    // The last cell is always one.
                    self.used.insert(Technique::NakedSingle);
                }
                return Ok(if is_solved { Outcome::Done } else { Outcome::Stuck });
            };
            self.used.insert(technique);
            for &candidate in &self.findings.eliminations {
                self.board.eliminate(candidate);
            }
        }
    }

    /// Like [`advance`](Self::advance) with the easy or medium tier, on clues of one solution.
    #[inline]
    pub fn follow_clues(&mut self, tier: Techniques, budget: &mut Budget) -> Result<()> {
        if self.board.geometry().has_arithmetic() {
            return self.advance(tier, budget).map(drop);
        }
        self.board.place_singles(Singles::of(tier)).expect("clues of one solution agree");
        Ok(())
    }

    /// Fills `findings` from the simplest technique beyond singles that eliminates something.
    pub fn find(&mut self, tier: Techniques, budget: &mut Budget) -> Result<Option<Technique>> {
        self.findings.clear();
        for technique in tier & Techniques::finders_for(self.board.geometry().variant()) {
            technique.find(&self.board, &mut self.findings, budget)?;
            if !self.findings.eliminations.is_empty() {
                return Ok(Some(technique));
            }
        }
        if tier.contains(Technique::TrialAndError)
            && let Some(Candidate { cell, digit }) = self.refute_one_of_a_pair(budget)?
        {
            self.findings.clear();
            self.findings.eliminate(cell, digit);
            return Ok(Some(Technique::TrialAndError));
        }
        Ok(None)
    }

    /// Whether `tier` drives the board to a contradiction once `assumption` is placed. Singles must
    /// have been placed, and the board is left as it was.
    pub fn refutes(
        &mut self,
        assumption: Candidate,
        tier: Techniques,
        budget: &mut Budget,
    ) -> Result<bool> {
        let used = self.used;
        self.board.save();
        self.board.place(assumption);
        let outcome = self.advance(tier, budget)?;
        self.board.undo();
        self.used = used;
        Ok(outcome == Outcome::Broken)
    }

    /// Trial and error, one level deep: in a cell with two candidates, the first that the medium
    /// tier refutes.
    ///
    /// This does not solve every puzzle. It is how diabolical ones other than the classic 9×9 are
    /// proved to have one solution without a search, whose time would have no useful bound.
    fn refute_one_of_a_pair(&mut self, budget: &mut Budget) -> Result<Option<Candidate>> {
        for index in 0..self.board.size().cell_count() {
            let cell = self.board.geometry().cells()[index];
            let pair = self.board.candidates(cell);
            for digit in pair.iter().filter(|_| pair.is_pair()) {
                if self.refutes(Candidate { cell, digit }, MEDIUM, budget)? {
                    return Ok(Some(Candidate { cell, digit }));
                }
            }
        }
        Ok(None)
    }
}

impl Singles {
    pub fn of(tier: Techniques) -> Self {
        if tier.contains(Technique::HiddenSingle) { Self::All } else { Self::Naked }
    }
}

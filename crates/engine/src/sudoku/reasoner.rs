//! Applies a tier of techniques to a board until it is solved or they are stuck.

use super::board::{Board, Singles};
use super::technique::{FINDERS, Findings, trial};
use super::{Grid, Level, Size, Technique, Techniques};
use crate::{Budget, Result};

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
    pub fn new(size: Size) -> Self {
        Self { board: Board::new(size), findings: Findings::default(), used: Techniques::EMPTY }
    }

    /// Starts again from `grid`, and reasons as far as `tier` goes.
    pub fn solve(&mut self, grid: &Grid, tier: Level, budget: &mut Budget) -> Result<Outcome> {
        self.used = Techniques::EMPTY;
        if self.board.load(grid).is_err() {
            return Ok(Outcome::Broken);
        }
        self.advance(tier, budget)
    }

    /// Reasons as far as `tier` goes. Each round applies every instance of the simplest technique that
    /// has one, so that `used` does not depend on which is found first.
    pub fn advance(&mut self, tier: Level, budget: &mut Budget) -> Result<Outcome> {
        loop {
            budget.spend(self.board.size().cell_count() as u32)?;
            match self.board.place_singles(Singles::of(tier)) {
                Err(_) => return Ok(Outcome::Broken),
                Ok(None) => {}
                Ok(Some(Singles::Naked)) => self.used.insert(Technique::NakedSingle),
                Ok(Some(Singles::All)) => self.used.insert(Technique::HiddenSingle),
            }
            if self.board.is_solved() {
                if self.used != Techniques::EMPTY {
                    // The last cell is always one.
                    self.used.insert(Technique::NakedSingle);
                }
                return Ok(Outcome::Done);
            }
            let Some(technique) = self.find(tier, budget)? else {
                return Ok(Outcome::Stuck);
            };
            self.used.insert(technique);
            for &candidate in &self.findings.eliminations {
                self.board.eliminate(candidate);
            }
        }
    }

    /// Fills `findings` from the simplest technique beyond singles that eliminates something.
    pub fn find(&mut self, tier: Level, budget: &mut Budget) -> Result<Option<Technique>> {
        self.findings.clear();
        for &(technique, find) in
            FINDERS.iter().take_while(|(technique, _)| technique.level() <= tier)
        {
            budget.spend(2 * self.board.size().cell_count() as u32)?;
            find(&self.board, &mut self.findings);
            if !self.findings.eliminations.is_empty() {
                return Ok(Some(technique));
            }
        }
        if tier == Level::Diabolical {
            trial::find(&mut self.board, &mut self.findings, budget)?;
        }
        Ok((!self.findings.eliminations.is_empty()).then_some(Technique::TrialAndError))
    }
}

impl Singles {
    pub fn of(tier: Level) -> Self {
        if tier == Level::Easy { Self::Naked } else { Self::All }
    }
}

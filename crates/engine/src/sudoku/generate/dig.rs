//! From a full grid to a puzzle of one level, by a random walk among minimal puzzles.
//!
//! It takes out every clue that can go, adds a few back, and repeats until the puzzle is sparse and
//! hard enough. Then it tops the puzzle up with clues that do not make it easier.

use super::clues::Clues;
use super::plan::{Plan, Removal};
use super::{thin::thin, unique::Uniqueness};
use crate::sudoku::board::Board;
use crate::sudoku::level::MEDIUM;
use crate::sudoku::reasoner::{Outcome, Reasoner};
use crate::sudoku::{ClueRange, Grid, Level};
use crate::{Budget, Result, Rng};

/// Takes out every clue that can go.
type Minimiser<'a> = dyn FnMut(&mut Digger, &mut Clues) -> Result<()> + 'a;

pub struct Digger<'a, 'b> {
    pub reasoner: Reasoner,
    pub rng: Rng,
    pub budget: &'a mut Budget<'b>,
    pub plan: Plan,
}

impl Digger<'_, '_> {
    /// A puzzle whose solution is `solution`, unless the steps allowed for one grid run out.
    pub fn dig(&mut self, solution: &Grid) -> Result<Option<Grid>> {
        let geometry = self.reasoner.board.geometry();
        let mut clues = Clues::new(solution, geometry, self.plan.symmetry, &mut self.rng);
        if self.plan.removal == Removal::WhileUnique {
            while !clues.hidden().is_empty() {
                clues.show(0);
            }
            let mut uniqueness = Uniqueness::new(solution);
            return self.walk(clues, &mut |Digger { reasoner, budget, .. }, clues| {
                clues.hide_each(|orbit, grid| {
                    uniqueness.holds_without(orbit, grid, reasoner, budget)
                })
            });
        }
        self.reveal(&mut clues)?;
        if self.plan.level <= Level::Medium
            && let Some(grid) = self.top_up(&clues)?
        {
            return Ok(Some(grid));
        }
        self.walk(clues, &mut |Digger { reasoner, budget, plan, .. }, clues| {
            thin(clues, reasoner, plan.tier & MEDIUM, budget)
        })
    }

    /// Minimises, tries to finish, shows a few more clues and goes round again. A step that ends
    /// with more clues than before is taken back, unless they are few enough anyway.
    fn walk(&mut self, mut clues: Clues, minimise: &mut Minimiser) -> Result<Option<Grid>> {
        let mut last = Option::<Clues>::None;
        let few_enough = self.plan.clues.max as usize + self.plan.clues_lost_in_hardening;
        for _ in 0..self.plan.steps {
            minimise(self, &mut clues)?;
            match &last {
                Some(last) if clues.count > last.count.max(few_enough) => clues.clone_from(last),
                Some(last) if clues.grid == last.grid => {}
                _ => {
                    if clues.count <= few_enough
                        && let Some(grid) = self.finish(&clues)?
                    {
                        return Ok(Some(grid));
                    }
                    last = Some(clues.clone());
                }
            }
            clues.shuffle_shown(&mut self.rng);
            let loosened = clues.count + self.plan.clues_per_step;
            while clues.count < loosened {
                clues.show(self.rng.index(clues.hidden().len()));
            }
        }
        Ok(None)
    }

    fn finish(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        match self.plan.removal {
            Removal::WhileSinglesSolve => self.top_up(clues),
            Removal::WhileTierSolves => self.harden(clues),
            Removal::WhileUnique => {
                // A minimal puzzle may be of any level, and topping it up may bring it down.
                let Some(grid) = self.top_up(clues)? else { return Ok(None) };
                let is_within_tier = self.plan.level == Level::Diabolical
                    || self.reasoner.solve(&grid, self.plan.tier, self.budget)? == Outcome::Done;
                Ok(is_within_tier.then_some(grid))
            }
        }
    }

    /// Shows clues until singles solve the grid. Of a few open cells, the most open tells the most.
    fn reveal(&mut self, clues: &mut Clues) -> Result<()> {
        self.reasoner.board.clear();
        while !self.reasoner.board.is_solved() {
            self.budget.spend(50)?;
            let (board, hidden) = (&mut self.reasoner.board, clues.hidden());
            let first = self.rng.index(hidden.len());
            let open = (first..hidden.len())
                .chain(0..first)
                .filter(|&index| !hidden[index].is_placed(board));
            let openness = |&index: &usize| {
                hidden[index].0.map(|clue| board.candidates(clue.cell).len()).iter().sum::<usize>()
            };
            let index = open.take(self.plan.contenders).max_by_key(openness);
            let index = index.expect("an unsolved board has an open cell");
            hidden[index].place(board);
            self.reasoner.follow_clues(self.plan.tier & MEDIUM, self.budget)?;
            clues.show(index);
        }
        Ok(())
    }

    /// Takes clues out of a puzzle that singles only just solve, until it has few enough and needs
    /// its level.
    fn harden(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        let Plan { level, tier, clues: ClueRange { max, .. }, .. } = self.plan;
        let mut clues = clues.clone();
        let (mut count, mut is_done) = (clues.count, false);
        clues.hide_each(|orbit, grid| {
            if is_done {
                return Ok(false);
            }
            self.reasoner.solve(grid, MEDIUM, self.budget)?;
            // Where singles fill less than a third of a large grid, harder techniques cost much
            // and seldom finish.
            let is_promising = grid.size().side() <= 9
                || 3 * self.reasoner.board.open_cells() <= 2 * (grid.size().cell_count() - count);
            if !is_promising || self.reasoner.advance(tier, self.budget)? != Outcome::Done {
                return Ok(false);
            }
            count -= orbit.clue_count();
            is_done = count <= max as usize && Level::of(self.reasoner.used) == level;
            Result::Ok(true)
        })?;
        if is_done { self.top_up(&clues) } else { Ok(None) }
    }

    /// Adds clues up to a random count of the range, leaving out those that would let the tier
    /// below solve the puzzle. It gives nothing if that tier does already, or the range is missed.
    fn top_up(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        let Plan { below, clues: range, .. } = self.plan;
        if clues.count > range.max as usize {
            return Ok(None);
        }
        if let Some(tier) = below
            && self.reasoner.solve(&clues.grid, tier, self.budget)? == Outcome::Done
        {
            return Ok(None);
        }
        let drawn = self.rng.between(range.min, range.max) as usize;
        let target = if self.plan.is_minimal { 0 } else { drawn };
        let mut clues = clues.clone();
        clues.shuffle_hidden(&mut self.rng);
        let mut passed = 0;
        while clues.count < target
            && let Some(&orbit) = clues.hidden().get(passed)
        {
            let mut is_harmless = clues.count + orbit.clue_count() <= range.max as usize;
            if let Some(tier) =
                below.filter(|_| is_harmless && !orbit.is_placed(&self.reasoner.board))
            {
                self.reasoner.board.save();
                orbit.place(&mut self.reasoner.board);
                is_harmless = self.reasoner.advance(tier, self.budget)? == Outcome::Stuck;
                (if is_harmless { Board::keep } else { Board::undo })(&mut self.reasoner.board);
            }
            if is_harmless { clues.show(passed) } else { passed += 1 }
        }
        Ok(range.contains(clues.count).then_some(clues.grid))
    }
}

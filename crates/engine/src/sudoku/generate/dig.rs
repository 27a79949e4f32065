//! From a full grid to a puzzle of one level, by a random walk among minimal puzzles.
//!
//! It takes out every clue that can go, adds a few back, and repeats until the puzzle is sparse and
//! hard enough. Then it tops the puzzle up with clues that do not make it easier.

use super::clues::Clues;
use super::plan::{Plan, Removal};
use super::{thin::thin, unique::Uniqueness};
use crate::sudoku::board::Board;
use crate::sudoku::level::{EXPERT, MEDIUM};
use crate::sudoku::reasoner::{Outcome, Reasoner};
use crate::sudoku::{ClueRange, Grid, Level, Size, Techniques};
use crate::{Budget, Result, Rng};

/// Takes out every clue that can go, unless it finds that more than a given number must stay.
type Minimiser<'a> = dyn FnMut(&mut Digger, &mut Clues, usize) -> Result<()> + 'a;

pub struct Digger<'a, 'b> {
    pub reasoner: Reasoner,
    pub rng: Rng,
    pub budget: &'a mut Budget<'b>,
    pub plan: Plan,
    /// Whether the reasoner holds the finished puzzle, as far as the expert tier gets from its clues.
    pub is_half_graded: bool,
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
            let walk = if self.plan.climbs { Self::climb } else { Self::walk };
            return walk(self, clues, &mut |Digger { reasoner, budget, .. }, clues, most| {
                uniqueness.minimise(clues, most, reasoner, budget)
            });
        }
        self.reveal(&mut clues)?;
        if self.plan.level <= Level::Medium
            && let Some(grid) = self.top_up(&clues)?
        {
            return Ok(Some(grid));
        }
        self.walk(clues, &mut |Digger { reasoner, budget, plan, .. }, clues, _| {
            let probe = |reasoner: &mut _, count, budget: &mut Budget| {
                needs_level(plan, reasoner, count, budget)
            };
            thin(clues, reasoner, plan.tier & MEDIUM, &probe, budget)
        })
    }

    /// Minimises, tries to finish, shows a few more clues and goes round again. A step that ends
    /// with more clues than before is taken back, unless they are few enough anyway.
    fn walk(&mut self, mut clues: Clues, minimise: &mut Minimiser) -> Result<Option<Grid>> {
        let mut last = Option::<Clues>::None;
        let few_enough = self.plan.clues.max as usize + self.plan.clues_lost_in_hardening;
        for _ in 0..self.plan.steps {
            let most = last.as_ref().map_or(usize::MAX, |last| last.count.max(few_enough));
            minimise(self, &mut clues, most)?;
            match &last {
                Some(last) if clues.count > most => clues.clone_from(last),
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
            self.loosen(&mut clues);
        }
        Ok(None)
    }

    /// A walk that takes back each step to an easier puzzle, for hard puzzles lie close together.
    fn climb(&mut self, mut clues: Clues, minimise: &mut Minimiser) -> Result<Option<Grid>> {
        let Plan { level, tier, below, clues: range, .. } = self.plan;
        let below = below.unwrap_or(tier);
        let (mut best, mut best_level) = (clues.clone(), Level::Easy);
        for _ in 0..self.plan.steps {
            let most = best.count.max(range.max as usize);
            minimise(self, &mut clues, most)?;
            if clues.grid != best.grid && clues.count <= most {
                let is_stuck =
                    self.reasoner.solve(&clues.grid, below, self.budget)? == Outcome::Stuck;
                let reached =
                    if is_stuck { level } else { Level::of(self.reasoner.used).min(level) };
                if reached >= best_level || best.count > range.max as usize {
                    best.clone_from(&clues);
                    best_level = reached.max(Level::Medium);
                }
                if is_stuck
                    && (level == Level::Diabolical || self.soften(&mut clues)?)
                    && let Some(grid) = self.top_up(&clues)?
                {
                    return Ok(Some(grid));
                }
            }
            clues.clone_from(&best);
            self.loosen(&mut clues);
        }
        Ok(None)
    }

    /// Whether the tier solves the puzzle, after one more clue if need be. The board holds the
    /// puzzle as far as the tier below gets, and that tier must stay stuck.
    fn soften(&mut self, clues: &mut Clues) -> Result<bool> {
        let Plan { tier, below, is_minimal, .. } = self.plan;
        let Self { reasoner, budget, .. } = self;
        reasoner.board.save();
        let is_solved = reasoner.advance(tier, budget)? == Outcome::Done;
        reasoner.board.undo();
        if is_solved || is_minimal {
            return Ok(is_solved);
        }
        for index in 0..clues.hidden().len() {
            let orbit = clues.hidden()[index];
            if orbit.is_placed(&reasoner.board) {
                continue;
            }
            reasoner.board.save();
            orbit.place(&mut reasoner.board);
            let suits = reasoner.advance(below.unwrap_or(tier), budget)? == Outcome::Stuck
                && reasoner.advance(tier, budget)? == Outcome::Done;
            reasoner.board.undo();
            if suits {
                clues.show(index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Shows a few more clues, and shuffles the others so that different ones go first.
    fn loosen(&mut self, clues: &mut Clues) {
        clues.shuffle_shown(&mut self.rng);
        let loosened = clues.count + self.plan.clues_per_step;
        while clues.count < loosened {
            clues.show(self.rng.index(clues.hidden().len()));
        }
    }

    fn finish(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        match self.plan.removal {
            Removal::WhileSinglesSolve | Removal::OnePastSingles => self.top_up(clues),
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
            if !is_promising(&self.reasoner.board, count)
                || self.reasoner.advance(tier, self.budget)? != Outcome::Done
            {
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
        let is_final = clues.count >= target && range.contains(clues.count);
        self.is_half_graded = is_final && below == Some(EXPERT);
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

/// Where singles fill little of a puzzle of `count` clues, harder techniques cost much and seldom
/// finish.
fn is_promising(board: &Board, count: usize) -> bool {
    let (open, blank) = (board.open_cells(), board.size().cell_count() - count);
    if board.size() > Size::Nine { 3 * open <= 2 * blank } else { 10 * open <= 9 * blank }
}

/// Whether a puzzle of `count` clues, on which singles are stuck, is one that `plan` looks for.
fn needs_level(
    plan: &Plan,
    reasoner: &mut Reasoner,
    count: usize,
    budget: &mut Budget,
) -> Result<bool> {
    reasoner.used = Techniques::EMPTY;
    Ok(plan.removal == Removal::OnePastSingles
        && count <= plan.clues.max as usize
        && is_promising(&reasoner.board, count)
        && reasoner.advance(plan.tier, budget)? == Outcome::Done
        && Level::of(reasoner.used) == plan.level)
}

//! From a full grid to a puzzle of one level: show clues until singles solve it, wander among such
//! puzzles until one is sparse enough, take out clues until it needs its level, then top it up.

use super::clues::Clues;
use super::{thin::thin, unique::Uniqueness};
use crate::sudoku::board::{Board, Singles};
use crate::sudoku::reasoner::{Outcome, Reasoner};
use crate::sudoku::{Grid, Level, Size, Symmetry};
use crate::{Budget, Result, Rng};
use std::ops::RangeInclusive;

/// By size: the steps of the walk that one full grid gets, and the clues that each step adds.
const STEPS: [u32; 4] = [4, 400, 400, 400];
const CLUES_PER_STEP: [usize; 4] = [1, 5, 5, 8];
/// By size: how many open cells compete to be the next clue.
const CONTENDERS: [usize; 4] = [4, 8, 24, 100];
/// The walk's last clues cost the most to lose, and hardening takes out about this many anyway.
const CLUES_LOST_IN_HARDENING: usize = 2;

/// Takes out every clue that can go.
type Minimiser<'a> = dyn FnMut(&mut Digger, &mut Clues) -> Result<()> + 'a;

pub struct Digger<'a, 'b> {
    pub reasoner: Reasoner,
    pub rng: Rng,
    pub budget: &'a mut Budget<'b>,
    pub level: Level,
    /// How many clues the puzzle may have.
    pub band: RangeInclusive<usize>,
}

impl Digger<'_, '_> {
    /// A puzzle whose solution is `solution`, unless the steps allowed for one grid run out.
    pub fn dig(&mut self, solution: &Grid, symmetry: Symmetry) -> Result<Option<Grid>> {
        let mut clues = Clues::new(solution, symmetry, &mut self.rng);
        if let Some(cells) = solution.as_nine().filter(|_| self.level > Level::Medium) {
            while !clues.hidden().is_empty() {
                clues.show(0);
            }
            let mut uniqueness = Uniqueness::new(cells);
            return self.wander(clues, &mut |digger, clues| {
                clues.hide_each(|orbit, grid| uniqueness.holds_without(orbit, grid, digger.budget))
            });
        }
        self.reveal(&mut clues)?;
        if self.level <= Level::Medium
            && let Some(grid) = self.top_up(&clues)?
        {
            return Ok(Some(grid));
        }
        let singles = self.singles();
        self.wander(clues, &mut |digger, clues| {
            thin(clues, &mut digger.reasoner.board, singles, digger.budget)
        })
    }

    /// Minimises, tries to finish, shows a few more clues and goes round again. A step that ends
    /// with more clues than before is taken back, unless they are few enough anyway.
    fn wander(&mut self, mut clues: Clues, minimise: &mut Minimiser) -> Result<Option<Grid>> {
        let size = self.size();
        let mut last = Option::<Clues>::None;
        for _ in 0..STEPS[size as usize] {
            minimise(self, &mut clues)?;
            let few_enough = self.few_enough();
            match &last {
                Some(last) if clues.count > last.count.max(few_enough) => clues.clone_from(last),
                Some(last) if clues.grid == last.grid => {}
                _ => {
                    if let Some(grid) = self.finish(&clues)? {
                        return Ok(Some(grid));
                    }
                    last = Some(clues.clone());
                }
            }
            clues.shuffle_shown(&mut self.rng);
            let loosened = clues.count + CLUES_PER_STEP[size as usize];
            while clues.count < loosened {
                clues.show(self.rng.index(clues.hidden().len()));
            }
        }
        Ok(None)
    }

    /// The most clues from which a puzzle can be finished.
    fn few_enough(&self) -> usize {
        let is_hardened = self.size().side() > 9 && self.level > Level::Medium;
        self.band.end() + if is_hardened { CLUES_LOST_IN_HARDENING } else { 0 }
    }

    fn finish(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        match (self.size(), self.level) {
            (Size::Four, _)
            | (_, Level::Easy | Level::Medium)
            | (Size::Nine, Level::Diabolical) => self.top_up(clues),
            // A minimal 9×9 may be of any level, and topping it up may or may not bring it down.
            (Size::Nine, level) => {
                let Some(grid) = self.top_up(clues)? else { return Ok(None) };
                Ok((self.reasoner.solve(&grid, level, self.budget)? == Outcome::Done)
                    .then_some(grid))
            }
            _ => self.harden(clues),
        }
    }

    fn size(&self) -> Size {
        self.reasoner.board.size()
    }

    /// Naked singles solve every 4×4.
    fn singles(&self) -> Singles {
        if self.size() == Size::Four { Singles::Naked } else { Singles::of(self.level) }
    }

    /// Shows clues until singles solve the grid. Of a few open cells, the most open tells the most.
    fn reveal(&mut self, clues: &mut Clues) -> Result<()> {
        let (singles, sample) = (
            self.singles(),
            if self.level == Level::Easy { 1 } else { CONTENDERS[self.size() as usize] },
        );
        let board = &mut self.reasoner.board;
        board.clear();
        while !board.is_solved() {
            self.budget.spend(50)?;
            let hidden = clues.hidden();
            let first = self.rng.index(hidden.len());
            let open = (first..hidden.len())
                .chain(0..first)
                .filter(|&index| !hidden[index].is_placed(board));
            let openness = |&index: &usize| {
                hidden[index].0.map(|clue| board.candidates(clue.cell).len()).iter().sum::<usize>()
            };
            let index =
                open.take(sample).max_by_key(openness).expect("an unsolved board has an open cell");
            hidden[index].place(board);
            board.place_singles(singles).expect("clues of one solution agree");
            clues.show(index);
        }
        Ok(())
    }

    /// Takes clues out of a puzzle that singles only just solve, until it is in its band and needs
    /// its level.
    fn harden(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        let level = self.level;
        let most = *self.band.end();
        if clues.count > self.few_enough() {
            return Ok(None);
        }
        let mut clues = clues.clone();
        let (mut count, mut is_done) = (clues.count, false);
        clues.hide_each(|orbit, grid| {
            if is_done {
                return Ok(false);
            }
            self.reasoner.solve(grid, Level::Medium, self.budget)?;
            // Where singles fill less than a third, harder techniques cost much and seldom finish.
            let is_promising =
                3 * self.reasoner.board.open_cells() <= 2 * (grid.size().cell_count() - count);
            if !is_promising || self.reasoner.advance(level, self.budget)? != Outcome::Done {
                return Ok(false);
            }
            count -= orbit.clue_count();
            is_done = count <= most && self.reasoner.used.level() == level;
            Result::Ok(true)
        })?;
        if is_done { self.top_up(&clues) } else { Ok(None) }
    }

    /// Adds clues up to a random count of the band, leaving out those that would let the tier below
    /// solve the puzzle. It gives nothing if that tier does already, or if the band is missed.
    fn top_up(&mut self, clues: &Clues) -> Result<Option<Grid>> {
        let (fewest, most) = (*self.band.start(), *self.band.end());
        let below = self.level.below().filter(|_| self.size() != Size::Four);
        if clues.count > most {
            return Ok(None);
        }
        if let Some(tier) = below
            && self.reasoner.solve(&clues.grid, tier, self.budget)? == Outcome::Done
        {
            return Ok(None);
        }
        let target = self.rng.between(fewest as u32, most as u32) as usize;
        let mut clues = clues.clone();
        clues.shuffle_hidden(&mut self.rng);
        let mut passed = 0;
        while clues.count < target
            && let Some(&orbit) = clues.hidden().get(passed)
        {
            let mut is_harmless = clues.count + orbit.clue_count() <= most;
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
        Ok((clues.count >= fewest).then_some(clues.grid))
    }
}

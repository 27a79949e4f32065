//! Takes out, in order, every clue that a tier can do without, by divide and conquer.
//!
//! Solving afresh for each clue would place all the others each time. But a board only ever gains
//! clues, so halves of the list can share one: the second half is placed while the first is
//! decided, and what is kept of the first while the second is.

use super::clues::{Clues, Orbit};
use crate::sudoku::Techniques;
use crate::sudoku::reasoner::Reasoner;
use crate::{Budget, Result};

/// Is offered the board on which the tier got stuck for lack of one clue, with the number of the
/// others. If it answers yes, that clue goes and is the last to.
pub type Probe<'a> = dyn Fn(&mut Reasoner, usize, &mut Budget) -> Result<bool> + 'a;

/// `tier` must solve `clues`, and still does afterwards unless `probe` took one.
pub fn thin(
    clues: &mut Clues,
    reasoner: &mut Reasoner,
    tier: Techniques,
    probe: &Probe,
    budget: &mut Budget,
) -> Result<()> {
    let mut is_kept = vec![true; clues.shown().len()];
    reasoner.board.clear();
    let mut thinner = Thinner { reasoner, tier, probe, budget, count: clues.count, is_done: false };
    thinner.decide(clues.shown(), &mut is_kept)?;
    let mut verdicts = is_kept.into_iter();
    clues.hide_each(|_, _| Ok(verdicts.next() == Some(false)))
}

struct Thinner<'a, 'b> {
    reasoner: &'a mut Reasoner,
    tier: Techniques,
    probe: &'a Probe<'a>,
    budget: &'a mut Budget<'b>,
    /// The clues that have not been taken out.
    count: usize,
    is_done: bool,
}

impl Thinner<'_, '_> {
    /// The board holds every clue that is not among `orbits`, and may be left in any state.
    fn decide(&mut self, orbits: &[Orbit], is_kept: &mut [bool]) -> Result<()> {
        self.budget.spend(20 * orbits.len() as u32)?;
        self.reasoner.follow_clues(self.tier, self.budget)?;
        if orbits.iter().all(|orbit| orbit.is_placed(&self.reasoner.board)) {
            self.count -= orbits.iter().map(|orbit| orbit.clue_count()).sum::<usize>();
            is_kept.fill(false);
            return Ok(());
        }
        if let [orbit] = orbits {
            self.is_done =
                (self.probe)(self.reasoner, self.count - orbit.clue_count(), self.budget)?;
            is_kept[0] = !self.is_done;
            return Ok(());
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let (first_kept, second_kept) = is_kept.split_at_mut(first.len());
        self.reasoner.board.save();
        second.iter().for_each(|orbit| orbit.place(&mut self.reasoner.board));
        self.decide(first, first_kept)?;
        self.reasoner.board.undo();
        if self.is_done {
            return Ok(());
        }
        for (orbit, _) in first.iter().zip(first_kept).filter(|(_, is_kept)| **is_kept) {
            orbit.place(&mut self.reasoner.board);
        }
        self.decide(second, second_kept)
    }
}

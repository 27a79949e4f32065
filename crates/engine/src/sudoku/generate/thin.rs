//! Takes out, in order, every clue that a tier can do without, by divide and conquer.
//!
//! Solving afresh for each clue would place all the others each time. But a board only ever gains
//! clues, so halves of the list can share one: the second half is placed while the first is
//! decided, and what is kept of the first while the second is.

use super::clues::{Clues, Orbit};
use crate::sudoku::Techniques;
use crate::sudoku::reasoner::Reasoner;
use crate::{Budget, Result};

/// `tier` must solve `clues`, and still does afterwards.
pub fn thin(
    clues: &mut Clues,
    reasoner: &mut Reasoner,
    tier: Techniques,
    budget: &mut Budget,
) -> Result<()> {
    let mut is_kept = vec![false; clues.shown().len()];
    reasoner.board.clear();
    Thinner { reasoner, tier, budget }.decide(clues.shown(), &mut is_kept)?;
    let mut verdicts = is_kept.into_iter();
    clues.hide_each(|_, _| Ok(verdicts.next() == Some(false)))
}

struct Thinner<'a, 'b> {
    reasoner: &'a mut Reasoner,
    tier: Techniques,
    budget: &'a mut Budget<'b>,
}

impl Thinner<'_, '_> {
    /// The board holds every clue that is not among `orbits`.
    fn decide(&mut self, orbits: &[Orbit], is_kept: &mut [bool]) -> Result<()> {
        self.budget.spend(20 * orbits.len() as u32)?;
        self.reasoner.follow_clues(self.tier, self.budget)?;
        if orbits.iter().all(|orbit| orbit.is_placed(&self.reasoner.board)) {
            return Ok(());
        }
        if let [is_kept] = is_kept {
            *is_kept = true;
            return Ok(());
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let (first_kept, second_kept) = is_kept.split_at_mut(first.len());
        self.reasoner.board.save();
        second.iter().for_each(|orbit| orbit.place(&mut self.reasoner.board));
        self.decide(first, first_kept)?;
        self.reasoner.board.undo();
        for (orbit, _) in first.iter().zip(first_kept).filter(|(_, is_kept)| **is_kept) {
            orbit.place(&mut self.reasoner.board);
        }
        self.decide(second, second_kept)
    }
}

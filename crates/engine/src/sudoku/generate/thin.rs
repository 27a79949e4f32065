//! Takes out, in order, every clue that singles can do without.
//!
//! Solving afresh for each clue would place all the others each time. But a board only ever gains
//! clues, so halves of the list can share one: the second half is placed while the first is
//! decided, and what is kept of the first while the second is.

use super::clues::{Clues, Orbit};
use crate::sudoku::board::{Board, Singles};
use crate::{Budget, Result};

/// `singles` must solve `clues`, and still do afterwards.
pub fn thin(
    clues: &mut Clues,
    board: &mut Board,
    singles: Singles,
    budget: &mut Budget,
) -> Result<()> {
    let mut is_kept = vec![false; clues.shown().len()];
    board.clear();
    Thinner { board, singles, budget }.decide(clues.shown(), &mut is_kept)?;
    let mut verdicts = is_kept.into_iter();
    clues.hide_each(|_, _| Ok(verdicts.next() == Some(false)))
}

struct Thinner<'a, 'b> {
    board: &'a mut Board,
    singles: Singles,
    budget: &'a mut Budget<'b>,
}

impl Thinner<'_, '_> {
    /// The board holds every clue that is not among `orbits`.
    fn decide(&mut self, orbits: &[Orbit], is_kept: &mut [bool]) -> Result<()> {
        self.budget.spend(20 * orbits.len() as u32)?;
        self.board.place_singles(self.singles).expect("clues of one solution agree");
        if orbits.iter().all(|orbit| orbit.is_placed(self.board)) {
            return Ok(());
        }
        if let [is_kept] = is_kept {
            *is_kept = true;
            return Ok(());
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let (first_kept, second_kept) = is_kept.split_at_mut(first.len());
        self.board.save();
        second.iter().for_each(|orbit| orbit.place(self.board));
        self.decide(first, first_kept)?;
        self.board.undo();
        for (orbit, _) in first.iter().zip(first_kept).filter(|(_, is_kept)| **is_kept) {
            orbit.place(self.board);
        }
        self.decide(second, second_kept)
    }
}

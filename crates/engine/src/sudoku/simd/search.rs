//! Depth-first search: guesses where the rules stop, and counts the solutions.

use super::Cells;
use super::lanes::{Lanes, load, store};
use super::layout::{Bands, CELL, Candidates, DIGIT, HOUSES, cell_at};
use super::rules::{Outcome, Tally, propagate};
use crate::{Budget, Result};

/// The search, compiled for one kind of vector.
pub type Solver = fn(&mut Search, &Candidates) -> Result<()>;

/// The work of one guess and its deductions, in the budget's units.
const GUESS_COST: u32 = 30;

/// A count of solutions in progress.
pub struct Search<'a, 'watch> {
    wanted: u32,
    budget: &'a mut Budget<'watch>,
    found: Option<&'a mut dyn FnMut(&Cells)>,
    preferred: Option<&'a Cells>,
}

impl<'a, 'watch> Search<'a, 'watch> {
    /// A search for up to `limit` solutions. Without `found`, none is written out.
    pub fn new(
        limit: u32,
        budget: &'a mut Budget<'watch>,
        found: Option<&'a mut dyn FnMut(&Cells)>,
    ) -> Self {
        Self { wanted: limit, budget, found, preferred: None }
    }

    /// Guesses the digits of `cells` first, so that the first solution stays close to them.
    pub fn preferring(self, cells: &'a Cells) -> Self {
        Self { preferred: Some(cells), ..self }
    }

    /// How many solutions `solver` finds among `candidates`.
    pub fn run(mut self, solver: Solver, candidates: &Candidates) -> Result<u32> {
        let limit = self.wanted;
        solver(&mut self, candidates)?;
        Ok(limit - self.wanted)
    }
}

/// The [`Solver`] that holds the nine digits in `N` vectors.
pub fn start<V: Lanes, const N: usize>(search: &mut Search, candidates: &Candidates) -> Result<()> {
    V::enter(
        #[inline(always)]
        || explore::<V, N>(search, load(candidates)),
    )
}

/// Tries a digit in a cell, then goes on without it. Each level of recursion fills a cell.
#[inline(always)]
fn explore<V: Lanes, const N: usize>(search: &mut Search, mut board: [V; N]) -> Result<()> {
    while search.wanted > 0 {
        search.budget.spend(GUESS_COST)?;
        match propagate(&mut board) {
            Outcome::Contradiction => break,
            Outcome::Solved => {
                search.wanted -= 1;
                if let Some(found) = &mut search.found {
                    found(&store(&board).solution());
                }
                break;
            }
            Outcome::Stuck => {}
        }
        let index = choose_cell(&board);
        let cell = V::repeat(&CELL[index]);
        let preferred = search.preferred.map_or(1, |cells| cells[index]);
        let digit: [V; N] = load(&DIGIT[choose_digit(&board, cell, preferred)]);
        let mut guess = board;
        for index in 0..N {
            guess[index] = board[index].without(cell.without(digit[index]));
            board[index] = board[index].without(cell & digit[index]);
        }
        start::<V, N>(search, &store(&guess))?;
    }
    Ok(())
}

/// Among the cells with two candidates, or else all open cells, the one that sees the most open
/// cells: a guess there settles the most.
#[inline(always)]
fn choose_cell<V: Lanes, const N: usize>(board: &[V; N]) -> usize {
    let tally = Tally::of(board);
    let pairs = tally.twice.without(tally.thrice);
    let open = first_set(tally.twice);
    let choices = if pairs.any() { first_set(pairs) } else { open };
    let mut best = 0;
    for (band, mut places) in choices.into_iter().enumerate().take(3) {
        while places != 0 {
            let cell = cell_at(band, places.trailing_zeros());
            places &= places - 1;
            let seen = (as_number(&HOUSES[cell]) & as_number(&open)).count_ones();
            best = best.max(seen << 8 | cell as u32);
        }
    }
    usize::from(best as u8)
}

#[inline(always)]
fn first_set<V: Lanes>(vector: V) -> Bands {
    let mut sets = [Bands::default(); 4];
    vector.store(&mut sets);
    sets[0]
}

#[inline(always)]
fn as_number(set: &Bands) -> u128 {
    u128::from(set[0]) | u128::from(set[1]) << 32 | u128::from(set[2]) << 64
}

/// `preferred` if `cell` can be that, or else its first candidate, counted from 0.
#[inline(always)]
fn choose_digit<V: Lanes, const N: usize>(board: &[V; N], cell: V, preferred: u8) -> usize {
    let mut words = 0;
    for (index, &places) in board.iter().enumerate() {
        words |= u64::from((places & cell).occupied_words()) << (4 * V::DIGITS * index);
    }
    let of_preferred = words & 0b1111 << (4 * (preferred - 1));
    (if of_preferred == 0 { words } else { of_preferred }).trailing_zeros() as usize / 4
}

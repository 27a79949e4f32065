//! A random full grid: the cell with the fewest candidates takes one at random, and singles follow.

use crate::sudoku::board::{Board, Singles};
use crate::sudoku::cell::{Unit, UnitKind};
use crate::sudoku::{Candidate, Digit, Grid, Size};
use crate::{Budget, Result, Rng};

/// How many more guesses are taken back at each dead end than at the one before.
const RETREAT_STEP: usize = 4;

pub fn full_grid(board: &mut Board, rng: &mut Rng, budget: &mut Budget) -> Result<Grid> {
    let start = diagonal_boxes(board.size(), rng);
    // Saving the board at each guess would take megabytes at 25×25. Replaying takes none.
    let mut guesses: Vec<Candidate> = Vec::new();
    for retreat in (RETREAT_STEP..).step_by(RETREAT_STEP) {
        let mut grid = start.clone();
        guesses.iter().for_each(|&guess| grid.set(guess));
        board.load(&grid).expect("guesses that stood together do not clash");
        if guess_until_stuck(board, &mut guesses, rng, budget)? {
            break;
        }
        guesses.truncate(guesses.len().saturating_sub(retreat));
    }
    Ok(board.to_grid())
}

/// Boxes on the diagonal share no line, so each can be any order of the digits. At 4×4 the second
/// might leave no way to finish.
fn diagonal_boxes(size: Size, rng: &mut Rng) -> Grid {
    let mut grid = Grid::empty(size);
    let mut digits: Vec<Digit> = size.all().iter().collect();
    let count = if size == Size::Four { 1 } else { size.box_side() };
    for number in (0..count).map(|index| index * (size.box_side() + 1)) {
        rng.shuffle(&mut digits);
        for (cell, &digit) in
            size.cells_in(Unit { kind: UnitKind::Box, number }, size.all()).zip(&digits)
        {
            grid.set(Candidate { cell, digit });
        }
    }
    grid
}

/// Whether the board could be filled. A guess that fails at once is struck out, and another made.
fn guess_until_stuck(
    board: &mut Board,
    guesses: &mut Vec<Candidate>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool> {
    while board.place_singles(Singles::All).is_ok() {
        budget.spend(board.size().cell_count() as u32 / 4)?;
        let Some(cell) = board.tightest_cell() else { return Ok(true) };
        let digits = board.candidates(cell);
        let guess = Candidate { cell, digit: digits.nth(rng.index(digits.len())) };
        board.save();
        board.place(guess);
        if board.place_singles(Singles::All).is_ok() {
            board.keep();
            guesses.push(guess);
        } else {
            board.undo();
            board.eliminate(guess);
        }
    }
    Ok(false)
}

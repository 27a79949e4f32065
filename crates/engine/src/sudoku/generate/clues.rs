//! Which cells of a full grid are shown. Cells that the symmetry ties together go as one.

use crate::Rng;
use crate::sudoku::board::Board;
use crate::sudoku::geometry::Geometry;
use crate::sudoku::{Candidate, Grid, Symmetry};

/// A cell and its image, with their digits. The two are the same on an axis or with no symmetry.
#[derive(Clone, Copy, Debug)]
pub struct Orbit(pub [Candidate; 2]);

impl Orbit {
    pub fn clue_count(self) -> usize {
        1 + usize::from(self.0[0] != self.0[1])
    }

    pub fn is_placed(self, board: &Board) -> bool {
        !board.is_open(self.0[0].cell) && !board.is_open(self.0[1].cell)
    }

    pub fn place(self, board: &mut Board) {
        self.0.into_iter().for_each(|clue| board.place(clue));
    }
}

#[derive(Clone, Debug)]
pub struct Clues {
    /// The orbits that are shown, followed by those that are not.
    orbits: Vec<Orbit>,
    shown: usize,
    pub count: usize,
    pub grid: Grid,
}

impl Clues {
    /// No clue yet, and the orbits in a random order.
    pub fn new(solution: &Grid, geometry: &Geometry, symmetry: Symmetry, rng: &mut Rng) -> Self {
        let size = solution.size();
        let pairs = geometry.cells().iter().map(|&cell| [cell, symmetry.image(cell, geometry)]);
        let pairs = pairs.filter(|[cell, image]| cell.index(size) <= image.index(size));
        let mut orbits = Vec::with_capacity(size.cell_count());
        orbits.extend(pairs.map(|pair| Orbit(pair.map(|cell| solution.clue(cell)))));
        rng.shuffle(&mut orbits);
        Self { orbits, shown: 0, count: 0, grid: Grid::empty(size) }
    }

    pub fn shown(&self) -> &[Orbit] {
        &self.orbits[..self.shown]
    }

    pub fn hidden(&self) -> &[Orbit] {
        &self.orbits[self.shown..]
    }

    pub fn shuffle_shown(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.orbits[..self.shown]);
    }

    pub fn shuffle_hidden(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.orbits[self.shown..]);
    }

    /// Shows the hidden orbit at `index`, after the others. The first hidden one takes its place.
    pub fn show(&mut self, index: usize) {
        let orbit = self.hidden()[index];
        self.orbits.swap(self.shown, self.shown + index);
        self.shown += 1;
        self.count += orbit.clue_count();
        orbit.0.into_iter().for_each(|clue| self.grid.set(clue));
    }

    /// Offers each shown orbit in turn to `is_spare`, with the grid as it would be without it, and
    /// hides it if the answer is yes.
    pub fn hide_each<E>(
        &mut self,
        mut is_spare: impl FnMut(Orbit, &Grid) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut kept = 0;
        for index in 0..self.shown {
            let orbit = self.orbits[index];
            orbit.0.into_iter().for_each(|clue| self.grid.clear(clue.cell));
            if is_spare(orbit, &self.grid)? {
                self.count -= orbit.clue_count();
            } else {
                orbit.0.into_iter().for_each(|clue| self.grid.set(clue));
                self.orbits.swap(kept, index);
                kept += 1;
            }
        }
        self.shown = kept;
        Ok(())
    }
}

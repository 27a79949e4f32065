//! Packs grids, grades and steps. `js/sudoku/unpack.ts` reads them.

use crate::Packer;
use mots_engine::sudoku::{Candidate, Cell, Explanation, Grade, Grid};

pub fn grid(out: &mut Packer, grid: &Grid) {
    out.number(grid.size().side());
    out.raw(grid.values().iter().map(|&value| value.into()));
}

pub fn grade(out: &mut Packer, grade: Grade, grid: &Grid) {
    out.number(grade.level as u8);
    out.number(grade.techniques.bits());
    out.number(grid.clue_count());
}

pub fn explanation(out: &mut Packer, explanation: &Explanation) {
    out.list(&explanation.steps, |out, step| {
        out.number(step.technique as u8);
        out.list(&step.placements, candidate);
        out.list(&step.eliminations, candidate);
        out.list(&step.cells, cell);
        out.text(&step.text);
    });
    grid(out, &explanation.solution);
}

fn cell(out: &mut Packer, cell: &Cell) {
    out.number(cell.row());
    out.number(cell.col());
}

fn candidate(out: &mut Packer, candidate: &Candidate) {
    cell(out, &candidate.cell);
    out.number(candidate.digit.value());
}

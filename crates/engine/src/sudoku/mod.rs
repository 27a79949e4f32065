//! Sudoku: generation, grading and solving.

pub mod band;

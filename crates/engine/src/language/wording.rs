//! The phrases of sudoku steps and hints.
#![expect(missing_docs, reason = "each field is the words that it names")]

use crate::sudoku::Technique;

/// The phrases of one language. Names in braces stand for parts of a step.
pub struct Wording {
    /// The sentence for a technique. `sudoku/explain/wording.rs` lists the names that it may use.
    pub template: fn(Technique) -> &'static str,
    pub row: &'static str,
    pub column: &'static str,
    /// The letter for a row in a short name such as R3C5.
    pub row_initial: char,
    /// What comes before the number of a row, a column or a box, and before a cell of a region.
    pub unit: [&'static str; 4],
    /// What comes before the numbers of several rows or columns.
    pub lines: [&'static str; 2],
    /// The diagonals from the top left and from the top right.
    pub diagonals: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    /// What stands before a digit and between it and its cells, in a list of eliminations.
    pub removal: [&'static str; 2],
    /// What parts the items of that list.
    pub semicolon: &'static str,
    /// That `{cell}` is not `{digit}`, and that it is.
    pub statement: [&'static str; 2],
    /// What starts a chain, what leads to its first consequence, and what to each later one.
    pub chain: [&'static str; 3],
    /// A cell with no candidate, a `{digit}` with no place in `{unit}`, a cage with the wrong sum
    /// and a thermometer that does not rise.
    pub contradictions: [&'static str; 4],
    /// About `{cells}`: one wrong entry, several, and marks that lack the true digit.
    pub mistakes: [&'static str; 3],
}

//! The types and tables of sudoku.

use crate::Writer;

pub fn declare(out: &mut Writer) {
    out.line("export {};");
}

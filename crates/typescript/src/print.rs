//! The types and tables of printing.

use crate::Writer;

pub fn declare(out: &mut Writer) {
    out.line("export {};");
}

//! The types and tables of word searches.

use crate::Writer;

pub fn declare(out: &mut Writer) {
    out.line("export {};");
}

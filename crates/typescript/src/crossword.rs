//! The types and tables of crosswords.

use crate::Writer;

pub fn declare(out: &mut Writer) {
    out.line("export {};");
}

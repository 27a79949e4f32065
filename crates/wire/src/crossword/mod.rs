//! The crossword operations.

use crate::Module;

/// Everything about crosswords.
pub const CROSSWORD: Module = Module { name: "crossword", operations: &[] };

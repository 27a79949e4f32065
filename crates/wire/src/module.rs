//! How a kind of puzzle offers its operations to a host.

use crate::{Call, Json, Packer};
use mots_engine::{Kind, Result};
use std::time::Duration;

/// Reads a request's body and writes its result. It must be pure: a host may stop it and run it
/// again.
pub type Operation = fn(&Json, &Call, &mut Packer) -> Result<()>;

/// Operations that ship together. The addon holds every module, and a WebAssembly build holds one.
#[derive(Clone, Copy)]
pub struct Module {
    /// What comes before the dot in a request: `sudoku` in `sudoku.solve`.
    pub name: &'static str,
    /// Each operation, under what comes after the dot.
    pub operations: &'static [(&'static str, Operation)],
}

impl Module {
    /// The operation of this module that has the full `name`.
    pub fn operation(&self, name: &str) -> Option<Operation> {
        let short = name.strip_prefix(self.name)?.strip_prefix('.')?;
        self.operations.iter().find(|(known, _)| *known == short).map(|&(_, run)| run)
    }
}

/// How a [`Kind`]'s options and puzzles cross the boundary.
pub trait WireKind: Kind {
    /// The options in a request, and the time that it allows.
    fn read<'a>(request: &'a Json<'a>, call: &'a Call) -> Result<(Self::Options<'a>, Duration)>;

    /// Writes the puzzle that `options` gave.
    fn pack(puzzle: &Self::Puzzle<'_>, options: &Self::Options<'_>, out: &mut Packer);
}

/// The operation that makes a puzzle of any kind.
pub fn generate<K: WireKind>(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let (options, allowed) = K::read(request, call)?;
    let puzzle = call.within(allowed, |budget| K::generate(&options, budget))?;
    K::pack(&puzzle, &options, out);
    Ok(())
}

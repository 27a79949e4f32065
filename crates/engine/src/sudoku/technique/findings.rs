//! What techniques report.

use crate::sudoku::cell::{Digits, Unit};
use crate::sudoku::{Candidate, Cell, Digit};

/// The part of a board that justifies a step.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// In the order of the argument: a wing's pivot comes first, and a chain runs from end to end.
    pub cells: Vec<Cell>,
    pub digits: Digits,
    /// Where the pattern lies.
    pub units: Vec<Unit>,
    /// Where it eliminates, if that is elsewhere.
    pub crossing: Vec<Unit>,
}

impl Pattern {
    pub fn new(cells: impl IntoIterator<Item = Cell>, digits: Digits) -> Self {
        Self { cells: cells.into_iter().collect(), digits, units: Vec::new(), crossing: Vec::new() }
    }

    pub fn within(self, units: &[Unit]) -> Self {
        Self { units: units.to_vec(), ..self }
    }

    pub fn crossing(self, units: &[Unit]) -> Self {
        Self { crossing: units.to_vec(), ..self }
    }
}

/// One instance of a technique.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub pattern: Pattern,
    pub eliminations: Vec<Candidate>,
}

/// Collects eliminations, and their reasons when somebody will read them.
#[derive(Default)]
pub struct Findings {
    /// A candidate may be here more than once.
    pub eliminations: Vec<Candidate>,
    deductions: Option<Vec<Deduction>>,
    /// How many eliminations already have their reason.
    justified: usize,
}

impl Findings {
    pub fn with_reasons() -> Self {
        Self { deductions: Some(Vec::new()), ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.eliminations.clear();
        self.justified = 0;
    }

    pub fn take_deductions(&mut self) -> Vec<Deduction> {
        self.deductions.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Reports a candidate that is on the board and cannot be right.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.eliminations.push(Candidate { cell, digit });
    }

    /// Gives the reason for what was eliminated since the last call, if anything was.
    #[inline]
    pub fn because(&mut self, pattern: impl FnOnce() -> Pattern) {
        if let Some(deductions) = &mut self.deductions
            && self.justified < self.eliminations.len()
        {
            let eliminations = self.eliminations[self.justified..].to_vec();
            deductions.push(Deduction { pattern: pattern(), eliminations });
            self.justified = self.eliminations.len();
        }
    }
}

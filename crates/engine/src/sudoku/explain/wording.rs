//! Turns a step into a sentence, from one language's templates.

use crate::sudoku::cell::{Digits, Unit};
use crate::sudoku::technique::Pattern;
use crate::sudoku::{Candidate, Cell, Technique};

/// The phrases of one language.
pub struct Wording {
    /// The sentence for a technique. [`Wording::field`] lists the names that may stand in braces.
    pub template: fn(Technique) -> &'static str,
    pub row: &'static str,
    pub column: &'static str,
    /// The letter for a row in a short name such as R3C5.
    pub row_initial: char,
    /// What comes before the number of a row, a column or a box.
    pub unit: [&'static str; 3],
    /// What comes before the numbers of several rows or columns.
    pub lines: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    /// What stands before a digit and between it and its cells, in a list of eliminations.
    pub removal: [&'static str; 2],
    /// What parts the items of that list.
    pub semicolon: &'static str,
}

impl Wording {
    pub fn describe(
        &self,
        technique: Technique,
        pattern: &Pattern,
        placement: Option<Candidate>,
        eliminations: &[Candidate],
    ) -> String {
        let mut text = String::new();
        for (index, part) in (self.template)(technique).split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                text += part;
            } else {
                text += &self.field(part, pattern, placement, eliminations);
            }
        }
        text
    }

    fn field(
        &self,
        name: &str,
        pattern: &Pattern,
        placement: Option<Candidate>,
        eliminations: &[Candidate],
    ) -> String {
        let cells = pattern.cells.as_slice();
        let eliminated: Digits = eliminations.iter().map(|candidate| candidate.digit).collect();
        match name {
            "cell" => format!(
                "{} {}, {} {}",
                self.row,
                cells[0].row() + 1,
                self.column,
                cells[0].col() + 1
            ),
            "cells" => self.cells(cells, self.and),
            "first" => self.cells(&cells[..1], ""),
            "last" => self.cells(&cells[cells.len() - 1..], ""),
            "others" => self.cells(&cells[1..], self.or),
            "chain" => {
                list(cells.len(), &|index| self.cells(&cells[index..=index], ""), " → ", " → ")
            }
            "digits" => digits(pattern.digits, self.and),
            "choices" => digits(pattern.digits, self.or),
            "wrong" => digits(eliminated, self.or),
            "answer" => digits(placement.iter().map(|placed| placed.digit).collect(), ""),
            "units" => self.units(&pattern.units),
            "crossing" => self.units(&pattern.crossing),
            "removals" => {
                let removal = |index| {
                    let digit = eliminated.nth(index);
                    let of_digit = eliminations.iter().filter(|candidate| candidate.digit == digit);
                    let cells: Vec<Cell> = of_digit.map(|candidate| candidate.cell).collect();
                    let [article, from] = self.removal;
                    format!("{article}{}{from}{}", digit.value(), self.cells(&cells, self.and))
                };
                list(eliminated.len(), &removal, self.semicolon, self.semicolon)
            }
            _ => unreachable!("a template names an unknown field"),
        }
    }

    fn cells(&self, cells: &[Cell], conjunction: &str) -> String {
        let name = |index: usize| {
            format!("{}{}C{}", self.row_initial, cells[index].row() + 1, cells[index].col() + 1)
        };
        list(cells.len(), &name, ", ", conjunction)
    }

    /// Names some units of one kind.
    fn units(&self, units: &[Unit]) -> String {
        let nouns = if units.len() == 1 { &self.unit[..] } else { &self.lines };
        let numbers =
            list(units.len(), &|index| (units[index].number + 1).to_string(), ", ", self.and);
        format!("{} {numbers}", nouns[units[0].kind as usize])
    }
}

fn digits(digits: Digits, conjunction: &str) -> String {
    list(digits.len(), &|index| digits.nth(index).value().to_string(), ", ", conjunction)
}

/// Joins `count` items with `separator`, and with `conjunction` before the last.
fn list(
    count: usize,
    item: &dyn Fn(usize) -> String,
    separator: &str,
    conjunction: &str,
) -> String {
    let mut text = item(0);
    for index in 1..count {
        text += if index + 1 == count { conjunction } else { separator };
        text += &item(index);
    }
    text
}

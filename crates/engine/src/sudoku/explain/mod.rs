//! A solution, step by step.

mod english;
mod french;
mod wording;

use super::cell::Digits;
use super::reasoner::Reasoner;
use super::technique::{Deduction, Findings, Pattern, hidden_single, naked_single};
use super::{Candidate, Cell, Grid, Level, Technique, solve};
use crate::{Budget, Language, Result};
use wording::Wording;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// How it is made.
    pub technique: Technique,
    /// The digits that it writes in.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out, other than those that clash with a placement.
    pub eliminations: Vec<Candidate>,
    /// The cells that the argument rests on.
    pub cells: Vec<Cell>,
    /// The argument in words, with rows, columns and boxes counted from 1.
    pub text: String,
}

/// The steps from a puzzle to its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// In order, starting with the simplest available.
    pub steps: Vec<Step>,
    /// The grid that they lead to.
    pub solution: Grid,
}

/// Explains a puzzle in French, or in English for any other language. Fails with `INVALID_GRID`
/// unless it has exactly one solution.
pub fn explain(grid: &Grid, language: Language, budget: &mut Budget) -> Result<Explanation> {
    let solution = solve(grid, budget)?;
    let wording = if language == Language::French { &french::WORDING } else { &english::WORDING };
    let reasoner = Reasoner { findings: Findings::with_reasons(), ..Reasoner::new(grid.size()) };
    let mut explainer = Explainer { reasoner, wording, steps: Vec::new() };
    explainer.reasoner.board.load(grid).expect("the clues of a solvable grid do not clash");
    explainer.run(&solution, budget)?;
    Ok(Explanation { steps: explainer.steps, solution })
}

struct Explainer {
    reasoner: Reasoner,
    wording: &'static Wording,
    steps: Vec<Step>,
}

impl Explainer {
    /// Goes through the same rounds as the grader, so that both name the same techniques.
    fn run(&mut self, solution: &Grid, budget: &mut Budget) -> Result<()> {
        loop {
            self.place_singles(true, budget)?;
            let Some(cell) = self.reasoner.board.tightest_cell() else { return Ok(()) };
            match self.reasoner.find(Level::Expert, budget)? {
                Some(technique) => self.apply_round(technique, budget)?,
                None => self.try_candidates(solution.clue(cell)),
            }
        }
    }

    fn place_singles(&mut self, hidden_too: bool, budget: &mut Budget) -> Result<()> {
        loop {
            let board = &self.reasoner.board;
            budget.spend(board.size().cell_count() as u32)?;
            if let Some(single) = naked_single::first(board) {
                let pattern = Pattern::new([single.cell], Digits::of(single.digit));
                self.push(Technique::NakedSingle, pattern, Some(single), Vec::new());
            } else if hidden_too && let Some((single, unit)) = hidden_single::first(board) {
                let pattern = Pattern::new([single.cell], Digits::of(single.digit)).within(&[unit]);
                self.push(Technique::HiddenSingle, pattern, Some(single), Vec::new());
            } else {
                return Ok(());
            }
        }
    }

    /// Takes the smallest patterns first and places singles as they appear, as a person would,
    /// which leaves most of the larger patterns with nothing to add.
    fn apply_round(&mut self, technique: Technique, budget: &mut Budget) -> Result<()> {
        let mut deductions = self.reasoner.findings.take_deductions();
        // A first hidden single waits for the end of the round, when the grader would look for it.
        let hidden_too = self.reasoner.used.contains(Technique::HiddenSingle);
        loop {
            budget.spend(deductions.len() as u32)?;
            let board = &self.reasoner.board;
            deductions
                .retain(|deduction| deduction.eliminations.iter().any(|&target| board.has(target)));
            let smallest =
                (0..deductions.len()).min_by_key(|&index| deductions[index].pattern.cells.len());
            let Some(index) = smallest else { return Ok(()) };
            let Deduction { pattern, eliminations } = deductions.remove(index);
            self.push(technique, pattern, None, eliminations);
            self.place_singles(hidden_too, budget)?;
        }
    }

    /// The puzzle has one solution, so every candidate but `answer` ends in a contradiction.
    fn try_candidates(&mut self, answer: Candidate) {
        let cell = answer.cell;
        let digits = self.reasoner.board.candidates(cell);
        let wrong = digits.without(answer.digit).iter().map(|digit| Candidate { cell, digit });
        self.push(
            Technique::TrialAndError,
            Pattern::new([cell], digits),
            Some(answer),
            wrong.collect(),
        );
    }

    fn push(
        &mut self,
        technique: Technique,
        pattern: Pattern,
        placement: Option<Candidate>,
        mut eliminations: Vec<Candidate>,
    ) {
        let board = &mut self.reasoner.board;
        eliminations.retain(|&candidate| {
            let is_new = board.has(candidate);
            board.eliminate(candidate);
            is_new
        });
        if let Some(placement) = placement {
            board.place(placement);
        }
        self.reasoner.used.insert(technique);
        let text = self.wording.describe(technique, &pattern, placement, &eliminations);
        let placements = placement.into_iter().collect();
        self.steps.push(Step { technique, placements, eliminations, cells: pattern.cells, text });
    }
}

//! Checks a puzzle, whoever made it, against the guarantees of its kind.

mod clues;
mod layout;
pub mod shape;

use super::clue::singular;
use super::grid::{Grid, Run, placed, point};
use super::mystery::letter_at;
use super::rude::RudeWords;
use super::solve::{MAX_FILL_IN_ENTRIES, Solver, Verdict};
use super::words::check_count;
use super::{Crossword, Entry, GridKind, MAX_SIDE, Mystery};
use crate::text::{Letters, MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, holds_answer, plain};
use crate::{
    Budget, Error, Finding, Reason, Report, Result,
    error::{check_length, quoted},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What can be wrong with a crossword, or worth knowing about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CrosswordFindingCode"))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum FindingCode {
    /// It does not have the shape of a puzzle.
    Malformed,
    /// An entry or a pair disagrees with the grid, or with itself.
    WordMismatch,
    /// A run of two letters or more is no entry.
    UnlistedRun,
    /// A letter is in no word.
    LoneLetter,
    /// The letters are in several groups.
    Disconnected,
    /// The numbers do not follow the reading order.
    WrongNumber,
    /// A word is there twice.
    DuplicateWord,
    /// A clue holds its answer.
    ClueGivesAnswer,
    /// In an arrow word: a clue is not beside its word, or a clue cell holds none or over two.
    WrongClueCell,
    /// A fill-in can be filled, or parts can be paired, in another way.
    SeveralSolutions,
    /// A right part is missing from the right column, or faces its own left part.
    WrongOrder,
    /// A warning: a word and its plural are both there.
    RelatedWords,
    /// A warning: a word is rude.
    RudeWord,
    /// A warning: an entry has no clue.
    MissingClue,
    /// A warning: a clue takes more lines than its cell has.
    LongClue,
    /// A warning: a clue holds another form of its answer, or a word built on its stem.
    ClueHoldsStem,
}

impl FindingCode {
    /// The code as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Malformed => "MALFORMED",
            Self::WordMismatch => "WORD_MISMATCH",
            Self::UnlistedRun => "UNLISTED_RUN",
            Self::LoneLetter => "LONE_LETTER",
            Self::Disconnected => "DISCONNECTED",
            Self::WrongNumber => "WRONG_NUMBER",
            Self::DuplicateWord => "DUPLICATE_WORD",
            Self::ClueGivesAnswer => "CLUE_GIVES_ANSWER",
            Self::WrongClueCell => "WRONG_CLUE_CELL",
            Self::SeveralSolutions => "SEVERAL_SOLUTIONS",
            Self::WrongOrder => "WRONG_ORDER",
            Self::RelatedWords => "RELATED_WORDS",
            Self::RudeWord => "RUDE_WORD",
            Self::MissingClue => "MISSING_CLUE",
            Self::LongClue => "LONG_CLUE",
            Self::ClueHoldsStem => super::clue::HOLDS_STEM,
        }
    }
}

type Findings = Report<FindingCode>;

/// An entry, and where it says that it is.
type Placed<'a> = (&'a Entry, Run);

/// Checks a puzzle of any kind that has a grid.
pub fn validate_grid(puzzle: &Crossword, budget: &mut Budget) -> Result<Report<FindingCode>> {
    check_limits(puzzle)?;
    let mut report = Findings::default();
    let mut letters = Letters::default();
    if let Some(problem) = puzzle.shape_problem() {
        return Ok(Report::of(FindingCode::Malformed, problem));
    }
    let grid = Grid::of(puzzle, &mut letters)?;
    let entries: Vec<_> = placed(puzzle).collect();
    let placed = layout::check(&grid, &letters, &entries, &mut report, budget)?;
    check_words(entries.iter().map(|(entry, _)| (&*entry.answer, &*entry.word)), &mut report);
    if puzzle.kind != GridKind::FillIn {
        clues::check(puzzle, &grid, &placed, &mut report, budget)?;
    }
    check_mystery(puzzle, &mut report);
    check_givens(puzzle, &grid, &mut report, budget)?;
    Ok(report)
}

/// Refuses a puzzle whose entries disagree with its grid, or that has an answer twice.
pub fn check_layout(puzzle: &Crossword, budget: &mut Budget) -> Result<()> {
    check_limits(puzzle)?;
    let refuse = |problem: &str| {
        Err(Error::about(Reason::Malformed, "puzzle", &format!("is not a sound grid: {problem}")))
    };
    if let Some(problem) = puzzle.shape_problem() {
        return refuse(&problem);
    }
    let (mut report, mut letters) = (Findings::default(), Letters::default());
    let (grid, entries) = (Grid::of(puzzle, &mut letters)?, placed(puzzle).collect::<Vec<_>>());
    layout::check(&grid, &letters, &entries, &mut report, budget)?;
    check_words(entries.iter().map(|(entry, _)| (&*entry.answer, &*entry.word)), &mut report);
    report.errors.first().map_or(Ok(()), |finding| refuse(&finding.message))
}

fn check_mystery(puzzle: &Crossword, report: &mut Findings) {
    let Some(Mystery { word, answer, clue, cells }) = &puzzle.mystery else { return };
    let spelt: String = cells.iter().filter_map(|&cell| letter_at(puzzle, cell)).collect();
    let has_repeat = (0..cells.len()).any(|at| cells[..at].contains(&cells[at]));
    if spelt != *answer || plain(word) != plain(answer) || has_repeat {
        let problem = format!(
            "needs a cell of its own for each letter, but its cells spell {}.",
            quoted(&spelt)
        );
        report.error(FindingCode::WordMismatch, word, &problem);
    }
    if holds_answer(clue, word, answer) {
        report.error(FindingCode::ClueGivesAnswer, word, "is given away by its clue.");
    }
}

fn check_limits(puzzle: &Crossword) -> Result<()> {
    let longest = puzzle.rows.iter().map(Vec::len).fold(puzzle.rows.len(), usize::max);
    if longest > MAX_SIDE {
        return Err(Error::over_limit("rows", longest, MAX_SIDE, "cells a side"));
    }
    if puzzle.kind == GridKind::FillIn {
        check_count("A fill-in", puzzle.across.len() + puzzle.down.len(), MAX_FILL_IN_ENTRIES)?;
    }
    let most = MAX_SIDE * MAX_SIDE;
    check_count("givens", puzzle.givens.as_ref().map_or(0, Vec::len), most)?;
    check_count("outside", puzzle.outside.as_ref().map_or(0, Vec::len), most)?;
    if let Some(Mystery { word, answer, clue, cells }) = &puzzle.mystery {
        check_count("mystery.cells", cells.len(), MAX_WORD_CHARACTERS)?;
        check_length("mystery.word", word, MAX_WORD_CHARACTERS)?;
        check_length("mystery.answer", answer, MAX_WORD_CHARACTERS)?;
        check_length("mystery.clue", clue, MAX_CLUE_CHARACTERS)?;
    }
    for (field, entries) in [("across", &puzzle.across), ("down", &puzzle.down)] {
        check_count(field, entries.len(), most / 2)?;
        for entry in entries {
            check_length("An answer", &entry.answer, MAX_WORD_CHARACTERS)?;
            check_length("A word", &entry.word, MAX_WORD_CHARACTERS)?;
            check_length("A clue", &entry.clue, MAX_CLUE_CHARACTERS)?;
        }
    }
    Ok(())
}

/// Looks for repeats and rude words among answers, each given with its spelling.
pub fn check_words<'a>(words: impl Iterator<Item = (&'a str, &'a str)>, report: &mut Findings) {
    let rude = RudeWords::french();
    let mut spellings = BTreeMap::new();
    for (answer, word) in words {
        if spellings.insert(answer, word).is_some() {
            report.error(FindingCode::DuplicateWord, word, "is there twice.");
        } else if rude.has(answer) {
            report.warnings.push(Finding::about(FindingCode::RudeWord, word, "may be rude."));
        }
    }
    for (&answer, &word) in &spellings {
        if let Some(other) = spellings.get(singular(answer)).filter(|_| singular(answer) != answer)
        {
            let message = format!("{} may be the plural of {}.", quoted(word), quoted(other));
            report.warnings.push(Finding::new(FindingCode::RelatedWords, message, &[word, other]));
        }
    }
}

fn check_givens(
    puzzle: &Crossword,
    grid: &Grid,
    report: &mut Findings,
    budget: &mut Budget,
) -> Result<()> {
    let mut givens = Vec::new();
    for given in puzzle.givens.iter().flatten() {
        let cell = usize::try_from(given.row).ok().zip(usize::try_from(given.col).ok());
        match cell.filter(|&cell| grid.has_letter(cell)) {
            Some(cell) => givens.push(grid.index(cell)),
            None => {
                let message =
                    format!("The given at row {}, column {} is no letter.", given.row, given.col);
                report.errors.push(Finding::new(FindingCode::Malformed, message, &[]));
            }
        }
    }
    if puzzle.kind == GridKind::FillIn
        && report.is_valid()
        && let Verdict::Differs(difference) =
            Solver::new(grid).other_solution(&givens, &mut { u64::MAX }, budget)?
    {
        let cells = difference.iter().map(|cell| point((cell / grid.cols, cell % grid.cols)));
        let message = "The words also fit in another way. Give one of the cells that would differ.";
        let finding = Finding::new(FindingCode::SeveralSolutions, message, &[]);
        report.errors.push(finding.at(cells.collect()));
    }
    Ok(())
}

/// A finding about an entry that is where it says.
fn about(code: FindingCode, (entry, run): Placed, problem: &str) -> Finding<FindingCode> {
    Finding::about(code, &entry.word, problem).at(run.cells().map(point).collect())
}

//! Audits a puzzle from anywhere: a fresh result, or a row that another engine stored.

mod context;
mod grid;
mod lists;
mod paths;
mod spelt;
mod stored;

pub use context::Context;
pub use stored::{Stored, StoredWord};

use super::inspect::{self, ForbiddenWordIndex, Inspection, Matcher};
use super::{FindingCode, Report, advice};
use crate::text::{Accents, Speller};
use crate::{Budget, Result};
use grid::Grid;
use spelt::Spellings;

/// Checks `puzzle` against itself and `context`. It fails only on a limit or the budget.
pub fn validate(puzzle: &Stored, context: &Context, budget: &mut Budget) -> Result<Report> {
    puzzle.check_limits()?;
    let (mut report, mut speller) = (Report::default(), Speller::for_checking());
    let Some(grid) = Grid::read(puzzle, &mut speller.letters, &mut report, budget)? else {
        return Ok(report);
    };
    let accents = Accents::of_grid(&[speller.letters.other_texts().collect()]);
    let spellings = Spellings::new(puzzle, context, speller, accents, budget)?;
    let (letters, listed) = (&spellings.letters, &spellings.listed(puzzle));
    context.check(listed, &spellings, puzzle.mystery_word.is_some(), &mut report);

    let placements = spellings.placements(puzzle);
    let checker = paths::PathChecker { grid: &grid, letters };
    let found = checker.check_words(listed, placements.as_deref().unwrap_or_default(), &mut report);
    lists::check_duplicates(listed, &found, &mut report);
    if let Some(placements) = &placements {
        lists::check_against(listed, placements, &lists::PLACEMENTS, letters, &mut report, budget)?;
    }
    let solution = spellings.solution(puzzle);
    lists::check_against(listed, &solution, &lists::SOLUTION, letters, &mut report, budget)?;
    checker.check_mystery(puzzle, &spellings, listed, &mut report);
    if puzzle.mystery_clue.is_some() && puzzle.mystery_word.is_none() {
        let problem = "is solutionData.mysteryClue, but there is no mystery word.";
        report.error(
            FindingCode::MalformedPuzzle,
            puzzle.mystery_clue.unwrap_or_default(),
            problem,
        );
    }

    let mut own = Matcher::new(listed.len());
    listed.iter().for_each(|word| own.add(word.letters, letters));
    let as_found =
        |word: usize| Some((listed[word].text, found.get(word).unwrap_or(listed[word].letters)));
    advice::advise(&own, listed.len(), as_found, &mut report.warnings, budget)?;
    lists::check_nesting(listed, &found.slots, grid.frame, &mut report, budget)?;
    let language = context.language.or(puzzle.language).unwrap_or_default();
    let forbidden = ForbiddenWordIndex::new(own, Some(language));
    let inspection = Inspection::new(&forbidden, grid.frame, &found.slots, &grid.cells, letters);
    let flaws = inspection.flaws(budget)?;
    if !flaws.is_empty() {
        let spelling = |word: usize| listed.get(word).map(|word| word.text);
        report
            .warnings
            .extend(inspect::warnings(&flaws, &forbidden, grid.frame, letters, spelling));
    }
    Ok(report)
}

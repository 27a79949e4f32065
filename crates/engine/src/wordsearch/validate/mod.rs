//! Audits a puzzle from anywhere: a fresh result, or a row that another engine stored.

mod context;
mod lists;
mod paths;
mod sheet;

pub use context::Context;

use super::inspect::{self, Inspection, Lookout, Matcher};
use super::text::{Accents, Letter, Speller};
use super::{Direction, Finding, FindingCode, Frame, Point, advice, geometry::Slot};
use crate::{Budget, Result};
use sheet::Sheet;

/// One list's statement of where a word is.
#[derive(Clone, Debug)]
pub struct Claim<'a> {
    /// The word, in any spelling.
    pub word: &'a str,
    /// Its first cell and its direction, in the lists that give them.
    pub line: Option<(Point, Direction)>,
    /// Its cells, in the lists that give them.
    pub cells: Option<Vec<Point>>,
}

/// A puzzle whose parts have the right types, and may say anything.
#[derive(Clone, Debug, Default)]
pub struct Stored<'a> {
    /// The rows of cells.
    pub grid: Vec<Vec<&'a str>>,
    /// Each size that the puzzle states: the field's name, and its value.
    pub sizes: Vec<(&'static str, i64)>,
    /// `wordList`
    pub word_list: Vec<Claim<'a>>,
    /// A result's `placements`. A stored row has none.
    pub placements: Option<Vec<Claim<'a>>>,
    /// `solutionData.words`
    pub solution: Vec<Claim<'a>>,
    /// What the unused cells must spell.
    pub mystery_word: Option<&'a str>,
}

/// The verdict. A puzzle is valid when there are no errors.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What makes the puzzle wrong.
    pub errors: Vec<Finding>,
    /// What is worth knowing.
    pub warnings: Vec<Finding>,
}

impl Report {
    fn error(&mut self, code: FindingCode, word: &str, problem: &str) {
        self.errors.push(Finding::about(code, word, problem));
    }
}

/// A claim, read into letters and cells.
struct Trace<'a> {
    word: &'a str,
    /// With the accents of the word as it is spelt.
    letters: Vec<Letter>,
    plain: Vec<Letter>,
    path: Vec<Point>,
    claim: &'a Claim<'a>,
}

impl<'a> Trace<'a> {
    fn all(
        claims: &'a [Claim<'a>],
        speller: &mut Speller,
        budget: &mut Budget,
    ) -> Result<Vec<Self>> {
        let mut traces = Vec::with_capacity(claims.len());
        for claim in claims {
            budget.spend(10 * claim.word.len() as u32)?;
            let letters = speller.spell(claim.word, Accents::Keep)?;
            let path = match claim.line {
                Some((start, direction)) => {
                    (0..letters.len()).map(|step| start.moved(direction, step)).collect()
                }
                None => claim.cells.clone().unwrap_or_default(),
            };
            let plain = speller.letters.without_accents(&letters);
            traces.push(Self { word: claim.word, letters, plain, path, claim });
        }
        Ok(traces)
    }

    fn slot(&self, frame: Frame) -> Option<Slot> {
        let (start, direction) = self.claim.line.filter(|_| self.letters.len() > 1)?;
        Slot::from_start(frame, start, self.letters.len(), direction)
    }
}

/// Checks `puzzle` against itself and `context`. It fails only on a limit or the budget.
pub fn validate(puzzle: &Stored, context: &Context, budget: &mut Budget) -> Result<Report> {
    let (mut report, mut speller) = (Report::default(), Speller::default());
    let Some(sheet) = Sheet::read(puzzle, &mut speller, &mut report)? else { return Ok(report) };
    let listed = Trace::all(&puzzle.word_list, &mut speller, budget)?;
    let solution = Trace::all(&puzzle.solution, &mut speller, budget)?;
    let placements =
        puzzle.placements.as_ref().map(|claims| Trace::all(claims, &mut speller, budget));
    let placements = placements.transpose()?;
    let mystery = puzzle.mystery_word.map(|word| speller.spell(word, Accents::Keep)).transpose()?;
    context.check(&listed, mystery.is_some(), &mut speller, &mut report, budget)?;

    let letters = &speller.letters;
    let audit = paths::Audit { sheet: &sheet, letters };
    let found = audit.check_words(&listed, placements.as_deref().unwrap_or_default(), &mut report);
    lists::check_duplicates(&listed, &found, &mut report);
    lists::check_agreement(&listed, placements.as_deref(), &solution, &mut report, budget)?;
    if let Some((word, spelt)) = puzzle.mystery_word.zip(mystery) {
        audit.check_mystery(word, &spelt, &listed, &mut report);
    }

    let mut own = Matcher::new(listed.len());
    listed.iter().for_each(|trace| own.add(&trace.letters, letters));
    let as_found = |word: usize| {
        Some((listed[word].word, &**found[word].as_ref().unwrap_or(&listed[word].letters)))
    };
    advice::advise(&own, listed.len(), as_found, &mut report.warnings, budget)?;
    let slot =
        |(trace, found): (&Trace, &Option<_>)| trace.slot(sheet.frame).filter(|_| found.is_some());
    let slots: Vec<_> = listed.iter().zip(&found).map(slot).collect();
    lists::check_nesting(&listed, &slots, sheet.frame, &mut report, budget)?;
    let lookout = Lookout::new(own, Some(context.language));
    let flaws =
        Inspection::new(&lookout, sheet.frame, &slots, &sheet.cells, letters).flaws(budget)?;
    let spelling = |word: usize| listed.get(word).map(|trace| trace.word);
    report.warnings.extend(inspect::warnings(&flaws, &lookout, sheet.frame, letters, spelling));
    Ok(report)
}

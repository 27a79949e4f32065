//! Holds a puzzle's lists of words against each other.

use super::{Report, Trace};
use crate::wordsearch::{FindingCode, Frame, Letter, advice, geometry::Slot};
use crate::{Budget, Result};
use std::collections::HashSet;

/// Two entries repeat a word if they are spelt alike, or if the grid reads alike for both.
pub fn check_duplicates(listed: &[Trace], found: &[Option<Vec<Letter>>], report: &mut Report) {
    let mut seen: HashSet<&[Letter]> = HashSet::new();
    for (trace, found) in listed.iter().zip(found) {
        let read = found.as_ref().filter(|&read| *read != trace.letters);
        if !seen.insert(&trace.letters) | read.is_some_and(|read| !seen.insert(read)) {
            report.error(FindingCode::DuplicateWords, trace.word, "is listed twice.");
        }
    }
}

pub fn check_agreement(
    listed: &[Trace],
    placements: Option<&[Trace]>,
    solution: &[Trace],
    report: &mut Report,
    budget: &mut Budget,
) -> Result<()> {
    use FindingCode::{
        GridPlacementMismatch, MissingWord, SolutionMissingWord, SolutionPathMismatch,
    };
    if let Some(placements) = placements {
        compare(
            listed,
            placements,
            "placements",
            [MissingWord, GridPlacementMismatch],
            report,
            budget,
        )?;
    }
    compare(
        listed,
        solution,
        "solutionData",
        [SolutionMissingWord, SolutionPathMismatch],
        report,
        budget,
    )
}

/// Pairs each listed word with one of `others`, which must put it on the same cells.
fn compare(
    listed: &[Trace],
    others: &[Trace],
    name: &str,
    [missing, moved]: [FindingCode; 2],
    report: &mut Report,
    budget: &mut Budget,
) -> Result<()> {
    // Reversed, so that lists in the same order pair off at the cheap end.
    let mut unpaired: Vec<&Trace> = others.iter().rev().collect();
    for trace in listed {
        let is_same_word = |other: &&Trace| other.plain == trace.plain;
        let exact =
            unpaired.iter().rposition(|other| is_same_word(other) && other.path == trace.path);
        budget.spend((unpaired.len() - exact.unwrap_or(0)) as u32)?;
        match exact.or_else(|| unpaired.iter().rposition(is_same_word)) {
            Some(index) if unpaired.remove(index).path == trace.path => {}
            Some(_) => report.error(
                moved,
                trace.word,
                &format!("is on other cells in {name} than in wordList."),
            ),
            None => {
                report.error(missing, trace.word, &format!("is in wordList but not in {name}."))
            }
        }
    }
    for other in unpaired.into_iter().rev() {
        report.error(
            FindingCode::OrphanPlacement,
            other.word,
            &format!("is in {name} but not in wordList."),
        );
    }
    Ok(())
}

/// Warns of a word that lies backwards inside another, as TROP may in PORT. One that lies forwards
/// is a substring, and has its warning already.
pub fn check_nesting(
    listed: &[Trace],
    slots: &[Option<Slot>],
    frame: Frame,
    report: &mut Report,
    budget: &mut Budget,
) -> Result<()> {
    for (index, (trace, inner)) in listed.iter().zip(slots).enumerate() {
        let Some(inner) = inner.filter(|_| trace.plain.iter().ne(trace.plain.iter().rev())) else {
            continue;
        };
        budget.spend(slots.len() as u32 / 8)?;
        let holds_it = |(other, outer): (usize, &Option<Slot>)| {
            outer.is_some_and(|outer| {
                let is_first_of_pair = outer.len() > inner.len() || other > index;
                outer.direction == inner.direction.inverse()
                    && is_first_of_pair
                    && outer.contains(frame, inner)
            })
        };
        if let Some(outer) = slots.iter().enumerate().position(holds_it) {
            report
                .warnings
                .push(advice::ambiguity(trace.word, listed[outer].word).at(inner.points(frame)));
        }
    }
    Ok(())
}

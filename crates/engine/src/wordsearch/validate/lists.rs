//! Holds a puzzle's lists of words against each other.

use super::{paths::Readings, spelt::SpeltWord};
use crate::error::quoted;
use crate::text::{Letter, Letters};
use crate::wordsearch::{FindingCode, Frame, Report, advice, geometry::Slot, word_set::WordSet};
use crate::{Budget, Result};
use std::borrow::Cow;

/// A list that must agree with `wordList`: its name, and the codes for its faults.
pub struct OtherList {
    name: &'static str,
    missing: FindingCode,
    differs: FindingCode,
}

pub const PLACEMENTS: OtherList = OtherList {
    name: "placements",
    missing: FindingCode::MissingWord,
    differs: FindingCode::GridPlacementMismatch,
};

pub const SOLUTION: OtherList = OtherList {
    name: "solutionData",
    missing: FindingCode::SolutionMissingWord,
    differs: FindingCode::SolutionPathMismatch,
};

/// Two entries repeat a word if they are spelt alike, or if the grid reads alike for both.
/// `written` holds the letters of `listed`.
pub fn check_duplicates(
    listed: &[SpeltWord],
    written: &[Letter],
    found: &Readings,
    report: &mut Report,
) {
    let (mut seen, mut letters) = (WordSet::new(2 * listed.len()), Cow::Borrowed(written));
    for (word, read) in listed.iter().zip(&found.letters) {
        let mut is_repeat = seen.find_or_add(&letters, word.span.clone()).is_some();
        if let Some(Cow::Owned(read)) = read {
            letters.to_mut().extend_from_slice(read);
            let span = letters.len() - read.len()..letters.len();
            is_repeat |= seen.find_or_add(&letters, span).is_some();
        }
        if is_repeat {
            report.error(FindingCode::DuplicateWords, word.text, "is listed twice.");
        }
    }
}

/// Pairs each listed word with one of `others`, which must say the same of it.
pub fn check_against(
    listed: &[SpeltWord],
    others: &[SpeltWord],
    &OtherList { name, missing, differs }: &OtherList,
    letters: &Letters,
    report: &mut Report,
    budget: &mut Budget,
) -> Result<()> {
    // A word on the wrong cells would also be called misspelt, for the same fault.
    let checks_spelling = report.is_valid();
    // Reversed, so that lists in the same order pair off at the cheap end.
    let mut unpaired: Vec<&SpeltWord> = others.iter().rev().collect();
    for word in listed {
        let twin = unpaired.iter().rposition(|other| word.is_twin_of(other));
        budget.spend((unpaired.len() - twin.unwrap_or(0)) as u32)?;
        if let Some(twin) = twin.map(|index| unpaired.remove(index)) {
            if let Some(other) = other_wording(word, twin, letters).filter(|_| checks_spelling) {
                let problem = format!("is in wordList, but {name} has {} for it.", quoted(other));
                report.error(differs, word.text, &problem);
            }
        } else if let Some(index) = unpaired.iter().rposition(|other| word.is_same_word(other)) {
            unpaired.remove(index);
            let problem = format!("is on other cells in {name} than in wordList.");
            report.error(differs, word.text, &problem);
        } else {
            report.error(missing, word.text, &format!("is in wordList but not in {name}."));
        }
    }
    for other in unpaired.into_iter().rev() {
        let problem = format!("is in {name} but not in wordList.");
        report.error(FindingCode::OrphanPlacement, other.text, &problem);
    }
    Ok(())
}

/// The text of `twin` that is at odds with `word`: a spelling, a label or a clue.
#[inline]
fn other_wording<'a>(word: &SpeltWord, twin: &SpeltWord<'a>, letters: &Letters) -> Option<&'a str> {
    let is_alike = |a: &[Letter], b: &[Letter]| std::ptr::eq(a, b) || letters.spell_alike(a, b);
    if !is_alike(word.letters, twin.letters) {
        return Some(twin.text);
    }
    let is_right = |display| is_alike(display, word.letters) && is_alike(display, twin.letters);
    if !twin.display.is_none_or(is_right) {
        return twin.stored.display_word;
    }
    let (listed, other) = (word.stored, twin.stored);
    let label = other.label.filter(|_| listed.label.is_some() && other.label != listed.label);
    label.or(other.clue.filter(|_| listed.clue.is_some() && other.clue != listed.clue))
}

/// Warns of a word that lies backwards inside another, as TROP may in PORT. One that lies forwards
/// is a substring, and has its warning already.
pub fn check_nesting(
    listed: &[SpeltWord],
    slots: &[Option<Slot>],
    frame: Frame,
    report: &mut Report,
    budget: &mut Budget,
) -> Result<()> {
    // For each direction, the lines that hold a word. Two lines may share a bit.
    let (mut lines, mut has_opposites) = ([0u64; 8], false);
    let line = |slot: Slot| 1 << (slot.line(frame) % 64);
    for &slot in slots.iter().flatten() {
        lines[slot.direction.index()] |= line(slot);
        has_opposites |= lines[slot.direction.inverse().index()] & line(slot) != 0;
    }
    if !has_opposites {
        return Ok(());
    }
    for (index, (word, inner)) in listed.iter().zip(slots).enumerate() {
        let Some(inner) = *inner else { continue };
        let opposite = inner.direction.inverse();
        if lines[opposite.index()] & line(inner) == 0
            || word.plain.iter().eq(word.plain.iter().rev())
        {
            continue;
        }
        budget.spend(slots.len() as u32 / 8)?;
        let holds_it = |(other, outer): (usize, &Option<Slot>)| {
            outer.is_some_and(|outer| {
                outer.direction == opposite
                    && (outer.len() > inner.len() || other > index)
                    && outer.contains(frame, inner)
            })
        };
        if let Some(outer) = slots.iter().enumerate().position(holds_it) {
            let warning = advice::ambiguity(word.text, listed[outer].text);
            report.warnings.push(warning.at(inner.points(frame)));
        }
    }
    Ok(())
}

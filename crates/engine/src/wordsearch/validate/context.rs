//! Holds a puzzle against what its caller expects of it.

use super::{Report, Trace};
use crate::wordsearch::{Finding, FindingCode, Letter, text::Speller};
use crate::{Budget, Language, Result};
use std::{collections::HashSet, ops::RangeInclusive};

/// What a puzzle is held against, besides itself.
#[derive(Clone, Debug)]
pub struct Context<'a> {
    /// The words that it must hold, and no others.
    pub words: Option<Vec<&'a str>>,
    /// How many words it should have.
    pub word_counts: RangeInclusive<usize>,
    /// How many letters each should have.
    pub word_lengths: RangeInclusive<usize>,
    /// Whether a wrong length is an error.
    pub is_strict: bool,
    /// Chooses the rude words.
    pub language: Language,
}

impl Default for Context<'_> {
    /// Expects nothing.
    fn default() -> Self {
        let any = || 0..=usize::MAX;
        Self {
            words: None,
            word_counts: any(),
            word_lengths: any(),
            is_strict: false,
            language: Language::default(),
        }
    }
}

impl Context<'_> {
    /// A mystery puzzle may hold more words than were asked for, since it draws on a pool.
    pub(super) fn check(
        &self,
        listed: &[Trace],
        has_mystery: bool,
        speller: &mut Speller,
        report: &mut Report,
        budget: &mut Budget,
    ) -> Result<()> {
        self.check_bounds(listed, report);
        let Some(words) = &self.words else { return Ok(()) };
        let present: HashSet<&[Letter]> = listed.iter().map(|trace| &*trace.plain).collect();
        let mut expected = Vec::new();
        for word in words {
            budget.spend(10 * word.len() as u32)?;
            let plain = speller.spell(word, crate::text::Accents::Simplify(Language::French))?;
            if !word.trim().is_empty() && !present.contains(&*plain) {
                report.error(FindingCode::MissingWord, word, "is not in the puzzle.");
            }
            expected.push(plain);
        }
        let expected: HashSet<&[Letter]> = expected.iter().map(Vec::as_slice).collect();
        for trace in listed.iter().filter(|trace| !has_mystery && !expected.contains(&*trace.plain))
        {
            report.error(
                FindingCode::OrphanPlacement,
                trace.word,
                "is in the puzzle, but not among the expected words.",
            );
        }
        Ok(())
    }

    fn check_bounds(&self, listed: &[Trace], report: &mut Report) {
        use FindingCode::{WordCountHigh, WordCountLow, WordLengthHigh, WordLengthLow};
        if let Some((code, excess)) =
            outside(listed.len(), &self.word_counts, [WordCountLow, WordCountHigh])
        {
            let message = format!("The puzzle has {} words, {excess}.", listed.len());
            report.warnings.push(Finding::new(code, message, &[]));
        }
        let findings = if self.is_strict { &mut report.errors } else { &mut report.warnings };
        for Trace { word, letters, .. } in listed {
            if let Some((code, excess)) =
                outside(letters.len(), &self.word_lengths, [WordLengthLow, WordLengthHigh])
            {
                findings.push(Finding::about(
                    code,
                    word,
                    &format!("has {} letters, {excess}.", letters.len()),
                ));
            }
        }
    }
}

fn outside(
    count: usize,
    bounds: &RangeInclusive<usize>,
    [low, high]: [FindingCode; 2],
) -> Option<(FindingCode, String)> {
    if count < *bounds.start() {
        return Some((low, format!("fewer than {}", bounds.start())));
    }
    (count > *bounds.end()).then(|| (high, format!("more than {}", bounds.end())))
}

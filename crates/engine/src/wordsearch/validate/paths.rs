//! Holds each word against the cells that it claims.

use super::{Report, Trace, sheet::Sheet};
use crate::error::quoted;
use crate::wordsearch::{Finding, FindingCode, Letter, Letters, Point};

pub struct Audit<'a> {
    pub sheet: &'a Sheet,
    pub letters: &'a Letters,
}

impl Audit<'_> {
    /// Gives the grid's own letters for each listed word that reads where it should.
    pub fn check_words(
        &self,
        listed: &[Trace],
        placements: &[Trace],
        report: &mut Report,
    ) -> Vec<Option<Vec<Letter>>> {
        let found: Vec<_> = listed.iter().map(|trace| self.check_word(trace, report)).collect();
        self.check_crossings(listed, report);
        for (index, placement) in placements.iter().enumerate() {
            let twin = listed
                .get(index)
                .filter(|trace| trace.plain == placement.plain && trace.path == placement.path);
            // A twin's fault is already reported.
            let read = if twin.is_some() {
                found[index].clone()
            } else {
                self.check_word(placement, report)
            };
            let cells = placement.claim.cells.as_deref().unwrap_or(&placement.path);
            if cells.iter().any(|&point| self.sheet.frame.cell(point).is_none()) && read.is_some() {
                report.error(
                    FindingCode::OutOfBounds,
                    placement.word,
                    "has a cell outside the grid.",
                );
            } else if cells != placement.path {
                let problem = "has cells that do not follow its row, column and direction.";
                report.error(FindingCode::GridPlacementMismatch, placement.word, problem);
            } else if let Some(read) = read.filter(|read| *read != placement.letters) {
                report.errors.push(self.mismatch(placement, &read));
            }
        }
        found
    }

    fn check_word(&self, trace: &Trace, report: &mut Report) -> Option<Vec<Letter>> {
        if trace.letters.len() < 2 {
            report.error(FindingCode::MalformedPuzzle, trace.word, "has fewer than two letters.");
            return None;
        }
        let letter_at =
            |&point: &Point| self.sheet.frame.cell(point).map(|cell| self.sheet.cells[cell]);
        let Some(read) = trace.path.iter().map(letter_at).collect::<Option<Vec<_>>>() else {
            report.error(FindingCode::OutOfBounds, trace.word, "runs outside the grid.");
            return None;
        };
        if !self.spell_alike(&read, &trace.letters) {
            report.errors.push(self.mismatch(trace, &read));
            return None;
        }
        Some(read)
    }

    fn mismatch(&self, trace: &Trace, read: &[Letter]) -> Finding {
        let problem = format!(
            "is not at its place, where the grid reads {}.",
            quoted(&self.letters.spell(read))
        );
        Finding::about(FindingCode::GridPlacementMismatch, trace.word, &problem)
            .at(trace.path.clone())
    }

    /// A list and a grid may each have dropped an accent, but È is never É.
    fn are_alike(&self, a: Letter, b: Letter) -> bool {
        a == b || self.letters.plain(a) == b || a == self.letters.plain(b)
    }

    fn spell_alike(&self, a: &[Letter], b: &[Letter]) -> bool {
        a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.are_alike(a, b))
    }

    /// Reports each word once, against the first word that wants another letter in one of its cells.
    fn check_crossings(&self, listed: &[Trace], report: &mut Report) {
        let mut wanted: Vec<Option<(Letter, &str)>> = vec![None; self.sheet.cells.len()];
        for trace in listed {
            let mut clash = None;
            for (&point, &letter) in trace.path.iter().zip(&trace.plain) {
                let Some(cell) = self.sheet.frame.cell(point) else { continue };
                let (other_letter, other) = *wanted[cell].get_or_insert((letter, trace.word));
                clash = clash.or((other_letter != letter).then_some((other, point)));
            }
            if let Some((other, point)) = clash {
                let message = format!(
                    "{} and {} cross on different letters.",
                    quoted(other),
                    quoted(trace.word)
                );
                report.errors.push(
                    Finding::new(FindingCode::CrossingMismatch, message, &[other, trace.word])
                        .at(vec![point]),
                );
            }
        }
    }

    pub fn check_mystery(
        &self,
        word: &str,
        spelt: &[Letter],
        listed: &[Trace],
        report: &mut Report,
    ) {
        let mut unused = self.sheet.cells.clone();
        for cell in listed
            .iter()
            .flat_map(|trace| &trace.path)
            .filter_map(|&point| self.sheet.frame.cell(point))
        {
            unused[cell] = Letter::BLANK;
        }
        unused.retain(|&letter| letter != Letter::BLANK);
        if !self.spell_alike(&unused, spelt) {
            let problem = format!(
                "is the mystery word, but the unused cells spell {}.",
                quoted(&self.letters.spell(&unused))
            );
            report.error(FindingCode::GridPlacementMismatch, word, &problem);
        }
    }
}

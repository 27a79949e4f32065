//! Holds each word against the cells that it claims.

use super::spelt::{Span, Spellings, SpeltWord};
use super::{Stored, grid::Grid};
use crate::error::quoted;
use crate::wordsearch::{Finding, FindingCode, Letter, Letters, Report, geometry::Slot};
use std::borrow::Cow;

pub struct PathChecker<'a> {
    pub grid: &'a Grid,
    pub letters: &'a Letters,
}

/// The slot of each listed word that reads where it should, and the grid's own letters there.
pub struct Readings<'a> {
    pub slots: Vec<Option<Slot>>,
    /// Borrowed where they are exactly the word's.
    pub letters: Vec<Option<Cow<'a, [Letter]>>>,
}

impl Readings<'_> {
    #[inline]
    pub fn get(&self, word: usize) -> Option<&[Letter]> {
        self.letters[word].as_deref()
    }
}

impl PathChecker<'_> {
    pub fn check_words<'a>(
        &self,
        listed: &[SpeltWord<'a>],
        placements: &[SpeltWord],
        report: &mut Report,
    ) -> Readings<'a> {
        let (slots, letters): (Vec<_>, Vec<_>) =
            listed.iter().map(|word| self.check_word(word, report).unzip()).unzip();
        // Words that agree with the grid agree with each other.
        if slots.contains(&None) {
            self.check_crossings(listed, report);
        }
        for (index, placement) in placements.iter().enumerate() {
            // A twin's fault is already reported.
            let read = match listed.get(index).is_some_and(|word| word.is_twin_of(placement)) {
                true => letters[index].as_deref().map(Cow::Borrowed),
                false => self.check_word(placement, report).map(|(_, read)| read),
            };
            self.check_placement(placement, read.as_deref(), report);
        }
        Readings { slots, letters }
    }

    /// The word's slot and what the grid holds there, if that is the word.
    #[inline]
    fn check_word<'a>(
        &self,
        word: &SpeltWord<'a>,
        report: &mut Report,
    ) -> Option<(Slot, Cow<'a, [Letter]>)> {
        let (Grid { frame, cells }, len) = (self.grid, word.letters.len());
        if len < 2 {
            report.error(FindingCode::MalformedPuzzle, word.text, "has fewer than two letters.");
            return None;
        }
        let line = word.stored.line;
        let slot =
            line.and_then(|(start, direction)| Slot::from_start(*frame, start, len, direction));
        let Some(slot) = slot else {
            report.error(FindingCode::OutOfBounds, word.text, "runs outside the grid.");
            return None;
        };
        let read = slot.cells(*frame).map(|cell| cells[cell]);
        if read.clone().zip(word.letters).all(|(read, &letter)| read == letter) {
            return Some((slot, word.letters.into()));
        }
        let read: Vec<_> = read.collect();
        if !self.letters.spell_alike(&read, word.letters) {
            report.errors.push(self.mismatch(word, &read));
            return None;
        }
        Some((slot, read.into()))
    }

    /// A placement's cells follow its line, and its word is exactly what the grid holds.
    #[inline]
    fn check_placement(&self, placement: &SpeltWord, read: Option<&[Letter]>, report: &mut Report) {
        let cells = placement.stored.cells.as_ref();
        if let Some(cells) = cells.filter(|cells| !placement.runs_along(cells)) {
            let is_outside = cells.iter().any(|&point| self.grid.frame.cell(point).is_none());
            let (code, problem) = match is_outside && read.is_some() {
                true => (FindingCode::OutOfBounds, "has a cell outside the grid."),
                false => (
                    FindingCode::GridPlacementMismatch,
                    "has cells that do not follow its row, column and direction.",
                ),
            };
            report.error(code, placement.text, problem);
        } else if let Some(read) = read.filter(|&read| read != placement.letters) {
            report.errors.push(self.mismatch(placement, read));
        }
    }

    #[cold]
    fn mismatch(&self, word: &SpeltWord, read: &[Letter]) -> Finding {
        let read = quoted(&self.letters.spell(read));
        let problem = format!("is not at its place, where the grid reads {read}.");
        Finding::about(FindingCode::GridPlacementMismatch, word.text, &problem)
            .at(word.path().collect())
    }

    /// Reports each word once, against the first word that wants another letter in one of its cells.
    #[cold]
    fn check_crossings(&self, listed: &[SpeltWord], report: &mut Report) {
        let mut wanted: Vec<Option<(Letter, &str)>> = vec![None; self.grid.cells.len()];
        for word in listed {
            let mut clash = None;
            for (point, &letter) in word.path().zip(word.plain) {
                let Some(cell) = self.grid.frame.cell(point) else { continue };
                let (other_letter, other) = *wanted[cell].get_or_insert((letter, word.text));
                clash = clash.or((other_letter != letter).then_some((other, point)));
            }
            if let Some((other, point)) = clash {
                let (first, second) = (quoted(other), quoted(word.text));
                let message = format!("{first} and {second} cross on different letters.");
                let error =
                    Finding::new(FindingCode::CrossingMismatch, message, &[other, word.text]);
                report.errors.push(error.at(vec![point]));
            }
        }
    }

    /// The unused cells spell the mystery word, and the puzzle names no other.
    pub fn check_mystery(
        &self,
        puzzle: &Stored,
        spellings: &Spellings,
        listed: &[SpeltWord],
        report: &mut Report,
    ) {
        let letters_of = |span: &Option<Span>| span.clone().map(|span| &spellings.written[span]);
        let mystery = letters_of(&spellings.mystery);
        // A table's empty column means that there is none.
        let top_level = puzzle.top_level_mystery_word.filter(|word| !word.is_empty());
        let top_level = top_level.zip(letters_of(&spellings.top_level_mystery));
        if puzzle.mystery_word.is_none() && top_level.is_none() {
            return;
        }
        let mut unused = self.grid.cells.clone();
        let points = listed.iter().flat_map(SpeltWord::path);
        points
            .filter_map(|point| self.grid.frame.cell(point))
            .for_each(|cell| unused[cell] = Letter::BLANK);
        unused.retain(|&letter| letter != Letter::BLANK);
        // The first spelling that is wrong: the other is most often the same text.
        let mut stated = puzzle.mystery_word.zip(mystery).into_iter().chain(top_level);
        if let Some((word, _)) = stated.find(|(_, spelt)| !self.letters.spell_alike(&unused, spelt))
        {
            let unused = quoted(&self.letters.spell(&unused));
            let problem = format!("is the mystery word, but the unused cells spell {unused}.");
            report.error(FindingCode::GridPlacementMismatch, word, &problem);
        } else if let Some((word, spelt)) = top_level
            && mystery.is_some_and(|mystery| !self.letters.spell_alike(mystery, spelt))
        {
            let problem = "is mysteryWord, but solutionData spells it otherwise.";
            report.error(FindingCode::SolutionPathMismatch, word, problem);
        }
    }
}

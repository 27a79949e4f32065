//! Finds what a grid spells by accident: a second copy of a listed word, or a forbidden word.
//! Accents are ignored, and so is a match that lies wholly inside a listed word.

mod matcher;
mod repair;
mod rude;

pub use matcher::Matcher;

use super::geometry::{Axis, Frame, Slot};
use super::text::{Letter, Letters};
use super::{Finding, FindingCode};
use crate::{Budget, Language, Result};
use matcher::{Hit, LOOK_AHEAD, hash};

/// The words to look for.
#[derive(Debug)]
pub struct Lookout {
    /// The puzzle's words, in the order of their slots, then the caller's forbidden words.
    pub own: Matcher,
    rude: &'static Matcher,
}

impl Lookout {
    /// Looks for `own`, and for the rude words of `language` if there is one.
    pub fn new(own: Matcher, language: Option<Language>) -> Self {
        Self { own, rude: rude::matcher(language) }
    }

    fn matcher(&self, origin: Origin) -> &Matcher {
        if origin == Origin::Own { &self.own } else { self.rude }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Own,
    Rude,
}

/// A word that should not be there.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    pub slot: Slot,
    origin: Origin,
    word: usize,
}

/// One filled grid, ready to be searched.
pub struct Inspection<'a> {
    lookout: &'a Lookout,
    frame: Frame,
    slots: &'a [Option<Slot>],
    /// The grid without accents, then enough blanks for the filter to read past the last cell.
    plain: Vec<Letter>,
    /// By cell and axis: how many cells the listed word that runs furthest from there has left.
    reach: Vec<[u8; 4]>,
}

impl<'a> Inspection<'a> {
    /// `slots` holds the place of each listed word.
    pub fn new(
        lookout: &'a Lookout,
        frame: Frame,
        slots: &'a [Option<Slot>],
        cells: &[Letter],
        letters: &Letters,
    ) -> Self {
        let padded = frame.area() + LOOK_AHEAD * frame.step(Axis::SouthEast);
        let mut plain = Vec::with_capacity(padded);
        letters.extend_plain(&mut plain, cells);
        plain.resize(padded, Letter::BLANK);
        let mut reach = vec![[0; 4]; frame.area()];
        for slot in slots.iter().flatten() {
            let (axis, step) = (slot.axis() as usize, frame.step(slot.axis()));
            for before in 0..slot.len() {
                let reach = &mut reach[slot.low() + before * step][axis];
                *reach = ((slot.len() - before) as u8).max(*reach);
            }
        }
        Self { lookout, frame, slots, plain, reach }
    }

    /// Every flaw, in an order that depends on the grid alone.
    pub fn flaws(&self, budget: &mut Budget) -> Result<Vec<Flaw>> {
        let mut flaws = Vec::new();
        for axis in Axis::ALL {
            let step = self.frame.step(axis);
            for first in (0..self.frame.area() - step.min(self.frame.area())).step_by(64) {
                let mut suspects = self.suspects(first, step);
                while suspects != 0 {
                    let cell = first + suspects.trailing_zeros() as usize;
                    suspects &= suspects - 1;
                    let known = flaws.len();
                    budget.spend(self.flaws_from(cell, axis, |flaw| flaws.push(flaw)))?;
                    shortest_first(&mut flaws[known..]);
                }
            }
        }
        Ok(flaws)
    }

    /// Which of the 64 cells from `first` pass either filter. It has no branch to mispredict.
    #[inline]
    fn suspects(&self, first: usize, step: usize) -> u64 {
        let count = (self.frame.area() - step - first).min(64);
        let line = |letter: usize| &self.plain[first + letter * step..][..count];
        let mut hashes = [0; 64];
        for (((out, &a), &b), &c) in hashes.iter_mut().zip(line(0)).zip(line(1)).zip(line(2)) {
            *out = hash(a, b, c);
        }
        let Lookout { own, rude } = self.lookout;
        hashes[..count].iter().zip(line(3)).rev().fold(0, |suspects, (&hash, &fourth)| {
            let fourths = own.fourths(hash) | rude.fourths(hash);
            2 * suspects + u64::from(fourths >> fourth.class() & 1)
        })
    }

    /// Visits the flaws whose lowest cell is `cell`, and gives the work done.
    #[inline]
    fn flaws_from(&self, cell: usize, axis: Axis, mut visit: impl FnMut(Flaw)) -> u32 {
        let (step, line) = (self.frame.step(axis), &self.plain[cell..]);
        let (hash, fourth) = (hash(line[0], line[step], line[2 * step]), line[3 * step]);
        // A word no longer than what a listed word covers from here is innocent.
        let lengths =
            usize::from(self.reach[cell][axis as usize]) + 1..self.frame.room(cell, axis) + 1;
        let mut work = 1;
        for origin in [Origin::Own, Origin::Rude] {
            let matcher = self.lookout.matcher(origin);
            if !matcher.may_match(hash, fourth) {
                continue;
            }
            work += matcher.find(line, step, lengths.clone(), |Hit { word, len, is_backward }| {
                let is_unlisted = origin == Origin::Own && self.slots.get(word) == Some(&None);
                if !is_unlisted {
                    visit(Flaw { slot: Slot::on_axis(cell, len, axis, is_backward), origin, word });
                }
            });
        }
        work
    }
}

/// An insertion sort: few flaws start on one cell, and a chain's order is no fact about the grid.
#[inline]
fn shortest_first(flaws: &mut [Flaw]) {
    let key = |flaw: &Flaw| (flaw.slot.len(), flaw.origin, flaw.word);
    for sorted in 1..flaws.len() {
        let place = flaws[..sorted].partition_point(|flaw| key(flaw) < key(&flaws[sorted]));
        flaws[place..=sorted].rotate_right(1);
    }
}

/// One warning for each word among `flaws`. `listed` gives the spelling of the listed words.
#[cold]
pub fn warnings<'a>(
    flaws: &[Flaw],
    lookout: &Lookout,
    frame: Frame,
    letters: &Letters,
    listed: impl Fn(usize) -> Option<&'a str>,
) -> Vec<Finding> {
    let mut reported = std::collections::HashSet::new();
    let describe = |&Flaw { slot, origin, word }: &Flaw| {
        let spelling = letters.spell(lookout.matcher(origin).word(word));
        let listed = listed(word).filter(|_| origin == Origin::Own);
        let finding = match listed {
            Some(word) => {
                Finding::about(FindingCode::MultipleOccurrences, word, "reads in a second place.")
            }
            None => Finding::about(
                FindingCode::ForbiddenWord,
                &spelling,
                "is forbidden, and reads in the grid.",
            ),
        };
        finding.at(slot.points(frame))
    };
    let number = |flaw: &Flaw| 2 * flaw.word + flaw.origin as usize;
    flaws.iter().filter(|flaw| reported.insert(number(flaw))).map(describe).collect()
}

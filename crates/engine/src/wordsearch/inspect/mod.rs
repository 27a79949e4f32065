//! Finds what a grid spells by accident: a second copy of a listed word, or a forbidden word.
//! Accents are ignored, and so is a match that lies wholly inside a listed word.

mod matcher;
mod opening;
mod repair;
mod rude;

pub use matcher::Matcher;

use super::geometry::{Axis, Frame, Slot};
use super::text::{Letter, Letters};
use super::{Finding, FindingCode};
use crate::{Budget, Language, Result};
use matcher::Hit;
use opening::{LOOK_AHEAD, Lengths, Opening, hash};
use std::ops::Range;

/// How many places go through the filter together.
const RUN: usize = 256;
/// Hashes are made in whole vectors of this many.
const LANES: usize = 16;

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
        let padded = frame.area() + LOOK_AHEAD * frame.step(Axis::SouthEast) + LANES;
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
        let shortest = self.lookout.own.shortest.min(self.lookout.rude.shortest);
        let (mut flaws, mut hashes, mut suspects) = (Vec::new(), [0; RUN], [0; RUN]);
        for axis in Axis::ALL {
            let step = self.frame.step(axis);
            let end = self.frame.area().saturating_sub(step.saturating_mul(shortest - 1));
            for first in (0..end).step_by(RUN) {
                let count =
                    self.sift(first..end.min(first + RUN), step, &mut hashes, &mut suspects);
                for cell in suspects[..count].iter().map(|&offset| first + usize::from(offset)) {
                    let lengths = self.lengths_from(cell, axis);
                    if self.may_hold(cell, step, lengths) {
                        let known = flaws.len();
                        let mut note = |flaw| flaws.push(flaw);
                        budget.spend(self.flaws_from(cell, axis, lengths, &mut note))?;
                        shortest_first(&mut flaws[known..]);
                    }
                }
            }
        }
        Ok(flaws)
    }

    /// Lists the offsets of the `cells` whose first four letters pass either filter, and counts them.
    #[inline]
    fn sift(
        &self,
        cells: Range<usize>,
        step: usize,
        hashes: &mut [u16; RUN],
        suspects: &mut [u8; RUN],
    ) -> usize {
        let padded = cells.len().next_multiple_of(LANES);
        let line = |letter: usize| &self.plain[cells.start + letter * step..][..padded];
        for (((out, &a), &b), &c) in hashes.iter_mut().zip(line(0)).zip(line(1)).zip(line(2)) {
            *out = hash(a, b, c);
        }
        let (own, rude) = (self.lookout.own.fourths(), self.lookout.rude.fourths());
        let mut count = 0;
        for (offset, (&hash, fourth)) in hashes[..cells.len()].iter().zip(line(3)).enumerate() {
            // Written whether it passes or not, so that there is no branch to mispredict.
            suspects[count % RUN] = offset as u8;
            count += ((own(hash) | rude(hash)) >> fourth.class() & 1) as usize;
        }
        count
    }

    /// The lengths of a flaw from `cell`. One within what a listed word covers is innocent.
    #[inline]
    fn lengths_from(&self, cell: usize, axis: Axis) -> Lengths {
        Lengths { over: self.reach[cell][axis as usize].into(), up_to: self.frame.room(cell, axis) }
    }

    /// False if no flaw of `lengths` has `cell` as its lowest.
    #[inline]
    fn may_hold(&self, cell: usize, step: usize, lengths: Lengths) -> bool {
        let opening = Opening::of(|index| self.plain[cell + index * step]);
        let Lookout { own, rude } = self.lookout;
        own.may_match(opening, lengths) | rude.may_match(opening, lengths)
    }

    /// Visits the flaws of `lengths` whose lowest cell is `cell`, and gives the work done.
    fn flaws_from(
        &self,
        cell: usize,
        axis: Axis,
        lengths: Lengths,
        visit: &mut dyn FnMut(Flaw),
    ) -> u32 {
        let (step, line) = (self.frame.step(axis), &self.plain[cell..]);
        let find = |origin| {
            let mut report = |Hit { word, len, is_backward }| {
                let is_unlisted = origin == Origin::Own && self.slots.get(word) == Some(&None);
                if !is_unlisted {
                    visit(Flaw { slot: Slot::on_axis(cell, len, axis, is_backward), origin, word });
                }
            };
            self.lookout.matcher(origin).find(line, step, lengths, &mut report)
        };
        [Origin::Own, Origin::Rude].map(find).iter().sum()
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

//! Finds what a grid spells by accident: a second copy of a listed word, or a forbidden word. Every
//! line is scanned with a hashed prefix filter (`matcher`). Accents are ignored, and so is a match
//! that lies wholly inside a listed word.

mod matcher;
mod prefix;
mod repair;
mod rude;

pub use matcher::Matcher;

use super::geometry::{Axis, Frame, Slot};
use super::{Finding, FindingCode};
use crate::text::{Letter, Letters};
use crate::{Budget, Language, Result};
use matcher::Hit;
use prefix::{LOOK_AHEAD, Lengths, Prefix, hash};
use std::ops::Range;

/// How many places go through the filter together.
const RUN: usize = 256;
/// Hashes are made in whole vectors of this many.
const LANES: usize = 16;

/// The words to look for.
#[derive(Debug)]
pub struct ForbiddenWordIndex {
    /// The puzzle's words, in the order of their slots, then the caller's forbidden words.
    pub own: Matcher,
    rude: &'static Matcher,
    first_added: usize,
}

impl ForbiddenWordIndex {
    /// Looks for `own`, and for the rude words of `language` if there is one.
    pub fn new(own: Matcher, language: Option<Language>) -> Self {
        let rude::RudeWords { matcher, first_added } = rude::RudeWords::of(language);
        Self { own, rude: matcher, first_added: *first_added }
    }

    fn matcher(&self, origin: Origin) -> &Matcher {
        if origin == Origin::Own { &self.own } else { self.rude }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Own,
    Rude,
    /// A rude word that was listed after the release of seeds.
    AddedRude,
}

/// A word that should not be there.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    pub slot: Slot,
    origin: Origin,
    /// The word's number in its matcher.
    pub word: usize,
}

impl Flaw {
    /// Whether the word is one of [`Language::added_rude_words`].
    pub fn is_added(&self) -> bool {
        self.origin == Origin::AddedRude
    }
}

/// One filled grid, ready to be searched.
pub struct Inspection<'a> {
    forbidden: &'a ForbiddenWordIndex,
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
        forbidden: &'a ForbiddenWordIndex,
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
        Self { forbidden, frame, slots, plain, reach }
    }

    /// Every flaw, in an order that depends on the grid alone.
    pub fn flaws(&self, budget: &mut Budget) -> Result<Vec<Flaw>> {
        let shortest = self.forbidden.own.shortest.min(self.forbidden.rude.shortest);
        let (mut flaws, mut hashes, mut suspects) = (Vec::new(), [0; RUN], [0; RUN]);
        for axis in Axis::ALL {
            let step = self.frame.step(axis);
            let end = self.frame.area().saturating_sub(step.saturating_mul(shortest - 1));
            for first in (0..end).step_by(RUN) {
                let count = self.filter_places(
                    first..end.min(first + RUN),
                    step,
                    &mut hashes,
                    &mut suspects,
                );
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
    fn filter_places(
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
        let (own, rude) = (self.forbidden.own.fourths(), self.forbidden.rude.fourths());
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
        let prefix = Prefix::of(|index| self.plain[cell + index * step]);
        let ForbiddenWordIndex { own, rude, .. } = self.forbidden;
        own.may_match(prefix, lengths) || rude.may_match(prefix, lengths)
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
                let is_added = origin == Origin::Rude && word >= self.forbidden.first_added;
                let origin = if is_added { Origin::AddedRude } else { origin };
                if !is_unlisted {
                    visit(Flaw { slot: Slot::on_axis(cell, len, axis, is_backward), origin, word });
                }
            };
            self.forbidden.matcher(origin).find(line, step, lengths, &mut report)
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
    forbidden: &ForbiddenWordIndex,
    frame: Frame,
    letters: &Letters,
    listed: impl Fn(usize) -> Option<&'a str>,
) -> Vec<Finding> {
    let own_count = forbidden.own.count();
    let mut is_reported = vec![false; own_count + forbidden.rude.count()];
    let is_first = |flaw: &&Flaw| {
        let number = flaw.word + if flaw.origin == Origin::Own { 0 } else { own_count };
        !std::mem::replace(&mut is_reported[number], true)
    };
    // MERD inside MERDE is not worth a warning of its own.
    let rude: Vec<_> = flaws.iter().filter(|flaw| flaw.origin == Origin::Rude).collect();
    let is_stem = |flaw: &Flaw| {
        flaw.is_added() && rude.iter().any(|whole| whole.slot.contains(frame, flaw.slot))
    };
    let describe = |&Flaw { slot, origin, word }: &Flaw| {
        let spelling = letters.spell(forbidden.matcher(origin).word(word));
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
    flaws.iter().filter(|flaw| !is_stem(flaw)).filter(is_first).map(describe).collect()
}

//! From options to a puzzle: try each size until one holds the words with no flaw.

use super::layout::{Job, Mix, Search};
use super::request::{Request, lost_digits};
use super::settle::{Draft, Finish};
use super::{
    Frame, Letter, Options, Placement, Puzzle, advice, failure, inspect, outline::Outline,
};
use crate::{Budget, Code, Error, Result};

/// A grid with more flaws than this owes them to its list, and a larger one would have them too.
const CURABLE_FLAWS: usize = 32;
/// How many larger sizes are tried for a grid that has flaws.
const CURING_SIZES: usize = 6;

/// Makes the puzzle that `options` describe.
pub fn generate<'a>(options: &Options<'a>, budget: &mut Budget) -> Result<Puzzle<'a>> {
    let outline = options.outline()?;
    let mix = Mix::new(options.weights()?);
    let request = Request::read(options, &outline, budget)?;
    let list = &request.list;
    let words: Vec<&[Letter]> = list.entries.iter().map(|entry| list.letters_of(entry)).collect();
    let job = Job {
        words: &words,
        order: &longest_first(&words[..list.required]),
        letters: words[..list.required].iter().map(|word| word.len()).sum(),
        letter_count: list.speller.letters.count(),
        mix,
        mystery: request.mystery_letters(),
        attempts: options.attempts(),
        seed: options.seed,
    };
    let outline = options.outline_for(outline, job.letters, job.longest());
    let max_side = options.max_side(outline.frame.longer_side())?;
    let (frame, draft) = search_sizes(options, &request, &job, outline, max_side, budget)?;
    check(&job, frame, &draft)?;
    assemble(request, frame, draft, options.is_square(), budget)
}

/// Words of one length keep their order.
#[inline]
fn longest_first(words: &[&[Letter]]) -> Vec<u16> {
    let mut order = Vec::with_capacity(words.len());
    for (word, letters) in words.iter().enumerate() {
        let place =
            order.partition_point(|&other| words[usize::from(other)].len() >= letters.len());
        order.insert(place, word as u16);
    }
    order
}

#[inline]
fn search_sizes(
    options: &Options,
    request: &Request,
    job: &Job,
    mut outline: Outline,
    mut max_side: usize,
    budget: &mut Budget,
) -> Result<(Frame, Draft)> {
    let Request { list, filler, lookout, .. } = request;
    let finish = Finish { letters: &list.speller.letters, filler, lookout };
    let longest = job.longest();
    if longest > max_side {
        return Err(failure::too_long(options, list, job, max_side, budget)?);
    }
    if longest > outline.frame.longer_side() {
        outline = Outline::full(Frame::square(longest));
    }
    let (mut flawed, mut miss) = (None, None);
    loop {
        let (frame, side) = (outline.frame, outline.frame.longer_side());
        let mut search = Search::new(job, &outline, budget);
        // A mystery word that takes every cell leaves nothing to search for.
        if search.arrange()? && search.board.slots.iter().any(Option::is_some) {
            let draft = finish.settle(search)?;
            if draft.flaws.is_empty() {
                return Ok((frame, draft));
            }
            if flawed.is_none() {
                let extra = if draft.flaws.len() <= CURABLE_FLAWS { CURING_SIZES } else { 0 };
                (flawed, max_side) = (Some((frame, draft)), max_side.min(side + extra));
            }
        } else {
            let is_last = side == max_side || search.lacks_letters();
            let Search { board, budget, .. } = search;
            // A mystery grid's letters are counted at the size that was asked for.
            if miss.is_none() && (is_last || job.mystery.is_some()) && flawed.is_none() {
                miss = Some(failure::no_fit(options, list, job, &board, budget)?);
            }
            if is_last {
                return flawed.ok_or_else(|| miss.expect("a size with no draft has a miss"));
            }
        }
        if let Some(flawed) = flawed.take_if(|_| side == max_side) {
            return Ok(flawed);
        }
        outline = Outline::full(Frame::square(side + 1));
    }
}

/// The structural rules: each required word is placed, and each slot spells its word.
#[inline]
fn check(job: &Job, frame: Frame, Draft { cells, slots, .. }: &Draft) -> Result<()> {
    let is_right =
        slots.iter().zip(job.words).enumerate().all(|(word, (slot, letters))| match slot {
            Some(slot) => {
                slot.len() <= frame.room(slot.low(), slot.axis())
                    && slot.cells(frame).map(|cell| &cells[cell]).eq(*letters)
            }
            None => word >= job.order.len(),
        });
    is_right.then_some(()).ok_or_else(|| {
        Error::new(
            Code::Internal,
            "The engine made a wrong grid. Please report the options and seed.",
        )
    })
}

#[inline]
fn assemble<'a>(
    Request { mut list, mystery, lookout, .. }: Request<'a>,
    frame: Frame,
    Draft { cells, slots, flaws }: Draft,
    is_square: bool,
    budget: &mut Budget,
) -> Result<Puzzle<'a>> {
    let mut warnings = std::mem::take(&mut list.warnings);
    let placed = |word: usize| list.entries.get(word).filter(|_| slots[word].is_some());
    warnings.extend((0..slots.len()).filter_map(placed).chain(&mystery).filter_map(lost_digits));
    let listed = |word| placed(word).map(|entry| (&*entry.display, list.letters_of(entry)));
    advice::advise(&lookout.own, slots.len(), listed, &mut warnings, budget)?;
    if !flaws.is_empty() {
        let spelling = |word| placed(word).map(|entry| &*entry.display);
        warnings.extend(inspect::warnings(
            &flaws,
            &lookout,
            frame,
            &list.speller.letters,
            spelling,
        ));
    }
    let mut placements = Vec::with_capacity(slots.len());
    for (entry, slot) in list.entries.into_iter().zip(slots) {
        let Some(slot) = slot else { continue };
        placements.push(Placement {
            display: entry.display,
            position: entry.position,
            start: frame.point(slot.start(frame)),
            direction: slot.direction,
            len: slot.len(),
        });
    }
    let (letters, mystery_word) = (list.speller.letters, mystery.map(|entry| entry.display));
    Ok(Puzzle { frame, is_square, cells, letters, placements, mystery_word, warnings })
}

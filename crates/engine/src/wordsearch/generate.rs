//! From options to a puzzle: try each size until one holds the words with no flaw.

use super::fill::{Draft, GridFiller};
use super::layout::{Problem, Quotas, Search};
use super::request::{Request, lost_digits};
use super::{Frame, HiddenWord, Letter, Options, Puzzle, advice, auto_size, failure, inspect};
use super::{list::WordList, outline::Outline};
use crate::{Budget, Error, Reason, Result, table::table};

/// A grid with more flaws than this owes them to its list, and a larger one would have them too.
const MAX_FLAWS_WORTH_GROWING: usize = 32;
/// How many larger sizes are tried for a grid that has flaws.
const EXTRA_SIZES_FOR_FLAWS: usize = 6;

/// Checks `options` and makes the puzzle that they describe.
pub fn generate<'a>(options: &Options<'a>, budget: &mut Budget) -> Result<Puzzle<'a>> {
    options.check()?;
    make(options, false, budget)
}

fn make<'a>(
    options: &Options<'a>,
    drops_giveaways: bool,
    budget: &mut Budget,
) -> Result<Puzzle<'a>> {
    let outline = options.outline()?;
    let quotas = Quotas::new(options.weights()?, options.requires_directions());
    let request = Request::read(options, &outline, &quotas, drops_giveaways, budget)?;
    let list = &request.list;
    let words: Vec<&[Letter]> = list.entries.iter().map(|entry| list.letters_of(entry)).collect();
    let problem = Problem {
        words: &words,
        order: &longest_first(&words[..list.required]),
        letters: words[..list.required].iter().map(|word| word.len()).sum(),
        letter_count: list.speller.letters.count(),
        quotas,
        mystery: request.mystery_letters(),
        attempts: options.attempts(),
        seed: options.seed,
    };
    let Request { filler, forbidden, .. } = &request;
    let grid_filler = GridFiller { letters: &list.speller.letters, filler, forbidden };
    let (frame, draft) = match options.auto_size {
        true => auto_size::search(options, list, &problem, &grid_filler, &outline, budget)?,
        false => search_sizes(options, list, &problem, &grid_filler, outline, budget)?,
    };
    // Dropping such words from the start would move the seeds that never drew one.
    if request.drew_giveaway(options, |word| draft.slots[word].is_some()) {
        return make(options, true, budget);
    }
    check(&problem, frame, &draft)?;
    // A level's directions leave less room, and are not worth a rude word.
    let is_implied = options.require_directions.is_none() && options.requires_directions();
    if is_implied && draft.flaws.iter().chain(&draft.postponed).any(inspect::Flaw::is_rude) {
        let message = "These words cross into a rude one. Try another seed, or other words.";
        return Err(Error::new(Reason::Mystery, message));
    }
    assemble(options, request, frame, draft, budget)
}

/// Words of one length keep their order.
#[inline]
fn longest_first(words: &[&[Letter]]) -> Vec<u16> {
    // Counting the words that go before each one has no branch to mispredict.
    let key = |(word, letters): (usize, &&[Letter])| ((letters.len() << 16) - word) as i32;
    let keys: Vec<_> = words.iter().enumerate().map(key).collect();
    let mut order = table(0, words.len());
    for (word, key) in keys.iter().enumerate() {
        let before: u32 = keys.iter().map(|other| u32::from(other > key)).sum();
        order[before as usize] = word as u16;
    }
    order
}

#[inline]
fn search_sizes(
    options: &Options,
    list: &WordList,
    problem: &Problem,
    grid_filler: &GridFiller,
    usual: Outline,
    budget: &mut Budget,
) -> Result<(Frame, Draft)> {
    let longest = problem.longest();
    let mut outline = options.outline_for(usual, problem.letters, longest);
    let mut max_side = options.max_side(outline.frame.longer_side())?;
    if longest > max_side {
        return Err(failure::too_long(options, list, problem, max_side, budget)?);
    }
    if longest > outline.frame.longer_side() {
        outline = Outline::full(Frame::square(longest));
    }
    let (mut flawed, mut error) = (None, None);
    loop {
        let (frame, side) = (outline.frame, outline.frame.longer_side());
        let mut search = Search::new(problem, &outline, budget);
        // A mystery word that takes every cell leaves nothing to search for.
        if search.arrange()? && search.board.slots.iter().any(Option::is_some) {
            let draft = grid_filler.best_draft(&mut search)?;
            if draft.flaws.is_empty() {
                return Ok((frame, draft));
            }
            if flawed.is_none() {
                let may_help = draft.flaws.len() <= MAX_FLAWS_WORTH_GROWING;
                let extra = if may_help { EXTRA_SIZES_FOR_FLAWS } else { 0 };
                (flawed, max_side) = (Some((frame, draft)), max_side.min(side + extra));
            }
        } else {
            let is_last = side == max_side || search.lacks_letters();
            let Search { board, budget, .. } = search;
            // A mystery grid's letters are counted at the size that was asked for.
            if error.is_none() && (is_last || problem.mystery.is_some()) && flawed.is_none() {
                error = Some(failure::no_fit(options, list, problem, &board, budget)?);
            }
            if is_last {
                return flawed.ok_or_else(|| error.expect("a size with no draft has an error"));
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
fn check(problem: &Problem, frame: Frame, Draft { cells, slots, .. }: &Draft) -> Result<()> {
    let is_right =
        slots.iter().zip(problem.words).enumerate().all(|(word, (slot, letters))| match slot {
            Some(slot) => {
                slot.len() <= frame.room(slot.low(), slot.axis())
                    && slot.len() == letters.len()
                    && slot.cells(frame).zip(*letters).all(|(cell, &letter)| cells[cell] == letter)
            }
            None => word >= problem.order.len(),
        });
    is_right.then_some(()).ok_or_else(|| {
        Error::new(
            Reason::Internal,
            "The engine made a wrong grid. Please report the options and seed.",
        )
    })
}

#[inline]
fn assemble<'a>(
    options: &Options,
    Request { mut list, mystery, mystery_clue, forbidden, .. }: Request<'a>,
    frame: Frame,
    Draft { cells, slots, mut flaws, mut postponed }: Draft,
    budget: &mut Budget,
) -> Result<Puzzle<'a>> {
    let mut warnings = std::mem::take(&mut list.warnings);
    let placed = |word: usize| list.entries.get(word).filter(|_| slots[word].is_some());
    warnings.extend((0..slots.len()).filter_map(placed).chain(&mystery).filter_map(lost_digits));
    let listed = |word| placed(word).map(|entry| (&*entry.display, list.letters_of(entry)));
    advice::advise(&forbidden.own, slots.len(), listed, &mut warnings, budget)?;
    flaws.append(&mut postponed);
    if !flaws.is_empty() {
        let spelling = |word| placed(word).map(|entry| &*entry.display);
        warnings.extend(inspect::warnings(
            &flaws,
            &forbidden,
            frame,
            &list.speller.letters,
            spelling,
        ));
    }
    let mut words = Vec::with_capacity(slots.len());
    for (entry, slot) in list.entries.into_iter().zip(slots) {
        let Some(slot) = slot else { continue };
        words.push(HiddenWord {
            notes: entry.notes,
            display: entry.display,
            position: entry.position,
            start: frame.point(slot.start(frame)),
            direction: slot.direction,
            len: slot.len(),
        });
    }
    Ok(Puzzle {
        frame,
        is_square: options.is_square(),
        cells,
        letters: list.speller.letters,
        words,
        mystery_word: mystery.map(|entry| entry.display),
        mystery_clue,
        warnings,
        seed: options.seed,
        language: options.language,
        large_print: options.large_print,
    })
}

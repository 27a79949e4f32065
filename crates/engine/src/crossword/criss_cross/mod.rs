//! The school crossword: the caller's own words, crossing in open space.

mod arrows;
mod board;
mod options;
mod request;
mod search;

pub use options::{CrissCrossOptions, MAX_GRID_WORDS};

use super::ban::Ban;
use super::clue::anagram;
use super::grid::{Grid, MAX_SIDE, point};
use super::mystery::Secret;
use super::naming::{Answers, names};
use super::puzzle::{Crossword, GridKind};
use super::solve::enough_givens;
use super::words::{MAX_LIST_WORDS, Word, WordList, check_count, check_not_empty};
use crate::error::check_size;
use crate::sort::{CompactSort, tree_of};
use crate::text::{MAX_CLUE_CHARACTERS, display_form, plain_words};
use crate::{Budget, Code, Result, Rng};
use request::Request;

/// How many layouts are tried for the letters of a mystery word, or for room for long clues.
const MOST_LAYOUTS: usize = 12;

/// Makes a school crossword. It has givens where its words would fit in another way too, and its
/// clues may not settle that: it has none, or two words have the same mixed letters in place of one.
pub fn criss_cross(options: &CrissCrossOptions, budget: &mut Budget) -> Result<Crossword> {
    let mut puzzle = generate(GridKind::CrissCross, options, budget)?;
    let entries = puzzle.across.iter().chain(&puzzle.down);
    let bare = entries.filter(|entry| entry.clue.is_empty());
    let mixed: Vec<Vec<char>> = bare
        .map(|entry| {
            let mut letters: Vec<char> = entry.answer.chars().collect();
            letters.sort_compact(Clone::clone);
            letters
        })
        .collect();
    let has_anagrams = (0..mixed.len()).any(|at| mixed[..at].contains(&mixed[at]));
    if has_anagrams || mixed.len() == puzzle.across.len() + puzzle.down.len() {
        let cols = puzzle.rows[0].len();
        let cells = puzzle.rows.iter().flatten().map(|cell| cell.as_deref().unwrap_or(""));
        let givens = enough_givens(cols, cells, Vec::new(), budget)?;
        let points = givens.iter().map(|cell| point((cell / cols, cell % cols)));
        puzzle.givens = (!givens.is_empty()).then(|| points.collect());
    }
    Ok(puzzle)
}

/// Makes an arrow word of the caller's words alone.
pub fn open_arrowword(options: &CrissCrossOptions, budget: &mut Budget) -> Result<Crossword> {
    generate(GridKind::Arrowword, options, budget)
}

/// Lays the words out as a puzzle of `kind`.
pub(super) fn generate(
    kind: GridKind,
    options: &CrissCrossOptions,
    budget: &mut Budget,
) -> Result<Crossword> {
    if options.match_accents != Some(true) {
        return attempt(kind, options, false, budget);
    }
    let lost = |puzzle: &Crossword| puzzle.left_out.as_ref().map_or(0, Vec::len);
    match attempt(kind, options, true, budget) {
        Ok(matched) if lost(&matched) > 0 => {
            let other = attempt(kind, options, false, budget)?;
            Ok(if lost(&other) < lost(&matched) { other } else { matched })
        }
        Err(error) if error.code() == Code::PlacementFailed => {
            attempt(kind, options, false, budget)
        }
        outcome => outcome,
    }
}

fn attempt(
    kind: GridKind,
    options: &CrissCrossOptions,
    matches_accents: bool,
    budget: &mut Budget,
) -> Result<Crossword> {
    let most = (options.max_rows.unwrap_or(MAX_SIDE), options.max_cols.unwrap_or(MAX_SIDE));
    let [(_, rows), (_, cols), (_, counts)] = CrissCrossOptions::ranges(kind);
    check_size("maxRows", most.0, rows, "cells")?;
    check_size("maxCols", most.1, cols, "cells")?;
    match options.count {
        Some(count) => check_size("count", count, counts, "words")?,
        None => check_count("words", options.words.len(), *counts.end())?,
    }
    let exclude = options.exclude.as_deref().unwrap_or_default();
    check_count("exclude", exclude.len(), MAX_LIST_WORDS)?;
    check_not_empty(&options.words)?;
    let language = options.language.unwrap_or_default();
    let articles = options.articles.unwrap_or_default();
    let mut list =
        WordList::read(&options.words, language, articles, kind != GridKind::FillIn, budget)?;
    if matches_accents {
        list.tell_accents_apart(budget)?;
    }
    let secret =
        Secret::read(options.mystery_word.as_deref(), options.mystery_clue.as_deref(), language)?;
    let mut rng = Rng::new(options.seed);
    let pool = pool_of(options, &list, secret.as_ref(), &mut rng, budget)?;
    // The clues of an arrow word may take a row and a column.
    let margin = usize::from(kind == GridKind::Arrowword);
    let (most, exclude) = ((most.0 - margin, most.1 - margin), tree_of(exclude.iter()));
    let mut request = Request { kind, list: &list, most, exclude, rng };
    let (grid, words) = lay_out(&mut request, options, pool, secret.as_ref(), budget)?;
    let grid = if kind == GridKind::Arrowword { arrows::with_margins(&grid) } else { grid };
    let answers = words.iter().map(|word| &*word.answer);
    let answers = Answers::new(answers.chain(secret.as_ref().map(|secret| &*secret.noun)));
    let mut puzzle =
        list.labelled(grid.to_puzzle(kind, options.seed, &list.letters, |_, answer| {
            let index =
                words.iter().position(|word| word.answer == answer).expect("runs are placed words");
            let clue = clue_of(options, words[index], |clue| {
                answers.named_in(&plain_words(clue), index).is_none()
            });
            let needs_clue = clue.is_empty() && kind == GridKind::Arrowword;
            (
                words[index].spelling.clone(),
                if needs_clue { anagram(answer, &mut request.rng) } else { clue },
            )
        }));
    if options.count.is_none() && words.len() < list.words.len() {
        let lost = list.words.iter().filter(|word| words.iter().all(|it| it.answer != word.answer));
        puzzle.left_out = Some(lost.map(|word| word.spelling.clone()).collect());
    }
    if kind == GridKind::Arrowword {
        puzzle = arrows::with_clue_cells(puzzle, &grid);
    }
    match secret {
        Some(secret) => secret.hide_in(puzzle, &[], budget),
        None => Ok(puzzle),
    }
}

/// The words that may be drawn, in order. A word that must be placed is refused if it may not.
fn pool_of<'a>(
    options: &CrissCrossOptions,
    list: &'a WordList,
    secret: Option<&Secret>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<&'a Word>> {
    let ban = Ban::new(options.ban.as_deref().unwrap_or_default(), |_, _| Vec::new(), budget)?;
    let mut pool = list.shuffled(options.avoid.as_deref().unwrap_or_default(), rng, budget)?;
    if options.count.is_some() {
        let tells = |word: &Word| secret.is_some_and(|it| it.is(word) || names(word, &it.noun));
        pool.retain(|word| !ban.has(&word.answer) && !tells(word));
    }
    for word in &pool {
        ban.refuse(word)?;
        secret.map_or(Ok(()), |secret| secret.refuse(word))?;
    }
    Ok(pool)
}

/// A grid and its words. It is the first one found, unless that lacks letters of the mystery word,
/// or makes a long clue share its cell.
fn lay_out<'a>(
    request: &mut Request<'a>,
    options: &CrissCrossOptions,
    mut pool: Vec<&'a Word>,
    secret: Option<&Secret>,
    budget: &mut Budget,
) -> Result<(Grid, Vec<&'a Word>)> {
    let (mut best, letters) = (None, &request.list.letters);
    for _ in 0..MOST_LAYOUTS {
        let (grid, words) = match options.count {
            Some(count) => request.draw(&pool, count, budget)?,
            None => request.place_all(options.leave_out == Some(true), budget)?,
        };
        let cells = grid.positions().filter(|&cell| grid.has_letter(cell));
        let cells = cells.map(|cell| letters.text(grid.cells[grid.index(cell)]));
        let missing = secret.map_or(Vec::new(), |secret| secret.missing_from(cells));
        let crowded = match request.kind {
            GridKind::Arrowword => arrows::crowded_clues(&arrows::with_margins(&grid), &words),
            _ => 0,
        };
        // A word that would bring a missing letter is drawn first next time.
        let brings = |word: &&Word| {
            let is_drawn = words.iter().any(|other| other.answer == word.answer);
            !is_drawn && missing.first().is_some_and(|letter| word.answer.contains(&**letter))
        };
        if let Some(index) = pool.iter().position(brings) {
            pool[..=index].rotate_right(1);
        }
        let faults = (missing.len(), crowded);
        if best.as_ref().is_none_or(|&(fewest, _)| faults < fewest) {
            best = Some((faults, (grid, words)));
        }
        if faults == (0, 0) {
            break;
        }
    }
    Ok(best.expect("there was a layout").1)
}

/// The clue of a word. Among those that were borrowed for it, it is the first that `is_safe`, if any is.
fn clue_of(options: &CrissCrossOptions, word: &Word, is_safe: impl Fn(&str) -> bool) -> String {
    let entry = &options.words[word.position];
    if word.clue.is_empty() || entry.clue.is_some() || entry.clue_on_request != Some(true) {
        return word.clue.clone();
    }
    let mut clues = entry.plain_clues().filter(|clue| clue.len() <= MAX_CLUE_CHARACTERS);
    clues.find(|clue| is_safe(clue)).map(display_form).unwrap_or_default()
}

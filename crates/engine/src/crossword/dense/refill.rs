//! Takes banned words out of a finished grid, one after another.

use super::blocks::{Blocks, MAX_DENSE_SIDE, Size};
use super::filler::Filler;
use super::mend::{AGAIN, FAR, NEAR, answer_on, symbol_in};
use super::options::{RefillOptions, needed};
use super::preferences::Preferences;
use super::solution::Given;
use super::template::Template;
use super::trie::{BLOCK_BIT, LETTER_BITS};
use super::vocabulary::Style;
use crate::crossword::ban::Ban;
use crate::crossword::clue::{CELL_LINES, cell_lines};
use crate::crossword::grid::{Grid, Run, placed};
use crate::crossword::mystery::Secret;
use crate::crossword::words::{MAX_LIST_WORDS, Word, check_count, not_placed};
use crate::crossword::{Crossword, Entry, GridKind};
use crate::text::{Letters, MAX_WORD_CHARACTERS, check_text, plain};
use crate::{Budget, Error, Reason, Result, Rng, error};

/// How often it starts again, for what only a full grid shows: its clues, and its letters.
const MOST_GRIDS: usize = 8;
/// How often the blocks around a word are placed anew, once every window has failed.
const MOST_TRIES: usize = 30;

/// The puzzle of `options`, whose layout is sound, without its banned words.
pub fn refill(options: &RefillOptions, budget: &mut Budget) -> Result<Crossword> {
    let (source, old) = (needed(options.lexicon.as_ref())?, &options.puzzle);
    let ban = source.index.ban(options.ban.as_deref().unwrap_or_default(), budget)?;
    let (grid, shape) = read(old)?;
    let entries: Vec<_> = placed(old).collect();
    let kept = kept_runs(options, &entries, &ban, budget)?;
    let word_of = |&(entry, run): &(&Entry, Run)| Word {
        letters: grid.letters_of(run),
        answer: entry.answer.clone(),
        spelling: entry.word.clone(),
        clue: entry.clue.clone(),
        ..Word::default()
    };
    let (mut banned, former): (Vec<_>, Vec<_>) =
        entries.iter().map(word_of).partition(|word| ban.has(&word.answer));
    if banned.is_empty() {
        return Ok(old.clone());
    }
    // Words in open space have no force, and are most often a child's.
    let is_sparse = 2 * Blocks::of(&grid).count() > shape.size.area();
    let force = old.tier.or((is_sparse || old.kind == GridKind::CrissCross).then_some(2));
    let vocabulary = source.vocabulary(Style { kind: old.kind, force }, budget)?;
    let (preferences, secret) = (Preferences::new(&source.index, &ban), Secret::of(old));
    let secret = secret.as_ref();
    let mut filler =
        Filler { lexicon: &source.index, vocabulary: &vocabulary, preferences, secret };
    let staying: Vec<_> = former.iter().map(|word| &*word.answer).collect();
    filler.guard_secret(&staying);
    former.iter().for_each(|word| filler.preferences.ban_named_in(&word.clue, &staying));
    let (template, mut rng) =
        (template_of(&filler, &shape, &grid, &entries, &kept, &ban), Rng::new(options.seed));
    for _ in 0..MOST_GRIDS {
        let mended = match without_banned(&filler, &template, &grid, &ban, &mut rng, budget)? {
            Ok(mended) => mended,
            Err(answer) => {
                banned.retain(|word| word.answer == answer);
                break;
            }
        };
        let given = Given { own: &[], former: &former };
        if let Ok(solution) = filler.solution(&template, mended, given, &mut rng, budget)? {
            let puzzle = with_old_entries(solution.to_puzzle(&shape, options.seed, &[]), old);
            return match secret.zip(old.mystery.as_ref()) {
                Some((secret, mystery)) => secret.hide_in(puzzle, &mystery.cells, budget),
                None => Ok(puzzle),
            };
        }
    }
    let problem = "could not be replaced among the themed words and those of keep. Make a new grid with the same ban.";
    let banned: Vec<_> = banned.iter().collect();
    Err(not_placed(&banned, Reason::Room, problem).with("related", &["ban", "keep"][..]))
}

/// The grid, and a template that has only its shape.
fn read(puzzle: &Crossword) -> Result<(Grid, Template)> {
    let grid = Grid::of(puzzle, &mut Letters::default())?;
    error::check_count("puzzle.rows", grid.rows.max(grid.cols), MAX_DENSE_SIDE, "cells a side")?;
    if let Some((entry, _)) = placed(puzzle).find(|(entry, _)| !entry.answer.is_ascii()) {
        let problem = "has letters beyond A to Z.";
        return Err(Error::about_word(Reason::Alphabet, "puzzle", &entry.word, problem));
    }
    let mut shape = Template::open(puzzle.kind, Size { rows: grid.rows, cols: grid.cols });
    for cell in puzzle.outside.iter().flatten() {
        shape.leave_out((cell.row as usize, cell.col as usize));
    }
    Ok((grid, shape))
}

fn kept_runs(
    options: &RefillOptions,
    entries: &[(&Entry, Run)],
    ban: &Ban,
    budget: &mut Budget,
) -> Result<Vec<Run>> {
    let keep = options.keep.as_deref().unwrap_or_default();
    check_count("keep", keep.len(), MAX_LIST_WORDS)?;
    let mut is_kept: Vec<_> =
        entries.iter().map(|(e, _)| e.themed && !ban.has(&e.answer)).collect();
    for (index, kept) in keep.iter().enumerate() {
        let field = || format!("keep[{index}]");
        check_text(&kept.word, MAX_WORD_CHARACTERS, &field)?;
        budget.spend(100 + entries.len() as u32)?;
        let answer = plain(&kept.word);
        let refuse = |reason, problem| Error::about_word(reason, &field(), &kept.word, problem);
        let found = entries.iter().position(|(entry, _)| entry.answer == answer);
        is_kept[found.ok_or_else(|| refuse(Reason::Value, "is no answer of this grid."))?] = true;
        if ban.has(&answer) {
            return Err(refuse(Reason::Conflict, "is also in ban.").with("related", &["ban"][..]));
        }
    }
    Ok(entries
        .iter()
        .zip(is_kept)
        .filter(|(_, is_kept)| *is_kept)
        .map(|(&(_, run), _)| run)
        .collect())
}

/// Carries over all that the old puzzle says of itself, and of each answer that is still there.
fn with_old_entries(mut puzzle: Crossword, old: &Crossword) -> Crossword {
    for entry in puzzle.across.iter_mut().chain(&mut puzzle.down) {
        if let Some((before, _)) = placed(old).find(|(before, _)| before.answer == entry.answer) {
            let Entry { number, row, col, clue_cell, .. } = *entry;
            *entry = Entry { number, row, col, clue_cell, ..before.clone() };
        }
    }
    let Crossword { id, seed, rows, across, down, warnings, .. } = puzzle;
    Crossword { id, seed, rows, across, down, warnings, ..old.clone() }
}

/// The shape of a grid, with what may not change in it.
fn template_of(
    filler: &Filler,
    shape: &Template,
    grid: &Grid,
    entries: &[(&Entry, Run)],
    kept: &[Run],
    ban: &Ban,
) -> Template {
    let mut template = shape.clone();
    let is_listed = |answer: &str| {
        filler.lexicon.index_of(answer).is_some_and(|at| filler.vocabulary.traits[at].weight > 0.0)
    };
    let runs: Vec<_> = entries.iter().map(|&(_, run)| run).collect();
    let blocks = Blocks::of(grid);
    // Words that cross in open space have no blocks to move.
    let is_open = shape.kind == GridKind::CrissCross || 2 * blocks.count() > shape.size.area();
    let mut stays: Vec<_> =
        grid.positions().filter(|&cell| is_open || shape.is_on_arrow_side(&blocks, cell)).collect();
    for (&(entry, run), lines) in entries.iter().zip(shape.clue_lines(&runs)) {
        if ban.has(&entry.answer) {
            continue;
        }
        // No search could put back a word that the lexicon lacks, such as the editor's own.
        if kept.contains(&run) || !is_listed(&entry.answer) {
            template.require(run);
            for cell in run.cells().chain(shape.ends_of(run)) {
                template.restrict(cell, symbol_in(grid, cell));
            }
        }
        // A clue that needs its whole cell must not come to share it.
        if lines == CELL_LINES && cell_lines(&entry.clue) > CELL_LINES / 2 {
            let (row, col) = shape.clue_cell(run);
            let near = [(row, col), (row, col + 1), (row, col + 2), (row + 1, col), (row + 2, col)];
            stays.extend(near.into_iter().filter(|&cell| shape.size.contains(cell)));
        }
    }
    for cell in stays {
        template.restrict(cell, if grid.has_letter(cell) { LETTER_BITS } else { BLOCK_BIT });
    }
    template
}

/// A grid with no banned word, or else the answer that could not go.
fn without_banned(
    filler: &Filler,
    template: &Template,
    grid: &Grid,
    ban: &Ban,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<std::result::Result<Grid, String>> {
    let mut grid = grid.clone();
    // No search brings a banned word in, so each round leaves fewer.
    while let Some(run) = grid.runs().into_iter().find(|&run| ban.has(&answer_on(&grid, run))) {
        let mut mended = filler.mend(template, &grid, run, NEAR, rng, budget)?;
        // Among themed words, few patterns have a fill, and it takes many tries to meet one.
        for windows in [FAR].into_iter().chain([AGAIN; MOST_TRIES]) {
            if mended.is_none() {
                mended = filler.mend(template, &grid, run, windows, rng, budget)?;
            }
        }
        let Some(mended) = mended else { return Ok(Err(answer_on(&grid, run))) };
        grid = mended;
    }
    Ok(Ok(grid))
}

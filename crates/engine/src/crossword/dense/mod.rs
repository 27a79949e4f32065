//! Full rectangles, filled from a lexicon: mots croisés and mots fléchés.

mod beam;
mod clues;
mod lexicon;
mod plan;
mod required;
mod template;
mod trie;

pub use lexicon::{Lexicon, LexiconEntry};

use super::clue::singular;
use super::grid::Grid;
use super::words::{MAX_LIST_WORDS, Word, WordList, check_count, check_range, count_avoided};
use super::words::{invalid_word, not_placed};
use super::{Crossword, FindingCode, GridKind, validate_grid};
use crate::text::{Letter, Letters, WordEntry};
use crate::{Budget, Code, Error, Kind, Language, Report, Result, Rng};
use beam::{Beam, Families};
use clues::CluePicker;
use plan::{ONE_BIT, Plan, Shape};
use serde::Deserialize;
use std::sync::Arc;

/// The most cells on a side of a grid that is filled from a lexicon.
pub const MAX_DENSE_SIDE: usize = 20;
/// The most required words in such a grid.
pub const MAX_REQUIRED_WORDS: usize = 12;
/// The side of the grid of each force, from 1 to 5.
pub const FORCE_SIDES: [usize; 5] = [5, 7, 9, 10, 12];
const LEAST_SIDE: usize = 4;
const USUAL_FORCE: u8 = 2;
/// The widths of the beam, one for each attempt.
const WIDTHS: [u16; 8] = [700, 700, 1500, 1500, 3000, 3000, 6000, 6000];
/// How many places are tried for the required words.
const MOST_PLACINGS: usize = 12;

pub(super) fn tune(name: &'static str, usual: f32) -> f32 {
    thread_local!(static SEEN: std::cell::RefCell<Vec<(&'static str, f32)>> = Default::default());
    SEEN.with_borrow_mut(|seen| {
        if let Some(&(_, v)) = seen.iter().find(|(n, _)| *n == name) {
            return v;
        }
        let v = std::env::var(name).map_or(usual, |v| v.parse().unwrap());
        seen.push((name, v));
        v
    })
}

/// What mots croisés and mots fléchés are made from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct DenseOptions<'a> {
    /// The words that fill the grid. It must be given.
    #[serde(skip)]
    pub lexicon: Option<Arc<Lexicon>>,
    /// Sets the size, from 5×5 to 12×12, and the highest level of words. It is 2 by default. With
    /// `rows` and `cols` it sets the level alone, and by default allows every level.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2 | 3 | 4 | 5 | null"))]
    pub force: Option<u8>,
    /// From 4 to 20. It goes with `cols`.
    pub rows: Option<usize>,
    /// From 4 to 20. It goes with `rows`.
    pub cols: Option<usize>,
    /// Words that must appear. One without a clue gets the lexicon's, or else an anagram.
    pub words: Option<Vec<WordEntry<'a>>>,
    /// Words to disfavour. The more often one is named, the less likely it is.
    pub avoid: Option<Vec<String>>,
    /// Ids of puzzles not to make again, as long as another is found.
    pub exclude: Option<Vec<String>>,
    /// Picks the puzzle.
    pub seed: u32,
}

macro_rules! dense_kind {
    ($(#[$doc:meta])* $name:ident, $kind:expr) => {
        $(#[$doc])*
        pub struct $name;

        impl Kind for $name {
            const NAME: &'static str = $kind.name();
            type Options<'a> = DenseOptions<'a>;
            type Puzzle<'a> = Crossword;
            type FindingCode = FindingCode;

            fn generate<'a>(
                options: &Self::Options<'a>,
                budget: &mut Budget,
            ) -> Result<Self::Puzzle<'a>> {
                generate($kind, options, budget)
            }

            fn validate(puzzle: &Crossword, budget: &mut Budget) -> Result<Report<FindingCode>> {
                validate_grid(puzzle, budget)
            }
        }
    };
}

dense_kind!(
    /// Mots croisés: a newspaper grid with blocks.
    Newspaper,
    GridKind::Crossword
);
dense_kind!(
    /// Mots fléchés: the clues are in the grid.
    Arrowword,
    GridKind::Arrowword
);

/// Fills a rectangle as a puzzle of `kind`.
pub(super) fn generate(
    kind: GridKind,
    options: &DenseOptions,
    budget: &mut Budget,
) -> Result<Crossword> {
    let Some(lexicon) = options.lexicon.as_deref() else {
        return Err(Error::invalid_option("lexicon", "is needed, such as FRENCH_LEXICON."));
    };
    let (shape, tier) = shape_of(kind, options)?;
    let exclude = options.exclude.as_deref().unwrap_or_default();
    check_count("exclude", exclude.len(), MAX_LIST_WORDS)?;
    let entries = options.words.as_deref().unwrap_or_default();
    check_count("words", entries.len(), MAX_REQUIRED_WORDS)?;
    let list = WordList::read(entries, Language::French, kind != GridKind::FillIn, budget)?;
    let required = required_words(&list, shape)?;
    let mut rng = Rng::new(options.seed);
    let penalties =
        penalties(lexicon, options.avoid.as_deref().unwrap_or_default(), &mut rng, budget)?;
    let fill = Fill { lexicon, shape, required: &required, penalties: &penalties, exclude };
    let grid = fill.find(&mut rng, budget)?;
    let mut picker = CluePicker::new(lexicon, shape, &required, &grid, &mut rng);
    let describe = |run, answer: &str| picker.describe(run, answer);
    Ok(Crossword { tier, ..grid.to_puzzle(kind, options.seed, &Letters::default(), describe) })
}

/// The shape, and the force if there is one.
fn shape_of(kind: GridKind, options: &DenseOptions) -> Result<(Shape, Option<u8>)> {
    if let Some(force @ (0 | 6..)) = options.force {
        return Err(Error::invalid_option(
            "force",
            &format!("must be from 1 to 5, but is {force}."),
        ));
    }
    let side = |field, cells| check_range(field, cells, LEAST_SIDE..=MAX_DENSE_SIDE, "cells");
    let (rows, cols, tier) = match (options.rows, options.cols) {
        (Some(rows), Some(cols)) => (side("rows", rows)?, side("cols", cols)?, options.force),
        (Some(_), None) => return Err(Error::invalid_option("cols", "is needed with rows.")),
        (None, Some(_)) => return Err(Error::invalid_option("rows", "is needed with cols.")),
        (None, None) => {
            let force = options.force.unwrap_or(USUAL_FORCE);
            let side = FORCE_SIDES[usize::from(force) - 1];
            (side, side, Some(force))
        }
    };
    Ok((Shape { kind, rows, cols, level: tier.unwrap_or(5) }, tier))
}

/// The words of `list`, longest first, if the grid can hold each.
fn required_words(list: &WordList, Shape { rows, cols, .. }: Shape) -> Result<Vec<&Word>> {
    if let Some(word) = list.words.iter().find(|word| !word.answer.is_ascii()) {
        return Err(invalid_word("words", &word.spelling, "has letters beyond A to Z."));
    }
    let mut words: Vec<_> = list.words.iter().collect();
    words.sort_by_key(|word| std::cmp::Reverse(word.letters.len()));
    let too_long = words.partition_point(|word| word.letters.len() > rows.max(cols));
    if too_long > 0 {
        let problem = format!("cannot fit in a grid of {rows}×{cols}. Ask for a larger one.");
        return Err(not_placed(&words[..too_long], "length", &problem));
    }
    Ok(words)
}

/// What each answer of the lexicon takes off a score: a little at random, so that no word is
/// always the best choice, and more for each time that `avoid` names it.
fn penalties(
    lexicon: &Lexicon,
    avoid: &[String],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<i32>> {
    const MOST_COUNTED: u32 = 100;
    let spread = (tune("WNOISE", 1.0) * ONE_BIT as f32) as u32;
    let mut penalties: Vec<_> =
        lexicon.answers.iter().map(|_| rng.below(spread) as i32 - spread as i32 / 2).collect();
    for (word, count) in count_avoided(avoid, budget)? {
        budget.spend(30)?;
        if let Some(index) = lexicon.index_of(&word) {
            // There are too few two-letter words to do without any of them.
            let each = if word.len() == 2 { tune("AVOID2", 0.3) } else { tune("AVOID", 3.0) };
            penalties[index] += (each * ONE_BIT as f32) as i32 * count.min(MOST_COUNTED) as i32;
        }
    }
    Ok(penalties)
}

struct Fill<'a> {
    lexicon: &'a Lexicon,
    shape: Shape,
    required: &'a [&'a Word],
    penalties: &'a [i32],
    exclude: &'a [String],
}

impl Fill<'_> {
    fn find(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Grid> {
        let plan = self.lexicon.plan(self.shape, budget)?;
        let mut unplaced = self.required.to_vec();
        for _ in 0..if self.required.is_empty() { 0 } else { MOST_PLACINGS } {
            match required::place(&plan, self.required, rng, budget)? {
                Ok(template) => {
                    let narrowed = plan.narrowed(template, budget)?;
                    if let Some(grid) = self.search(&narrowed, &WIDTHS[1..3], rng, budget)? {
                        return Ok(grid);
                    }
                    unplaced = self.required.to_vec();
                }
                Err(word) => unplaced = vec![word],
            }
        }
        // Without the required words, this tells whether they or the lexicon are at fault.
        let grid =
            self.search(&plan, &WIDTHS, rng, budget)?.ok_or_else(|| self.too_small(&plan))?;
        if unplaced.is_empty() {
            return Ok(grid);
        }
        let problem = "could not be fitted in. Require fewer words, or ask for a larger grid.";
        Err(not_placed(&unplaced, "room", problem))
    }

    fn search(
        &self,
        plan: &Plan,
        widths: &[u16],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Grid>> {
        let mut taken = Families::default();
        for word in self.required {
            let (plural, single) = (format!("{}S", word.answer), singular(&word.answer));
            for form in [&word.answer, single, &plural, &format!("{}X", word.answer)] {
                if let Some(index) = self.lexicon.index_of(form) {
                    taken.insert(self.lexicon.answers[index].family);
                }
            }
        }
        let mut repeat = None;
        for &width in widths {
            let width = (width as f32 * tune("WIDTH", 1.0)) as u16;
            let beam =
                Beam { lexicon: self.lexicon, plan, penalties: self.penalties, taken, width };
            for grid in beam.search(rng, budget)? {
                budget.spend(500 + self.exclude.len() as u32)?;
                if !is_full_enough(&grid) {
                    continue;
                }
                if !self.exclude.contains(&grid.id(self.shape.kind, &Letters::default())) {
                    return Ok(Some(grid));
                }
                repeat.get_or_insert(grid);
            }
        }
        Ok(repeat)
    }

    fn too_small(&self, plan: &Plan) -> Error {
        let (Shape { kind, rows, cols, level }, available) = (self.shape, plan.trie.word_count);
        let need = match kind {
            GridKind::FillIn => "",
            GridKind::Arrowword => ", with a clue of at most two lines of ten characters",
            _ => ", with a clue",
        };
        let message = format!(
            "The lexicon is too small for a grid of {rows}×{cols}: it has {available} words that \
             fit, up to level {level}{need}. Add words, short ones above all, or ask for a smaller grid."
        );
        let error = Error::new(Code::InsufficientWordBank, message).with("field", "lexicon");
        error.with("available", available).with("rows", rows).with("cols", cols)
    }
}

/// Any lexicon fills a grid that is mostly blocks, but that is not the puzzle that was asked for.
fn is_full_enough(grid: &Grid) -> bool {
    let blocks = grid.cells.iter().filter(|&&cell| cell == Letter::BLANK).count();
    3 * blocks <= grid.cells.len()
}

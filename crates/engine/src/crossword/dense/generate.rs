//! Makes one puzzle: draws its words, finds its size, and says what stood in the way.

use super::blocks::{MAX_DENSE_SIDE, Size};
use super::drawing::{self, slot_error};
use super::fill::{Fill, Obstacle};
use super::filler::Filler;
use super::lexicon::Lexicon;
use super::options::{DenseOptions, MAX_REQUIRED_WORDS, needed};
use super::preferences::Preferences;
use super::sizes::{FORCE_SIDES, PAGE, sizes_for};
use super::template::Template;
use super::vocabulary::Style;
use crate::crossword::ban::Ban;
use crate::crossword::clue::singular;
use crate::crossword::mystery::Secret;
use crate::crossword::naming::{are_at_odds, names};
use crate::crossword::words::{MAX_LIST_WORDS, Word, WordList, check_count, not_placed, too_few};
use crate::crossword::{Crossword, GridKind};
use crate::error::{check_range, check_size};
use crate::sort::CompactSort;
use crate::text::WordEntry;
use crate::{Budget, Error, Language, Reason, Result, Rng};

const USUAL_FORCE: u8 = 2;
/// How many ways to place the words are tried in a size that cannot grow.
const MOST_PLACINGS: usize = 24;
/// How often a drawn word that does not fit gives way to another.
const MOST_DRAWS: usize = 16;
/// How many sizes are tried for one list.
const MOST_SIZES: usize = 8;
/// So many words are kept within a page, even at the cost of more blocks.
const MOST_WORDS_ON_A_PAGE: usize = 12;
/// The ways that are then tried, times the number of words.
const PLACINGS_ON_A_PAGE: usize = 800;

/// Fills a grid as a puzzle of `kind`.
pub fn generate(kind: GridKind, options: &DenseOptions, budget: &mut Budget) -> Result<Crossword> {
    let source = needed(options.lexicon.as_ref())?;
    check_range("force", options.force.unwrap_or(USUAL_FORCE).into(), 1..=5)?;
    let mut fixed = options.fixed_template(kind)?;
    let force = if fixed.is_some() { options.force } else { options.force.or(Some(USUAL_FORCE)) };
    let exclude = options.exclude.as_deref().unwrap_or_default();
    check_count("exclude", exclude.len(), MAX_LIST_WORDS)?;
    let list = read_words(kind, options, budget)?;
    let drawn =
        fixed.as_mut().map_or(Ok(Vec::new()), |it| drawing::spelt_words(it, &list.words))?;
    let (word, clue) = (options.mystery_word.as_deref(), options.mystery_clue.as_deref());
    let secret = Secret::read(word, clue, Language::French)?;
    if let Some(secret) = secret.as_ref().filter(|secret| !secret.answer.is_ascii()) {
        return Err(beyond_alphabet("mysteryWord", &secret.answer));
    }
    let ban = source.index.ban(options.ban.as_deref().unwrap_or_default(), budget)?;
    let vocabulary = source.vocabulary(Style { kind, force }, budget)?;
    let mut preferences = Preferences::new(&source.index, &ban);
    preferences.avoid(options.avoid.as_deref().unwrap_or_default(), budget)?;
    preferences.recall(options.earlier.as_deref().unwrap_or_default(), &vocabulary, budget)?;
    let secret = secret.as_ref();
    let mut filler =
        Filler { lexicon: &source.index, vocabulary: &vocabulary, preferences, secret };
    filler.guard_secret(&[]);
    let (rng, drawn) = (Rng::new(options.seed), drawn.iter().collect());
    let mut request = Request { source, options, filler, fixed, drawn, rng };
    let pool = request.pool(&list, &ban, budget)?;
    let mut puzzle = request.make(pool.clone(), budget)?;
    if puzzle.is_err() && request.filler.preferences.relent() {
        puzzle = request.make(pool, budget)?;
    }
    let mut puzzle = list.labelled(puzzle?);
    puzzle.tier = force;
    for entry in puzzle.across.iter_mut().chain(&mut puzzle.down) {
        let is_listed = || list.words.iter().any(|word| word.answer == entry.answer);
        entry.themed |= request.drawn.iter().any(|word| word.answer == entry.answer) && is_listed();
    }
    match secret {
        Some(secret) => secret.hide_in(puzzle, &[], budget),
        None => Ok(puzzle),
    }
}

fn beyond_alphabet(field: &str, word: &str) -> Error {
    Error::about_word(Reason::Alphabet, field, word, "has letters beyond A to Z.")
}

fn read_words(kind: GridKind, options: &DenseOptions, budget: &mut Budget) -> Result<WordList> {
    let entries = options.words.as_deref().unwrap_or_default();
    match options.count {
        Some(count) => check_size("count", count, 1..=MAX_REQUIRED_WORDS, "words")?,
        None => check_count("words", entries.len(), MAX_REQUIRED_WORDS)?,
    }
    let list = WordList::read(
        entries,
        Language::French,
        options.articles.unwrap_or_default(),
        kind != GridKind::FillIn,
        budget,
    )?;
    match list.words.iter().find(|word| !word.answer.is_ascii()) {
        Some(word) => Err(beyond_alphabet("words", &word.spelling)),
        None => Ok(list),
    }
}

struct Request<'a> {
    source: &'a Lexicon,
    options: &'a DenseOptions<'a>,
    filler: Filler<'a>,
    /// The grid, unless its size is to be found.
    fixed: Option<Template>,
    /// The words that it spells out.
    drawn: Vec<&'a Word>,
    rng: Rng,
}

/// A puzzle, or why there is none. The outer error is the budget's.
type Outcome = Result<Result<Crossword>>;

impl<'a> Request<'a> {
    fn force(&self) -> u8 {
        self.filler.vocabulary.style.force.unwrap_or(USUAL_FORCE)
    }

    /// The words to place or, with `count`, those to draw from, in order.
    fn pool(
        &mut self,
        list: &'a WordList,
        ban: &Ban,
        budget: &mut Budget,
    ) -> Result<Vec<&'a Word>> {
        let secret = self.filler.secret;
        let is_secret = |word: &Word| secret.is_some_and(|secret| secret.is(word));
        let stretches = self.fixed.as_ref().map(Template::stretches);
        let longest = stretches.and_then(|all| all.iter().map(|run| run.len).max());
        let is_too_long = |word: &Word| word.letters.len() > longest.unwrap_or(MAX_DENSE_SIDE);
        let mut words = match self.options.count {
            None => list.all()?,
            Some(count) => {
                let earlier =
                    self.options.earlier.iter().flatten().map(|(word, _)| WordEntry::from(&**word));
                let avoid = self.options.avoid.iter().flatten().cloned().chain(earlier);
                let avoid: Vec<_> = avoid.take(MAX_LIST_WORDS).collect();
                let mut words = list.shuffled(&avoid, &mut self.rng, budget)?;
                words.retain(|word| {
                    !(ban.has(&word.answer) || is_secret(word) || is_too_long(word))
                });
                words.retain(|word| secret.is_none_or(|secret| !names(word, &secret.noun)));
                // A word that would make the grid grow by its length alone comes last.
                let side = FORCE_SIDES[usize::from(self.force()) - 1].max(count + 3);
                words.sort_compact(|word| self.fixed.is_none() && word.letters.len() > side);
                words
            }
        };
        words.retain(|word| self.drawn.iter().all(|other| other.answer != word.answer));
        for word in words.iter().chain(&self.drawn) {
            ban.refuse(word)?;
            secret.map_or(Ok(()), |secret| secret.refuse(word))?;
        }
        let too_long: Vec<_> = words.iter().copied().filter(|word| is_too_long(word)).collect();
        if too_long.is_empty() {
            return Ok(words);
        }
        let problem = match &self.fixed {
            Some(Template { size: Size { rows, cols }, .. }) => {
                format!("cannot fit in a grid of {rows}×{cols}. Ask for a larger one.")
            }
            None => {
                format!("cannot fit in a grid, which has at most {MAX_DENSE_SIDE} cells a side.")
            }
        };
        Err(not_placed(&too_long, Reason::Length, &problem))
    }

    /// The words of `pool` to place, longest first.
    fn draw(&self, pool: &[&'a Word]) -> Result<Vec<&'a Word>> {
        let mut words = if self.options.count.is_some() { Vec::new() } else { pool.to_vec() };
        if let Some(count) = self.options.count {
            for &word in pool {
                let clashes = |other: &&Word| {
                    singular(&word.answer) == singular(&other.answer) || are_at_odds(word, other)
                };
                if words.len() < count && !words.iter().chain(&self.drawn).any(clashes) {
                    words.push(word);
                }
            }
            if words.len() < count {
                return Err(too_few(count, words.len()));
            }
        }
        words.sort_compact(|word| std::cmp::Reverse(word.letters.len()));
        Ok(words)
    }

    fn make(&mut self, pool: Vec<&'a Word>, budget: &mut Budget) -> Outcome {
        let words = self.draw(&pool)?;
        let (kind, side) =
            (self.filler.vocabulary.style.kind, FORCE_SIDES[usize::from(self.force()) - 1]);
        let template = match self.fixed.clone() {
            Some(template) => template,
            None if words.is_empty() => drawing::rectangle(kind, Size { rows: side, cols: side }),
            None => return self.grow(&words, budget),
        };
        self.fill_fixed(&template, pool, budget)
    }

    /// Tries one size after another.
    fn grow(&mut self, words: &[&'a Word], budget: &mut Budget) -> Outcome {
        let kind = self.filler.vocabulary.style.kind;
        let mut last = None;
        for (step, size) in sizes_for(words, self.force()).into_iter().enumerate() {
            let template = drawing::rectangle(kind, size);
            // Small grids cost little, and a grid that fits a page is worth more tries.
            let placings = (2 + step).max(400 / size.area());
            let mut filled = self.fill(&template, words, placings, true, budget)?;
            if filled.is_err() && size == PAGE && words.len() <= MOST_WORDS_ON_A_PAGE {
                filled = self.fill(
                    &template,
                    words,
                    PLACINGS_ON_A_PAGE / words.len().max(8),
                    false,
                    budget,
                )?;
            }
            let obstacle = match filled {
                Ok(puzzle) => return Ok(Ok(puzzle)),
                Err(obstacle) => obstacle,
            };
            // No other size will help if the lexicon is at fault.
            if step == 1
                && let Err(obstacle) = self.fill(&template, &[], 2, false, budget)?
            {
                return Ok(Err(self.error(&template, obstacle)));
            }
            last = Some(self.error(&template, obstacle));
            if step + 1 == MOST_SIZES {
                break;
            }
        }
        Ok(Err(last.expect("there is a size")))
    }

    fn fill_fixed(
        &mut self,
        template: &Template,
        mut pool: Vec<&'a Word>,
        budget: &mut Budget,
    ) -> Outcome {
        let can_redraw = self.options.count.is_some_and(|count| count < pool.len());
        let rounds = if can_redraw { MOST_DRAWS } else { 3 };
        let placings = if can_redraw { 3 } else { MOST_PLACINGS / rounds };
        let mut round = 0;
        loop {
            let words = self.draw(&pool)?;
            let placings = if words.is_empty() { MOST_PLACINGS } else { placings };
            // More blocks, or a clue under the grid, are better than no grid.
            let is_strict = 3 * round < 2 * rounds && !words.is_empty();
            let obstacle = match self.fill(template, &words, placings, is_strict, budget)? {
                Ok(puzzle) => return Ok(Ok(puzzle)),
                Err(obstacle) => obstacle,
            };
            // No other place will help if the lexicon or the template is at fault.
            if round == 0
                && !words.is_empty()
                && let Err(obstacle) = self.fill(template, &[], placings, false, budget)?
            {
                return Ok(Err(self.error(template, obstacle)));
            }
            round += 1;
            if words.is_empty() || round == rounds {
                return Ok(Err(self.error(template, obstacle)));
            }
            if let (Obstacle::Word(word), true) = (obstacle, can_redraw) {
                // The word goes last, with those that are as long once other words have failed too.
                let is_late = 4 * round > rounds;
                let longest = words[0].letters.len();
                pool.sort_compact(|other| {
                    (is_late && other.letters.len() >= longest, other.answer == word.answer)
                });
            }
        }
    }

    fn fill<'w>(
        &mut self,
        template: &Template,
        words: &[&'w Word],
        placings: usize,
        is_strict: bool,
        budget: &mut Budget,
    ) -> Result<std::result::Result<Crossword, Obstacle<'w>>> {
        let Self { source, filler, drawn, options, rng, .. } = self;
        let exclude = options.exclude.as_deref().unwrap_or_default();
        let fill = Fill { source, filler, template, drawn, words, exclude, placings, is_strict };
        Ok(fill.find(rng, budget)?.map(|found| found.to_puzzle(template, options.seed, words)))
    }

    fn error(&self, template: &Template, obstacle: Obstacle) -> Error {
        let Size { rows, cols } = template.size;
        match (obstacle, self.filler.secret) {
            (Obstacle::Word(word), _) => {
                let problem = format!(
                    "could not be fitted in a grid of {rows}×{cols}. Require fewer words, or ask for a larger grid."
                );
                not_placed(&[word], Reason::Room, &problem)
            }
            (Obstacle::Letter(letter), Some(secret)) => secret.lacks(vec![letter]),
            (Obstacle::Slot(run), _) if self.options.template.is_some() => {
                let problem =
                    "could not be filled. Change its letters, or add a block to it or near it.";
                slot_error(template, run, problem)
            }
            _ => self.too_small(template.size),
        }
    }

    fn too_small(&self, Size { rows, cols }: Size) -> Error {
        let Filler { lexicon, vocabulary, .. } = &self.filler;
        let words = lexicon.answers.iter().zip(&vocabulary.traits);
        let available =
            words.filter(|(a, t)| t.weight > 0.0 && a.text.len() <= rows.max(cols)).count();
        let need = match vocabulary.style.kind {
            GridKind::FillIn => "",
            GridKind::Arrowword => ", with a clue of at most two lines of ten characters",
            _ => ", with a clue",
        };
        let level = vocabulary.style.level();
        let message = format!(
            "The lexicon is too small for a grid of {rows}×{cols}: it has {available} words that \
             fit, up to level {level}{need}. Add words, short ones above all, or ask for a smaller grid."
        );
        let error = Error::new(Reason::Lexicon, message).with("field", "lexicon");
        error.with("available", available).with("rows", rows).with("cols", cols)
    }
}

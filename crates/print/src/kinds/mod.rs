//! One drawing for each kind of puzzle. Nothing outside this folder knows which kinds there are.

mod crossword;
mod lengths;
mod letters;
mod mystery;
mod split_words;
mod sudoku;
mod wordsearch;

pub use crossword::arrowword_sizes;
pub use letters::sort_key;

use crate::Side;
use crate::canvas::Canvas;
use crate::geometry::{Area, Extent, GridPlace};
use crate::picture::Picture;
use mots_engine::language::labels::{Instruction, KindLabels, Labels, Rule};
use mots_engine::{Budget, Code, Error, Reason, Result};
use serde::Deserialize;

/// Every kind that can be printed.
pub fn kinds<'a, S: Source<'a>>() -> [Kind<S>; 4] {
    [wordsearch::kind(), crossword::kind(), split_words::kind(), sudoku::kind()]
}

/// How a kind of puzzle is read.
pub struct Kind<S> {
    /// The values of `kind` that it draws.
    pub names: &'static [&'static str],
    /// All that is read of it, so that a host need send nothing else. A dot names a member.
    pub fields: &'static [&'static str],
    pub(crate) read: fn(&S, &mut Budget) -> Result<Box<dyn Drawing>>,
}

/// A puzzle as a host received it: an object with named fields.
pub trait Source<'a> {
    /// Whether the field is present, and not null.
    fn has(&self, field: &str) -> bool;
    /// The field, if it is a string.
    fn text(&self, field: &str) -> Option<&'a str>;
    /// Decodes the field, if it is present. An error names the part that is wrong.
    fn parse<T: Deserialize<'a>>(&self, field: &'static str) -> Result<Option<T>>;
}

/// A word to find, and its picture.
pub type Answer<'a> = (&'a str, Option<&'a Picture>);

/// A puzzle that has been checked, and how it looks on paper.
pub trait Drawing {
    fn labels(&self, labels: &'static Labels) -> &'static KindLabels;

    /// Its heading, if it has no title.
    fn name(&self, labels: &'static Labels) -> &'static str {
        self.labels(labels).rule.name
    }

    /// What a book's contents call its game.
    fn game(&self, labels: &'static Labels) -> String {
        self.name(labels).into()
    }

    /// The whole rule of a variant, which a book prints where the variant starts.
    fn variant_rule(&self, _labels: &Labels) -> Option<String> {
        None
    }

    /// What it adds to the rule of its kind.
    fn extra_rules(&self, _labels: &Labels) -> Vec<Rule> {
        Vec::new()
    }

    /// The rank of its level, from 0 for the easiest.
    fn rank(&self) -> Option<usize>;

    fn level(&self, labels: &Labels) -> Option<String>;

    /// What a pupil is to do.
    fn instruction(&self, canvas: &Canvas) -> Instruction;

    /// What an instruction adds about this puzzle.
    fn remark(&self, _canvas: &Canvas) -> &'static str {
        ""
    }

    /// Its answers, unless the page lists them anyway.
    fn hidden_words(&self, _canvas: &Canvas) -> Vec<Answer<'_>> {
        Vec::new()
    }

    fn can_show_first_letters(&self) -> bool {
        false
    }

    fn has_pictures(&self) -> bool;

    /// What a screen reader says after its name and size. It gives no answer away on the puzzle.
    fn describe(&self, canvas: &Canvas, side: Side) -> String;

    fn extent(&self) -> Extent;

    /// The smallest cell in which its type can be read, and on the puzzle an answer written.
    fn least_cell(&self, canvas: &Canvas, side: Side) -> f32;

    /// Takes the line under the title, which starts with `level`.
    fn draw_note(&self, canvas: &mut Canvas, area: &mut Area, level: Option<&str>) -> Result<()> {
        canvas.note(area, level.unwrap_or_default(), &[])
    }

    /// Fills the rest of a page that it has to itself.
    fn draw_page(&self, canvas: &mut Canvas, area: Area, side: Side) -> Result<()>;

    /// Draws the grid alone, as a book does among others.
    fn draw_grid(&self, canvas: &mut Canvas, place: GridPlace, side: Side) -> Result<()>;

    /// What a solution in a book says under its grid.
    fn answer(&self, _canvas: &Canvas) -> String {
        String::new()
    }

    /// Whether the grid is the whole puzzle, so that a book may put several on a page.
    fn is_grid_alone(&self) -> bool {
        false
    }

    /// If it is so small that half of a book's page may do, the smallest cell that it takes there.
    fn least_shared_cell(&self, _canvas: &Canvas) -> Option<f32> {
        None
    }

    /// Whether its cells may be too small to write in on A4.
    fn is_giant(&self) -> bool {
        false
    }

    /// Whether its cells would be larger on a sheet that lies on its side.
    fn is_wide(&self) -> bool {
        false
    }
}

/// The error for a puzzle that is wrong, since its answer key would be too.
fn unprintable(cause: &str) -> Error {
    Error::new(Reason::Malformed, format!("The puzzle cannot be printed. {cause}"))
}

/// Decodes a part of a puzzle. One of the wrong type makes the puzzle wrong, not the options.
fn part<'a, T: Deserialize<'a>>(
    source: &impl Source<'a>,
    field: &'static str,
) -> Result<Option<T>> {
    source.parse(field).map_err(as_wrong_puzzle)
}

fn required<'a, T: Deserialize<'a>>(source: &impl Source<'a>, field: &'static str) -> Result<T> {
    part(source, field)?
        .ok_or_else(|| unprintable(&format!("{field} is required.")).with("field", field))
}

/// The picture, if any, of each item of a list.
fn pictures<'a>(source: &impl Source<'a>, field: &'static str) -> Result<Vec<Option<Picture>>> {
    #[derive(Deserialize)]
    struct Item {
        picture: Option<Picture>,
    }
    let items: Vec<Item> = part(source, field)?.unwrap_or_default();
    Ok(items.into_iter().map(|item| item.picture).collect())
}

fn as_wrong_puzzle(error: Error) -> Error {
    if error.code() != Code::InvalidOptions {
        return error;
    }
    error.because(Reason::Malformed).preceded_by("The puzzle cannot be printed. ")
}

fn check_count(field: &str, count: usize, limit: usize) -> Result<()> {
    mots_engine::error::check_count(field, count, limit, "entries")
}

/// The rank, from 0, of the puzzle's `difficulty` among `names`, or else of its `level`.
fn rank<'a>(source: &impl Source<'a>, names: &[&str]) -> Result<Option<usize>> {
    let named = names.iter().position(|&name| Some(name) == source.text("difficulty"));
    let level = part::<usize>(source, "level")?.and_then(|level| level.checked_sub(1));
    Ok(named.or(level.filter(|&rank| rank < names.len())))
}

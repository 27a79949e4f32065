//! The word-search operations.

mod context;
mod options;
mod packed;
mod reply;
mod stored;
mod theme;

pub use context::CONTEXT_NAMES;
pub use options::OPTION_NAMES;
pub use packed::{ABSENT_TEXT, VALUE_TAGS};

use crate::host::DEFAULT_TIME_BUDGET;
use crate::{Call, Field, Fields, Json, Module, Packer, WireKind};
use mots_engine::text::{Accents, spell_each};
use mots_engine::wordsearch::{
    self, Context, Finding, FindingCode, MAX_BANK_WORDS, MAX_SIDE, Options, Puzzle, Report,
    WordSearch,
};
use mots_engine::{Code, Result};
use std::time::Duration;

/// Generation alone, which is all that most pages need.
pub const WORDS: Module =
    Module { name: "words", operations: &[("generate", generate), ("normalize", normalize)] };

/// Everything else about word searches.
pub const WORD_TOOLS: Module = Module {
    name: "wordtools",
    operations: &[
        ("validate", validate),
        ("find", find),
        ("select", theme::select),
        ("themes", theme::draw),
    ],
};

impl WireKind for WordSearch {
    fn read<'a>(request: &'a Json<'a>, _: &'a Call) -> Result<(Options<'a>, Duration)> {
        let mut options = Options::default();
        options::read(request, &mut options).map(|allowed| (options, allowed))
    }

    fn pack(puzzle: &Puzzle, _: &Options, out: &mut Packer) {
        reply::puzzle(puzzle, out);
    }
}

/// The usual options of a call that crosses alone come packed, and any others as JSON.
// This crate is built for size. What is marked `inline` is built with the binding, for speed.
#[inline]
fn generate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    if call.data().is_empty() {
        return crate::generate::<WordSearch>(request, call, out);
    }
    let (others, mut options) = packed::read_options(call.data())?;
    let allowed = options::read(&others, &mut options)?;
    reply::puzzle(&call.within(allowed, |budget| wordsearch::generate(&options, budget))?, out);
    Ok(())
}

/// A puzzle whose lists agree comes packed, and any other as JSON.
#[inline]
fn validate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let (context, allowed) = match request.get("context") {
        Some(context) => context::read(context)?,
        None => (Context::default(), DEFAULT_TIME_BUDGET),
    };
    let report = match call.data() {
        [] => validate_json(request, &context, allowed, call),
        data => {
            let puzzle = packed::read_puzzle(data)?;
            call.within(allowed, |budget| wordsearch::validate_compact(&puzzle, &context, budget))
        }
    };
    out.report(&report?, FindingCode::name);
    Ok(())
}

fn validate_json(
    request: &Json,
    context: &Context,
    allowed: Duration,
    call: &Call,
) -> Result<Report> {
    match stored::read(request.get("puzzle").unwrap_or(&Json::Null)) {
        Ok(stored) => call.within(allowed, |budget| wordsearch::validate(&stored, context, budget)),
        Err(error) if error.code() == Code::InvalidOptions => {
            let finding = Finding::new(FindingCode::MalformedPuzzle, error.message(), &[]);
            Ok(Report { errors: vec![finding], warnings: Vec::new() })
        }
        Err(error) => Err(error),
    }
}

fn find(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let fields = Fields::of(request, &["grid", "words"])?;
    let grid = fields.require("grid")?;
    let cells = match grid.json {
        Json::Text(text) => {
            wordsearch::cells_of_lines(&text.split(['\n', '\r']).collect::<Vec<_>>())
        }
        Json::List(rows) if matches!(rows.first(), Some(Json::Text(_))) => {
            wordsearch::cells_of_lines(&grid.list(usize::MAX, Field::text)?)
        }
        Json::List(_) => grid.list(MAX_SIDE, |row| row.list(MAX_SIDE, Field::text)),
        _ => Err(grid.must_be("rows of cells, lines of text, or one text")),
    }?;
    let entries = fields.require("words")?.list(MAX_BANK_WORDS, options::entry)?;
    let words: Vec<&str> = entries.iter().map(|entry| &*entry.word).collect();
    let found =
        call.within(DEFAULT_TIME_BUDGET, |budget| wordsearch::find_words(&cells, &words, budget))?;
    reply::found_words(&found, out);
    Ok(())
}

/// For each word: its listed spelling, its grid letters and how many cells they take. With
/// `gridLetters`, words are spelt as a stored grid that holds those letters spells them.
fn normalize(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let fields = Fields::of(request, &["words", "simplifyAccents", "language", "gridLetters"])?;
    let words = fields.require("words")?.list(MAX_BANK_WORDS, Field::text)?;
    let simplify = fields.read("simplifyAccents", Field::flag)?.unwrap_or(true);
    let accents = match fields.read("gridLetters", Field::text)? {
        Some(letters) => Accents::of_grid(&[vec![letters]]),
        None => {
            Accents::new(simplify, fields.read("language", Field::language)?.unwrap_or_default())
        }
    };
    out.number(words.len());
    call.within(DEFAULT_TIME_BUDGET, |budget| {
        spell_each(&words, accents, budget, &mut |display, letters, len| {
            out.text(display);
            out.text(letters);
            out.number(len);
        })
    })
}

//! The word-search operations.

mod context;
mod options;
mod packed;
mod reply;
mod stored;
mod theme;

pub use context::CONTEXT_NAMES;
pub use options::OPTION_NAMES;
pub use packed::{ABSENT_TEXT, LISTED_WORD, VALUE_TAGS};

use crate::host::DEFAULT_TIME_BUDGET;
use crate::{Call, Field, Fields, Json, Module, Packer, WireKind};
use mots_engine::text::{Accents, spell_each};
use mots_engine::wordsearch::{
    self, Finding, FindingCode, MAX_BANK_WORDS, MAX_SIDE, Options, Puzzle, Report, WordSearch,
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
        options::read(request)
    }

    fn pack(puzzle: &Puzzle, _: &Options, out: &mut Packer) {
        reply::puzzle(puzzle, out);
    }
}

/// The usual options of a synchronous call come packed, and any others as JSON.
fn generate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let packed =
        (!call.data().is_empty()).then(|| packed::read_options(call.data())).transpose()?;
    crate::generate::<WordSearch>(packed.as_ref().unwrap_or(request), call, out)
}

/// A puzzle whose parts have the usual types comes packed, and any other as JSON.
fn validate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let (context, time_budget) = context::read(request.get("context").unwrap_or(&Json::Null))?;
    let puzzle = match call.data() {
        [] => stored::read(request.get("puzzle").unwrap_or(&Json::Null)),
        data => packed::read_puzzle(data),
    };
    let report = match puzzle {
        Ok(stored) => {
            call.within(time_budget, |budget| wordsearch::validate(&stored, &context, budget))?
        }
        Err(error) if error.code() == Code::InvalidOptions => {
            let finding = Finding::new(FindingCode::MalformedPuzzle, error.message(), &[]);
            Report { errors: vec![finding], warnings: Vec::new() }
        }
        Err(error) => return Err(error),
    };
    out.report(&report, FindingCode::name);
    Ok(())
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

//! The word-search operations.

mod context;
mod options;
mod reply;
mod stored;

pub use stored::{read_letters, read_word_list};

use crate::{Call, Field, Fields, Json, Module, Packer, host::DEFAULT_TIME_BUDGET};
use mots_engine::wordsearch::{self, Difficulty, Finding, FindingCode, MAX_BANK_WORDS, Report};
use mots_engine::{Code, Result};

/// Generation alone, which is all that most pages need.
pub const WORDS: Module =
    Module { name: "words", operations: &[("generate", generate), ("normalize", normalize)] };

/// Everything else about word searches.
pub const WORD_TOOLS: Module = Module { name: "wordtools", operations: &[("validate", validate)] };

fn generate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let options::Order { options, time_budget, large_print } = options::read(request)?;
    let usual = options.difficulty.map_or(DEFAULT_TIME_BUDGET, Difficulty::time_budget);
    let puzzle =
        call.within(time_budget.unwrap_or(usual), |budget| wordsearch::generate(&options, budget))?;
    out.number(options.language as u8);
    out.number(large_print);
    reply::puzzle(&puzzle, out);
    Ok(())
}

fn validate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let puzzle = request.get("puzzle").unwrap_or(&Json::Null);
    let (context, time_budget) =
        context::read(request.get("context").unwrap_or(&Json::Null), puzzle)?;
    let report = match stored::read(puzzle) {
        Ok(stored) => {
            call.within(time_budget, |budget| wordsearch::validate(&stored, &context, budget))?
        }
        Err(error) if error.code() == Code::InvalidOptions => {
            let finding = Finding::new(FindingCode::MalformedPuzzle, error.message(), &[]);
            Report { errors: vec![finding], warnings: Vec::new() }
        }
        Err(error) => return Err(error),
    };
    out.list(&report.errors, reply::finding);
    out.list(&report.warnings, reply::finding);
    Ok(())
}

/// For each word: its listed spelling, its grid letters and how many cells they take.
fn normalize(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let fields = Fields::of(request, &["words", "simplifyAccents"])?;
    let words = fields.require("words")?.list(MAX_BANK_WORDS, Field::text)?;
    let simplify_accents = fields.read("simplifyAccents", Field::flag)?.unwrap_or(true);
    out.number(words.len());
    call.within(DEFAULT_TIME_BUDGET, |budget| {
        wordsearch::spell_each(&words, simplify_accents, budget, &mut |display, letters, len| {
            out.text(display);
            out.text(letters);
            out.number(len);
        })
    })
}

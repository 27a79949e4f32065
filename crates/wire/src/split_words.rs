//! The operations of mots coupés.

use crate::{Call, Field, Json, Module, Packer, host::DEFAULT_TIME_BUDGET, shared};
use mots_engine::split_words::{
    self, Dictionary, MAX_PAIRS, PackedWords, SPLIT_LEVELS, SplitWords, SplitWordsOptions,
};
use mots_engine::{Report, Result, crossword::FindingCode};
use std::{sync::Arc, time::Duration};

/// Generation. `validateCrossword` checks these puzzles too, so validation is in its module.
pub const SPLIT_WORDS: Module =
    Module { name: "splitwords", operations: &[("generate", generate)] };

fn dictionary(call: &Call, allowed: Duration) -> Result<Option<Arc<Dictionary>>> {
    shared::list::<String, _>("dictionary", call, allowed, |words, budget| {
        Dictionary::new(&words, budget)
    })
}

/// The first shared bytes are the caller's dictionary, even if empty, and the next the language's.
fn language_words(call: &Call) -> Result<Option<Arc<PackedWords>>> {
    call.shared(1)
        .map(|shared| shared.prepared(|| call.idle(), |text| Ok(PackedWords::new(text))))
        .transpose()
}

fn generate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let (options, allowed) = request
        .options(&[("count", 2..=MAX_PAIRS), ("level", 1..=SPLIT_LEVELS)], DEFAULT_TIME_BUDGET)?;
    let (dictionary, language_words) = (dictionary(call, allowed)?, language_words(call)?);
    let options = SplitWordsOptions { dictionary, language_words, ..options };
    out.json(&call.within(allowed, |budget| split_words::generate(&options, budget))?);
    Ok(())
}

pub(crate) fn is_one(puzzle: Field) -> bool {
    puzzle.json.get("kind").and_then(Json::as_text) == Some(split_words::NAME)
}

pub(crate) fn shape_problem(puzzle: Field) -> Result<Option<String>> {
    puzzle.parse().map(|puzzle: SplitWords| puzzle.shape_problem())
}

pub(crate) fn validate(
    puzzle: &SplitWords,
    call: &Call,
    allowed: Duration,
) -> Result<Report<FindingCode>> {
    let (dictionary, words) = (dictionary(call, allowed)?, language_words(call)?);
    call.within(allowed, |budget| {
        split_words::validate(puzzle, dictionary.as_deref(), words.as_deref(), budget)
    })
}

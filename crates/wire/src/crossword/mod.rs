//! The crossword operations. A puzzle takes milliseconds, so it crosses as JSON.

mod shared;

use crate::{Call, Field, Json, Module, Packer, WireKind, generate, host::DEFAULT_TIME_BUDGET};
use mots_engine::crossword::{
    Arrowword, CrissCross, Crossword, DenseOptions, FillIn, FillInOptions, FindingCode, Newspaper,
    Split, SplitWords, SplitWordsOptions, validate_grid, validate_split_words,
};
use mots_engine::{Finding, Kind, Report, Result};
use serde::de::DeserializeOwned;
use std::time::Duration;

/// Everything about crosswords. A kind's name is the operation that makes it.
pub const CROSSWORD: Module = Module {
    name: "crossword",
    operations: &[
        (CrissCross::NAME, generate::<CrissCross>),
        (FillIn::NAME, generate::<FillIn>),
        (Split::NAME, generate::<Split>),
        (Newspaper::NAME, generate::<Newspaper>),
        (Arrowword::NAME, generate::<Arrowword>),
        ("validate", validate),
        ("shape", shape),
    ],
};

const TIME_BUDGET: &str = "timeBudgetMs";

fn time_budget(request: &Json) -> Result<Duration> {
    let read = |json| Field::new(TIME_BUDGET, json).milliseconds();
    request.get(TIME_BUDGET).map_or(Ok(DEFAULT_TIME_BUDGET), read)
}

/// The engine's options, and the time budget, which is the host's.
fn options<T: DeserializeOwned>(request: &Json) -> Result<(T, Duration)> {
    let mut rest = request.clone();
    if let Json::Object(members) = &mut rest {
        members.retain(|(name, _)| name != TIME_BUDGET);
    }
    Ok((Field::new("options", &rest).parse()?, time_budget(request)?))
}

fn dense_options<'a>(request: &Json, call: &Call) -> Result<(DenseOptions<'a>, Duration)> {
    let (options, allowed) = options(request)?;
    Ok((DenseOptions { lexicon: shared::lexicon(call, allowed)?, ..options }, allowed))
}

fn split_options<'a>(request: &Json, call: &Call) -> Result<(SplitWordsOptions<'a>, Duration)> {
    let (options, allowed) = options(request)?;
    Ok((SplitWordsOptions { dictionary: shared::dictionary(call, allowed)?, ..options }, allowed))
}

fn fill_in_options<'a>(request: &Json, call: &Call) -> Result<(FillInOptions<'a>, Duration)> {
    if call.shared(0).is_some() {
        let (options, allowed) = dense_options(request, call)?;
        return Ok((FillInOptions::Lexicon(options), allowed));
    }
    let (options, allowed) = options(request)?;
    Ok((FillInOptions::Words(options), allowed))
}

macro_rules! wire_kinds {
    ($($kind:ty: $read:expr,)*) => {$(
        impl WireKind for $kind {
            fn read<'a>(request: &'a Json, call: &'a Call) -> Result<(Self::Options<'a>, Duration)> {
                $read(request, call)
            }

            fn pack(puzzle: &Self::Puzzle<'_>, _: &Self::Options<'_>, out: &mut Packer) {
                out.json(puzzle);
            }
        }
    )*};
}

wire_kinds! {
    CrissCross: |request, _| options(request),
    FillIn: fill_in_options,
    Split: split_options,
    Newspaper: dense_options,
    Arrowword: dense_options,
}

enum Puzzle {
    Grid(Crossword),
    Split(SplitWords),
}

fn read_puzzle(request: &Json) -> Result<Puzzle> {
    let puzzle = Field::new("puzzle", request.get("puzzle").unwrap_or(&Json::Null));
    match puzzle.json.get("kind").and_then(Json::as_text) {
        Some(Split::NAME) => puzzle.parse().map(Puzzle::Split),
        _ => puzzle.parse().map(Puzzle::Grid),
    }
}

/// Checks `puzzle`, of any kind. One that cannot be decoded gets a report too.
fn validate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let allowed = time_budget(request)?;
    let dictionary = shared::dictionary(call, allowed)?;
    let report = call.within(allowed, |budget| match read_puzzle(request) {
        Ok(Puzzle::Grid(puzzle)) => validate_grid(&puzzle, budget),
        Ok(Puzzle::Split(puzzle)) => validate_split_words(&puzzle, dictionary.as_deref(), budget),
        Err(error) => {
            let errors = vec![Finding::new(FindingCode::Malformed, error.message(), &[])];
            Ok(Report { errors, warnings: Vec::new() })
        }
    })?;
    out.report(&report, FindingCode::name);
    Ok(())
}

/// Why `puzzle` does not have the shape of one, or `null`.
fn shape(request: &Json, _: &Call, out: &mut Packer) -> Result<()> {
    out.json(&match read_puzzle(request) {
        Ok(Puzzle::Grid(puzzle)) => puzzle.shape_problem(),
        Ok(Puzzle::Split(puzzle)) => puzzle.shape_problem(),
        Err(error) => Some(error.message().to_owned()),
    });
    Ok(())
}

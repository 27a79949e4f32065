//! Reads `ValidationContext`.

use crate::{Field, Json};
use mots_engine::wordsearch::{Context, Difficulty, Grade, MAX_WORDS};
use mots_engine::{Language, Result};
use std::{ops::RangeInclusive, time::Duration};

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "words", "grade", "difficulty", "language", "strict", "gradeOrder", "wordCountMin",
    "wordCountMax", "minWordLength", "maxWordLength", "timeBudgetMs",
];

/// The context and the time allowed. The language is `puzzle`'s own unless the context gives one.
pub fn read<'a>(context: &'a Json<'a>, puzzle: &Json) -> Result<(Context<'a>, Duration)> {
    let fields = Field::new("context", context).fields(NAMES)?;
    let count = |name| fields.read(name, |field| Ok(field.whole(0..=u32::MAX)? as usize));
    let narrowed = |usual: Option<RangeInclusive<usize>>, min, max| -> Result<_> {
        let usual = usual.unwrap_or(0..=usize::MAX);
        Ok(count(min)?.unwrap_or(*usual.start())..=count(max)?.unwrap_or(*usual.end()))
    };
    let difficulty =
        fields.read("difficulty", |field| field.choice(&Difficulty::ALL, Difficulty::name))?;
    let grade = fields.read("grade", |field| field.choice(&Grade::ALL, Grade::name))?;
    let order = count("gradeOrder")?.or(grade.map(Grade::order));
    let own_language = puzzle.get("language").and_then(Json::as_text).and_then(Language::from_tag);
    let context = Context {
        words: fields.read("words", |field| field.list(MAX_WORDS, Field::word))?,
        word_counts: narrowed(
            difficulty.map(Difficulty::word_counts),
            "wordCountMin",
            "wordCountMax",
        )?,
        word_lengths: narrowed(order.map(Grade::word_lengths), "minWordLength", "maxWordLength")?,
        is_strict: fields.read("strict", Field::flag)?.unwrap_or(false),
        language: fields.read("language", Field::language)?.or(own_language).unwrap_or_default(),
    };
    Ok((context, fields.time_budget()?))
}

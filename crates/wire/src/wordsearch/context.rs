//! Reads `ValidationContext`.

use super::options::entry;
use crate::{Field, Json};
use mots_engine::Result;
use mots_engine::wordsearch::{Context, Difficulty, Grade, MAX_WORDS};
use std::time::Duration;

/// The members of `ValidationContext`.
#[rustfmt::skip]
pub const CONTEXT_NAMES: &[&str] = &[
    "words", "grade", "difficulty", "language", "strict", "gradeOrder", "wordCountMin",
    "wordCountMax", "minWordLength", "maxWordLength", "timeBudgetMs",
];

/// The context and the time allowed.
pub fn read<'a>(context: &'a Json<'a>) -> Result<(Context<'a>, Duration)> {
    let fields = Field::new("context", context).fields(CONTEXT_NAMES)?;
    let count = |name| fields.read(name, |field| Ok(field.whole(0..=u32::MAX)? as usize));
    let context = Context {
        difficulty: fields
            .read("difficulty", |field| field.choice(&Difficulty::ALL, Difficulty::name))?,
        grade: fields.read("grade", |field| field.choice(&Grade::ALL, Grade::name))?,
        grade_order: count("gradeOrder")?,
        words: fields.read("words", |field| field.list(MAX_WORDS, entry))?,
        word_count_min: count("wordCountMin")?,
        word_count_max: count("wordCountMax")?,
        min_word_length: count("minWordLength")?,
        max_word_length: count("maxWordLength")?,
        strict: fields.read("strict", Field::flag)?.unwrap_or(false),
        language: fields.read("language", Field::language)?,
    };
    Ok((context, fields.time_budget()?))
}

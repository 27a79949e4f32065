//! A word as a caller lists it: alone, or with a label and a clue.

use crate::{Code, Error, Result, error::quoted};
use serde::de::{self, MapAccess, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use std::{borrow::Cow, fmt};

/// The most characters in a word or a label.
pub const MAX_WORD_CHARACTERS: usize = 256;
/// The most characters in a clue.
pub const MAX_CLUE_CHARACTERS: usize = 1_000;

/// A word to put in a grid. In JSON it is a string, or `{ word, label?, clue? }`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct WordEntry<'a> {
    /// What the grid holds.
    pub word: Cow<'a, str>,
    /// What the list shows in its place, such as "le chat".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Cow<'a, str>>,
    /// A definition.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<Cow<'a, str>>,
}

impl<'a> From<&'a str> for WordEntry<'a> {
    fn from(word: &'a str) -> Self {
        Self { word: word.into(), label: None, clue: None }
    }
}

impl From<String> for WordEntry<'_> {
    fn from(word: String) -> Self {
        Self { word: word.into(), label: None, clue: None }
    }
}

/// Refuses text of more than `limit` characters, or with a control character that is not white
/// space. Call it before spelling, which takes longer. `field` names the text for the error.
#[inline]
pub fn check_text(text: &str, limit: usize, field: &dyn Fn() -> String) -> Result<()> {
    // The C1 controls start with 0xC2 in UTF-8.
    let may_be_control = |byte: u8| (byte < b' ') | (byte == 0x7F) | (byte == 0xC2);
    let is_ordinary = !text.bytes().fold(false, |any, byte| any | may_be_control(byte));
    if text.len() <= limit && is_ordinary { Ok(()) } else { check_unusual(text, limit, field) }
}

#[cold]
fn check_unusual(text: &str, limit: usize, field: &dyn Fn() -> String) -> Result<()> {
    let count = text.chars().count();
    if count > limit {
        return Err(Error::over_limit(&field(), count, limit, "characters"));
    }
    if !text.contains(|character: char| character.is_control() && !character.is_whitespace()) {
        return Ok(());
    }
    let field = field();
    let message = format!("{field}, {}, holds a control character. Remove it.", quoted(text));
    let error = Error::new(Code::InvalidWord, message).with("field", &*field);
    Err(error.with("words", vec![text.to_owned()]))
}

// Written out, because an untagged enum would say only that no variant matched.
impl<'de> Deserialize<'de> for WordEntry<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> de::Visitor<'de> for EntryVisitor {
    type Value = WordEntry<'static>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string or { word, label, clue }")
    }

    fn visit_str<E>(self, word: &str) -> std::result::Result<Self::Value, E> {
        Ok(word.to_owned().into())
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> std::result::Result<Self::Value, M::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields {
            word: String,
            label: Option<String>,
            clue: Option<String>,
            // The entries of a file that was read also say where they came from.
            #[serde(rename = "line")]
            _line: Option<u32>,
            #[serde(rename = "grade")]
            _grade: Option<i64>,
        }
        let Fields { word, label, clue, .. } =
            Fields::deserialize(MapAccessDeserializer::new(map))?;
        Ok(WordEntry { word: word.into(), label: label.map(Cow::from), clue: clue.map(Cow::from) })
    }
}

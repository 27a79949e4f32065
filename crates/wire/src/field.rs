//! Typed reads of a request. Nothing is coerced, and every refusal names its field.

use crate::{Json, host::DEFAULT_TIME_BUDGET};
use mots_engine::{Error, Language, Result, error::quoted, wordsearch::MAX_WORD_CHARACTERS};
use std::{ops::RangeInclusive, time::Duration};

/// An options object whose member names have been checked.
#[derive(Clone, Copy)]
pub struct Fields<'a>(&'a Json<'a>);

impl<'a> Fields<'a> {
    /// Accepts an object with only `known` members. `null` is an empty object.
    pub fn of(json: &'a Json<'a>, known: &[&str]) -> Result<Self> {
        Field::new("options", json).fields(known)
    }

    /// The member `name`, unless it is absent or `null`.
    pub fn get(self, name: &'a str) -> Option<Field<'a>> {
        self.0.get(name).map(|json| Field::new(name, json))
    }

    /// The member `name`, which must be present.
    pub fn require(self, name: &'a str) -> Result<Field<'a>> {
        self.get(name).ok_or_else(|| Error::invalid_option(name, "is required."))
    }

    /// The member `name` as `read` decodes it, if it is present.
    pub fn read<T>(
        self,
        name: &'a str,
        read: impl FnOnce(Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    /// `timeBudgetMs`, or the default.
    pub fn time_budget(self) -> Result<Duration> {
        Ok(self.read("timeBudgetMs", Field::milliseconds)?.unwrap_or(DEFAULT_TIME_BUDGET))
    }
}

/// A value, with the name that an error about it gives.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    name: &'a str,
    index: Option<usize>,
    /// The value as it was sent.
    pub json: &'a Json<'a>,
}

impl<'a> Field<'a> {
    /// Names a value.
    pub fn new(name: &'a str, json: &'a Json<'a>) -> Self {
        Self { name, index: None, json }
    }

    /// The name as a message gives it: `size`, or `words[3]`.
    pub fn path(self) -> String {
        match self.index {
            Some(index) => format!("{}[{index}]", self.name),
            None => self.name.to_owned(),
        }
    }

    /// The error for a value that is not the `expected` kind of thing.
    #[cold]
    pub fn must_be(self, expected: &str) -> Error {
        let problem = format!("must be {expected}, not {}.", self.json.describe());
        Error::invalid_option(&self.path(), &problem)
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool> {
        match self.json {
            Json::Bool(flag) => Ok(*flag),
            _ => Err(self.must_be("true or false")),
        }
    }

    /// A string.
    pub fn text(self) -> Result<&'a str> {
        self.json.as_text().ok_or_else(|| self.must_be("a string"))
    }

    /// A string no longer than a word may be.
    pub fn word(self) -> Result<&'a str> {
        let text = self.text()?;
        match text.chars().count() {
            count if count > MAX_WORD_CHARACTERS => {
                Err(Error::over_limit(&self.path(), count, MAX_WORD_CHARACTERS, "characters"))
            }
            _ => Ok(text),
        }
    }

    /// A whole number within `range`.
    pub fn whole(self, range: RangeInclusive<u32>) -> Result<u32> {
        let number = self.json.as_integer().and_then(|number| u32::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
                .with("min", *range.start())
                .with("max", *range.end())
        })
    }

    /// A span of time. Zero is allowed, and ends a call before it starts.
    pub fn milliseconds(self) -> Result<Duration> {
        match self.json {
            Json::Number(ms) if *ms >= 0.0 => Ok(Duration::from_nanos((ms * 1e6) as u64)),
            _ => Err(self.must_be("a number of milliseconds, 0 or more")),
        }
    }

    /// The seed. The facade has already drawn it or reduced it to 32 bits.
    pub fn seed(self) -> Result<u32> {
        self.whole(0..=u32::MAX)
    }

    /// A language tag.
    pub fn language(self) -> Result<Language> {
        let language = self.json.as_text().and_then(Language::from_tag);
        language.ok_or_else(|| {
            let tags = Language::ALL.map(Language::tag).join(", ");
            self.must_be(&format!("one of {tags}, with or without a region"))
        })
    }

    /// The one of `choices` that `name` spells as this string.
    pub fn choice<T: Copy>(self, choices: &[T], name: fn(T) -> &'static str) -> Result<T> {
        let text = self.json.as_text();
        choices.iter().copied().find(|&choice| Some(name(choice)) == text).ok_or_else(|| {
            let names: Vec<_> = choices.iter().copied().map(name).collect();
            self.must_be_one_of(&names)
        })
    }

    /// The error for a value that is none of `choices`.
    #[cold]
    pub fn must_be_one_of(self, choices: &[&str]) -> Error {
        self.must_be(&format!("one of {}", choices.join(", "))).with("choices", choices)
    }

    /// The items of an array of at most `limit`.
    pub fn items(self, limit: usize) -> Result<impl ExactSizeIterator<Item = Self>> {
        let items = self.json.as_list().ok_or_else(|| self.must_be("an array"))?;
        if items.len() > limit {
            return Err(Error::over_limit(&self.path(), items.len(), limit, "entries"));
        }
        Ok(items.iter().enumerate().map(move |(index, json)| Self {
            index: Some(index),
            json,
            ..self
        }))
    }

    /// An array of at most `limit` items, each decoded by `read`.
    pub fn list<T>(self, limit: usize, read: impl Fn(Self) -> Result<T>) -> Result<Vec<T>> {
        let items = self.items(limit)?;
        let mut decoded = Vec::with_capacity(items.len());
        for item in items {
            decoded.push(read(item)?);
        }
        Ok(decoded)
    }

    /// The members of an object that are not `null`, by name. `null` is an empty object.
    pub fn members(self) -> Result<impl Iterator<Item = (&'a str, Self)>> {
        let members = match self.json {
            Json::Object(members) => members.as_slice(),
            Json::Null => &[],
            _ => return Err(self.must_be("an object")),
        };
        let present = members.iter().filter(|(_, json)| !matches!(json, Json::Null));
        Ok(present.map(|(name, json)| (&**name, Self::new(name, json))))
    }

    /// An object with only `known` members.
    pub fn fields(self, known: &[&str]) -> Result<Fields<'a>> {
        match self.members()?.find(|(name, _)| !known.contains(name)) {
            Some((name, _)) => Err(unknown_member(name, known)),
            None => Ok(Fields(self.json)),
        }
    }
}

/// The error for an option whose `name` is not among those `known`.
#[cold]
pub fn unknown_member(name: &str, known: &[&str]) -> Error {
    let message = format!("Unknown option {}. The options are {}.", quoted(name), known.join(", "));
    Error::new(mots_engine::Code::InvalidOptions, message)
        .with("field", name)
        .with("options", known)
}

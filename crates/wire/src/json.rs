//! A JSON tree that borrows its text from the request. Decoding through one tree, and not through
//! derived structs, lets errors name their field and keeps the WebAssembly build small.

use mots_engine::{Error, Reason, Result, error::quoted};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{borrow::Cow, fmt};

/// Any JSON value.
#[derive(Clone, Debug, PartialEq)]
pub enum Json<'a> {
    /// `null`, which means absent.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// Any number, as JavaScript holds it.
    Number(f64),
    /// A string.
    Text(Cow<'a, str>),
    /// An array.
    List(Vec<Json<'a>>),
    /// An object, in its own order.
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// Reads a request's body.
    pub fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str(text).map_err(|cause| {
            Error::new(Reason::Value, format!("The request cannot be read: {cause}."))
        })
    }

    /// The member `name` of an object, unless it is absent or `null`.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(members) = self else { return None };
        let (_, value) = members.iter().find(|(key, _)| key == name)?;
        (!matches!(value, Self::Null)).then_some(value)
    }

    /// The value, if it is a number with no fraction that JavaScript holds exactly.
    pub fn as_integer(&self) -> Option<i64> {
        const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;
        let &Self::Number(number) = self else { return None };
        let integer = number as i64;
        (integer as f64 == number && integer.unsigned_abs() <= MAX_SAFE_INTEGER).then_some(integer)
    }

    /// The value, if it is a string.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The items, if the value is an array.
    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The value as an error message shows it.
    pub fn describe(&self) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Number(number) => match self.as_integer() {
                Some(integer) => integer.to_string(),
                None => roughly(*number),
            },
            Self::Text(text) => quoted(text),
            Self::List(_) => "an array".into(),
            Self::Object(_) => "an object".into(),
        }
    }
}

/// A number to three decimals. Exact formatting would add 10 KB of tables to the WebAssembly build.
fn roughly(number: f64) -> String {
    let thousandths = (number.abs() * 1e3 + 0.5) as u64;
    match (thousandths / 1000, thousandths % 1000) {
        _ if number.abs() >= 1e15 => "a huge number".into(),
        (_, 0) => "a fraction".into(),
        (whole, part) => {
            let sign = if number < 0.0 { "-" } else { "" };
            format!("{sign}{whole}.{part:03}").trim_end_matches('0').into()
        }
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
        reader.deserialize_any(TreeBuilder)
    }
}

struct TreeBuilder;

/// Most lists then never have to move as they grow.
const USUAL_LENGTH: usize = 16;

type Built<'de, E> = std::result::Result<Json<'de>, E>;

impl<'de> Visitor<'de> for TreeBuilder {
    type Value = Json<'de>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Built<'de, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Built<'de, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Built<'de, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Built<'de, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Built<'de, E> {
        Ok(Json::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Built<'de, E> {
        Ok(Json::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> Built<'de, E> {
        Ok(Json::Text(Cow::Owned(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Built<'de, A::Error> {
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Built<'de, A::Error> {
        let mut members = Vec::with_capacity(USUAL_LENGTH / 2);
        while let Some((key, value)) = source.next_entry()? {
            let Json::Text(name) = key else { unreachable!("JSON has no other keys") };
            members.push((name, value));
        }
        Ok(Json::Object(members))
    }
}

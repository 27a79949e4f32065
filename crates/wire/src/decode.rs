//! Decodes a [`Field`] into any type that derives `Deserialize`. As in the readers of `field.rs`,
//! nothing is coerced, `null` is absent, and a refusal names its field.

use crate::{Field, Json, field::unknown_member};
use mots_engine::{Error, Result};
use serde::de::value::{BorrowedStrDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt;

impl<'a> Field<'a> {
    /// The value as a `T`. Members of a field named `options` are cited by their own names.
    pub fn parse<T: Deserialize<'a>>(self) -> Result<T> {
        let name = self.path();
        Decoder { json: self.json, path: &Path::Root(&name) }.decode(std::marker::PhantomData)
    }
}

/// The way from the request to a value. It becomes text only for an error.
enum Path<'p> {
    Root(&'p str),
    Member(&'p Path<'p>, &'p str),
    Item(&'p Path<'p>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Root(name) | Self::Member(Self::Root("options"), name) => out.write_str(name),
            Self::Member(parent, name) => write!(out, "{parent}.{name}"),
            Self::Item(parent, index) => write!(out, "{parent}[{index}]"),
        }
    }
}

/// What serde reports. Only the decoder of the value at fault knows its path.
#[derive(Debug)]
enum Refusal {
    Named(Error),
    Expected(String),
    OneOf(&'static [&'static str]),
    Missing(&'static str),
    Other(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the value was refused")
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(problem: T) -> Self {
        Self::Other(problem.to_string())
    }

    fn invalid_type(_: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::Expected(expected.to_string())
    }

    fn invalid_value(_: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::Expected(expected.to_string())
    }

    fn unknown_variant(_: &str, known: &'static [&'static str]) -> Self {
        Self::OneOf(known)
    }

    fn unknown_field(name: &str, known: &[&str]) -> Self {
        Self::Named(unknown_member(name, known))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name)
    }
}

type Decoded<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Copy)]
struct Decoder<'a, 'p> {
    json: &'a Json<'a>,
    path: &'p Path<'p>,
}

impl<'a> Decoder<'a, '_> {
    fn decode<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self).map_err(|refusal| self.error(refusal))
    }

    #[cold]
    fn error(self, refusal: Refusal) -> Error {
        let path = self.path.to_string();
        match refusal {
            Refusal::Named(error) => error,
            Refusal::Expected(expected) => Field::new(&path, self.json).must_be(&expected),
            Refusal::OneOf(choices) => Field::new(&path, self.json).must_be_one_of(choices),
            Refusal::Missing(name) => {
                Error::invalid_option(&Path::Member(self.path, name).to_string(), "is required.")
            }
            Refusal::Other(problem) => {
                let problem = format!("is not valid: {}.", problem.trim_end_matches('.'));
                Error::invalid_option(&path, &problem)
            }
        }
    }

    fn whole(self, min: i64, max: i64) -> Decoded<i64> {
        let number = self.json.as_integer().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| {
            Refusal::Expected(match (min, max) {
                (i64::MIN, _) => "a whole number".into(),
                _ => format!("a whole number from {min} to {max}"),
            })
        })
    }
}

fn expected<T>(what: &str) -> Decoded<T> {
    Err(Refusal::Expected(what.into()))
}

macro_rules! whole_numbers {
    ($($method:ident: $range:ty),*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Decoded<V::Value> {
            visitor.visit_i64(self.whole(<$range>::MIN.into(), <$range>::MAX.into())?)
        }
    )*};
}

macro_rules! only {
    ($($($method:ident)|*: $shape:pat => $what:literal),*) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Decoded<V::Value> {
            if matches!(self.json, $shape) { self.deserialize_any(visitor) } else { expected($what) }
        }
    )*)*};
}

impl<'a> de::Deserializer<'a> for Decoder<'a, '_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Decoded<V::Value> {
        match self.json {
            Json::Null => visitor.visit_unit(),
            Json::Bool(flag) => visitor.visit_bool(*flag),
            Json::Number(number) => match self.json.as_integer() {
                Some(whole @ 0..) => visitor.visit_u64(whole.unsigned_abs()),
                Some(whole) => visitor.visit_i64(whole),
                None => visitor.visit_f64(*number),
            },
            Json::Text(text) => visitor.visit_borrowed_str(text),
            Json::List(items) => visitor.visit_seq(Items { items, next: 0, path: self.path }),
            Json::Object(members) => visitor.visit_map(Members { members, path: self.path }),
        }
    }

    // A `usize` is read as a `u64`. It gets 32 bits everywhere, so that WebAssembly agrees.
    whole_numbers!(
        deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u32,
        deserialize_i8: i8, deserialize_i16: i16, deserialize_i32: i32, deserialize_i64: i64
    );

    only!(
        deserialize_bool: Json::Bool(_) => "true or false",
        deserialize_f32 | deserialize_f64: Json::Number(_) => "a number",
        deserialize_char | deserialize_str | deserialize_string: Json::Text(_) => "a string",
        deserialize_seq: Json::List(_) => "an array",
        deserialize_map: Json::Object(_) => "an object"
    );

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Decoded<V::Value> {
        if *self.json == Json::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Decoded<V::Value> {
        match self.json {
            Json::Null => visitor.visit_map(Members { members: &[], path: self.path }),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        let name: StrDeserializer<Refusal> = match self.json {
            Json::Text(name) => name.as_ref().into_deserializer(),
            _ => return Err(de::Error::unknown_variant("", known)),
        };
        visitor.visit_enum(name)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

struct Items<'a, 'p> {
    items: &'a [Json<'a>],
    next: usize,
    path: &'p Path<'p>,
}

impl<'a> de::SeqAccess<'a> for Items<'a, '_> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        let Some(json) = self.items.get(self.next) else { return Ok(None) };
        let path = &Path::Item(self.path, self.next);
        self.next += 1;
        Decoder { json, path }.decode(seed).map(Some).map_err(Refusal::Named)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.next)
    }
}

/// The members that are still to be read.
struct Members<'a, 'p> {
    members: &'a [(std::borrow::Cow<'a, str>, Json<'a>)],
    path: &'p Path<'p>,
}

impl<'a> de::MapAccess<'a> for Members<'a, '_> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        while let [(_, Json::Null), rest @ ..] = self.members {
            self.members = rest;
        }
        let name = self.members.first().map(|(name, _)| BorrowedStrDeserializer::new(name));
        name.map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Decoded<S::Value> {
        let [(name, json), rest @ ..] = self.members else { return expected("an object") };
        self.members = rest;
        Decoder { json, path: &Path::Member(self.path, name) }.decode(seed).map_err(Refusal::Named)
    }
}

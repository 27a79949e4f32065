//! The options that give weights, and their JSON forms.

use crate::wordsearch::Direction;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use std::{borrow::Cow, collections::BTreeMap, fmt};

/// The weight of each of [`Direction::ALL`], where one is given. In JSON it is an object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DirectionWeights(pub [Option<u32>; 8]);

impl Serialize for DirectionWeights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let given = Direction::ALL.into_iter().zip(self.0);
        serializer.collect_map(given.filter_map(|(direction, weight)| Some((direction, weight?))))
    }
}

impl<'de> Deserialize<'de> for DirectionWeights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = BTreeMap::<Direction, u32>::deserialize(deserializer)?;
        Ok(Self(Direction::ALL.map(|direction| given.get(&direction).copied())))
    }
}

/// Runs of filler letters, each with the weight of its letters. In JSON it is a string, an array
/// of strings, or an object of weights. The order is kept, since the draws depend on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alphabet<'a>(pub Vec<(Cow<'a, str>, f64)>);

impl<'a> From<&'a str> for Alphabet<'a> {
    fn from(letters: &'a str) -> Self {
        Self(vec![(letters.into(), 1.0)])
    }
}

impl Serialize for Alphabet<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(letters, weight)| (letters, weight)))
    }
}

impl<'de> Deserialize<'de> for Alphabet<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AlphabetVisitor)
    }
}

struct AlphabetVisitor;

impl<'de> Visitor<'de> for AlphabetVisitor {
    type Value = Alphabet<'static>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("letters, or an object that gives each letter a weight")
    }

    fn visit_str<E>(self, letters: &str) -> Result<Self::Value, E> {
        Ok(Alphabet(vec![(letters.to_owned().into(), 1.0)]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut runs: A) -> Result<Self::Value, A::Error> {
        let runs = std::iter::from_fn(|| runs.next_element().transpose());
        runs.map(|letters| Ok((letters?, 1.0))).collect::<Result<_, _>>().map(Alphabet)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut runs: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| runs.next_entry().transpose()).collect::<Result<_, _>>().map(Alphabet)
    }
}

//! Reads `GenerateOptions`.

use crate::{Field, Json, field::unknown_member};
use mots_engine::wordsearch::{
    Difficulty, Direction, Frame, Grade, MAX_ALPHABET_LETTERS, MAX_BANK_WORDS,
    MAX_DIRECTION_WEIGHT, MAX_SIDE, MAX_WORDS, Options, Shape, ShapeName,
};
use mots_engine::{Error, Result};
use std::time::Duration;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "words", "difficulty", "grade", "size", "maxSize", "rows", "cols", "shape", "directions",
    "directionWeights", "maxAttemptsPerWord", "simplifyAccents", "language", "safeFill",
    "forbiddenWords", "alphabet", "accentedFill", "mysteryWord", "extraWords", "largePrint", "seed",
    "timeBudgetMs",
];

const MAX_ATTEMPTS: u32 = 1_000_000;
/// A letter's weight may have a fraction, as published frequencies do. It is kept in millionths.
const WEIGHT_UNIT: u64 = 1_000_000;
const MAX_LETTER_WEIGHT: f64 = 1e6;

/// The engine's options, and those that only the boundary uses.
#[derive(Default)]
pub struct Order<'a> {
    pub options: Options<'a>,
    pub time_budget: Option<Duration>,
    pub large_print: bool,
}

/// One pass over the members that are present: this is on the path of every puzzle.
pub fn read<'a>(request: &'a Json<'a>) -> Result<Order<'a>> {
    let mut order = Order::default();
    let (options, mut rows, mut cols) = (&mut order.options, None, None);
    for (name, field) in Field::new("options", request).members()? {
        match name {
            "words" => options.words = field.list(MAX_WORDS, Field::text)?,
            "seed" => options.seed = field.seed()?,
            "size" => options.size = Some(side(field)?),
            "maxSize" => options.max_size = Some(side(field)?),
            "rows" => rows = Some(side(field)?),
            "cols" => cols = Some(side(field)?),
            "difficulty" => {
                options.difficulty = Some(field.choice(&Difficulty::ALL, Difficulty::name)?)
            }
            "grade" => options.grade = Some(field.choice(&Grade::ALL, Grade::name)?),
            "shape" => options.shape = Some(shape(field)?),
            "directions" => options.directions = Some(directions(field)?),
            "directionWeights" => options.direction_weights = direction_weights(field)?,
            "maxAttemptsPerWord" => {
                options.max_attempts_per_word = Some(field.whole(1..=MAX_ATTEMPTS)?)
            }
            "simplifyAccents" => options.simplify_accents = Some(field.flag()?),
            "language" => options.language = field.language()?,
            "safeFill" => options.safe_fill = Some(field.flag()?),
            "forbiddenWords" => {
                options.forbidden_words = field.list(MAX_BANK_WORDS, Field::text)?
            }
            "alphabet" => options.alphabet = Some(alphabet(field)?),
            "accentedFill" => options.accented_fill = field.flag()?,
            "mysteryWord" => options.mystery_word = Some(field.text()?),
            "extraWords" => options.extra_words = field.list(MAX_BANK_WORDS, Field::text)?,
            "largePrint" => order.large_print = field.flag()?,
            "timeBudgetMs" => order.time_budget = Some(field.milliseconds()?),
            _ => return Err(unknown_member(name, NAMES)),
        }
    }
    options.rectangle = match (rows, cols) {
        (Some(rows), Some(cols)) => Some(Frame { rows, cols }),
        (None, None) => None,
        (None, _) => return Err(Error::invalid_option("rows", "is required with cols.")),
        (_, None) => return Err(Error::invalid_option("cols", "is required with rows.")),
    };
    if options.words.is_empty() && options.extra_words.is_empty() && request.get("words").is_none()
    {
        return Err(Error::invalid_option("words", "is required."));
    }
    Ok(order)
}

fn side(field: Field) -> Result<usize> {
    match field.json.as_integer() {
        Some(side) if side > MAX_SIDE as i64 => Err(Error::over_limit(
            &field.path(),
            side.min(u32::MAX.into()) as usize,
            MAX_SIDE,
            "cells a side",
        )),
        _ => Ok(field.whole(1..=MAX_SIDE as u32)? as usize),
    }
}

fn shape(field: Field) -> Result<Shape> {
    match field.json {
        Json::List(_) => Ok(Shape::Drawn(field.list(MAX_SIDE, Field::text)?)),
        Json::Text(text) if text.contains('#') => {
            Ok(Shape::Drawn(text.trim_matches(['\r', '\n']).lines().collect()))
        }
        _ => field.choice(&ShapeName::ALL, ShapeName::name).map(Shape::Named).map_err(|_| {
            field.must_be("circle, heart, star, diamond, tree, or rows in which # is a cell")
        }),
    }
}

fn directions(field: Field) -> Result<[bool; 8]> {
    let mut allowed = [false; 8];
    for item in field.items(MAX_WORDS)? {
        allowed[item.choice(&Direction::ALL, Direction::name)?.index()] = true;
    }
    Ok(allowed)
}

fn direction_weights(field: Field) -> Result<[Option<u32>; 8]> {
    let fields = field.fields(&Direction::ALL.map(Direction::name))?;
    let mut weights = [None; 8];
    for direction in Direction::ALL {
        let Some(weight) = fields.get(direction.name()) else { continue };
        let path = format!("directionWeights.{}", direction.name());
        weights[direction.index()] =
            Some(Field::new(&path, weight.json).whole(0..=MAX_DIRECTION_WEIGHT)?);
    }
    Ok(weights)
}

fn alphabet(field: Field<'_>) -> Result<Vec<(&str, u64)>> {
    let weighted =
        |(letters, weight): (_, Field)| match *weight.json {
            Json::Number(number) if (0.0..=MAX_LETTER_WEIGHT).contains(&number) => {
                Ok((letters, (number * WEIGHT_UNIT as f64).ceil() as u64))
            }
            _ => Err(Field::new("alphabet", weight.json)
                .must_be("weighted by numbers from 0 to 1000000")),
        };
    match field.json {
        Json::Text(letters) => Ok(vec![(letters, WEIGHT_UNIT)]),
        Json::List(_) => field.list(MAX_ALPHABET_LETTERS, |item| Ok((item.text()?, WEIGHT_UNIT))),
        Json::Object(_) => field.members()?.map(weighted).collect(),
        _ => Err(field.must_be("letters, or an object that gives each letter a weight")),
    }
}

//! Reads a `PuzzleResult` or a stored row from JSON. A part of the wrong type is `INVALID_OPTIONS`.

use super::options::direction;
use crate::{Field, Json};
use mots_engine::wordsearch::{
    MAX_SIDE, MAX_WORD_CHARACTERS, MAX_WORDS, Point, Stored, StoredWord,
};
use mots_engine::{Error, Language, Result};

pub fn read<'a>(puzzle: &'a Json<'a>) -> Result<Stored<'a>> {
    let is_row = puzzle.get("gridData").is_some();
    let part = |name| member(Field::new("The puzzle", puzzle), name);
    let grid = read_letters(part(if is_row { "gridData" } else { "grid" })?)?;
    let solution = part("solutionData")?;
    let version = member(solution, "version")?;
    if version.json.as_integer() != Some(1) {
        return Err(Field::new("solutionData.version", version.json).must_be("1"));
    }
    member(solution, "size")?;
    let mut sizes = Vec::new();
    for path in Stored::SIZE_FIELDS {
        if let Some(field) = at(puzzle, path) {
            sizes.push((path, integer(field)?));
        }
    }
    let solution_words = Field::new("solutionData.words", member(solution, "words")?.json);
    let text = |path| at(puzzle, path).map(Field::text).transpose();
    Ok(Stored {
        grid,
        sizes,
        word_list: words(part("wordList")?, true, None)?,
        placements: (!is_row)
            .then(|| words(part("placements")?, true, Some(["r", "c"])))
            .transpose()?,
        solution: words(solution_words, false, Some(["row", "col"]))?,
        mystery_word: text("solutionData.mysteryWord")?,
        mystery_clue: text("solutionData.mysteryClue")?,
        top_level_mystery_word: text("mysteryWord")?,
        language: puzzle.get("language").and_then(Json::as_text).and_then(Language::from_tag),
    })
}

/// Reads rows of letters.
fn read_letters(grid: Field<'_>) -> Result<Vec<Vec<&str>>> {
    grid.list(MAX_SIDE, |row| row.list(MAX_SIDE, Field::word).map_err(|error| within(row, error)))
}

fn member<'a>(object: Field<'a>, name: &'a str) -> Result<Field<'a>> {
    match object.json {
        Json::Object(_) => object.json.get(name).map(|json| Field::new(name, json)),
        _ => return Err(object.must_be("an object")),
    }
    .ok_or_else(|| Error::invalid_option(&object.path(), &format!("has no {name}.")))
}

/// Says in which item of a list a fault lies.
fn within(item: Field, error: Error) -> Error {
    error.preceded_by(&format!("In {}: ", item.path()))
}

fn integer(field: Field) -> Result<i64> {
    field.json.as_integer().ok_or_else(|| field.must_be("a whole number"))
}

/// The value at a path such as `solutionData.size`, if there is one.
fn at<'a>(puzzle: &'a Json<'a>, path: &'a str) -> Option<Field<'a>> {
    path.split('.').try_fold(puzzle, Json::get).map(|json| Field::new(path, json))
}

fn point(object: Field, [row, col]: [&str; 2]) -> Result<Point> {
    Ok(Point { row: integer(member(object, row)?)?, col: integer(member(object, col)?)? })
}

/// `cell_names` is how the list spells a cell's row and column, if it has cells.
fn words<'a>(
    list: Field<'a>,
    has_line: bool,
    cell_names: Option<[&str; 2]>,
) -> Result<Vec<StoredWord<'a>>> {
    let is_placement = has_line && cell_names.is_some();
    let word = |item: Field<'a>| {
        let item = Field::new("the entry", item.json);
        let line = || Ok((point(item, ["row", "col"])?, direction(member(item, "direction")?)?));
        let cells =
            |names| member(item, "cells")?.list(MAX_WORD_CHARACTERS, |cell| point(cell, names));
        let optional = |name| item.json.get(name).map(|json| Field::new(name, json).text());
        Ok(StoredWord {
            word: member(item, "word")?.word()?,
            line: has_line.then(line).transpose()?,
            cells: cell_names.map(cells).transpose()?,
            display_word: optional("displayWord").filter(|_| is_placement).transpose()?,
            label: optional("label").filter(|_| has_line).transpose()?,
            clue: optional("clue").filter(|_| has_line).transpose()?,
        })
    };
    list.list(MAX_WORDS, |item| word(item).map_err(|error| within(item, error)))
}

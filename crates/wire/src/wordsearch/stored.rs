//! Reads a `PuzzleResult` or a stored row. A part of the wrong type is `INVALID_OPTIONS`.

use crate::{Field, Json};
use mots_engine::wordsearch::{
    Claim, Direction, MAX_SIDE, MAX_WORD_CHARACTERS, MAX_WORDS, Point, Stored,
};
use mots_engine::{Error, Result};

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
    let mut sizes = stated_sizes(
        solution.json,
        ["solutionData.size", "solutionData.rows", "solutionData.cols"],
    )?;
    if !is_row {
        sizes.extend(stated_sizes(puzzle, ["size", "rows", "cols"])?);
    }
    let solution_words = Field::new("solutionData.words", member(solution, "words")?.json);
    let mystery_word = solution
        .json
        .get("mysteryWord")
        .map(|json| Field::new("solutionData.mysteryWord", json).word());
    Ok(Stored {
        grid,
        sizes,
        word_list: read_word_list(part("wordList")?)?,
        placements: (!is_row)
            .then(|| claims(part("placements")?, true, Some(["r", "c"])))
            .transpose()?,
        solution: claims(solution_words, false, Some(["row", "col"]))?,
        mystery_word: mystery_word.transpose()?,
    })
}

/// Reads rows of letters.
pub fn read_letters(grid: Field<'_>) -> Result<Vec<Vec<&str>>> {
    grid.list(MAX_SIDE, |row| row.list(MAX_SIDE, Field::word).map_err(|error| within(row, error)))
}

/// Reads the `wordList` column.
pub fn read_word_list(list: Field<'_>) -> Result<Vec<Claim<'_>>> {
    claims(list, true, None)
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

fn stated_sizes(holder: &Json, paths: [&'static str; 3]) -> Result<Vec<(&'static str, i64)>> {
    let stated = ["size", "rows", "cols"]
        .into_iter()
        .zip(paths)
        .filter_map(|(name, path)| Some((path, holder.get(name)?)));
    stated.map(|(path, json)| Ok((path, integer(Field::new(path, json))?))).collect()
}

fn point(object: Field, [row, col]: [&str; 2]) -> Result<Point> {
    Ok(Point { row: integer(member(object, row)?)?, col: integer(member(object, col)?)? })
}

/// `cell_names` is how the list spells a cell's row and column, if it has cells.
fn claims<'a>(
    list: Field<'a>,
    has_line: bool,
    cell_names: Option<[&str; 2]>,
) -> Result<Vec<Claim<'a>>> {
    let claim = |item: Field<'a>| {
        let item = Field::new("the entry", item.json);
        let line = || {
            Ok((
                point(item, ["row", "col"])?,
                member(item, "direction")?.choice(&Direction::ALL, Direction::name)?,
            ))
        };
        let cells =
            |names| member(item, "cells")?.list(MAX_WORD_CHARACTERS, |cell| point(cell, names));
        Ok(Claim {
            word: member(item, "word")?.word()?,
            line: has_line.then(line).transpose()?,
            cells: cell_names.map(cells).transpose()?,
        })
    };
    list.list(MAX_WORDS, |item| claim(item).map_err(|error| within(item, error)))
}

//! Questions about a caller's grid.

use super::{pack_grading, pack_grid};
use crate::{Call, Field, Fields, Json, Packer};
use mots_engine::sudoku::{self, Grid, Position, hint_languages};
use mots_engine::{Budget, Language, Result};

/// Reads a classic grid, which is sent as one letter a cell, with `A` for an empty one.
pub fn read_sudoku(field: Field) -> Result<Grid> {
    Grid::new(field.text()?.bytes().map(|cell| cell.wrapping_sub(b'A')).collect())
}

/// Runs `answer` on the request's grid, under its time budget.
fn ask<'a, T>(
    request: &'a Json<'a>,
    call: &Call,
    answer: impl FnOnce(&Grid, Fields<'a>, &mut Budget) -> Result<T>,
) -> Result<T> {
    let (grid, fields) = read_question(request)?;
    call.within(fields.time_budget()?, |budget| answer(&grid, fields, budget))
}

fn read_question<'a>(request: &'a Json<'a>) -> Result<(Grid, Fields<'a>)> {
    let names =
        ["grid", "rules", "entries", "candidates", "timeBudgetMs", "maxSolutions", "language"];
    let fields = Fields::of(request, &names)?;
    let rules = fields.read("rules", Field::parse)?.unwrap_or_default();
    Ok((read_sudoku(fields.require("grid")?)?.with_rules(rules)?, fields))
}

fn max_solutions(fields: Fields) -> Result<usize> {
    Ok(fields.require("maxSolutions")?.whole(1..=u32::MAX)? as usize)
}

fn language(fields: Fields) -> Result<Language> {
    let Some(field) = fields.get("language") else { return Ok(Language::default()) };
    let language = field.language().ok().filter(|language| language.hint_wording().is_some());
    language.ok_or_else(|| {
        let tags: Vec<_> = hint_languages().into_iter().map(Language::tag).collect();
        field.must_be(&tags.join(" or "))
    })
}

pub fn count(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    out.number(ask(request, call, |grid, fields, budget| {
        sudoku::count_solutions(grid, max_solutions(fields)?, budget)
    })?);
    Ok(())
}

pub fn solutions(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let solutions = ask(request, call, |grid, fields, budget| {
        sudoku::find_solutions(grid, max_solutions(fields)?, budget)
    })?;
    out.list(&solutions, pack_grid);
    Ok(())
}

pub fn solve(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    pack_grid(out, &ask(request, call, |grid, _, budget| sudoku::solve(grid, budget))?);
    Ok(())
}

pub fn grade(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    ask(request, call, |grid, _, budget| {
        pack_grading(out, sudoku::grade(grid, budget)?, grid);
        Ok(())
    })
}

pub fn reason(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    out.number(ask(request, call, |grid, _, budget| {
        sudoku::is_solvable_without_guessing(grid, budget)
    })?);
    Ok(())
}

pub fn explain(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let explanation = ask(request, call, |grid, fields, budget| {
        sudoku::explain(grid, language(fields)?, budget)
    })?;
    out.json(&explanation.steps);
    pack_grid(out, &explanation.solution);
    Ok(())
}

pub fn hint(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    out.json(&ask(request, call, |givens, fields, budget| {
        let entries = fields.read("entries", read_sudoku)?;
        let candidates: Option<Vec<Vec<u8>>> = fields.read("candidates", Field::parse)?;
        let position =
            Position { givens, entries: entries.as_ref(), candidates: candidates.as_deref() };
        sudoku::hint(position, language(fields)?, budget)
    })?);
    Ok(())
}

/// Packs the rating in tenths.
pub fn rate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let rating = ask(request, call, |grid, _, budget| sudoku::rate(grid, budget))?;
    out.number((rating * 10.0).round() as u32);
    Ok(())
}

pub fn canonical(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let grid = ask(request, call, |grid, _, budget| sudoku::canonical(grid, budget))?;
    out.text(&grid.values().iter().map(|&value| char::from(b'0' + value)).collect::<String>());
    Ok(())
}

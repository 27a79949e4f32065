//! The sudoku operations.

mod reply;

use crate::{Call, Field, Fields, Json, Module, Packer, unknown_operation};
use mots_engine::sudoku::{self, Config, Grid, Level, MAX_ATTEMPTS, Size, Symmetry};
use mots_engine::{Error, Result};
use std::time::Duration;

/// The most cells, over all its solutions, that one reply may list.
const MAX_LISTED_CELLS: usize = 10_000_000;

/// Everything about sudoku.
pub const SUDOKU: Module = Module {
    name: "sudoku",
    operations: &[
        ("generate", generate),
        ("count", |request, call, out| inspect("count", request, call, out)),
        ("solutions", |request, call, out| inspect("solutions", request, call, out)),
        ("solve", |request, call, out| inspect("solve", request, call, out)),
        ("grade", |request, call, out| inspect("grade", request, call, out)),
        ("reason", |request, call, out| inspect("reason", request, call, out)),
        ("explain", |request, call, out| inspect("explain", request, call, out)),
    ],
};

fn inspect(name: &str, request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let fields = Fields::of(request, &["grid", "timeBudgetMs", "maxSolutions", "language"])?;
    let grid = read_sudoku(fields.require("grid")?)?;
    let wanted = || Ok::<_, Error>(fields.require("maxSolutions")?.whole(1..=u32::MAX)? as usize);
    call.within(fields.time_budget()?, |budget| {
        match name {
            "count" => out.number(sudoku::count_solutions(&grid, wanted()?, budget)?),
            "solutions" => {
                let limit = MAX_LISTED_CELLS / grid.size().cell_count();
                let solutions = sudoku::find_solutions(&grid, wanted()?.min(limit + 1), budget)?;
                if solutions.len() > limit {
                    return Err(Error::over_limit(
                        "grid",
                        solutions.len(),
                        limit,
                        "solutions or more to list",
                    ));
                }
                out.list(&solutions, reply::grid);
            }
            "solve" => reply::grid(out, &sudoku::solve(&grid, budget)?),
            "grade" => reply::grade(out, sudoku::grade(&grid, budget)?, &grid),
            "reason" => out.number(sudoku::is_solvable_without_guessing(&grid, budget)?),
            "explain" => {
                let language = fields.read("language", Field::language)?.unwrap_or_default();
                reply::explanation(out, &sudoku::explain(&grid, language, budget)?);
            }
            _ => return Err(unknown_operation(name)),
        }
        Ok(())
    })
}

/// Reads a grid, which is sent as one letter a cell, with `A` for an empty one.
pub fn read_sudoku(field: Field) -> Result<Grid> {
    Grid::new(field.text()?.bytes().map(|cell| cell.wrapping_sub(b'A')).collect())
}

/// The facade has filled in every default but the time budget, of which there may be none.
fn generate(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let names = [
        "seed",
        "size",
        "difficulty",
        "symmetry",
        "validateUniqueness",
        "maxRetries",
        "timeBudgetMs",
    ];
    let fields = Fields::of(request, &names)?;
    let size = fields.require("size")?;
    let side = size.json.as_integer().and_then(|side| usize::try_from(side).ok());
    let config = Config {
        seed: fields.require("seed")?.seed()?,
        size: side.and_then(Size::from_side).ok_or_else(|| size.must_be("4, 9, 16 or 25"))?,
        level: fields.require("difficulty")?.choice(&Level::ALL, Level::name)?,
        symmetry: fields.require("symmetry")?.choice(&Symmetry::ALL, Symmetry::name)?,
        recheck: fields.require("validateUniqueness")?.flag()?,
        max_attempts: fields.require("maxRetries")?.whole(0..=MAX_ATTEMPTS)?,
    };
    let allowed = fields.read("timeBudgetMs", Field::milliseconds)?.unwrap_or(Duration::MAX);
    let puzzle = call.within(allowed, |budget| sudoku::generate(&config, budget))?;
    reply::grid(out, &puzzle.grid);
    reply::grid(out, &puzzle.solution);
    reply::grade(out, puzzle.grade, &puzzle.grid);
    out.number(puzzle.retries);
    Ok(())
}

//! Reads a sudoku, and solves it if it comes without its solution.

use super::Sudoku;
use super::constraints::{Cage, Constraint};
use crate::kinds::{Drawing, Kind, Source, part, required};
use mots_engine::sudoku::{self, Grid, Level};
use mots_engine::{Budget, Code, Error, Point, Result};

pub fn kind<'a, S: Source<'a>>() -> Kind<S> {
    Kind {
        known_by: &["grid"],
        fields: &["grid", "solution", "difficulty", "variant", "regions", "cages", "thermos"],
        read,
    }
}

#[derive(serde::Deserialize)]
struct RawCage {
    sum: u32,
    cells: Vec<Point>,
}

fn read<'a>(source: &impl Source<'a>, budget: &mut Budget) -> Result<Box<dyn Drawing>> {
    let rows: Vec<Vec<u8>> = required(source, "grid")?;
    let side = rows.len();
    let givens = values("grid", rows, side)?;
    let solution = match part(source, "solution")? {
        Some(rows) => values("solution", rows, side)?,
        None => sudoku::solve(&Grid::new(givens.clone())?, budget)?.values().to_vec(),
    };
    check_solution(&givens, &solution, side)?;
    let positions =
        |cells: &[Point]| cells.iter().map(|at| (at.row as usize, at.col as usize)).collect();
    let constraint = match source.text("variant") {
        Some("x") => Constraint::Diagonals,
        Some("jigsaw") => Constraint::Jigsaw,
        Some("killer") => Constraint::Cages(
            required::<Vec<RawCage>>(source, "cages")?
                .iter()
                .map(|cage| Cage { sum: cage.sum, cells: positions(&cage.cells) })
                .collect(),
        ),
        Some("thermo") => Constraint::Thermos(
            required::<Vec<Vec<Point>>>(source, "thermos")?
                .iter()
                .map(|it| positions(it))
                .collect(),
        ),
        _ => Constraint::None,
    };
    let (height, level) = (side.isqrt(), source.text("difficulty"));
    let box_of =
        |index: usize| (index / side / height * height + index % side / (side / height)) as u8;
    Ok(Box::new(Sudoku {
        side,
        givens,
        solution,
        regions: (0..side * side).map(box_of).collect(),
        constraint,
        level: Level::ALL.iter().position(|it| Some(it.name()) == level),
    }))
}

fn invalid(field: &str, problem: &str) -> Error {
    Error::new(Code::InvalidGrid, format!("{field} {problem}")).with("field", field)
}

fn values(field: &str, rows: Vec<Vec<u8>>, side: usize) -> Result<Vec<u8>> {
    if rows.len() != side {
        return Err(invalid(
            field,
            &format!("must have {side} rows, as the grid has, not {}.", rows.len()),
        ));
    }
    match rows.iter().position(|row| row.len() != side) {
        Some(row) => Err(invalid(&format!("{field}[{row}]"), &format!("must have {side} cells."))),
        None => Ok(rows.concat()),
    }
}

fn check_solution(givens: &[u8], solution: &[u8], side: usize) -> Result<()> {
    for (index, (&given, &digit)) in givens.iter().zip(solution).enumerate() {
        let problem = match (given, digit) {
            (_, 0) => "is empty, but a solution fills every cell.".into(),
            _ if given != 0 && given != digit => {
                format!("is {digit}, but the grid's clue there is {given}.")
            }
            _ => continue,
        };
        let (row, col) = (index / side, index % side);
        return Err(invalid(&format!("solution[{row}][{col}]"), &problem)
            .with("row", row)
            .with("col", col));
    }
    Ok(())
}

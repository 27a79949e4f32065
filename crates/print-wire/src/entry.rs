//! Reads the puzzles to print. One that is wrong is refused, since its answer key would be too.

use mots_engine::sudoku::{self, Level};
use mots_engine::wordsearch::{self, Context, Point, Stored};
use mots_engine::{Budget, Code, Error, Result};
use mots_print::{Entry, HiddenWord, Puzzle, Sudoku, WordSearch};
use mots_wire::{Field, Fields};

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "title", "language", "largePrint", "gridData", "wordList", "mysteryWord", "grid", "solution",
    "difficulty",
];

pub fn read_all<'a>(
    items: impl ExactSizeIterator<Item = Field<'a>>,
    budget: &mut Budget,
) -> Result<Vec<Entry<'a>>> {
    let count = items.len();
    if count == 0 {
        return Err(Error::invalid_option("puzzles", "is empty. Give at least one puzzle."));
    }
    let locate = |item: Field, error: Error| {
        if count > 1 { error.preceded_by(&format!("In {}: ", item.path())) } else { error }
    };
    items
        .map(|item| read(item.fields(NAMES)?, budget).map_err(|error| locate(item, error)))
        .collect()
}

fn read<'a>(fields: Fields<'a>, budget: &mut Budget) -> Result<Entry<'a>> {
    budget.check()?;
    Ok(Entry {
        puzzle: match fields.get("gridData") {
            Some(grid) => Puzzle::Words(word_search(grid, fields, budget)?),
            None => Puzzle::Sudoku(sudoku(fields, budget)?),
        },
        title: fields.read("title", Field::word)?,
        language: fields.read("language", Field::language)?.unwrap_or_default(),
        large_print: fields.read("largePrint", Field::flag)?.unwrap_or(false),
    })
}

fn word_search<'a>(
    grid: Field<'a>,
    fields: Fields<'a>,
    budget: &mut Budget,
) -> Result<WordSearch<'a>> {
    let unprintable = |cause: &str| {
        Error::new(Code::InvalidGrid, format!("The puzzle cannot be printed. {cause}"))
    };
    let stored = stored(grid, fields).map_err(|error| match error.code() {
        Code::InvalidOptions => unprintable(error.message()),
        _ => error,
    })?;
    if let Some(fault) = wordsearch::validate(&stored, &Context::default(), budget)?.errors.first()
    {
        return Err(unprintable(&fault.message).with("words", fault.words.clone()));
    }
    let mut lengths = Vec::new();
    let texts: Vec<&str> = stored.word_list.iter().map(|claim| claim.word).collect();
    wordsearch::spell_each(&texts, true, budget, &mut |_, _, len| lengths.push(len))?;
    let position = |Point { row, col }| (row as usize, col as usize);
    let words = stored.word_list.iter().zip(lengths).filter_map(|(claim, len)| {
        let (start, direction) = claim.line?;
        Some(HiddenWord {
            text: claim.word,
            first: position(start),
            last: position(start.moved(direction, len - 1)),
        })
    });
    Ok(WordSearch {
        words: words.collect(),
        cols: stored.grid[0].len(),
        letters: stored.grid.concat(),
        mystery_word: stored.mystery_word,
    })
}

/// The key is drawn from the word list, so that list stands for the solution too.
fn stored<'a>(grid: Field<'a>, fields: Fields<'a>) -> Result<Stored<'a>> {
    let grid = mots_wire::read_letters(grid)?;
    let word_list = mots_wire::read_word_list(fields.require("wordList")?)?;
    Ok(Stored {
        // Stating its rows lets a grid be a rectangle or a shape.
        sizes: vec![("rows", grid.len() as i64)],
        grid,
        solution: word_list.clone(),
        word_list,
        placements: None,
        mystery_word: fields.read("mysteryWord", Field::word)?,
    })
}

/// The facade has checked a given solution against the grid.
fn sudoku(fields: Fields, budget: &mut Budget) -> Result<Sudoku> {
    let grid = mots_wire::read_sudoku(fields.require("grid")?)?;
    let solution = match fields.read("solution", mots_wire::read_sudoku)? {
        Some(solution) if solution.size() == grid.size() => solution,
        _ => sudoku::solve(&grid, budget)?,
    };
    let level = fields.read("difficulty", |field| field.choice(&Level::ALL, Level::name))?;
    Ok(Sudoku {
        givens: grid.values().to_vec(),
        solution: solution.values().to_vec(),
        level: level.map(|level| level as usize),
    })
}

//! Reads the puzzles to print. They come as bytes beside the request, one line of JSON each, so
//! that only one is ever parsed at a time.

use mots_engine::{Budget, Error, Result};
use mots_print::{Entry, Source};
use mots_wire::{Field, Json};
use serde::Deserialize;

/// The most bytes of JSON in the puzzles of one document.
pub const MAX_PUZZLES_BYTES: usize = 64 << 20;

/// One puzzle, as it was sent.
pub struct JsonPuzzle<'a>(&'a Json<'a>);

impl<'a> Source<'a> for JsonPuzzle<'a> {
    fn has(&self, field: &str) -> bool {
        self.0.get(field).is_some()
    }

    fn text(&self, field: &str) -> Option<&'a str> {
        self.0.get(field)?.as_text()
    }

    fn parse<T: Deserialize<'a>>(&self, field: &'static str) -> Result<Option<T>> {
        self.0.get(field).map(|json| Field::new(field, json).parse()).transpose()
    }
}

/// Reads `count` lines. An error in one of several says which.
pub fn read(mut data: &[u8], count: usize, budget: &mut Budget) -> Result<Vec<Entry>> {
    mots_print::check_puzzle_count(count)?;
    if data.len() > MAX_PUZZLES_BYTES {
        return Err(Error::over_limit("puzzles", data.len(), MAX_PUZZLES_BYTES, "bytes"));
    }
    let mut read_next = || {
        let mut line = String::new();
        std::io::BufRead::read_line(&mut data, &mut line)
            .map_err(|_| Error::invalid_option("puzzles", "is not UTF-8."))?;
        budget.spend(line.len() as u32)?;
        Entry::read(&JsonPuzzle(&Json::parse(line.trim_end())?), budget)
    };
    let locate = |error: Error, index: usize| match count {
        1 => error,
        _ => error.preceded_by(&format!("In puzzles[{index}]: ")).with("index", index),
    };
    (0..count).map(|index| read_next().map_err(|error| locate(error, index))).collect()
}

//! Reads a stored grid into letters.

use super::{Report, Stored};
use crate::wordsearch::text::{Accents, Letter, Speller, grid_letters, nfc};
use crate::wordsearch::{Finding, FindingCode, Frame, Point};
use crate::{Result, error::quoted};

pub struct Sheet {
    pub frame: Frame,
    /// Blank where a cell holds no letter.
    pub cells: Vec<Letter>,
}

impl Sheet {
    /// The grid, unless it is too broken to check words against.
    pub fn read(
        puzzle: &Stored,
        speller: &mut Speller,
        report: &mut Report,
    ) -> Result<Option<Self>> {
        let mut error = |code, message: String, cells| {
            report.errors.push(Finding::new(code, message, &[]).at(cells))
        };
        let frame =
            Frame { rows: puzzle.grid.len(), cols: puzzle.grid.first().map_or(0, Vec::len) };
        if let Some(row) = puzzle.grid.iter().position(|row| row.len() != frame.cols) {
            let message = format!(
                "Row {row} has {} cells, and row 0 has {}.",
                puzzle.grid[row].len(),
                frame.cols
            );
            error(FindingCode::MalformedPuzzle, message, Vec::new());
            return Ok(None);
        }
        if frame.area() == 0 || puzzle.word_list.is_empty() {
            let lack = if frame.area() == 0 { "grid" } else { "words" };
            error(FindingCode::EmptyPuzzle, format!("The puzzle has no {lack}."), Vec::new());
            if frame.area() == 0 {
                return Ok(None);
            }
        }
        // Only rectangles and shapes state their rows.
        let is_square = !puzzle.sizes.iter().any(|(field, _)| field.ends_with("rows"));
        for &(field, stated) in &puzzle.sizes {
            let is_right = |actual: usize| stated == actual as i64;
            let agrees = match field.rsplit('.').next() {
                Some("rows") => is_right(frame.rows),
                Some("cols") => is_right(frame.cols),
                _ => is_right(frame.longer_side()) && (!is_square || frame.rows == frame.cols),
            };
            if !agrees {
                let message =
                    format!("{field} is {stated}, but the grid is {}×{}.", frame.rows, frame.cols);
                error(FindingCode::MalformedPuzzle, message, Vec::new());
            }
        }
        let (mut cells, mut odd) = (Vec::with_capacity(frame.area()), Vec::new());
        for (cell, text) in puzzle.grid.iter().flatten().enumerate() {
            let letter = letter_of(text, speller)?;
            if letter.is_none() && (is_square || !text.is_empty()) {
                odd.push(frame.point(cell));
            }
            cells.push(letter.unwrap_or(Letter::BLANK));
        }
        if let Some(&Point { row, col }) = odd.first() {
            let text = quoted(puzzle.grid[row as usize][col as usize]);
            let message = format!(
                "The cell at row {row}, column {col} holds {text}, not one capital letter."
            );
            error(FindingCode::MalformedPuzzle, message, odd);
        }
        Ok(Some(Self { frame, cells }))
    }
}

fn letter_of(text: &str, speller: &mut Speller) -> Result<Option<Letter>> {
    match *text.as_bytes() {
        [byte] => Ok(byte.is_ascii_uppercase().then(|| Letter::ascii(byte))),
        _ => match &*grid_letters(text, Accents::Keep) {
            [letter] if *letter == nfc(text) => speller.letters.intern(letter).map(Some),
            _ => Ok(None),
        },
    }
}

//! Reads a stored grid into letters.

use super::{Stored, stored::check_length};
use crate::text::{Accents, Letter, Letters, MAX_WORD_CHARACTERS, grid_letters, nfc};
use crate::wordsearch::{Finding, FindingCode, Frame, Point, Report};
use crate::{Budget, Result, error::quoted};

pub struct Grid {
    pub frame: Frame,
    /// Blank where a cell holds no letter.
    pub cells: Vec<Letter>,
}

impl Grid {
    /// The grid, unless it is too broken to check words against.
    pub fn read(
        puzzle: &Stored,
        letters: &mut Letters,
        report: &mut Report,
        budget: &mut Budget,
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
            let agrees = match field {
                _ if field.ends_with("rows") => is_right(frame.rows),
                _ if field.ends_with("cols") => is_right(frame.cols),
                _ => is_right(frame.longer_side()) && (!is_square || frame.rows == frame.cols),
            };
            if !agrees {
                let message =
                    format!("{field} is {stated}, but the grid is {}×{}.", frame.rows, frame.cols);
                error(FindingCode::MalformedPuzzle, message, Vec::new());
            }
        }
        let (mut cells, mut odd) = (Vec::with_capacity(frame.area()), Vec::new());
        for row in &puzzle.grid {
            cells.extend(row.iter().map(|text| match *text.as_bytes() {
                [byte @ b'A'..=b'Z'] => Letter::ascii(byte),
                _ => Letter::BLANK,
            }));
        }
        if cells.contains(&Letter::BLANK) {
            let texts = puzzle.grid.iter().flatten().zip(&mut cells).enumerate();
            for (cell, (text, letter)) in texts.filter(|(_, (_, letter))| **letter == Letter::BLANK)
            {
                *letter = other_letter(text, letters, budget)?;
                if *letter == Letter::BLANK && (is_square || !text.is_empty()) {
                    odd.push(frame.point(cell));
                }
            }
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

/// The letter of a cell that is not one of A to Z: a blank, unless it holds one capital.
fn other_letter(text: &str, letters: &mut Letters, budget: &mut Budget) -> Result<Letter> {
    if text.len() <= 1 {
        return Ok(Letter::BLANK);
    }
    if matches!(text.parse(), Ok('À'..='Å' | 'Ç'..='Ö' | 'Ø'..='Þ')) {
        return letters.intern(text);
    }
    check_length("A cell", Some(text), MAX_WORD_CHARACTERS)?;
    budget.spend(50 * text.len() as u32)?;
    match &*grid_letters(text, Accents::AsStored) {
        [letter] if *letter == nfc(text) => letters.intern(letter),
        _ => Ok(Letter::BLANK),
    }
}

//! Reads a stored grid into letters.

use super::{Stored, stored::check_length};
use crate::text::{Accents, Letter, Letters, MAX_WORD_CHARACTERS, grid_letters, nfc};
use crate::wordsearch::{Finding, FindingCode, Frame, Point, Report};
use crate::{Budget, Result, error::quoted};
use std::borrow::Cow;

pub struct Grid {
    pub frame: Frame,
    /// Blank where a cell holds no letter.
    pub cells: Vec<Letter>,
}

/// The cells of a grid, most of which take one byte.
#[derive(Clone, Debug)]
pub struct CompactGrid<'a> {
    /// The height and the width.
    pub frame: Frame,
    /// In reading order: the cell's letter if it is from A to Z, or else 0.
    pub codes: Cow<'a, [u8]>,
    /// The text of each cell whose code is 0.
    pub others: Vec<&'a str>,
}

impl<'a> CompactGrid<'a> {
    /// The same cells as `rows`, unless those differ in length.
    pub(super) fn of(rows: &[Vec<&'a str>], report: &mut Report) -> Option<Self> {
        let frame = Frame { rows: rows.len(), cols: rows.first().map_or(0, Vec::len) };
        if let Some(row) = rows.iter().position(|row| row.len() != frame.cols) {
            let message =
                format!("Row {row} has {} cells, and row 0 has {}.", rows[row].len(), frame.cols);
            report.errors.push(Finding::new(FindingCode::MalformedPuzzle, message, &[]));
            return None;
        }
        let (mut codes, mut others) = (Vec::with_capacity(frame.area()), Vec::new());
        for &text in rows.iter().flatten() {
            codes.push(match *text.as_bytes() {
                [byte @ b'A'..=b'Z'] => byte,
                _ => {
                    others.push(text);
                    0
                }
            });
        }
        Some(Self { frame, codes: codes.into(), others })
    }

    /// The text of each cell, in reading order.
    fn texts(&self) -> impl Iterator<Item = &'a str> {
        let mut others = self.others.iter().copied();
        self.codes.iter().map(move |&code| match code {
            b'A'..=b'Z' => Letter::ascii(code).ascii_text(),
            _ => others.next().unwrap_or_default(),
        })
    }

    pub(super) fn to_rows(&self) -> Vec<Vec<&'a str>> {
        let mut texts = self.texts();
        (0..self.frame.rows).map(|_| texts.by_ref().take(self.frame.cols).collect()).collect()
    }
}

impl Grid {
    /// The letters of `given`, unless it is too broken to check words against.
    #[inline]
    pub fn read(
        given: &CompactGrid,
        puzzle: &Stored,
        letters: &mut Letters,
        report: &mut Report,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let mut error = |code, message: String, cells| {
            report.errors.push(Finding::new(code, message, &[]).at(cells))
        };
        let frame = given.frame;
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
        let letter = |code: &u8| Letter(code.wrapping_sub(b'A').into()).min(Letter::BLANK);
        let mut cells: Vec<_> = given.codes.iter().map(letter).collect();
        let (mut odd, mut first_odd) = (Vec::new(), "");
        let blanks = cells.iter_mut().enumerate().filter(|(_, letter)| **letter == Letter::BLANK);
        for (&text, (cell, letter)) in given.others.iter().zip(blanks) {
            *letter = other_letter(text, letters, budget)?;
            if *letter == Letter::BLANK && (is_square || !text.is_empty()) {
                first_odd = if odd.is_empty() { text } else { first_odd };
                odd.push(frame.point(cell));
            }
        }
        if let Some(&Point { row, col }) = odd.first() {
            let text = quoted(first_odd);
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

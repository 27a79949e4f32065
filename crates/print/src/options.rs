//! What a caller may ask of a document, and the limits on it.

use crate::look::{Color, OwnLabels};
pub(crate) use mots_engine::error::check_length as check_characters;
use mots_engine::{Error, Language, Reason, Result};
use serde::{Deserialize, Serialize};

/// The most puzzles in one document.
pub const MAX_PUZZLES: usize = 10_000;
/// The most characters in a title, a footer, a URL or a line of a book's front matter.
pub const MAX_TEXT_CHARACTERS: usize = 256;
/// The largest font file, in bytes.
pub const MAX_FONT_BYTES: usize = 11_000_000;

/// A sheet size. `6x9` and `8x10` are in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PaperName"))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// The usual size of a paperback.
    #[serde(rename = "6x9")]
    SixByNine,
    /// 148 × 210 mm.
    A5,
    /// The usual size of an activity book.
    #[serde(rename = "8x10")]
    EightByTen,
    /// 297 × 420 mm, for giant grids.
    A3,
}

impl Paper {
    /// Every size, from the smallest.
    pub const ALL: [Self; 6] =
        [Self::A5, Self::SixByNine, Self::EightByTen, Self::Letter, Self::A4, Self::A3];

    /// The name in the `paper` option.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::SixByNine => "6x9",
            Self::A5 => "a5",
            Self::EightByTen => "8x10",
            Self::A3 => "a3",
        }
    }

    /// The width and height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::SixByNine => (432.0, 648.0),
            Self::A5 => (419.53, 595.28),
            Self::EightByTen => (576.0, 720.0),
            Self::A3 => (841.89, 1190.55),
        }
    }
}

/// The case of a grid's letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LetterCase {
    /// Capitals.
    #[default]
    Upper,
    /// For early readers.
    Lower,
}

/// What is printed under a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ListContent {
    /// The words themselves.
    Words,
    /// Their definitions.
    Clues,
    /// In a word search, the pictures without their words.
    Pictures,
    /// Nothing.
    None,
}

/// Where the answer keys of worksheets go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyPlace {
    /// Each after its puzzle.
    #[default]
    Next,
    /// All after the last puzzle.
    End,
    /// They are left out.
    Nowhere,
}

impl<'de> Deserialize<'de> for KeyPlace {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        use serde::de::{self, Unexpected};
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = KeyPlace;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("true, false or \"end\"")
            }

            fn visit_bool<E>(self, has_keys: bool) -> std::result::Result<KeyPlace, E> {
                Ok(if has_keys { KeyPlace::Next } else { KeyPlace::Nowhere })
            }

            fn visit_str<E: de::Error>(self, text: &str) -> std::result::Result<KeyPlace, E> {
                let refusal = || E::invalid_value(Unexpected::Str(text), &self);
                (text == "end").then_some(KeyPlace::End).ok_or_else(refusal)
            }
        }
        from.deserialize_any(Visitor)
    }
}

/// How a document looks. Each function reads the options that concern it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PageOptions", optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Options {
    /// The heading, in place of each puzzle's own. `""` leaves it out. In a book, it makes a title page.
    pub title: Option<String>,
    /// `a4` by default, or `a3` for a worksheet whose grid is too large for it.
    pub paper: Option<Paper>,
    /// The language of the labels, in place of each puzzle's own.
    pub language: Option<Language>,
    /// Type of 16 pt or more everywhere, larger cells and heavier lines.
    pub large_print: Option<bool>,
    /// `false` leaves the filler letters out of the answer key.
    pub show_filler: Option<bool>,
    /// Lists the words in capitals.
    pub uppercase: Option<bool>,
    /// `lower` prints grids in lower case, and a word search's list in the same size of type.
    pub letter_case: Option<LetterCase>,
    /// What is printed under the grid: by default a word search's words, and a crossword's clues.
    pub list: Option<ListContent>,
    /// A line of text at the foot of each page.
    pub footer: Option<String>,
    /// The same for the pages of answers, in place of `footer`. `""` leaves them without one.
    pub solution_footer: Option<String>,
    /// The colour of titles, frames and the marks of a key, as `#0a7d55` or `#0a7`. Letters stay black.
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub accent_color: Option<Color>,
    /// Words that replace those of the page's language.
    pub labels: Option<OwnLabels>,
    /// An address to print as a QR code, for the puzzles that have no `url` of their own.
    pub url: Option<String>,
    /// `false` leaves out the line for a name and a date.
    pub name_line: Option<bool>,
    /// What to do, in place of the sentence of a pupil's sheet. `""` leaves it out.
    pub instruction: Option<String>,
    /// Draws the answer key, and not the puzzle.
    pub solution: Option<bool>,
    /// Each key follows its puzzle by default. `"end"` puts them all last, and `false` leaves them out.
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean | \"end\""))]
    pub answer_key: Option<KeyPlace>,
    /// 2 puts two worksheets side by side on a sheet, with a cutting line.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2"))]
    pub per_page: Option<f64>,
    /// 2 by default, or fewer where cells would be too small to write in. With 1, no small crossword shares a page either.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2 | 4 | 6"))]
    pub sudoku_per_page: Option<f64>,
    /// As many as can be read by default. A page takes fewer where their type would be too small.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2 | 4 | 6 | 9 | 12"))]
    pub solutions_per_page: Option<f64>,
    /// The margin on the side of the spine, from 15 to 40. By default the others plus 6.35, and more in a thick book.
    pub inside_margin_mm: Option<f64>,
    /// For the document's properties, and a book's title page.
    pub author: Option<String>,
    /// The notice on the back of the title page, such as `© 2027 Éditions du Préau`.
    pub copyright: Option<String>,
    /// Printed under the copyright notice. Its check digit must be right.
    pub isbn: Option<String>,
    /// Adds a table of contents.
    pub contents: Option<bool>,
}

impl Options {
    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
        for (field, text) in [
            ("title", &self.title),
            ("instruction", &self.instruction),
            ("footer", &self.footer),
            ("solutionFooter", &self.solution_footer),
            ("url", &self.url),
            ("author", &self.author),
            ("copyright", &self.copyright),
            ("isbn", &self.isbn),
        ]
        .into_iter()
        .chain(self.labels.iter().flat_map(OwnLabels::each))
        {
            check_length(field, text.as_deref())?;
        }
        crate::isbn::check(self.isbn.as_deref().unwrap_or_default())?;
        let refusal = |reason, field, expected, value: f64| {
            Error::about(reason, field, &format!("must be {expected}, not {value}."))
        };
        for (field, count, allowed, expected) in [
            ("perPage", self.per_page, &[1, 2][..], "1 or 2"),
            ("sudokuPerPage", self.sudoku_per_page, &[1, 2, 4, 6], "1, 2, 4 or 6"),
            (
                "solutionsPerPage",
                self.solutions_per_page,
                &[1, 2, 4, 6, 9, 12],
                "1, 2, 4, 6, 9 or 12",
            ),
        ] {
            if let Some(count) = count
                && !allowed.iter().any(|&choice: &u8| f64::from(choice) == count)
            {
                let choices: Vec<_> = allowed.iter().map(u8::to_string).collect();
                return Err(
                    refusal(Reason::Choice, field, expected, count).with("choices", choices)
                );
            }
        }
        match self.inside_margin_mm {
            Some(mm) if !(15.0..=40.0).contains(&mm) => {
                Err(refusal(Reason::Range, "insideMarginMm", "from 15 to 40", mm)
                    .with("min", 15_u32)
                    .with("max", 40_u32))
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_length(field: &str, text: Option<&str>) -> Result<()> {
    check_characters(field, text.unwrap_or_default(), MAX_TEXT_CHARACTERS)
}

/// `text`, unless it is absent or blank.
pub(crate) fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

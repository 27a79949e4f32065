//! The print operations. Fonts come in base 64, and a PDF goes back as one unit a byte.

mod entry;

use base64::{Engine, engine::general_purpose::STANDARD};
use mots_engine::{Error, Result};
use mots_print::{Book, Family, Fonts, KeyPlace, Paper, Side, Style};
use mots_wire::{Call, Field, Fields, Json, Module, Packer, unknown_operation};
use std::time::Duration;

/// The most puzzles in one document.
const MAX_PUZZLES: usize = 10_000;
const DEFAULT_TIME_BUDGET: Duration = Duration::from_secs(60);
const POINTS_PER_MM: f32 = 72.0 / 25.4;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "puzzles", "regular", "bold", "font", "boldFont", "title", "paper", "nameLine", "showFiller",
    "uppercase", "solution", "answerKey", "sudokuPerPage", "insideMarginMm", "timeBudgetMs",
];

/// Everything that prints.
pub const PRINT: Module = Module {
    name: "print",
    operations: &[
        ("svg", |request, call, out| dispatch("print.svg", request, call, out)),
        ("pdf", |request, call, out| dispatch("print.pdf", request, call, out)),
        ("book", |request, call, out| dispatch("print.book", request, call, out)),
    ],
};

fn dispatch(operation: &str, request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let fields = Fields::of(request, NAMES)?;
    let flag = |name, usual| Ok::<_, Error>(fields.read(name, Field::flag)?.unwrap_or(usual));
    let style = Style {
        paper: fields
            .read("paper", |field| field.choice(&Paper::ALL, Paper::name))?
            .unwrap_or(Paper::A4),
        name_line: flag("nameLine", true)?,
        key_filler: flag("showFiller", true)?,
        uppercase: flag("uppercase", false)?,
    };
    let (regular, bold) = (font(fields.require("regular")?)?, font(fields.require("bold")?)?);
    let (custom, custom_bold) = (fields.read("font", font)?, fields.read("boldFont", font)?);
    let fonts = Fonts {
        built_in: Family { regular: &regular, bold: Some(&bold) },
        custom: custom.as_deref().map(|regular| Family { regular, bold: custom_bold.as_deref() }),
    };
    let allowed = fields.read("timeBudgetMs", Field::milliseconds)?.unwrap_or(DEFAULT_TIME_BUDGET);
    call.within(allowed, |budget| {
        let entries = entry::read_all(fields.require("puzzles")?.items(MAX_PUZZLES)?, budget)?;
        let pdf = match operation {
            "print.svg" => {
                let side = if flag("solution", false)? { Side::Key } else { Side::Puzzle };
                out.text(&mots_print::worksheet_svg(&entries[0], side, style, fonts)?);
                return Ok(());
            }
            "print.pdf" => {
                let keys = fields.read("answerKey", key_place)?.unwrap_or(KeyPlace::Next);
                mots_print::worksheets_pdf(&entries, keys, style, fonts, budget)?
            }
            "print.book" => mots_print::book_pdf(&entries, &book(fields)?, style, fonts, budget)?,
            _ => return Err(unknown_operation(operation)),
        };
        out.number(pdf.len());
        out.raw(pdf.into_iter().map(u16::from));
        Ok(())
    })
}

fn font(field: Field) -> Result<Vec<u8>> {
    STANDARD.decode(field.text()?).map_err(|_| field.must_be("a font's bytes"))
}

fn key_place(field: Field) -> Result<KeyPlace> {
    match field.json {
        Json::Bool(true) => Ok(KeyPlace::Next),
        Json::Bool(false) => Ok(KeyPlace::Nowhere),
        Json::Text(text) if text == "end" => Ok(KeyPlace::End),
        _ => Err(field.must_be("true, false or \"end\"")),
    }
}

fn book(fields: Fields<'_>) -> Result<Book<'_>> {
    let per_page = |field: Field| match field.json.as_integer() {
        Some(count @ (1 | 2 | 4 | 6)) => Ok(count as usize),
        _ => Err(field.must_be("1, 2, 4 or 6")),
    };
    let margin = |field: Field| match *field.json {
        Json::Number(mm) if (15.0..=40.0).contains(&mm) => Ok(mm as f32 * POINTS_PER_MM),
        _ => Err(field.must_be("from 15 to 40")),
    };
    Ok(Book {
        title: fields.read("title", Field::word)?.filter(|title| !title.trim().is_empty()),
        sudoku_per_page: fields.read("sudokuPerPage", per_page)?.unwrap_or(2),
        inside_margin: fields.read("insideMarginMm", margin)?,
    })
}

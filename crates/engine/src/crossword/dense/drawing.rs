//! Makes a template: a plain rectangle, or the `template` option, a grid drawn as rows of text.

use super::blocks::{SIDES, Size, along};
use super::template::{ANY_SYMBOL, Template};
use super::trie::{BLOCK_BIT, LETTER_BITS};
use crate::crossword::GridKind;
use crate::crossword::grid::Run;
use crate::crossword::words::Word;
use crate::error::{check_count, quoted};
use crate::text::{MAX_CLUE_CHARACTERS, check_text, display_form, plain};
use crate::{Error, Reason, Result};

/// A rectangle with the usual edges.
pub fn rectangle(kind: GridKind, size: Size) -> Template {
    let mut template = Template::open(kind, size);
    if kind == GridKind::Arrowword {
        template.settle_clue_cells();
    } else {
        // By custom, the first row and the first column start with a word.
        for cell in [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)] {
            template.restrict(cell, LETTER_BITS);
        }
    }
    template
}

pub fn read(kind: GridKind, rows: &[String]) -> Result<Template> {
    check_side(rows.len(), "rows")?;
    let rows = rows.iter().enumerate().map(read_row).collect::<Result<Vec<_>>>()?;
    let size = Size { rows: rows.len(), cols: rows[0].len() };
    if let Some(index) = rows.iter().position(|row| row.len() != size.cols) {
        let problem =
            format!("has {} cells, but the first row has {}.", rows[index].len(), size.cols);
        return Err(Error::invalid_option(&format!("template[{index}]"), &problem));
    }
    check_side(size.cols, "columns")?;
    let mut template = Template::open(kind, size);
    for (cell, symbols) in size.cells().zip(rows.into_iter().flatten()) {
        match symbols {
            Some(symbols) => drop(template.restrict(cell, symbols)),
            None => template.leave_out(cell),
        }
    }
    let is_whole = |template: &Template| {
        template.blocks.are_letters_connected(size) && !template.stretches().is_empty()
    };
    // A `?` that blocks surround can only be one of them.
    for cell in size.cells() {
        let around = [false, true].map(|is_down| [-1, 1].map(|steps| along(cell, is_down, steps)));
        let is_alone = around
            .as_flattened()
            .iter()
            .all(|&(row, col)| !template.blocks.is_letter(size, row, col));
        if is_alone && template.rule(cell).symbols == ANY_SYMBOL {
            template.restrict(cell, BLOCK_BIT);
        }
    }
    if kind == GridKind::Arrowword {
        template.settle_clue_cells();
    }
    if !is_whole(&template) {
        let problem =
            "must leave room for words, and its blocks must not cut any letter off from the rest.";
        return Err(Error::invalid_option("template", problem));
    }
    if let Some(run) = template.run_without_clue_cell(&template.slots(), &template.blocks) {
        let problem = "has no cell for its clue. A cell holds two, before their words or, on a side, beside them.";
        return Err(slot_error(&template, run, problem));
    }
    Ok(template)
}

fn check_side(count: usize, unit: &str) -> Result<()> {
    check_count("template", count, *SIDES.end(), unit)?;
    let problem = format!("has {count} {unit}, and needs {} or more.", SIDES.start());
    if SIDES.contains(&count) { Ok(()) } else { Err(Error::invalid_option("template", &problem)) }
}

/// The words whose every letter the template fixes. They become required, so the lexicon need not
/// know them. Each is as `listed` has it, if it does.
pub fn spelt_words(template: &mut Template, listed: &[Word]) -> Result<Vec<Word>> {
    let mut words: Vec<Word> = Vec::new();
    for run in template.slots() {
        let letters = run.cells().map(|cell| template.rule(cell).letter());
        let Some(letters) = letters.collect::<Option<Vec<_>>>() else { continue };
        let answer = marks_of(template, run);
        if words.iter().any(|word| word.answer == answer) {
            return Err(slot_error(template, run, "holds a word that the template has twice."));
        }
        template.require(run);
        let word = listed.iter().find(|word| word.answer == answer).cloned();
        words.push(word.unwrap_or(Word {
            letters,
            spelling: answer.clone(),
            answer,
            ..Word::default()
        }));
    }
    Ok(words)
}

/// What each cell may hold, or nothing for one that is outside the grid. Spaces only lay a row out.
fn read_row((index, row): (usize, &String)) -> Result<Vec<Option<u32>>> {
    let field = || format!("template[{index}]");
    check_text(row, MAX_CLUE_CHARACTERS, &field)?;
    // A word processor turns three dots into one character.
    let row = display_form(row).replace('…', "...");
    let read = |mark: char| match (mark, plain(&mark.to_string()).as_bytes()) {
        ('#', _) => Ok(Some(BLOCK_BIT)),
        ('.', _) => Ok(Some(LETTER_BITS)),
        ('?', _) => Ok(Some(ANY_SYMBOL)),
        ('_', _) => Ok(None),
        (_, &[letter @ b'A'..=b'Z']) => Ok(Some(1 << (letter - b'A'))),
        _ => {
            let mark = quoted(&mark.to_string());
            let problem =
                format!("holds {mark}. A cell is one letter from A to Z, or one of # . ? _");
            Err(Error::invalid_option(&field(), &problem))
        }
    };
    row.chars().filter(|&mark| mark != ' ').map(read).collect()
}

/// The cells of a run as a template shows them.
pub fn marks_of(template: &Template, run: Run) -> String {
    let mark = |cell| match template.rule(cell) {
        rule if !rule.is_letter() => '?',
        rule => rule.letter().map_or('.', |letter| char::from(b'A' + letter.index() as u8)),
    };
    run.cells().map(mark).collect()
}

/// `PLACEMENT_FAILED` for a slot. Its message counts from 1, as a page does, and its details from 0.
pub fn slot_error(template: &Template, run: Run, problem: &str) -> Error {
    let Run { row, col, is_down, len } = run;
    let (marks, direction) = (marks_of(template, run), if is_down { "down" } else { "across" });
    let place = format!("{direction} from row {}, column {}", row + 1, col + 1);
    Error::new(Reason::Slot, format!("The slot \"{marks}\", {place}, {problem}"))
        .with("field", "template")
        .with("slot", &*marks)
        .with("direction", direction)
        .with("row", row)
        .with("col", col)
        .with("len", len)
}

//! Reads a crossword. Its entries must match its grid; whether it is a good one is not checked, so
//! that a grid made by hand prints too.

use super::{Crossword, Entry};
use crate::geometry::Position;
use crate::kinds::lengths::lengths;
use crate::kinds::letters::LetterGrid;
use crate::kinds::mystery::Mystery;
use crate::kinds::{Drawing, Kind, Source, check_count, part, pictures, required, unprintable};
use crate::options::{MAX_TEXT_CHARACTERS, check_characters, check_length};
use mots_engine::crossword::{GridKind, MAX_SIDE};
use mots_engine::error::quoted;
use mots_engine::sort::CompactSort;
use mots_engine::text::{MAX_CLUE_CHARACTERS, graphemes, mixed_letters};
use mots_engine::{Budget, Point, Result};

pub fn kind<'a, S: Source<'a>>() -> Kind<S> {
    Kind {
        names: &["criss-cross", "fill-in", "crossword", "arrowword"],
        fields: &["rows", "across", "down", "givens", "outside", "mystery", "tier"],
        read,
    }
}

fn read<'a>(source: &impl Source<'a>, budget: &mut Budget) -> Result<Box<dyn Drawing>> {
    let kind: GridKind = required(source, "kind")?;
    let rows: Vec<Vec<Option<&str>>> = required(source, "rows")?;
    let extent = (rows.len(), rows.first().map_or(0, Vec::len));
    check_count("rows", extent.0.max(extent.1), MAX_SIDE)?;
    if extent.1 == 0 || rows.iter().any(|row| row.len() != extent.1) {
        return Err(unprintable("rows must be a rectangle of cells.").with("field", "rows"));
    }
    rows.iter().flatten().try_for_each(|&cell| check_length("rows", cell))?;
    let grid = LetterGrid::new(extent, rows.iter().flatten().map(|cell| cell.unwrap_or_default()));
    let mut entries = Vec::new();
    for (field, is_across) in [("across", true), ("down", false)] {
        let listed: Vec<mots_engine::crossword::Entry> = required(source, field)?;
        check_count(field, listed.len(), grid.len())?;
        for (listed, picture) in listed.into_iter().zip(pictures(source, field)?) {
            budget.spend(100)?;
            let read = entry(listed, is_across, kind, &grid);
            entries.push(Entry { picture, ..read.map_err(|it| it.with("field", field))? });
        }
    }
    let givens = cells(source, "givens", &grid)?;
    let outside = cells(source, "outside", &grid)?;
    if outside.iter().any(|&at| grid.has(Some(at))) {
        return Err(unprintable("outside has a cell with a letter.").with("field", "outside"));
    }
    let mystery = part(source, "mystery")?.map(|it| mystery(it, &grid)).transpose()?;
    let (mystery, mystery_cells) = mystery.unzip();
    Ok(Box::new(Crossword {
        kind,
        themed: themed_cells(&entries, &grid),
        grid,
        entries,
        givens,
        for_list: Default::default(),
        outside,
        mystery,
        mystery_cells: mystery_cells.unwrap_or_default(),
        force: part(source, "tier")?.or(part(source, "level")?),
    }))
}

/// The cells that `field` lists, in reading order.
fn cells<'a>(
    source: &impl Source<'a>,
    field: &'static str,
    grid: &LetterGrid,
) -> Result<Vec<usize>> {
    let index = |point| position(grid, point).map(|at| grid.index(at));
    let cells = part::<Vec<Point>>(source, field)?.unwrap_or_default().into_iter().map(index);
    let mut cells = (cells.collect::<Option<Vec<_>>>()).ok_or_else(|| {
        unprintable(&format!("{field} has a cell outside the grid.")).with("field", field)
    })?;
    cells.sort_compact(Clone::clone);
    cells.dedup();
    Ok(cells)
}

/// Shading tells some entries from the others, so there is none where all are themed.
fn themed_cells(entries: &[Entry], grid: &LetterGrid) -> Vec<usize> {
    let mut is_shaded = vec![false; grid.len()];
    if entries.iter().any(|entry| !entry.is_themed) {
        for entry in entries.iter().filter(|entry| entry.is_themed) {
            entry.cells(grid).for_each(|at| is_shaded[at] = true);
        }
    }
    (0..grid.len()).filter(|&at| is_shaded[at]).collect()
}

fn mystery(
    listed: mots_engine::crossword::Mystery,
    grid: &LetterGrid,
) -> Result<(Mystery, Vec<Position>)> {
    let mots_engine::crossword::Mystery { word, answer, clue, cells } = listed;
    check_length("mystery.word", Some(&word))?;
    check_characters("mystery.clue", &clue, MAX_CLUE_CHARACTERS)?;
    check_count("mystery.cells", cells.len(), MAX_TEXT_CHARACTERS)?;
    let has_letter = |at: &Position| grid.has(Some(grid.index(*at)));
    let found: Vec<_> =
        cells.iter().filter_map(|&at| position(grid, at).filter(has_letter)).collect();
    let letters: Vec<String> = found.iter().map(|&at| grid.letter(grid.index(at)).into()).collect();
    let has_repeat = (0..found.len()).any(|at| found[..at].contains(&found[at]));
    if found.is_empty() || found.len() != cells.len() || has_repeat || letters.concat() != answer {
        let problem = "mystery.cells must be distinct cells that spell mystery.answer.";
        return Err(unprintable(problem).with("field", "mystery"));
    }
    let clue = Some(clue).filter(|clue| !clue.trim().is_empty());
    Ok((Mystery { word, clue, letters, is_numbered: true }, found))
}

fn position(grid: &LetterGrid, Point { row, col }: Point) -> Option<Position> {
    let at = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
    (at.0 < grid.extent.0 && at.1 < grid.extent.1).then_some(at)
}

fn entry(
    listed: mots_engine::crossword::Entry,
    is_across: bool,
    kind: GridKind,
    grid: &LetterGrid,
) -> Result<Entry> {
    let mots_engine::crossword::Entry {
        number,
        row,
        col,
        len,
        answer,
        word,
        label,
        clue,
        clue_cell,
        themed,
    } = listed;
    let refuse = |problem: &str| {
        Err(unprintable(&format!("{} {problem}", quoted(&answer)))
            .with("words", vec![word.clone()]))
    };
    check_length("word", Some(&word))?;
    check_length("label", label.as_deref())?;
    check_characters("clue", &clue, MAX_CLUE_CHARACTERS)?;
    let (rows, cols) = grid.extent;
    let (room, stride) =
        if is_across { (cols.saturating_sub(col), 1) } else { (rows.saturating_sub(row), cols) };
    let letters = || (0..len).map(|step| grid.letter(grid.index((row, col)) + step * stride));
    if row >= rows
        || col >= cols
        || !(1..=room).contains(&len)
        || letters().collect::<String>() != answer
    {
        return refuse("is not in the cells that its row, col and len give.");
    }
    let is_beside = |&(at_row, at_col): &Position| {
        [(at_row + 1, at_col), (at_row, at_col + 1)].contains(&(row, col))
            && !grid.has(Some(grid.index((at_row, at_col))))
    };
    let clue_cell = clue_cell.and_then(|point| position(grid, point)).filter(is_beside);
    if kind == GridKind::Arrowword && clue_cell.is_none() {
        return refuse(
            "needs a clueCell with no letter, just left of its first cell or just above.",
        );
    }
    let lengths = lengths(&word, len);
    let (mut clue, noun) = (clue.trim().to_owned(), word.clone());
    if kind == GridKind::Arrowword && clue.is_empty() {
        clue = mixed_letters(&graphemes(&answer));
    }
    Ok(Entry {
        number,
        first: (row, col),
        is_across,
        len,
        answer,
        word: label.unwrap_or(word),
        noun,
        clue,
        lengths,
        clue_cell,
        is_themed: themed,
        picture: None,
    })
}

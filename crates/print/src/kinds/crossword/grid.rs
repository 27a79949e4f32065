//! A crossword's cells, letters and numbers.

use super::Crossword;
use crate::Side;
use crate::canvas::Canvas;
use crate::geometry::{GridPlace, Path, Position};
use crate::kinds::letters::{LARGEST_LETTER, LetterGrid, LetterStyle};
use crate::kinds::mystery;
use crate::page::{Align, BLACK, Gray};
use crate::pupil::{Help, Script};
use crate::text::Weight;
use mots_engine::Result;
use mots_engine::crossword::GridKind;
use mots_engine::sort::CompactSort;

const CLUE_CELL_GRAY: Gray = 0.88;
/// Light enough to write on. Beside it, clue cells are darker, so that the two are told apart.
const THEMED_GRAY: Gray = 0.9;
const DARK_CLUE_CELL_GRAY: Gray = 0.77;
/// In open space, a hole that words enclose would look like cells to fill.
const HOLE_GRAY: Gray = 0.7;

/// The largest type of a number in the corner of a cell, in cells.
pub fn largest_number(canvas: &Canvas) -> f32 {
    if canvas.large_print { 0.56 } else { 0.42 }
}

/// The largest number that stays clear of its cell's letter, in cells.
const CLEAR_NUMBER: f32 = 0.27;

fn number_size(canvas: &Canvas, cell: f32) -> f32 {
    canvas.type_in_cell(cell, 0.24, largest_number(canvas))
}

/// French grids count their rows in Roman numerals. There are at most 64.
pub fn row_name(row: usize) -> String {
    const TENS: [&str; 7] = ["", "X", "XX", "XXX", "XL", "L", "LX"];
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    format!("{}{}", TENS[(row + 1) / 10], UNITS[(row + 1) % 10])
}

/// The room for the numbers of so many rows, in cells. XVIII is long, and XXVIII longer.
pub fn border(rows: usize) -> f32 {
    match rows {
        0..17 => 0.9,
        17..23 => 1.25,
        _ => 1.5,
    }
}

/// What a cell of the rectangle is.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Letter,
    /// A black cell, or a clue's.
    Block,
    /// No part of the grid, but enclosed by it.
    Hole,
    Outside,
}

/// Whether the four cells of the square that starts at `index` all pass `test`.
fn is_square(grid: &LetterGrid, index: usize, test: &dyn Fn(usize) -> bool) -> bool {
    let ((rows, cols), (row, col)) = (grid.extent, grid.position(index));
    row + 1 < rows && col + 1 < cols && [0, 1, cols, cols + 1].iter().all(|step| test(index + step))
}

/// Squares of four letters mark a full grid: words in open space make none.
pub fn is_full(crossword: &Crossword) -> bool {
    let grid = &crossword.grid;
    let squares = (0..grid.len()).filter(|&at| is_square(grid, at, &|at| grid.has(Some(at))));
    squares.count() * 8 >= grid.len() - crossword.outside.len()
}

fn roles(crossword: &Crossword) -> Vec<Role> {
    let (grid, is_full) = (&crossword.grid, is_full(crossword));
    let has_blocks = match crossword.kind {
        GridKind::CrissCross => false,
        GridKind::FillIn => is_full || !crossword.outside.is_empty(),
        GridKind::Crossword | GridKind::Arrowword => true,
    };
    let mut is_empty: Vec<_> =
        (0..grid.len()).map(|at| !has_blocks && !grid.has(Some(at))).collect();
    crossword.outside.iter().for_each(|&at| is_empty[at] = true);
    for at in crossword.entries.iter().filter_map(|entry| entry.clue_cell) {
        is_empty[grid.index(at)] &= crossword.kind != GridKind::Arrowword;
    }
    // In a full grid, a hole of some size is room for a picture, and stays blank.
    let is_room = |at: usize| has_blocks && is_full && is_square(grid, at, &|at| is_empty[at]);
    let rooms = (0..grid.len()).filter(|&at| is_room(at)).map(|at| grid.position(at)).collect();
    let is_blank = reached(grid, &is_empty, rooms);
    let role = |at: usize| match (is_blank[at], is_empty[at]) {
        (true, _) => Role::Outside,
        (_, true) => Role::Hole,
        _ if grid.has(Some(at)) => Role::Letter,
        _ => Role::Block,
    };
    (0..grid.len()).map(role).collect()
}

/// Whether each cell can be reached through empty ones, from the edge or from one of `waiting`.
fn reached(grid: &LetterGrid, is_empty: &[bool], mut waiting: Vec<Position>) -> Vec<bool> {
    let ((rows, cols), mut reached) = (grid.extent, vec![false; grid.len()]);
    let is_edge =
        |&(row, col): &Position| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
    waiting.extend((0..grid.len()).map(|at| grid.position(at)).filter(is_edge));
    while let Some((row, col)) = waiting.pop() {
        let index = (row < rows && col < cols).then(|| grid.index((row, col)));
        if let Some(index) = index.filter(|&index| is_empty[index] && !reached[index]) {
            reached[index] = true;
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            waiting.extend([(up, col), (row + 1, col), (row, left), (row, col + 1)]);
        }
    }
    reached
}

pub fn draw(
    crossword: &Crossword,
    canvas: &mut Canvas,
    place: GridPlace,
    side: Side,
) -> Result<()> {
    let (grid, cell, roles) = (&crossword.grid, place.cell, roles(crossword));
    let block_gray = match crossword.kind {
        GridKind::Arrowword if crossword.themed.is_empty() => CLUE_CELL_GRAY,
        GridKind::Arrowword => DARK_CLUE_CELL_GRAY,
        _ => BLACK,
    };
    let having = |role| (0..grid.len()).filter(|&at| roles[at] == role).collect::<Vec<_>>();
    for (cells, gray) in [
        (&crossword.themed, THEMED_GRAY),
        (&having(Role::Hole), HOLE_GRAY),
        (&having(Role::Block), block_gray),
    ] {
        let mut squares = Path::default();
        cells.iter().for_each(|&at| squares.square(place.corner(grid.position(at)), cell));
        canvas.accented(|canvas| canvas.fill(squares, gray));
    }
    if side == Side::Puzzle {
        canvas.has_cells_to_fill(cell);
    }
    let is_cell =
        |at: Option<usize>| at.is_some_and(|at| matches!(roles[at], Role::Letter | Role::Block));
    let inner = place.edges(grid.extent, &|a, b| is_cell(a) && is_cell(b));
    canvas.stroke(inner, (cell * 0.02).clamp(0.4, 0.75) * canvas.heaviness(), BLACK);
    let outline = place.edges(grid.extent, &|a, b| is_cell(a) != is_cell(b));
    canvas.frame_line(outline, (cell * 0.045).clamp(0.7, 1.6) * canvas.heaviness());
    let mut givens = crossword.shown_givens(canvas)?.to_vec();
    if canvas.pupil.help == Some(Help::FirstLetters) {
        givens = crossword.with_first_letters(&givens);
    }
    let weights = [Weight::Regular, Weight::Bold].map(|weight| canvas.grid_weight(weight));
    let look = |index: usize| {
        let is_given = givens.binary_search(&index).is_ok();
        (is_given || side == Side::Key).then_some((weights[usize::from(is_given)], BLACK))
    };
    let size = canvas.type_in_cell(cell, 0.54, LARGEST_LETTER);
    // A large number would touch a letter in the middle of its cell.
    let is_crowded = side == Side::Puzzle
        && crossword.numbers_cells(canvas)
        && number_size(canvas, cell) > CLEAR_NUMBER * cell;
    let drop = if is_crowded { 0.17 * cell } else { 0.0 };
    let place = GridPlace { origin: (place.origin.0, place.origin.1 + drop), cell };
    let spelt = (canvas.grid_script() != Script::Capitals).then(|| crossword.with_accents());
    spelt.as_ref().unwrap_or(grid).draw(
        canvas,
        place,
        LetterStyle { size, width: 0.8, look: &look },
    )
}

/// Numbers the cells of the mystery word. A key does without where they would touch its letters.
pub fn number_mystery(
    crossword: &Crossword,
    canvas: &mut Canvas,
    place: GridPlace,
    side: Side,
) -> Result<()> {
    if side == Side::Key && canvas.minimum_type() > place.cell * 0.2 {
        return Ok(());
    }
    let corners: Vec<_> = crossword.mystery_cells.iter().map(|&at| place.corner(at)).collect();
    mystery::number_cells(canvas, &corners, place.cell)
}

/// Numbers the columns above the grid, and the rows on its left.
pub fn number_lines(crossword: &Crossword, canvas: &mut Canvas, place: GridPlace) -> Result<()> {
    let (rows, cols) = crossword.grid.extent;
    let size = canvas.type_in_cell(place.cell, 0.32, LARGEST_LETTER);
    let gap = size * 0.35;
    for col in 0..cols {
        let run = canvas.setter.set(&(col + 1).to_string(), Weight::Bold)?;
        canvas.write(run, (place.middle((0, col)).0, place.origin.1 - gap), Align::Center, size);
    }
    for row in 0..rows {
        let run = canvas.setter.set(&row_name(row), Weight::Bold)?;
        let size = size.min((place.origin.0 - gap - canvas.frame.margin) / run.width);
        let middle = (place.origin.0 - gap - run.width * size / 2.0, place.middle((row, 0)).1);
        canvas.write_centered(run, middle, size, BLACK);
    }
    Ok(())
}

/// Numbers the first cell of each entry. A key does without where they would touch its letters.
pub fn number_cells(
    crossword: &Crossword,
    canvas: &mut Canvas,
    place: GridPlace,
    side: Side,
) -> Result<()> {
    let size = number_size(canvas, place.cell);
    if side == Side::Key && size > CLEAR_NUMBER * place.cell {
        return Ok(());
    }
    let listed = crossword.entries.iter().filter(|it| !crossword.is_pictured(it));
    let mut starts: Vec<_> = listed.map(|it| (it.first, it.number)).collect();
    starts.sort_compact(Clone::clone);
    starts.dedup_by_key(|start| start.0);
    let margin = place.cell * 0.06;
    for (first, number) in starts {
        let (run, (x, y)) =
            (canvas.setter.set(&number.to_string(), Weight::Regular)?, place.corner(first));
        canvas.write(run, (x + margin, y + margin + size * 0.72), Align::Left, size);
    }
    Ok(())
}

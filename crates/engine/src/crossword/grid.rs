//! A grid of letters, the runs that it holds, and the puzzle that they make.

use super::clue::{HOLDS_STEM, STEM_PROBLEM, gives_away};
use super::{Crossword, Entry, GridKind, VERSION};
use crate::text::{Letter, Letters, plain, plain_words};
use crate::{Finding, Point, Result};

/// The most cells on a side of any grid.
pub const MAX_SIDE: usize = 64;

/// Two or more letters in a line, with no letter before or after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub row: usize,
    pub col: usize,
    pub is_down: bool,
    pub len: usize,
}

impl Run {
    pub fn of(entry: &Entry, is_down: bool) -> Self {
        Self { row: entry.row, col: entry.col, is_down, len: entry.len }
    }

    /// The row and column of each letter.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let Self { row, col, is_down, len } = self;
        (0..len).map(move |step| if is_down { (row + step, col) } else { (row, col + step) })
    }
}

/// Each entry of a puzzle, and where it says that it is.
pub(super) fn placed(puzzle: &Crossword) -> impl Iterator<Item = (&Entry, Run)> {
    let across = puzzle.across.iter().map(|entry| (entry, Run::of(entry, false)));
    across.chain(puzzle.down.iter().map(|entry| (entry, Run::of(entry, true))))
}

pub(super) fn point((row, col): (usize, usize)) -> Point {
    Point { row: row as i64, col: col as i64 }
}

/// Cells in reading order. [`Letter::BLANK`] is a cell without a letter.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Letter>,
}

impl Grid {
    pub fn blank(rows: usize, cols: usize) -> Self {
        Self { rows, cols, cells: vec![Letter::BLANK; rows * cols] }
    }

    /// The solution of a puzzle whose rows are all of one length.
    pub fn of(puzzle: &Crossword, letters: &mut Letters) -> Result<Self> {
        let cells = puzzle.rows.iter().flatten();
        let cells = cells.map(|cell| letters.intern(cell.as_deref().unwrap_or("")));
        let (rows, cols) = (puzzle.rows.len(), puzzle.rows.first().map_or(0, Vec::len));
        Ok(Self { rows, cols, cells: cells.collect::<Result<_>>()? })
    }

    pub fn index(&self, (row, col): (usize, usize)) -> usize {
        row * self.cols + col
    }

    /// Whether a cell, which may be outside the grid, holds a letter.
    pub fn has_letter(&self, (row, col): (usize, usize)) -> bool {
        row < self.rows && col < self.cols && self.cells[self.index((row, col))] != Letter::BLANK
    }

    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// The same grid, with rows for columns.
    pub fn transposed(&self) -> Self {
        let mut grid = Self::blank(self.cols, self.rows);
        grid.cells =
            grid.positions().map(|(row, col)| self.cells[self.index((col, row))]).collect();
        grid
    }

    pub fn letters_of(&self, run: Run) -> Vec<Letter> {
        run.cells().map(|cell| self.cells[self.index(cell)]).collect()
    }

    /// Every run, in the reading order of first cells.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (row, col) in self.positions().filter(|&cell| self.has_letter(cell)) {
            let before = [(row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
            for is_down in [false, true] {
                if self.has_letter(before[usize::from(is_down)]) {
                    continue;
                }
                let line = Run { row, col, is_down, len: MAX_SIDE };
                let len = line.cells().take_while(|&cell| self.has_letter(cell)).count();
                if len >= 2 {
                    runs.push(Run { len, ..line });
                }
            }
        }
        runs
    }

    /// The id of a puzzle with this solution. Swapping rows for columns leaves the same puzzle,
    /// so it leaves the same id.
    pub fn id(&self, kind: GridKind, letters: &Letters) -> String {
        let hash_of = |grid: &Self| {
            let lines = grid.cells.chunks(grid.cols);
            hash(lines.flat_map(|line| line.iter().map(|&cell| letters.text(cell)).chain(["/"])))
        };
        format!("{}-{:016x}", kind.name(), hash_of(self).min(hash_of(&self.transposed())))
    }

    /// The puzzle of this grid. `describe` gives the true spelling and the clue of an answer.
    pub fn to_puzzle(
        &self,
        kind: GridKind,
        seed: u32,
        letters: &Letters,
        mut describe: impl FnMut(Run, &str) -> (String, String),
    ) -> Crossword {
        let (mut across, mut down) = (Vec::new(), Vec::new());
        for (number, run) in numbered(&self.runs()) {
            let answer = letters.spell(&self.letters_of(run));
            let (word, clue) = describe(run, &answer);
            let Run { row, col, len, is_down } = run;
            let entry = Entry {
                number,
                row,
                col,
                len,
                answer,
                word,
                label: None,
                clue,
                clue_cell: None,
                themed: false,
            };
            if is_down { down.push(entry) } else { across.push(entry) }
        }
        let text = |&letter| (letter != Letter::BLANK).then(|| letters.text(letter).to_owned());
        let rows = self.cells.chunks(self.cols).map(|row| row.iter().map(text).collect()).collect();
        let id = self.id(kind, letters);
        Crossword {
            version: VERSION,
            kind,
            id,
            seed,
            tier: None,
            warnings: stem_warnings(&across, &down),
            rows,
            across,
            down,
            givens: None,
            outside: None,
            mystery: None,
            left_out: None,
        }
    }
}

/// A clue that holds its answer was refused, so one that still gives it away holds its stem.
fn stem_warnings(across: &[Entry], down: &[Entry]) -> Option<Vec<Finding<&'static str>>> {
    let runs = |entries, is_down| <[Entry]>::iter(entries).map(move |e| (e, Run::of(e, is_down)));
    let warn = |(entry, run): (&Entry, Run)| {
        Finding::about(HOLDS_STEM, &entry.word, STEM_PROBLEM).at(run.cells().map(point).collect())
    };
    let warnings: Vec<_> = (runs(across, false).chain(runs(down, true)))
        .filter(|(entry, _)| gives_away(&plain_words(&entry.clue), &plain(&entry.answer)))
        .map(warn)
        .collect();
    (!warnings.is_empty()).then_some(warnings)
}

/// The result of [`Grid::runs`], each with the number of its entry.
pub(super) fn numbered(runs: &[Run]) -> impl Iterator<Item = (u32, Run)> {
    let by_start = runs.chunk_by(|a, b| (a.row, a.col) == (b.row, b.col));
    (1..).zip(by_start).flat_map(|(number, runs)| runs.iter().map(move |&run| (number, run)))
}

/// 64-bit FNV-1a of texts, each followed by a comma.
pub fn hash<'a>(texts: impl Iterator<Item = &'a str>) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    texts.fold(0xCBF2_9CE4_8422_2325, |hash, text| step(text.bytes().fold(hash, step), b','))
}

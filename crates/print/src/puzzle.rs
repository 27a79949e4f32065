//! What is printed. The caller has checked that grids are rectangular and words lie inside them.

use crate::labels::Labels;
use mots_engine::Language;

/// A cell, as its row and column from 0.
pub type Position = (usize, usize);

/// A puzzle, with what its page says about it.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// The puzzle.
    pub puzzle: Puzzle<'a>,
    /// The heading. Absent, it is the kind of puzzle; blank, there is none.
    pub title: Option<&'a str>,
    /// The language of the labels.
    pub language: Language,
    /// Larger cells and heavier type.
    pub large_print: bool,
}

/// Either kind of puzzle.
#[derive(Clone, Debug)]
pub enum Puzzle<'a> {
    /// Words hidden among letters.
    Words(WordSearch<'a>),
    /// A sudoku.
    Sudoku(Sudoku),
}

/// A word search.
#[derive(Clone, Debug)]
pub struct WordSearch<'a> {
    /// The width of the grid.
    pub cols: usize,
    /// The letters, row by row. Cells outside a shape are empty.
    pub letters: Vec<&'a str>,
    /// The words to find.
    pub words: Vec<HiddenWord<'a>>,
    /// What the unused cells spell, if they spell something.
    pub mystery_word: Option<&'a str>,
}

/// A word, and the straight line that it lies on.
#[derive(Clone, Copy, Debug)]
pub struct HiddenWord<'a> {
    /// The spelling to list.
    pub text: &'a str,
    /// The cell of the first letter.
    pub first: Position,
    /// The cell of the last letter.
    pub last: Position,
}

/// A sudoku.
#[derive(Clone, Debug)]
pub struct Sudoku {
    /// The values, row by row, with 0 for an empty cell.
    pub givens: Vec<u8>,
    /// The same with every cell filled.
    pub solution: Vec<u8>,
    /// The rank of its level, from 0 for easy, if it is known.
    pub level: Option<usize>,
}

impl Entry<'_> {
    pub(crate) fn labels(&self) -> &'static Labels {
        Labels::of(self.language)
    }

    /// The heading as it is printed, which may be blank.
    pub(crate) fn heading(&self) -> &str {
        self.title.unwrap_or(self.kind())
    }

    /// The heading for bookmarks and screen readers, which is never blank.
    pub(crate) fn name(&self) -> &str {
        self.title.filter(|title| !title.trim().is_empty()).unwrap_or(self.kind())
    }

    fn kind(&self) -> &'static str {
        match self.puzzle {
            Puzzle::Words(_) => self.labels().word_search,
            Puzzle::Sudoku(_) => "Sudoku",
        }
    }
}

impl Puzzle<'_> {
    /// The rows and columns of the grid.
    pub(crate) fn extent(&self) -> (usize, usize) {
        match self {
            Self::Words(search) => (search.rows(), search.cols),
            Self::Sudoku(sudoku) => (sudoku.side(), sudoku.side()),
        }
    }
}

impl<'a> WordSearch<'a> {
    /// The letters that belong to no word, in reading order.
    pub fn unused_letters(&self) -> Vec<&'a str> {
        let cells = self.letters.iter().zip(self.used_cells());
        cells.filter(|(letter, is_used)| !is_used && !letter.is_empty()).map(|it| *it.0).collect()
    }

    pub(crate) fn rows(&self) -> usize {
        self.letters.len() / self.cols
    }

    /// Whether each cell belongs to a word.
    pub(crate) fn used_cells(&self) -> Vec<bool> {
        let mut used = vec![false; self.letters.len()];
        for (row, col) in self.words.iter().flat_map(HiddenWord::cells) {
            used[row * self.cols + col] = true;
        }
        used
    }
}

impl HiddenWord<'_> {
    /// Every cell, from the first to the last.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let ((row, col), (down, right)) = (self.first, self.step());
        let steps = row.abs_diff(self.last.0).max(col.abs_diff(self.last.1)) as isize;
        (0..=steps)
            .map(move |n| (row.wrapping_add_signed(n * down), col.wrapping_add_signed(n * right)))
    }

    /// The move from one letter to the next, down and to the right.
    pub(crate) fn step(&self) -> (isize, isize) {
        (self.last.0.cmp(&self.first.0) as isize, self.last.1.cmp(&self.first.1) as isize)
    }
}

impl Sudoku {
    pub(crate) fn side(&self) -> usize {
        self.givens.len().isqrt()
    }
}

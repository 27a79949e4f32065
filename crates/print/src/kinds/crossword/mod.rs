//! The four crosswords that have a grid: criss-cross, fill-in, mots croisés and mots fléchés.

mod accents;
mod arrows;
mod book_size;
mod clue_fit;
mod first_letters;
mod grid;
mod lists;
mod pictures;
mod read;

pub use book_size::arrowword_sizes;
pub use read::kind;

use super::Drawing;
use super::lengths::with_lengths;
use super::letters::{LARGEST_LETTER, LetterGrid};
use super::mystery::Mystery;
use crate::Side;
use crate::canvas::{Canvas, GridNeeds, LEAST_WRITTEN_CELL, Shared};
use crate::geometry::{Area, Extent, GridPlace, Position};
use crate::options::ListContent;
use crate::picture::Picture;
use crate::warning::WarningCode;
use arrows::ClueCells;
use mots_engine::crossword::{GridKind, enough_givens};
use mots_engine::language::labels::{Instruction, KindLabels, Labels, numbered};
use mots_engine::{Budget, Result, Watch};
use std::sync::OnceLock;

/// The longest side of a grid that may share a book's page, and the smallest cell that it takes there.
const SMALL_SIDE: usize = 7;
const LEAST_SHARED_CELL: f32 = 24.0;
/// Up to this side, a grid is always for A4.
const USUAL_SIDE: usize = 17;

struct Crossword {
    kind: GridKind,
    grid: LetterGrid,
    /// Those across, then those down.
    entries: Vec<Entry>,
    /// The cells whose letters the puzzle shows.
    givens: Vec<usize>,
    /// Those that it shows beside a list of words, once a page has needed them.
    for_list: OnceLock<Vec<usize>>,
    /// The cells that are no part of the grid, and those of themed entries.
    outside: Vec<usize>,
    themed: Vec<usize>,
    mystery: Option<Mystery>,
    mystery_cells: Vec<Position>,
    force: Option<u8>,
}

struct Entry {
    number: u32,
    first: Position,
    is_across: bool,
    len: usize,
    answer: String,
    /// As it is listed, and that with no article.
    word: String,
    noun: String,
    clue: String,
    /// Of its words, if it has several.
    lengths: Option<String>,
    clue_cell: Option<Position>,
    is_themed: bool,
    picture: Option<Picture>,
}

impl Entry {
    fn cells(&self, grid: &LetterGrid) -> impl Iterator<Item = usize> + use<> {
        let stride = if self.is_across { 1 } else { grid.extent.1 };
        (grid.index(self.first)..).step_by(stride).take(self.len)
    }

    fn with_lengths(&self, clue: &str) -> String {
        with_lengths(clue, self.lengths.as_deref())
    }
}

/// Charges a search to the budget of the document.
impl Watch for Canvas<'_> {
    fn check(&self) -> Result<()> {
        self.setter.spend(u32::MAX)
    }
}

impl Crossword {
    /// The cells whose letters the page shows. Beside a list of words, they leave one solution.
    fn shown_givens(&self, canvas: &Canvas) -> Result<&[usize]> {
        if self.kind == GridKind::Arrowword || self.content(canvas) != ListContent::Words {
            return Ok(&self.givens);
        }
        if let Some(givens) = self.for_list.get() {
            return Ok(givens);
        }
        let cells = (0..self.grid.len()).map(|index| self.grid.letter(index));
        let givens = enough_givens(
            self.grid.extent.1,
            cells,
            self.givens.clone(),
            &mut Budget::new(canvas),
        )?;
        Ok(self.for_list.get_or_init(|| givens))
    }

    fn content(&self, canvas: &Canvas) -> ListContent {
        let has_clues = self.entries.iter().any(|it| !it.clue.is_empty() || self.is_pictured(it));
        match canvas.options.list.filter(|&list| list != ListContent::Pictures) {
            // Without its words, a fill-in cannot be solved.
            _ if self.kind == GridKind::FillIn => ListContent::Words,
            Some(ListContent::Clues) | None if !has_clues => ListContent::Words,
            asked => asked.unwrap_or(ListContent::Clues),
        }
    }

    /// Whether cells show the numbers that the list refers to.
    fn numbers_cells(&self, canvas: &Canvas) -> bool {
        self.kind == GridKind::CrissCross && self.content(canvas) != ListContent::Words
    }

    fn needs(&self, canvas: &Canvas, side: Side) -> GridNeeds {
        let ((rows, cols), (top, left)) = (self.grid.extent, self.picture_margin());
        GridNeeds {
            extent: (rows + top, cols + left),
            largest_cell: if self.kind == GridKind::Arrowword { 92.0 } else { 62.0 },
            least_cell: self.least_cell(canvas, side),
            list_scale: match self.kind {
                // A pupil copies these words letter by letter.
                _ if canvas.is_for_pupil && self.content(canvas) == ListContent::Words => 0.55,
                GridKind::CrissCross => 0.42,
                _ => 0.34,
            },
            largest_list: 18.0,
            border: if self.kind == GridKind::Crossword {
                grid::border(self.grid.extent.0)
            } else {
                0.0
            },
        }
    }

    /// The clues go in their cells, and one that is too long goes under the grid. Where the cells
    /// are too small for many, all are listed.
    fn draw_with_arrows(&self, canvas: &mut Canvas, area: Area, side: Side) -> Result<Shared> {
        let mut cells = ClueCells::of(self, canvas);
        let beside_notes =
            GridNeeds { list_scale: 0.25, largest_list: 11.0, ..self.needs(canvas, side) };
        // Notes take room from the grid, so each round may make more of them.
        let (shared, notes) = loop {
            let notes = cells.notes(canvas)?;
            let shared = canvas.share(area, &beside_notes, &notes)?;
            if !cells.move_long_clues(canvas, shared.place.cell)? {
                break (shared, notes);
            }
            if cells.are_too_small(canvas, shared.place.cell) {
                canvas.page.warnings.push(WarningCode::CluesListed);
                cells.number_notes(true);
                let list = cells.notes(canvas)?;
                break (canvas.share(area, &self.needs(canvas, side), &list)?, list);
            }
        };
        grid::draw(self, canvas, shared.place, side)?;
        cells.draw(canvas, shared.place, side)?;
        shared.draw_list(canvas, &notes)?;
        Ok(shared)
    }

    fn draw_with_list(&self, canvas: &mut Canvas, area: Area, side: Side) -> Result<Shared> {
        let (list, needs) = (lists::list(self, canvas, side)?, self.needs(canvas, side));
        let mut shared = match canvas.beside(area, &needs, &list)? {
            Some(shared) => shared,
            None => canvas.share(area, &needs, &list)?,
        };
        let ((top, left), (x, y)) = (self.picture_margin(), shared.place.origin);
        let cell = shared.place.cell;
        shared.place.origin = (x + left as f32 * cell, y + top as f32 * cell);
        grid::draw(self, canvas, shared.place, side)?;
        self.draw_pictures(canvas, shared.place);
        if self.kind == GridKind::Crossword {
            grid::number_lines(self, canvas, shared.place)?;
        } else if self.numbers_cells(canvas) {
            grid::number_cells(self, canvas, shared.place, side)?;
        }
        shared.draw_list(canvas, &list)?;
        Ok(shared)
    }

    fn longest_side(&self) -> usize {
        self.grid.extent.0.max(self.grid.extent.1)
    }
}

impl Drawing for Crossword {
    fn labels(&self, labels: &'static Labels) -> &'static KindLabels {
        match self.kind {
            GridKind::CrissCross => &labels.criss_cross,
            GridKind::FillIn => &labels.fill_in,
            GridKind::Crossword => &labels.crossword,
            GridKind::Arrowword => &labels.arrowword,
        }
    }

    fn rank(&self) -> Option<usize> {
        usize::from(self.force?).checked_sub(1)
    }

    fn level(&self, labels: &Labels) -> Option<String> {
        let is_open = self.kind == GridKind::CrissCross
            || self.kind == GridKind::FillIn && !grid::is_full(self);
        self.force
            .map(|force| numbered(if is_open { labels.level } else { labels.force }, force.into()))
    }

    fn instruction(&self, canvas: &Canvas) -> Instruction {
        let labels = &canvas.labels.pupil;
        match self.content(canvas) {
            _ if self.kind == GridKind::Arrowword => labels.follow_arrows,
            _ if self.entries.iter().all(|it| self.is_pictured(it)) => labels.write_pictures,
            ListContent::Words => labels.place_words,
            _ => labels.write_clues,
        }
    }

    fn hidden_words(&self, canvas: &Canvas) -> Vec<super::Answer<'_>> {
        let is_hidden =
            self.kind == GridKind::Arrowword || self.content(canvas) != ListContent::Words;
        self.entries
            .iter()
            .filter(|_| is_hidden)
            .map(|it| (&*it.noun, it.picture.as_ref()))
            .collect()
    }

    fn can_show_first_letters(&self) -> bool {
        true
    }

    fn has_pictures(&self) -> bool {
        self.entries.iter().any(|entry| entry.picture.is_some())
    }

    fn describe(&self, canvas: &Canvas, side: Side) -> String {
        let lines = lists::lines(self, canvas, side).into_iter();
        let spoken = lines.map(|line| format!("{} {}", line.number.unwrap_or_default(), line.text));
        let mystery =
            self.mystery.as_ref().map(|mystery| format!(" {}", mystery.label(canvas, side)));
        spoken.chain(mystery).collect::<Vec<_>>().join(";")
    }

    fn extent(&self) -> Extent {
        self.grid.extent
    }

    fn least_cell(&self, canvas: &Canvas, side: Side) -> f32 {
        let largest = match side {
            Side::Puzzle if self.numbers_cells(canvas) || self.mystery.is_some() => {
                grid::largest_number(canvas)
            }
            Side::Puzzle if self.kind == GridKind::Arrowword => arrows::LARGEST_NUMBER,
            _ if canvas.large_print => LARGEST_LETTER,
            _ => 0.62,
        };
        let letter = canvas.least_letter_cell(LARGEST_LETTER);
        (canvas.minimum_type() / largest).max(letter).max(if side == Side::Puzzle {
            LEAST_WRITTEN_CELL
        } else {
            0.0
        })
    }

    fn draw_note(&self, canvas: &mut Canvas, area: &mut Area, level: Option<&str>) -> Result<()> {
        let has_words = matches!(self.kind, GridKind::CrissCross | GridKind::FillIn);
        let count = has_words.then(|| canvas.labels.words_to_place.of(self.entries.len()));
        let parts: Vec<&str> = level.into_iter().chain(count.as_deref()).collect();
        canvas.note(area, &parts.join(" · "), &[])
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Area, side: Side) -> Result<()> {
        let boxes = self.mystery.as_ref().map(|it| it.boxes(canvas, area.width)).transpose()?;
        let foot = area.take_bottom(boxes.as_ref().map_or(0.0, |boxes| boxes.height()));
        let shared = match self.kind {
            GridKind::Arrowword => self.draw_with_arrows(canvas, area, side)?,
            _ => self.draw_with_list(canvas, area, side)?,
        };
        grid::number_mystery(self, canvas, shared.place, side)?;
        boxes.map_or(Ok(()), |boxes| boxes.draw(canvas, Area { top: shared.bottom, ..foot }, side))
    }

    fn draw_grid(&self, canvas: &mut Canvas, place: GridPlace, side: Side) -> Result<()> {
        grid::draw(self, canvas, place, side)
    }

    fn answer(&self, canvas: &Canvas) -> String {
        self.mystery.as_ref().map(|mystery| mystery.label(canvas, Side::Key)).unwrap_or_default()
    }

    fn least_shared_cell(&self, canvas: &Canvas) -> Option<f32> {
        let least = match self.kind {
            GridKind::Arrowword => canvas.minimum_type() * book_size::ROOMY_CELL,
            _ => self.least_cell(canvas, Side::Puzzle).max(LEAST_SHARED_CELL),
        };
        (self.longest_side() <= SMALL_SIDE).then_some(least)
    }

    fn is_giant(&self) -> bool {
        self.longest_side() > USUAL_SIDE
    }

    fn is_wide(&self) -> bool {
        let (rows, cols) = self.grid.extent;
        self.kind == GridKind::Arrowword && 4 * cols > 5 * rows
    }
}

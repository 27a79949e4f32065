//! The letters of a word search, and on a key the capsules around its words.

use super::{GridPlace, Layout, weight_of};
use crate::page::{Align, BLACK, Gray, Page, Path, Text};
use crate::{Side, WordSearch};
use mots_engine::Result;

/// Dark enough to survive a copier. The key does not rely on it: words are bold and ringed too.
const FILLER_GRAY: Gray = 0.4;
const RULE_GRAY: Gray = 0.72;
/// In cells, like the sizes below.
const CAPSULE_RADIUS: f32 = 0.41;
const KEY_LETTER: f32 = 0.56;
const KEY_LETTER_WIDTH: f32 = 0.6;
const LETTER_WIDTH: f32 = 0.8;

/// The type size of a puzzle's letters, in cells.
pub fn letter_scale(large_print: bool) -> f32 {
    if large_print { 0.68 } else { 0.6 }
}

impl Layout<'_> {
    pub(super) fn word_grid(
        &self,
        page: &mut Page,
        search: &WordSearch,
        place: GridPlace,
        side: Side,
        large_print: bool,
    ) -> Result<()> {
        let heaviness = if large_print { 1.3 } else { 1.0 };
        if side == Side::Puzzle {
            page.stroke(edges(search, place, |a, b| a && b), 0.4 * heaviness, RULE_GRAY);
        } else {
            let mut capsules = Path::default();
            for word in &search.words {
                let (from, to) = (place.middle(word.first), place.middle(word.last));
                capsules.capsule(from, to, place.cell * CAPSULE_RADIUS);
            }
            page.stroke(capsules, (place.cell * 0.04).clamp(0.4, 1.3) * heaviness, BLACK);
        }
        let outline = (place.cell * 0.05).clamp(0.6, 1.5) * heaviness;
        page.stroke(edges(search, place, |a, b| a != b), outline, BLACK);
        self.letters(page, search, place, side, large_print)
    }

    fn letters(
        &self,
        page: &mut Page,
        search: &WordSearch,
        place: GridPlace,
        side: Side,
        large_print: bool,
    ) -> Result<()> {
        let is_key = side == Side::Key;
        // The unused letters of a mystery grid are part of its answer.
        let has_filler = is_key && search.mystery_word.is_none();
        let mut shown = Vec::with_capacity(search.letters.len());
        for (index, (letter, is_used)) in search.letters.iter().zip(search.used_cells()).enumerate()
        {
            let is_filler = has_filler && !is_used;
            if !letter.is_empty() && (self.style.key_filler || !is_filler) {
                let run = self
                    .setter
                    .set(letter, weight_of(if is_key { is_used } else { large_print }))?;
                let middle = place.middle((index / search.cols, index % search.cols));
                shown.push((run, middle, if is_filler { FILLER_GRAY } else { BLACK }));
            }
        }
        let (scale, room) = match side {
            Side::Puzzle => (letter_scale(large_print), LETTER_WIDTH),
            Side::Key => (KEY_LETTER, KEY_LETTER_WIDTH),
        };
        // One size for all, so that a wide letter does not stand out.
        let widest = shown.iter().fold(0.1_f32, |widest, (run, ..)| widest.max(run.width));
        let size = place.cell * scale.min(room / widest);
        page.texts.extend(shown.into_iter().map(|(run, middle, gray)| Text {
            run,
            at: self.centered_on(middle, size),
            align: Align::Center,
            size,
            gray,
        }));
        Ok(())
    }
}

/// The sides of cells that `keeps`, which is told whether each neighbour is part of the grid.
/// Sides in a row are joined into one line.
fn edges(search: &WordSearch, place: GridPlace, keeps: fn(bool, bool) -> bool) -> Path {
    let (rows, cols) = (search.rows(), search.cols);
    let is_cell = |(row, col): (usize, usize)| {
        row < rows && col < cols && !search.letters[row * cols + col].is_empty()
    };
    let mut path = Path::default();
    for (is_horizontal, lines, length) in [(true, rows, cols), (false, cols, rows)] {
        let at = |line, along| if is_horizontal { (line, along) } else { (along, line) };
        for line in 0..=lines {
            let mut start = None;
            for along in 0..=length {
                let is_kept =
                    keeps(is_cell(at(line.wrapping_sub(1), along)), is_cell(at(line, along)));
                if is_kept {
                    start.get_or_insert(along);
                } else if let Some(start) = start.take() {
                    path.line(place.corner(at(line, start)), place.corner(at(line, along)));
                }
            }
        }
    }
    path
}

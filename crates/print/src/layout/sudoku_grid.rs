//! A sudoku's lines and numbers.

use super::{GridPlace, Layout, weight_of};
use crate::page::{Align, BLACK, Gray, Page, Path};
use crate::text::Weight;
use crate::{Side, Sudoku};
use mots_engine::Result;

/// A screen draws thin and thick lines alike when a page is small, so their shade differs too.
const CELL_RULE_GRAY: Gray = 0.45;

impl Layout<'_> {
    /// On a key the givens are bold, so that the answers stand apart without colour.
    pub(super) fn sudoku_grid(
        &self,
        page: &mut Page,
        sudoku: &Sudoku,
        place: GridPlace,
        side: Side,
        large_print: bool,
    ) -> Result<()> {
        let count = sudoku.side();
        let (mut thin, mut thick) = (Path::default(), Path::default());
        for line in 1..count {
            let path = if line % count.isqrt() == 0 { &mut thick } else { &mut thin };
            path.line(place.corner((line, 0)), place.corner((line, count)));
            path.line(place.corner((0, line)), place.corner((count, line)));
        }
        thick.square(place.origin, place.cell * count as f32);
        let heaviness = if large_print { 1.3 } else { 1.0 };
        page.stroke(thin, (place.cell * 0.016).clamp(0.3, 0.6) * heaviness, CELL_RULE_GRAY);
        page.stroke(thick, (place.cell * 0.06).clamp(0.9, 2.2) * heaviness, BLACK);

        let numbers: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
        let mut scale: f32 = if large_print { 0.74 } else { 0.64 };
        for number in &numbers {
            scale = scale.min(0.76 / self.setter.set(number, Weight::Bold)?.width);
        }
        let size = place.cell * scale;
        let values = if side == Side::Key { &sudoku.solution } else { &sudoku.givens };
        for (index, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            let is_bold = if side == Side::Key { sudoku.givens[index] != 0 } else { large_print };
            let run = self.setter.set(&numbers[usize::from(value) - 1], weight_of(is_bold))?;
            let middle = place.middle((index / count, index % count));
            page.write(run, self.centered_on(middle, size), Align::Center, size);
        }
        Ok(())
    }
}

//! The letters of a word search, and on a key the capsules around its words.

use super::{HiddenWord, WordSearch};
use crate::Side;
use crate::canvas::Canvas;
use crate::geometry::{GridPlace, Path};
use crate::kinds::letters::{LARGEST_LETTER, LetterStyle};
use crate::page::{BLACK, Gray, Line, WHITE};
use crate::pupil::Help;
use crate::text::Weight;
use mots_engine::Result;
use mots_engine::sort::CompactSort;

/// Dark enough to survive a copier. The key does not rely on it: words are bold and ringed too.
const FILLER_GRAY: Gray = 0.4;
const RULE_GRAY: Gray = 0.72;
const RING_GRAY: Gray = 0.92;
/// A shade for each axis: the two diagonals, down, across.
const CAPSULE_GRAYS: [Gray; 4] = [0.76, 0.83, 0.9, WHITE];

/// `size` replaces the size of type that suits the cells.
pub fn draw(
    search: &WordSearch,
    canvas: &mut Canvas,
    place: GridPlace,
    side: Side,
    size: Option<f32>,
) -> Result<()> {
    let (grid, cell, large_print) = (&search.grid, place.cell, canvas.large_print);
    let usual = match side {
        Side::Key => 0.5,
        Side::Puzzle if large_print => 0.68,
        Side::Puzzle => 0.6,
    };
    let size = size.map_or(canvas.type_in_cell(cell, usual, LARGEST_LETTER), |size| {
        size.min(cell * LARGEST_LETTER + 0.01)
    });
    let used = search.used_cells();
    let (is_mystery, has_filler) =
        (search.mystery.is_some(), canvas.options.show_filler != Some(false));
    if side == Side::Puzzle {
        let rules = place.edges(grid.extent, &|a, b| grid.has(a) && grid.has(b));
        canvas.stroke(rules, 0.4 * canvas.heaviness(), RULE_GRAY);
        if canvas.pupil.help == Some(Help::FirstLetters) {
            ring_first_letters(search, canvas, place);
        }
    } else {
        // Under 0.35 of a cell, neighbouring diagonals stay apart.
        let radius = (size * 0.6).clamp(cell * 0.33, cell * 0.44);
        canvas.accented(|canvas| capsules(search, canvas, place, radius));
        let mut discs = Path::default();
        for index in (0..grid.len()).filter(|&at| is_mystery && !used[at] && grid.has(Some(at))) {
            discs.dot(place.middle(grid.position(index)));
        }
        canvas.stroke(discs, cell * 0.92, BLACK);
    }
    let outline = place.edges(grid.extent, &|a, b| grid.has(a) != grid.has(b));
    canvas.frame_line(outline, (cell * 0.05).clamp(0.6, 1.5) * canvas.heaviness());
    // Where the type is large for its cell, bold letters would touch their capsules.
    let ringed = Weight::bold_if(size < cell * 0.68);
    // A key stays in print, since the loops of cursive would cross its capsules.
    let usual_weight = canvas.grid_weight(Weight::bold_if(large_print));
    let look = |index: usize| match side {
        Side::Puzzle => Some((usual_weight, BLACK)),
        Side::Key if used[index] => Some((ringed, BLACK)),
        Side::Key if is_mystery => Some((Weight::Bold, WHITE)),
        Side::Key => has_filler.then_some((Weight::Regular, FILLER_GRAY)),
    };
    let width = if side == Side::Key { 0.56 } else { 0.8 };
    grid.draw(canvas, place, LetterStyle { size, width, look: &look })
}

fn ring_first_letters(search: &WordSearch, canvas: &mut Canvas, place: GridPlace) {
    let mut rings = Path::default();
    search.words.iter().for_each(|word| rings.circle(place.middle(word.first), place.cell * 0.44));
    canvas.mark(rings, Some(RING_GRAY), Some(Line::solid(0.8 * canvas.heaviness(), BLACK)));
}

/// Capsules are opaque and lie over each other, so that no outline runs through a letter however
/// many words cross there.
fn capsules(search: &WordSearch, canvas: &mut Canvas, place: GridPlace, radius: f32) {
    let layer = |word: &HiddenWord| match word.step {
        (0, _) => 3,
        (_, 0) => 2,
        (down, right) => usize::from(down == right),
    };
    let mut layers: [Path; 4] = Default::default();
    for word in &search.words {
        let (from, to) = (place.middle(word.first), place.middle(word.cell(word.len - 1)));
        layers[layer(word)].capsule(from, to, radius);
    }
    let line = Line::solid((place.cell * 0.03).clamp(0.4, 1.1) * canvas.heaviness(), BLACK);
    // The axis with the most words goes underneath, where it hides nothing.
    let mut layers: Vec<_> = layers.into_iter().zip(CAPSULE_GRAYS).collect();
    layers.sort_compact(|(path, _)| std::cmp::Reverse(path.0.len()));
    for (path, gray) in layers {
        canvas.mark(path, Some(gray), Some(line));
    }
}

//! Settles where the required words go, before the search: each, longest first, where the lines
//! that cross it most expect its letters.

use super::plan::{ONE_BIT, Plan, score_of};
use super::template::Template;
use super::trie::BLOCK;
use crate::crossword::{grid::Run, words::Word};
use crate::sort::CompactSort;
use crate::{Budget, Result, Rng};

/// A template with `words` in it, or the first word that found no place.
pub fn place<'w>(
    plan: &Plan,
    words: &[&'w Word],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<std::result::Result<Template, &'w Word>> {
    let mut template = plan.template.clone();
    let (rows, cols) = (template.shape.rows, template.shape.cols);
    for &word in words {
        let len = word.letters.len();
        let mut ranked = Vec::new();
        for is_down in [false, true] {
            let (height, width) = if is_down { (len, 1) } else { (1, len) };
            for row in 0..(rows + 1).saturating_sub(height) {
                for col in 0..(cols + 1).saturating_sub(width) {
                    budget.spend(10 * len as u32)?;
                    let run = Run { row, col, is_down, len };
                    let noise = rng.below(6 * ONE_BIT as u32) as i32;
                    ranked.push((-ease(plan, &template, run, word) - noise, run));
                }
            }
        }
        ranked.sort_compact(Clone::clone);
        budget.spend(20 * ranked.len() as u32)?;
        match ranked.iter().find_map(|&(_, run)| template.with_word(run, &word.letters)) {
            Some(fuller) => template = fuller,
            None => return Ok(Err(word)),
        }
    }
    Ok(Ok(template))
}

/// The score of a place for a word: the higher, the easier the rest of the grid is to fill.
fn ease(plan: &Plan, template: &Template, run: Run, word: &Word) -> i32 {
    let expected = |(row, col): (usize, usize), symbol: usize| {
        if template.rule((row, col)).symbols == 1 << symbol {
            return 0;
        }
        let (line, position) = if run.is_down { (row, col) } else { (col, row) };
        let belief = &plan.lines[usize::from(!run.is_down)][line].beliefs[position];
        let score = score_of(belief[symbol] / belief.iter().sum::<f32>().max(1.0));
        // The plan knows nothing of the other required words, so it is safer to keep off them.
        let beside = [-2, -1, 1, 2].into_iter().filter_map(|offset| {
            let at = position.checked_add_signed(offset)?;
            let (row, col) = if run.is_down { (line, at) } else { (at, line) };
            let is_inside = row < template.shape.rows && col < template.shape.cols;
            let is_taken = is_inside && template.rule((row, col)).is_required != [false; 2];
            is_taken.then_some(3 - offset.abs() as i32)
        });
        i32::from(score) - beside.sum::<i32>() * ONE_BIT
    };
    let letters = run.cells().zip(&word.letters).map(|(cell, l)| expected(cell, l.index()));
    letters.chain(template.ends_of(run).map(|cell| expected(cell, BLOCK))).sum()
}

//! Packs puzzles and findings. `js/wordsearch/unpack.ts` reads them.

use crate::Packer;
use mots_engine::wordsearch::{Finding, Puzzle};
use std::borrow::Cow;

/// Cells are letter numbers. A spelling that is as it was typed is only its position, plus one.
pub fn puzzle(puzzle: &Puzzle, out: &mut Packer) {
    let Puzzle { frame, letters, cells, .. } = puzzle;
    out.raw([frame.rows as u16, frame.cols as u16, puzzle.is_square.into()]);
    out.number(letters.other_texts().len());
    letters.other_texts().for_each(|text| out.text(text));
    out.raw(cells.iter().map(|letter| letter.0));
    out.list(&puzzle.placements, |out, placement| {
        let start = placement.start;
        out.raw([
            start.row as u16,
            start.col as u16,
            placement.direction.index() as u16,
            placement.len as u16,
        ]);
        let word = puzzle.letters_of(placement);
        if letters.other_texts().len() == 0 {
            out.number(placement.len);
            out.raw(word.map(|letter| u16::from(b'A') + letter.0));
        } else {
            out.text(&letters.spell(&word.collect::<Vec<_>>()));
        }
        match &placement.display {
            Cow::Borrowed(_) => out.number(placement.position + 1),
            Cow::Owned(display) => {
                out.number(0);
                out.text(display);
            }
        }
    });
    out.list(&puzzle.warnings, finding);
    out.text(puzzle.mystery_word.as_deref().unwrap_or_default());
}

pub fn finding(out: &mut Packer, finding: &Finding) {
    out.text(finding.code.name());
    out.text(&finding.message);
    out.list(&finding.words, |out, word| out.text(word));
    out.list(&finding.cells, |out, cell| {
        out.number(cell.row);
        out.number(cell.col);
    });
}

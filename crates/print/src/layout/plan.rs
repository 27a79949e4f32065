//! Deals a book's puzzles and solutions out to pages.

use super::Layout;
use super::pupil::bank_words;
use super::tiles::{Tile, Tiling, draw_variant_rule, tiles_title_height};
use crate::{Entry, Side};
use mots_engine::Result;
use std::ops::Range;

/// From the densest.
const PUZZLE_TILINGS: [Tiling; 4] = [Tiling(2, 3), Tiling(2, 2), Tiling(1, 2), Tiling(1, 1)];
const KEY_TILINGS: [Tiling; 6] =
    [Tiling(3, 4), Tiling(3, 3), Tiling(2, 3), Tiling(2, 2), Tiling(1, 2), Tiling(1, 1)];

/// The puzzles or solutions on one page.
pub struct PagePlan {
    pub entries: Range<usize>,
    pub tiling: Tiling,
    /// Whether it has fewer grids than were asked for, so that they can be read.
    pub is_reduced: bool,
}

impl Layout<'_> {
    /// The most grids that the options allow on a page, if they say.
    fn asked_per_page(&self, side: Side) -> Option<usize> {
        let (puzzles, keys) = (self.options.sudoku_per_page, self.options.solutions_per_page);
        (if side == Side::Key { keys } else { puzzles }).map(|count| count as usize)
    }

    /// Deals the entries out to pages, each in the densest tiling that can be read.
    pub(super) fn plan(&self, entries: &[Entry], side: Side) -> Result<Vec<PagePlan>> {
        let (mut plans, mut start) = (Vec::new(), 0);
        let (tilings, usual) =
            if side == Side::Key { (&KEY_TILINGS[..], 12) } else { (&PUZZLE_TILINGS[..], 2) };
        while let Some(first) = entries.get(start) {
            self.setter.spend(200)?;
            let has_list = side == Side::Puzzle && !first.drawing.is_grid_alone();
            let asked = self.asked_per_page(side).filter(|&count| !has_list || count == 1);
            let most = asked.unwrap_or(usual);
            let alike =
                entries[start..].iter().take(most).take_while(|it| self.may_share(first, it, side));
            let sharing = &entries[start..start + alike.count()];
            let (mut tiling, mut count) = (Tiling(1, 1), 1);
            // A puzzle that is like neither of its neighbours takes the whole page.
            let follows_alike = start > 0 && self.may_share(first, &entries[start - 1], side);
            let is_tiled =
                sharing.len() > 1 || side == Side::Key || !sharing.is_empty() && follows_alike;
            if is_tiled {
                let page = self.open_page(first, side, 1)?;
                let (mut canvas, mut body) = (page.canvas, page.body);
                body.take(tiles_title_height(&canvas));
                if side == Side::Puzzle {
                    draw_variant_rule(&mut canvas, &mut body, entries, start)?;
                }
                let mut unfilled = (tiling, count);
                for &tried in tilings.iter().filter(|tiling| tiling.count() <= most) {
                    let (slot, mut legible) = (tried.slot(&canvas, body, 0), 0);
                    for entry in sharing.iter().take(tried.count()) {
                        if !Tile::new(&canvas, entry, side, slot)?.is_legible(&mut canvas)? {
                            break;
                        }
                        legible += 1;
                    }
                    if legible == tried.count().min(sharing.len()) {
                        (tiling, count) = (tried, legible);
                        break;
                    }
                    if legible >= unfilled.1 {
                        unfilled = (tried, legible);
                    }
                }
                // Small solutions before a large one leave slots empty, rather than grow to its size.
                if asked.is_none() && 2 * unfilled.1 >= 3 * count {
                    (tiling, count) = unfilled;
                }
            }
            let end = start + count;
            let is_reduced = is_tiled && asked.is_some() && tiling.count() < most;
            plans.push(PagePlan { entries: start..end, tiling, is_reduced });
            start = end;
        }
        Ok(plans)
    }

    /// Solutions of any kind share pages. Puzzles do if they are bare or small grids of one game,
    /// size and title.
    fn may_share(&self, first: &Entry, other: &Entry, side: Side) -> bool {
        let look = |entry| {
            (
                self.heading(entry),
                entry.drawing.name(self.labels(entry)),
                entry.drawing.extent(),
                &entry.url,
            )
        };
        let is_small = || {
            let canvas = self.canvas(other);
            other.drawing.least_shared_cell(&canvas).is_some()
                && bank_words(&canvas, other).is_empty()
        };
        let letters =
            |entry: &Entry| (entry.pupil.grid_script(self.options), entry.pupil.has_dyslexia);
        self.is_large(first) == self.is_large(other)
            && letters(first) == letters(other)
            && (side == Side::Key
                || look(first) == look(other) && (other.drawing.is_grid_alone() || is_small()))
    }
}

/// The page of each entry.
pub fn page_numbers(plans: &[PagePlan], first: usize) -> Vec<usize> {
    (first..)
        .zip(plans)
        .flat_map(|(number, plan)| plan.entries.clone().map(move |_| number))
        .collect()
}

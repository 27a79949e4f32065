//! The help that shows how each word starts.

use super::{Crossword, Entry};
use mots_engine::crossword::GridKind;

impl Crossword {
    /// `shown`, with the first cell of each word. The words down of a full grid would spell its top
    /// row, so a cell stays empty where it would give most of a word there, or elsewhere all of one.
    pub(super) fn with_first_letters(&self, shown: &[usize]) -> Vec<usize> {
        let mut is_shown = vec![false; self.grid.len()];
        shown.iter().for_each(|&at| is_shown[at] = true);
        let is_open = self.kind == GridKind::CrissCross || !super::grid::is_full(self);
        let mut through = vec![Vec::new(); self.grid.len()];
        for entry in &self.entries {
            entry.cells(&self.grid).for_each(|at| through[at].push(entry));
        }
        for first in self.entries.iter().map(|entry| self.grid.index(entry.first)) {
            let may_show = |entry: &&Entry| {
                let count = 1 + entry.cells(&self.grid).filter(|&at| is_shown[at]).count();
                if is_open { count < entry.len } else { 2 * count <= entry.len }
            };
            is_shown[first] = is_shown[first] || through[first].iter().all(may_show);
        }
        (0..is_shown.len()).filter(|&at| is_shown[at]).collect()
    }
}

//! Greedy repair: removes flaws by redrawing filler. A new letter is kept only if no flaw passes
//! through it, so a repair never needs another.

use super::{Flaw, Inspection};
use crate::text::{Letter, Letters};
use crate::wordsearch::{filler::Filler, geometry::Axis};
use crate::{Budget, Result, Rng, table::table};

/// Weighted draws before each letter is tried in turn.
const DRAWS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Untouched,
    Redrawn,
    /// No letter of the filler clears this cell.
    Stuck,
}

impl Inspection<'_> {
    /// Redraws filler in `cells`, and leaves in `flaws` those that no filler can remove.
    /// With `postponed`, a new letter may spell an added rude word, which is noted there.
    pub fn repair(
        &mut self,
        flaws: &mut Vec<Flaw>,
        mut postponed: Option<&mut Vec<Flaw>>,
        cells: &mut [Letter],
        (filler, letters): (&Filler, &Letters),
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut states = table(State::Untouched, cells.len());
        let mut kept = 0;
        'flaws: for index in 0..flaws.len() {
            let slot = flaws[index].slot;
            budget.spend(1 + slot.len() as u32 / 4)?;
            let path = slot.cells(self.frame);
            if path.clone().any(|cell| states[cell] == State::Redrawn) {
                continue;
            }
            for cell in path.cycle().skip(rng.index(slot.len())).take(slot.len()) {
                if states[cell] == State::Stuck || self.reach[cell] != [0; 4] {
                    continue;
                }
                states[cell] = State::Stuck;
                if let Some(letter) =
                    self.redraw(cell, &mut postponed, filler, letters, rng, budget)?
                {
                    (cells[cell], states[cell]) = (letter, State::Redrawn);
                    continue 'flaws;
                }
            }
            flaws[kept] = flaws[index];
            kept += 1;
        }
        flaws.truncate(kept);
        if let Some(postponed) = postponed {
            postponed.retain(|flaw| self.still_reads(flaw));
        }
        Ok(())
    }

    fn still_reads(&self, flaw: &Flaw) -> bool {
        let word = self.forbidden.matcher(flaw.origin).word(flaw.word);
        flaw.slot.cells(self.frame).map(|cell| &self.plain[cell]).eq(word)
    }

    /// A letter that leaves no flaw through `cell`, if there is one.
    fn redraw(
        &mut self,
        cell: usize,
        postponed: &mut Option<&mut Vec<Flaw>>,
        filler: &Filler,
        letters: &Letters,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Letter>> {
        let flawed = self.plain[cell];
        let mut clears = |letter: Letter| {
            self.plain[cell] = letters.plain(letter);
            Ok(self.plain[cell] != flawed && !self.has_flaw_through(cell, postponed, budget)?)
        };
        for _ in 0..DRAWS {
            let letter = filler.draw(rng);
            if clears(letter)? {
                return Ok(Some(letter));
            }
        }
        for letter in filler.each_letter(rng) {
            if clears(letter)? {
                return Ok(Some(letter));
            }
        }
        self.plain[cell] = flawed;
        Ok(None)
    }

    fn has_flaw_through(
        &self,
        cell: usize,
        postponed: &mut Option<&mut Vec<Flaw>>,
        budget: &mut Budget,
    ) -> Result<bool> {
        let longest = self.forbidden.own.longest.max(self.forbidden.rude.longest);
        let (own, rude) = (self.forbidden.own.fourths(), self.forbidden.rude.fourths());
        let mut is_flawed = false;
        for axis in Axis::ALL {
            let (step, behind) = (self.frame.step(axis), self.frame.room_behind(cell, axis));
            budget.spend(behind as u32)?;
            let mut prefix = self.prefix(cell + step, step);
            for before in 0..behind.min(longest) {
                let low = cell - before * step;
                prefix = prefix.preceded_by(self.plain[low]);
                if (own(prefix.hash()) | rude(prefix.hash())) & prefix.fourth() == 0 {
                    continue;
                }
                let mut note = |flaw: Flaw| match postponed {
                    Some(postponed) if flaw.is_added() => postponed.push(flaw),
                    _ => is_flawed = true,
                };
                // No listed word covers filler, so a match that reaches it is not inside one.
                budget.spend(self.flaws_from((low, axis, prefix), before, &mut note))?;
                if is_flawed {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

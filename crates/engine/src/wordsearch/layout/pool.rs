//! Greedy exact cover of a mystery grid with extra words, most constrained cell first: the empty
//! cell with the fewest empty neighbours has the fewest ways left to be covered.

use super::{Board, Problem, Search, cell_set};
use crate::wordsearch::geometry::{Direction, Frame, Slot};
use crate::{Point, Result, Rng};

/// The words that may be drawn, indexed in groups of 64 with one bit a word.
pub struct Pool {
    groups: Vec<Group>,
}

struct Group {
    first_word: usize,
    /// The words that are not on the board.
    unused: u64,
    /// By position: the words whose last letter is there.
    ending: Vec<u64>,
    /// By position and class of letter: the words that have such a letter there.
    having: Vec<[u64; 32]>,
}

impl Pool {
    pub fn new(problem: &Problem, frame: Frame) -> Self {
        let side = frame.longer_side();
        let index = |first_word: usize| {
            let (mut ending, mut having) = (vec![0; side], vec![[0; 32]; side]);
            let words = problem.words[first_word..].iter().take(64).enumerate();
            for (bit, word) in words.filter(|(_, word)| word.len() <= side) {
                ending[word.len() - 1] |= 1 << bit;
                for (position, letter) in word.iter().enumerate() {
                    having[position][letter.class()] |= 1 << bit;
                }
            }
            let longest = ending.iter().rposition(|&words| words != 0).map_or(0, |last| last + 1);
            ending.truncate(longest);
            Group { first_word, unused: 0, ending, having }
        };
        Self { groups: (problem.order.len()..problem.words.len()).step_by(64).map(index).collect() }
    }

    fn note_unused(&mut self, board: &Board) {
        for group in &mut self.groups {
            let slots = board.slots[group.first_word..].iter().take(64).enumerate();
            group.unused = slots.map(|(bit, slot)| u64::from(slot.is_none()) << bit).sum();
        }
    }
}

/// The best word so far through one cell.
struct BestWord<'a> {
    problem: &'a Problem<'a>,
    board: &'a Board<'a>,
    rng: &'a mut Rng,
    /// How many more cells may be covered.
    allowance: usize,
    best: Option<(usize, Slot)>,
    best_score: usize,
}

impl BestWord<'_> {
    /// Considers each word of `group` that starts `before` cells short of the cell.
    fn consider(&mut self, group: &Group, start: Point, direction: Direction, before: usize) {
        let Self { problem, board, .. } = *self;
        let (mut words, mut covered) = (group.unused, 0);
        for (position, ending) in group.ending.iter().enumerate() {
            let Some(cell) = board.frame.cell(start.moved(direction, position)) else { return };
            if board.is_empty(cell) {
                covered += 1;
            } else {
                words &= group.having[position][board.cells[cell].class()];
            }
            if words == 0 || covered > self.allowance {
                return;
            }
            if position < before || words & ending == 0 {
                continue;
            }
            let is_wanted = problem.quotas.wants(direction, &board.uses);
            let merit = match covered == self.allowance {
                true => 1000,
                false => {
                    4 * covered.min(7) + 6 * (position + 1 - covered) + 16 * usize::from(is_wanted)
                }
            };
            let score = 1 + merit + self.rng.index(8);
            if score <= self.best_score {
                continue;
            }
            let bit = cell_set::choose(&[words & ending], self.rng).unwrap_or_default();
            let word = group.first_word + bit;
            let slot = Slot::from_start(board.frame, start, position + 1, direction);
            // The index knows only classes of letters.
            let suits = |slot: &Slot| {
                let mut cells = slot.cells(board.frame).zip(problem.words[word]);
                cells.all(|(cell, &letter)| board.is_empty(cell) || board.cells[cell] == letter)
            };
            if let Some(slot) = slot.filter(suits).filter(|&slot| board.is_distinct(slot)) {
                (self.best, self.best_score) = (Some((word, slot)), score);
            }
        }
    }
}

impl Search<'_, '_> {
    /// Draws words until only the mystery word's cells are empty, or no word can be placed.
    pub(super) fn draw_from_pool(&mut self) -> Result<()> {
        let Self { problem, board, rng, budget, pool: Some(pool), .. } = self else {
            return Ok(());
        };
        let to_leave = problem.mystery.map_or(0, <[_]>::len);
        let mut untried: Vec<usize> = board.empty_cells().collect();
        pool.note_unused(board);
        while board.empty_count > to_leave && pool.groups.iter().any(|group| group.unused != 0) {
            budget.spend((untried.len() + 50 * pool.groups.len()) as u32)?;
            let Some(cell) = take_most_constrained(&mut untried, board, rng) else { break };
            let allowance = board.empty_count - to_leave;
            let mut best_word =
                BestWord { problem, board, rng, allowance, best: None, best_score: 0 };
            let point = board.frame.point(cell);
            for direction in problem.quotas.directions() {
                for group in &pool.groups {
                    for before in 0..group.ending.len() {
                        let start = point.moved(direction.inverse(), before);
                        if board.frame.cell(start).is_none() {
                            break;
                        }
                        best_word.consider(group, start, direction, before);
                    }
                }
            }
            if let Some((word, slot)) = best_word.best {
                board.place(word, slot);
                let in_pool = word - problem.order.len();
                pool.groups[in_pool / 64].unused &= !(1 << (in_pool % 64));
                untried.retain(|&cell| board.is_empty(cell));
            }
        }
        Ok(())
    }
}

fn take_most_constrained(cells: &mut Vec<usize>, board: &Board, rng: &mut Rng) -> Option<usize> {
    let tie_break = rng.next_u32() | 1;
    let openness = |&index: &usize| {
        let point = board.frame.point(cells[index]);
        let neighbours =
            Direction::ALL.map(|direction| board.frame.cell(point.moved(direction, 1)));
        let open = neighbours.into_iter().flatten().filter(|&cell| board.is_empty(cell)).count();
        (open, (cells[index] as u32 + 1).wrapping_mul(tie_break))
    };
    let index = (0..cells.len()).min_by_key(openness)?;
    Some(cells.swap_remove(index))
}

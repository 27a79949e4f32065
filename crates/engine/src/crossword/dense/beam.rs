//! Beam search over the cells in reading order, with the block as a 27th symbol, so that the pattern
//! and the words are found together. A state has a trie node for each column and one for the row.
//! Its score is its weight so far, plus the plan's estimate for each line, plus seeded noise.

use super::MAX_DENSE_SIDE;
use super::lexicon::Lexicon;
use super::plan::{IMPOSSIBLE, ONE_BIT, Plan, block_weight, score_of};
use super::template::Blocks;
use super::trie::{BLOCK, NO_ANSWER, Node, ROOT, SYMBOLS, symbols_in};
use super::tune;
use crate::crossword::grid::Grid;
use crate::text::Letter;
use crate::{Budget, Result, Rng};

/// A Bloom filter of the families of words in a grid. Now and then it refuses a new one.
#[derive(Clone, Copy, Default)]
pub struct Families([u64; 8]);

impl Families {
    /// Adds a family, and says whether it is certainly new.
    pub fn insert(&mut self, family: u32) -> bool {
        let hash = (u64::from(family) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let mut is_new = false;
        for bit in [hash >> 55, hash >> 46 & 511, hash >> 37 & 511] {
            let (word, mask) = (&mut self.0[(bit / 64) as usize], 1 << (bit % 64));
            is_new |= *word & mask == 0;
            *word |= mask;
        }
        is_new
    }
}

#[derive(Clone, Copy)]
struct State {
    score: i32,
    row_node: u32,
    col_nodes: [u32; MAX_DENSE_SIDE],
    blocks: Blocks,
    families: Families,
}

/// A state of the previous cell, and a symbol for this one.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    symbol: u8,
}

pub struct Beam<'a> {
    pub lexicon: &'a Lexicon,
    pub plan: &'a Plan,
    /// What each answer of the lexicon takes off the score.
    pub penalties: &'a [i32],
    /// The families of the required words.
    pub taken: Families,
    /// How many states are kept at each cell.
    pub width: u16,
}

impl Beam<'_> {
    /// The full grids that survive, best first.
    pub fn search(
        &self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Grid> + use<>> {
        let template = &self.plan.template;
        let empty = Grid::blank(template.shape.rows, template.shape.cols);
        let (blocks, families) = (template.blocks, self.taken);
        let mut states =
            vec![State { score: 0, row_node: 0, col_nodes: [0; MAX_DENSE_SIDE], blocks, families }];
        let (mut next, mut scores, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        let mut history: Vec<Vec<Step>> = Vec::new();
        let mut ranked = Vec::new();
        for cell in empty.positions() {
            budget.spend(5 * states.len() as u32)?;
            self.list_steps(&states, cell, rng, &mut scores, &mut steps);
            // A threshold, and not the order that selection leaves, which may change with Rust.
            let width = usize::from(self.width);
            ranked.clone_from(&scores);
            let least = match scores.len().checked_sub(width) {
                Some(dropped) => *ranked.select_nth_unstable(dropped).1,
                None => i32::MIN,
            };
            let mut ties = width - scores.iter().filter(|&&score| score > least).count();
            let mut taken = Vec::with_capacity(width.min(scores.len()));
            next.clear();
            for (&score, &step) in scores.iter().zip(&steps) {
                if score < least || (score == least && ties == 0) {
                    continue;
                }
                ties -= usize::from(score == least);
                budget.spend(5)?;
                next.push(states[usize::from(step.parent)]);
                let state = next.last_mut().expect("just pushed");
                state.score = score;
                if self.advance(state, cell, step.symbol.into()) {
                    taken.push(step);
                } else {
                    next.pop();
                }
            }
            history.push(taken);
            std::mem::swap(&mut states, &mut next);
        }
        let mut order: Vec<_> = (0..states.len()).collect();
        order.sort_by_key(|&index| -states[index].score);
        Ok(order.into_iter().map(move |mut index| {
            let mut grid = empty.clone();
            for (cell, steps) in grid.cells.iter_mut().zip(&history).rev() {
                *cell = Letter(steps[index].symbol.into());
                index = steps[index].parent.into();
            }
            grid
        }))
    }

    /// Every symbol that each state could take at a cell, with the score that it would have.
    fn list_steps(
        &self,
        states: &[State],
        (row, col): (usize, usize),
        rng: &mut Rng,
        scores: &mut Vec<i32>,
        steps: &mut Vec<Step>,
    ) {
        let Plan { trie, template, lines } = self.plan;
        let nodes = &trie.nodes[..];
        let rule = template.rule((row, col));
        let spread = (tune("NOISE", 2.0) * ONE_BIT as f32) as u32;
        let mut bonus: [i32; SYMBOLS] = std::array::from_fn(|_| rng.below(spread) as i32);
        bonus[BLOCK] += 2 * i32::from(score_of(block_weight()));
        let (across, down) = (&lines[0][row].finishes[col..], &lines[1][col].finishes[row..]);
        let (across_here, across_next, down_here, down_next) =
            (&across[0][..], &across[1][..], &down[0][..], &down[1][..]);
        // A required word leaves its line at the root, whatever its letters.
        let passing = Node { next: rule.symbols, ..nodes[ROOT] };
        let [passes_across, passes_down] = rule.is_required;
        let next_rule = (col + 1 < template.shape.cols).then(|| template.rule((row, col + 1)));
        let next_symbols =
            next_rule.filter(|rule| rule.is_required == [false; 2]).map(|r| r.symbols);
        scores.clear();
        steps.clear();
        for (parent, state) in states.iter().enumerate() {
            let (row_at, col_at) = (state.row_node as usize, state.col_nodes[col] as usize);
            let row_node = if passes_across { passing } else { nodes[row_at] };
            let col_node = if passes_down { passing } else { nodes[col_at] };
            let base = state.score - i32::from(across_here[row_at]) - i32::from(down_here[col_at]);
            let following = next_symbols.map(|s| s & nodes[state.col_nodes[col + 1] as usize].next);
            for symbol in symbols_in(row_node.next & col_node.next & rule.symbols) {
                let mut score = base + bonus[symbol];
                let (mut row_child, mut col_child) = (ROOT, ROOT);
                if symbol == BLOCK {
                    score += i32::from(score_of(row_node.weight * col_node.weight));
                } else {
                    row_child = if passes_across { ROOT } else { row_node.child(symbol) };
                    col_child = if passes_down { ROOT } else { col_node.child(symbol) };
                }
                let (across, down) = (across_next[row_child], down_next[col_child]);
                let is_stuck = following.is_some_and(|s| s & nodes[row_child].next == 0);
                if across != IMPOSSIBLE && down != IMPOSSIBLE && !is_stuck {
                    scores.push(score + i32::from(across) + i32::from(down));
                    steps.push(Step { parent: parent as u16, symbol: symbol as u8 });
                }
            }
        }
    }

    /// Writes a symbol in a cell, and says whether the grid still keeps its rules.
    fn advance(&self, state: &mut State, (row, col): (usize, usize), symbol: usize) -> bool {
        let Plan { trie, template, .. } = self.plan;
        let (shape, rule) = (template.shape, template.rule((row, col)));
        let is_last = [col + 1 == shape.cols, row + 1 == shape.rows];
        let mut at = [state.row_node as usize, state.col_nodes[col] as usize];
        for line in 0..2 {
            if symbol != BLOCK && !rule.is_required[line] {
                at[line] = trie.nodes[at[line]].child(symbol);
            }
            if symbol != BLOCK && !is_last[line] {
                continue;
            }
            let answer = trie.nodes[std::mem::replace(&mut at[line], ROOT)].answer;
            if answer != NO_ANSWER {
                state.score -= self.penalties[answer as usize];
                if !state.families.insert(self.lexicon.answers[answer as usize].family) {
                    return false;
                }
            }
        }
        (state.row_node, state.col_nodes[col]) = (at[0] as u32, at[1] as u32);
        if symbol != BLOCK {
            return true;
        }
        state.blocks.add(row, col);
        state.blocks.are_sound_at(shape, row, col)
    }
}

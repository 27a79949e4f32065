//! A partly filled grid, and the symbols that its next cell could take. Its score is its weight so
//! far, plus the plan's estimate for each line, plus seeded noise.

use super::MAX_DENSE_SIDE;
use super::lexicon::Lexicon;
use super::plan::{BLOCK_WEIGHT, IMPOSSIBLE, Plan, score_of};
use super::template::Blocks;
use super::trie::{BLOCK, NO_ANSWER, Node, ROOT, SYMBOLS, symbols_in};

/// The last rows are filled together, a column at a time. There every column must end, and a row
/// at a time would find out too late that they cannot.
pub const LAST_ROWS: usize = 4;

/// A Bloom filter of the families of words in a grid. Now and then it refuses a new one.
#[derive(Clone, Copy, Default)]
pub struct Families([u64; 32]);

impl Families {
    /// Adds a family, and says whether it is certainly new.
    pub fn insert(&mut self, family: u32) -> bool {
        let hash = (u64::from(family) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let mut is_new = false;
        for bit in [hash >> 53, hash >> 42 & 2047, hash >> 31 & 2047] {
            let (word, mask) = (&mut self.0[(bit / 64) as usize], 1 << (bit % 64));
            is_new |= *word & mask == 0;
            *word |= mask;
        }
        is_new
    }
}

#[derive(Clone, Copy)]
pub struct State {
    pub score: i32,
    /// Where each row has come to in the trie. Only a few are open at once, so they share places.
    row_nodes: [u32; LAST_ROWS],
    col_nodes: [u32; MAX_DENSE_SIDE],
    blocks: Blocks,
    families: Families,
}

/// A state of the previous cell, and a symbol for this one.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: u16,
    pub symbol: u8,
}

/// The rules by which a state grows.
pub struct Moves<'a> {
    pub lexicon: &'a Lexicon,
    pub plan: &'a Plan,
    /// What each answer of the lexicon takes off the score.
    pub penalties: &'a [i32],
    /// The families of the required words.
    pub taken: Families,
}

impl Moves<'_> {
    pub fn start(&self) -> State {
        let (row_nodes, col_nodes) = ([ROOT as u32; LAST_ROWS], [ROOT as u32; MAX_DENSE_SIDE]);
        let blocks = self.plan.template.blocks;
        State { score: 0, row_nodes, col_nodes, blocks, families: self.taken }
    }

    /// Every symbol that each state could take at a cell, with the score that it would have.
    /// `bonus` is the noise for each symbol.
    pub fn list_steps(
        &self,
        states: &[State],
        (row, col): (usize, usize),
        decided: &[(usize, usize)],
        mut bonus: [i32; SYMBOLS],
        scores: &mut Vec<i32>,
        steps: &mut Vec<Step>,
    ) {
        let Plan { trie, template, lines } = self.plan;
        let nodes = &trie.nodes[..];
        let rule = template.rule((row, col));
        bonus[BLOCK] += 2 * i32::from(score_of(BLOCK_WEIGHT));
        let (across, down) = (&lines[0][row].finishes[col..], &lines[1][col].finishes[row..]);
        let (across_here, across_next, down_here, down_next) =
            (&across[0][..], &across[1][..], &down[0][..], &down[1][..]);
        // A required word leaves its line at the root, whatever its letters.
        let passing = Node { next: rule.symbols, ..nodes[ROOT] };
        let [passes_across, passes_down] = rule.is_required;
        // A neighbour whose other line has reached it can show a dead end one step early.
        let ready = |cell: (usize, usize), before: (usize, usize), is_first: bool| {
            let is_inside = cell.0 < template.shape.rows && cell.1 < template.shape.cols;
            let rule =
                (is_inside && (is_first || decided.contains(&before))).then(|| template.rule(cell));
            rule.filter(|rule| rule.is_required == [false; 2]).map(|rule| rule.symbols)
        };
        let right = ready((row, col + 1), (row.wrapping_sub(1), col + 1), row == 0);
        let below = ready((row + 1, col), (row + 1, col.wrapping_sub(1)), col == 0);
        scores.clear();
        steps.clear();
        for (parent, state) in states.iter().enumerate() {
            let (row_at, col_at) =
                (state.row_nodes[row % LAST_ROWS] as usize, state.col_nodes[col] as usize);
            let row_node = if passes_across { passing } else { nodes[row_at] };
            let col_node = if passes_down { passing } else { nodes[col_at] };
            let base = state.score - i32::from(across_here[row_at]) - i32::from(down_here[col_at]);
            let right =
                right.map(|symbols| symbols & nodes[state.col_nodes[col + 1] as usize].next);
            let below = below.map(|symbols| {
                symbols & nodes[state.row_nodes[(row + 1) % LAST_ROWS] as usize].next
            });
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
                let is_stuck = right.is_some_and(|symbols| symbols & nodes[row_child].next == 0)
                    || below.is_some_and(|symbols| symbols & nodes[col_child].next == 0);
                if across != IMPOSSIBLE && down != IMPOSSIBLE && !is_stuck {
                    scores.push(score + i32::from(across) + i32::from(down));
                    steps.push(Step { parent: parent as u16, symbol: symbol as u8 });
                }
            }
        }
    }

    /// Writes a symbol in a cell, and says whether the grid still keeps its rules.
    pub fn advance(&self, state: &mut State, (row, col): (usize, usize), symbol: usize) -> bool {
        let Plan { trie, template, .. } = self.plan;
        let (shape, rule) = (template.shape, template.rule((row, col)));
        let is_last = [col + 1 == shape.cols, row + 1 == shape.rows];
        let mut at = [state.row_nodes[row % LAST_ROWS] as usize, state.col_nodes[col] as usize];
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
        (state.row_nodes[row % LAST_ROWS], state.col_nodes[col]) = (at[0] as u32, at[1] as u32);
        if symbol != BLOCK {
            return true;
        }
        state.blocks.add(row, col);
        state.blocks.are_sound_at(shape, row, col)
    }
}

//! Belief propagation between the rows and columns of a grid.
//! Each line tells the lines that cross it how likely each symbol
//! is, by the forward-backward algorithm over the trie. What remains is, for each line, position
//! and node, the weighted number of ways to finish the line: the beam search's look ahead.

use super::lexicon::{Lexicon, Sense};
use super::template::{Rule, Template};
use super::trie::{BLOCK, ROOT, SHORT_NODES, SYMBOLS, Trie, symbols_in};
use crate::crossword::GridKind;
use crate::{Budget, Result};
use std::sync::Arc;

/// Scores are logarithms to base 2, in these parts.
pub const ONE_BIT: i32 = 64;
/// The score of what cannot be.
pub const IMPOSSIBLE: i16 = i16::MIN;

/// The weight that each of a block's two lines gives it. The lower, the fewer blocks.
pub const BLOCK_WEIGHT: f32 = 0.08;

/// All that a plan depends on, besides its lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: GridKind,
    pub rows: usize,
    pub cols: usize,
    /// The highest level of words.
    pub level: u8,
}

impl Shape {
    pub fn allows(self, sense: &Sense) -> bool {
        sense.level <= self.level
            && match self.kind {
                GridKind::FillIn => true,
                // Whether a word shares its clue cell is not known until the grid is full.
                GridKind::Arrowword => sense.clues.iter().any(|clue| clue.is_short),
                _ => !sense.clues.is_empty(),
            }
    }
}

/// The score of a weight. It uses no logarithm of the platform's, since those differ.
pub fn score_of(weight: f32) -> i16 {
    if weight < f32::MIN_POSITIVE {
        return IMPOSSIBLE;
    }
    let bits = weight.to_bits() as i32;
    // log2(1 + x) is within 0.01 of x + 0.34 x (1 - x), here with x in 1024ths.
    let (exponent, x) = ((bits >> 23) - 127, (bits >> 13) & 1023);
    let fraction = x + ((x * (1024 - x) * 348) >> 20);
    (exponent * ONE_BIT + fraction * ONE_BIT / 1024) as i16
}

/// A weight for each symbol of a cell.
type Belief = [f32; SYMBOLS];

/// What is known of one row or column.
#[derive(Debug, Default)]
pub struct Line {
    /// By position, then by node: the score of the ways to finish the line from there.
    pub finishes: Vec<Vec<i16>>,
    /// By position: what this line tells the one that crosses it.
    pub beliefs: Vec<Belief>,
}

#[derive(Debug)]
pub struct Plan {
    pub trie: Arc<Trie>,
    pub template: Template,
    /// The rows, and the columns. Inner lines with the same rules share one.
    pub lines: [Vec<Arc<Line>>; 2],
}

impl Plan {
    pub fn new(lexicon: &Lexicon, shape: Shape, budget: &mut Budget) -> Result<Self> {
        let trie = Arc::new(Trie::new(lexicon, shape, budget)?);
        let mut first_guess = [0.08; SYMBOLS];
        first_guess[BLOCK] = 1.0;
        let line = Arc::new(Line { finishes: Vec::new(), beliefs: vec![first_guess; shape.rows] });
        let lines = [Vec::new(), vec![line; shape.cols]];
        let plan = Self { trie, template: Template::new(shape), lines };
        plan.propagated(4, budget)
    }

    /// The plan for a template that settles more than this one's.
    pub fn narrowed(&self, template: Template, budget: &mut Budget) -> Result<Self> {
        let plan = Self { trie: Arc::clone(&self.trie), template, lines: self.lines.clone() };
        plan.propagated(3, budget)
    }

    pub fn bytes(&self) -> usize {
        let lines = self.lines.iter().flat_map(|lines| {
            let is_first = |&(at, line): &(usize, &Arc<Line>)| {
                !lines[..at].iter().any(|earlier| Arc::ptr_eq(earlier, line))
            };
            lines.iter().enumerate().filter(is_first)
        });
        let scores =
            lines.flat_map(|(_, line)| &line.finishes).map(|scores| size_of_val(&scores[..]));
        scores.sum::<usize>() + size_of_val(&self.trie.nodes[..])
    }

    /// Works out the rows, then the columns, and so on in turn.
    fn propagated(mut self, passes: usize, budget: &mut Budget) -> Result<Self> {
        let mut scratch = Scratch::default();
        for pass in 0..passes {
            let is_down = pass % 2 == 1;
            let Shape { kind, rows, cols, .. } = self.template.shape;
            let (count, len) = if is_down { (cols, rows) } else { (rows, cols) };
            let rules_of = |line: usize| -> Vec<Rule> {
                let cell = |at| if is_down { (at, line) } else { (line, at) };
                (0..len).map(|at| self.template.rule(cell(at))).collect()
            };
            let is_inner = |line: usize| line >= 2 && line + 2 < count;
            let mut lines = vec![Arc::<Line>::default(); count];
            for line in 0..count {
                if !lines[line].beliefs.is_empty() {
                    continue;
                }
                let rules = rules_of(line);
                let is_alike = |&other: &usize| {
                    other == line || (is_inner(line) && is_inner(other) && rules_of(other) == rules)
                };
                let alike: Vec<_> = (line..count).filter(is_alike).collect();
                let (middle, crossing) =
                    (alike[alike.len() / 2], &self.lines[usize::from(!is_down)]);
                // No word that crosses one of the last two lines can start after a clue cell on it.
                let needs_words = kind == GridKind::Arrowword && line + 2 >= count;
                let cell = |(at, (rule, crossing)): (usize, (&Rule, &Arc<Line>))| {
                    Cell::new(*rule, is_down, &crossing.beliefs[middle], needs_words && at > 0)
                };
                let cells: Vec<_> = rules.iter().zip(crossing).enumerate().map(cell).collect();
                let is_final = pass + 2 >= passes;
                let made = Arc::new(scratch.solve(&self.trie, &cells, is_final, budget)?);
                alike.iter().for_each(|&other| lines[other] = Arc::clone(&made));
            }
            self.lines[usize::from(is_down)] = lines;
        }
        Ok(self)
    }
}

/// A cell as one line sees it.
struct Cell {
    weights: Belief,
    /// The letter, if the cell is part of a required word along this line.
    required: Option<usize>,
    /// The first node whose run may end just after this cell.
    first_ending: usize,
}

impl Cell {
    fn new(rule: Rule, is_down: bool, told: &Belief, must_end_word: bool) -> Self {
        let mut weights = [0.0; SYMBOLS];
        symbols_in(rule.symbols).for_each(|symbol| weights[symbol] = told[symbol]);
        weights[BLOCK] *= BLOCK_WEIGHT;
        let is_required = rule.is_required[usize::from(is_down)];
        let required = is_required.then(|| rule.symbols.trailing_zeros() as usize);
        let first_ending = if must_end_word && !is_required { SHORT_NODES } else { ROOT };
        Self { weights, required, first_ending }
    }
}

/// The first node whose run may end at a position.
fn first_ending(cells: &[Cell], position: usize) -> usize {
    cells[..position].last().map_or(ROOT, |cell| cell.first_ending)
}

/// Tables that one line after another reuses.
#[derive(Default)]
struct Scratch {
    /// By position and node: the weight of the ways to finish.
    backward: Vec<Vec<f32>>,
    /// By node: the weight of the ways to arrive, at one position and the next.
    forward: [Vec<f32>; 2],
}

impl Scratch {
    fn solve(
        &mut self,
        trie: &Trie,
        cells: &[Cell],
        is_final: bool,
        budget: &mut Budget,
    ) -> Result<Line> {
        self.fill_backward(trie, cells, budget)?;
        let beliefs = self.beliefs(trie, cells, budget)?;
        let mut finishes = Vec::new();
        for weights in self.backward.iter().filter(|_| is_final) {
            budget.spend(weights.len() as u32 / 8)?;
            finishes.push(weights.iter().map(|&weight| score_of(weight)).collect());
        }
        Ok(Line { finishes, beliefs })
    }

    fn fill_backward(&mut self, trie: &Trie, cells: &[Cell], budget: &mut Budget) -> Result<()> {
        let len = cells.len();
        self.backward.resize_with(len + 1, Vec::new);
        self.backward.iter_mut().for_each(Vec::clear);
        let nodes_at = |position: usize| &trie.nodes[..trie.depth_ends[position]];
        self.backward[len].extend(nodes_at(len).iter().map(|node| node.weight));
        self.backward[len][..first_ending(cells, len)].fill(0.0);
        for (position, cell) in cells.iter().enumerate().rev() {
            let (earlier, later) = self.backward.split_at_mut(position + 1);
            let (here, after) = (&mut earlier[position], &later[0]);
            let nodes = nodes_at(position);
            budget.spend(nodes.len() as u32 / 2)?;
            if cell.required.is_some() {
                here.resize(nodes.len(), 0.0);
                here[ROOT] = if after[ROOT] > 0.0 { 1.0 } else { 0.0 };
                continue;
            }
            let by_block = cell.weights[BLOCK] * after[ROOT];
            here.extend(nodes.iter().map(|node| node.weight * by_block));
            here[..first_ending(cells, position)].fill(0.0);
            for (&(parent, letter), &ways) in trie.edges.iter().zip(&after[1..]) {
                here[parent as usize] += cell.weights[usize::from(letter)] * ways;
            }
            normalise(here);
        }
        Ok(())
    }

    fn beliefs(&mut self, trie: &Trie, cells: &[Cell], budget: &mut Budget) -> Result<Vec<Belief>> {
        let [here, next] = &mut self.forward;
        here.clear();
        here.push(1.0);
        let mut beliefs = Vec::new();
        for (position, (cell, after)) in cells.iter().zip(&self.backward[1..]).enumerate() {
            budget.spend(after.len() as u32 / 2)?;
            let mut belief = [0.0; SYMBOLS];
            next.clear();
            if let Some(letter) = cell.required {
                belief[letter] = 1.0;
                next.resize(after.len(), 0.0);
                next[ROOT] = 1.0;
            } else {
                let endings = here.iter().zip(&trie.nodes).skip(first_ending(cells, position));
                let ended: f32 = endings.map(|(arrivals, node)| arrivals * node.weight).sum();
                belief[BLOCK] = ended * BLOCK_WEIGHT * after[ROOT];
                next.push(ended * cell.weights[BLOCK]);
                next.extend(trie.edges.iter().zip(&after[1..]).map(|(&(parent, letter), ways)| {
                    let (arrivals, letter) = (here[parent as usize], usize::from(letter));
                    belief[letter] += arrivals * ways;
                    arrivals * cell.weights[letter]
                }));
                normalise(next);
                normalise(&mut belief);
            }
            beliefs.push(belief);
            std::mem::swap(here, next);
        }
        Ok(beliefs)
    }
}

/// Scales `weights` so that the largest is 1. Only their ratios matter, and products would vanish.
fn normalise(weights: &mut [f32]) {
    // Weights are never negative, so their bits are in the same order as they are.
    let largest = f32::from_bits(weights.iter().map(|weight| weight.to_bits()).max().unwrap_or(0));
    let scale = if largest >= f32::MIN_POSITIVE { 1.0 / largest } else { 0.0 };
    weights.iter_mut().for_each(|weight| *weight *= scale);
}

//! The implication graph of a board, and a breadth-first search of it.
//!
//! Each candidate is two nodes: true and false. A true one makes its rivals false (a weak link),
//! and a false one makes the only other option of a constraint true (a strong link).

use crate::sudoku::Candidate;
use crate::sudoku::board::Board;
use crate::sudoku::cell::Constraint;
use crate::{Budget, Result};

const UNREACHED: u16 = u16::MAX;

pub struct Graph {
    /// The board's candidates, which are known by their rank here.
    pub candidates: Vec<Candidate>,
    /// Each open constraint, with its options.
    pub constraints: Vec<(Constraint, Vec<u16>)>,
    /// By node, which is twice the rank and one more if true: where its edges start in `edges`.
    starts: Vec<u32>,
    edges: Vec<u16>,
    /// By node: the links from the supposition of the latest search, and the node before it.
    depths: Vec<u16>,
    parents: Vec<u16>,
    reached: Vec<u16>,
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        Self::with_links(board, true)
    }

    /// Without `within_cells`, no link joins two digits.
    pub fn with_links(board: &Board, within_cells: bool) -> Self {
        let size = board.size();
        let candidates: Vec<Candidate> = board.all_candidates().collect();
        let mut ranks = vec![0; size.cell_count() * size.side()];
        for (rank, candidate) in (0u16..).zip(&candidates) {
            ranks[candidate.index(size)] = rank;
        }
        let rank = |cell, digit| ranks[Candidate { cell, digit }.index(size)];
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for &candidate in &candidates {
            let Candidate { cell, digit } = candidate;
            let others = board.candidates(cell).without(digit);
            let in_cell = others.iter().filter(|_| within_cells).map(|other| 2 * rank(cell, other));
            if others.has_up_to(1) {
                edges.extend(in_cell.clone().map(|node| node + 1));
            }
            board.for_each_conjugate(candidate, |_, other| edges.push(2 * rank(other, digit) + 1));
            starts.push(edges.len() as u32);
            edges.extend(in_cell);
            board.for_each_rival(cell, digit, |other| edges.push(2 * rank(other, digit)));
            starts.push(edges.len() as u32);
        }
        let first = if within_cells { 0 } else { size.cell_count() };
        let open = (first..board.constraint_count()).filter(|&at| !board.options(at).is_empty());
        let constraints = open.map(|number| {
            let options =
                board.options(number).iter().map(|option| board.candidate(number, option));
            (board.constraint(number), options.map(|option| ranks[option.index(size)]).collect())
        });
        let nodes = 2 * candidates.len();
        Self {
            constraints: constraints.collect(),
            candidates,
            starts,
            edges,
            depths: vec![UNREACHED; nodes],
            parents: vec![0; nodes],
            reached: Vec::with_capacity(nodes),
        }
    }

    fn edges_of(&self, node: usize) -> std::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// The candidates that cannot be true along with this one. Some come twice.
    pub fn rivals(&self, rank: usize) -> impl Iterator<Item = usize> {
        self.edges[self.edges_of(2 * rank + 1)].iter().map(|&node| usize::from(node / 2))
    }

    /// Supposes a candidate true, and follows chains of up to `max_links`.
    pub fn suppose(&mut self, rank: usize, max_links: usize, budget: &mut Budget) -> Result<()> {
        for node in self.reached.drain(..) {
            self.depths[usize::from(node)] = UNREACHED;
        }
        self.depths[2 * rank + 1] = 0;
        self.reached.push(2 * rank as u16 + 1);
        let mut next = 0;
        while let Some(&node) = self.reached.get(next) {
            let depth = self.depths[usize::from(node)];
            if usize::from(depth) >= max_links {
                break;
            }
            next += 1;
            for &to in &self.edges[self.edges_of(node.into())] {
                if self.depths[usize::from(to)] == UNREACHED {
                    (self.depths[usize::from(to)], self.parents[usize::from(to)]) =
                        (depth + 1, node);
                    self.reached.push(to);
                }
            }
        }
        budget.spend(10 + 2 * next as u32)
    }

    /// The links by which the supposition makes a candidate false, if it does.
    pub fn links_to_false(&self, rank: usize) -> Option<usize> {
        Some(self.depths[2 * rank]).filter(|&depth| depth != UNREACHED).map(usize::from)
    }

    /// The constraint whose options the supposition makes all false in the fewest links, and how
    /// many those are.
    pub fn emptied_constraint(&self) -> Option<(usize, usize)> {
        let links = |options: &[u16]| -> Option<usize> {
            options.iter().map(|&rank| self.links_to_false(rank.into())).sum()
        };
        let emptied = self.constraints.iter().enumerate();
        emptied
            .filter_map(|(at, (_, options))| Some((at, links(options)?)))
            .min_by_key(|found| found.1)
    }

    /// The chain from a candidate that was made false back to the supposition. Read in that order,
    /// it shows that the supposition is false if the candidate is true.
    pub fn chain_from(&self, rank: usize) -> Vec<Candidate> {
        let parent = |&node: &usize| (self.depths[node] > 0).then(|| self.parents[node].into());
        let nodes = std::iter::successors(Some(2 * rank), parent);
        nodes.map(|node| self.candidates[node / 2]).collect()
    }
}

//! The breadth-first search behind X-chains and XY-chains.
//!
//! Suppose that a candidate is false. A link then makes another true, which makes its rivals false,
//! and so on. If the first candidate's digit turns out true somewhere, one of the two ends holds
//! it. Chains of every length are followed: a cap would make the level depend on the order in which
//! deductions are made.

use super::{Findings, Pattern};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Digits, Positions};
use crate::sudoku::set::Member;

/// Two candidates of which at least one is true.
#[derive(Clone, Copy)]
struct Link {
    /// The one supposed false.
    from: Candidate,
    to: Candidate,
    /// The link before this one in the chain.
    previous: Option<u16>,
}

/// The links reached from one candidate, shortest chain first.
pub struct Links {
    reached: Vec<Link>,
    current: Option<u16>,
}

impl Links {
    /// Records that `to` is true if `from` is false.
    pub fn add(&mut self, from: Candidate, to: Candidate) {
        self.reached.push(Link { from, to, previous: self.current });
    }

    /// The candidates of the chain that ends with the current link, from its start.
    fn chain(&self) -> Vec<Candidate> {
        let mut chain = Vec::new();
        let mut next = self.current;
        while let Some(link) = next.map(|index| self.reached[usize::from(index)]) {
            chain.extend([link.to, link.from]);
            next = link.previous;
        }
        chain.reverse();
        chain
    }
}

/// Follows chains from every candidate. `follow` adds the links that leave a false one.
#[inline]
pub fn find(board: &Board, findings: &mut Findings, follow: impl Fn(Candidate, &mut Links)) {
    let size = board.size();
    let mut links = Links { reached: Vec::new(), current: None };
    // By digit and row: the candidates found false, and the true ones whose rivals were visited.
    let mut falsified = vec![Positions::EMPTY; size.cell_count()];
    let mut followed = falsified.clone();
    let slot = |Candidate { cell, digit }| digit.index() * size.side() + cell.row();
    for &start in board.geometry().cells() {
        for wanted in board.candidates(start) {
            links.reached.clear();
            links.current = None;
            follow(Candidate { cell: start, digit: wanted }, &mut links);
            let mut next = 0;
            while let Some(&Link { to: to @ Candidate { cell: end, digit }, .. }) =
                links.reached.get(next)
            {
                links.current = Some(next as u16);
                next += 1;
                if followed[slot(to)].contains(end.col()) {
                    continue;
                }
                followed[slot(to)].insert(end.col());
                board.for_each_rival(end, digit, |cell| {
                    let rival = Candidate { cell, digit };
                    if falsified[slot(rival)].contains(cell.col()) {
                        return;
                    }
                    falsified[slot(rival)].insert(cell.col());
                    if digit == wanted && board.geometry().sees(cell, start) {
                        findings.eliminate(cell, digit);
                    }
                    follow(rival, &mut links);
                });
                findings.because(|| Pattern::of_chain(board, &links.chain()));
            }
            let digits: Digits = links.reached.iter().map(|link| link.to.digit).collect();
            for digit in digits {
                for marks in [&mut falsified, &mut followed] {
                    marks[digit.index() * size.side()..][..size.side()].fill(Positions::EMPTY);
                }
            }
        }
    }
}

//! Alternating inference chain, by breadth-first search: if its first candidate is false, its last
//! is true. So a candidate that rules out both is false.

use super::graph::Graph;
use super::{Findings, Pattern};
use crate::sudoku::Candidate;
use crate::sudoku::board::Board;
use crate::{Budget, Result};

pub fn find(board: &Board, findings: &mut Findings, budget: &mut Budget) -> Result<()> {
    let mut graph = Graph::new(board);
    // The shortest way for a candidate to make itself false. The chain is what lies between.
    let mut shortest = Option::<Vec<Candidate>>::None;
    for rank in 0..graph.candidates.len() {
        graph.suppose(rank, shortest.as_ref().map_or(usize::MAX, |path| path.len() - 2), budget)?;
        if graph.links_to_false(rank).is_some() {
            shortest = Some(graph.chain_from(rank));
        }
    }
    let Some([_, chain @ .., _]) = shortest.as_deref() else { return Ok(()) };
    let excludes = |a: Candidate, b: Candidate| match a.digit == b.digit {
        true => board.geometry().sees(a.cell, b.cell),
        false => a.cell == b.cell,
    };
    for &target in &graph.candidates {
        if excludes(target, chain[0]) && excludes(target, chain[chain.len() - 1]) {
            findings.eliminate(target.cell, target.digit);
        }
    }
    findings.because(|| Pattern::of_chain(board, chain));
    Ok(())
}

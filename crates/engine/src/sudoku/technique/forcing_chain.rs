//! Cell and unit forcing chains, by breadth-first search: one candidate of a cell is true, as is
//! one place of a digit in a unit. If each starts a chain that makes a target false, it is false.

use super::graph::Graph;
use super::{Findings, Pattern};
use crate::sudoku::board::Board;
use crate::sudoku::cell::Digits;
use crate::{Budget, Result};

pub fn find(board: &Board, findings: &mut Findings, budget: &mut Budget) -> Result<()> {
    let mut graph = Graph::new(board);
    let (mut fewest_links, mut best) = (usize::MAX, None);
    for rank in 0..graph.candidates.len() {
        graph.suppose(rank, fewest_links, budget)?;
        budget.spend(graph.constraints.len() as u32)?;
        if let Some((constraint, links)) = graph.emptied_constraint()
            && links < fewest_links
        {
            (fewest_links, best) = (links, Some((rank, constraint)));
        }
    }
    let Some((rank, constraint)) = best else { return Ok(()) };
    graph.suppose(rank, fewest_links, budget)?;
    let (target, (premise, options)) = (graph.candidates[rank], &graph.constraints[constraint]);
    findings.eliminate(target.cell, target.digit);
    findings.because(|| {
        let mut pattern = Pattern::of_cells(board, [], Digits::EMPTY);
        pattern.premises.push(*premise);
        for &option in options {
            pattern.add_chain(board, &graph.chain_from(option.into()), false);
        }
        pattern
    });
    Ok(())
}

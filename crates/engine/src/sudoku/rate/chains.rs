//! Chains, by breadth-first search from each candidate. A chain's rating grows with its length.

use super::Rated;
use crate::sudoku::board::Board;
use crate::sudoku::technique::graph::Graph;
use crate::{Budget, Result};

/// A chain gains a tenth for each of these that its candidates, less two, exceed in number.
const LENGTHS: [usize; 12] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];

fn rating(base: u8, candidates: usize) -> u8 {
    base + LENGTHS.iter().filter(|&&length| candidates > length + 2).count() as u8
}

pub fn single_digit(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    linear(Graph::with_links(board, false), 66, rated, budget)
}

pub fn alternating(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    linear(Graph::new(board), 70, rated, budget)
}

fn linear(mut graph: Graph, base: u8, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    for rank in 0..graph.candidates.len() {
        graph.suppose(rank, usize::MAX, budget)?;
        if let Some(links) = graph.links_to_false(rank) {
            rated.push((rating(base, links + 1), graph.candidates[rank]));
        }
    }
    Ok(())
}

/// Cell and unit forcing chains.
pub fn multiple(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    let mut graph = Graph::new(board);
    for rank in 0..graph.candidates.len() {
        graph.suppose(rank, usize::MAX, budget)?;
        if let Some((constraint, links)) = graph.emptied_constraint() {
            let branches = graph.constraints[constraint].1.len();
            rated.push((rating(80, links + branches), graph.candidates[rank]));
        }
    }
    Ok(())
}

pub fn nishio(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    nets(&Graph::with_links(board, false), 75, rated, budget)
}

pub fn dynamic(board: &Board, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    nets(&Graph::new(board), 85, rated, budget)
}

/// Why a candidate has its value under a supposition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Supposed,
    /// It is false, because this rival is true.
    Rival(usize),
    /// It is true, as the last option of this constraint.
    LastOption(usize),
}

/// Dynamic chains, in which what one branch has ruled out counts in all the others.
fn nets(graph: &Graph, base: u8, rated: &mut Rated, budget: &mut Budget) -> Result<()> {
    let count = graph.candidates.len();
    let mut constraints_of = vec![Vec::new(); count];
    for (number, (_, options)) in graph.constraints.iter().enumerate() {
        options.iter().for_each(|&rank| constraints_of[usize::from(rank)].push(number));
    }
    for start in 0..count {
        let mut causes = vec![None; count];
        causes[start] = Some(Cause::Supposed);
        let (mut truths, mut next) = (vec![start], 0);
        'search: while let Some(&truth) = truths.get(next) {
            budget.spend(40)?;
            next += 1;
            for rival in graph.rivals(truth) {
                match causes[rival] {
                    None => causes[rival] = Some(Cause::Rival(truth)),
                    Some(Cause::Rival(_)) => continue,
                    Some(_) => {
                        let size = 1 + ancestors(graph, &causes, vec![truth, rival]);
                        rated.push((rating(base, size), graph.candidates[start]));
                        break 'search;
                    }
                }
                for &number in &constraints_of[rival] {
                    let options = graph.constraints[number].1.iter().map(|&rank| usize::from(rank));
                    let mut left =
                        options.filter(|&rank| !matches!(causes[rank], Some(Cause::Rival(_))));
                    if let (Some(last), None) = (left.next(), left.next())
                        && causes[last].is_none()
                    {
                        causes[last] = Some(Cause::LastOption(number));
                        truths.push(last);
                    }
                }
            }
        }
    }
    Ok(())
}

/// How many candidates the values of `ranks` rest on, themselves included.
fn ancestors(graph: &Graph, causes: &[Option<Cause>], mut ranks: Vec<usize>) -> usize {
    let mut is_counted = vec![false; causes.len()];
    while let Some(rank) = ranks.pop() {
        match causes[rank] {
            _ if std::mem::replace(&mut is_counted[rank], true) => {}
            Some(Cause::Rival(truth)) => ranks.push(truth),
            Some(Cause::LastOption(number)) => {
                ranks.extend(graph.constraints[number].1.iter().map(|&rank| usize::from(rank)));
            }
            Some(Cause::Supposed) | None => {}
        }
    }
    is_counted.iter().filter(|&&is_counted| is_counted).count()
}

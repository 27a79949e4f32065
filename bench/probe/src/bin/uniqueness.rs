//! Times the uniqueness check on a file of puzzles that each have one solution. Prints a line for
//! each contender: its name, and the median of its rounds in nanoseconds a puzzle.

use mots_engine::Budget;
use mots_engine::sudoku::simd::{self, Cells};
use std::{env, fs, hint::black_box, time::Instant};

const ROUNDS: usize = 15;

/// Checks every puzzle, and says how many have one solution.
type Round<'a> = Box<dyn Fn() -> usize + 'a>;

fn main() {
    let path = env::args().nth(1).expect("give the path of a file of puzzles");
    let text = fs::read_to_string(path).expect("the file should be readable");
    let puzzles: Vec<Cells> = text.lines().map(read_puzzle).collect();
    let contenders = [
        ("engine", engine(&puzzles)),
        #[cfg(feature = "peer")]
        ("crate", peer(&puzzles)),
    ];
    let mut times = vec![Vec::new(); contenders.len()];
    // They take turns, so that a noisy moment falls on both. The first round warms up.
    for _ in 0..=ROUNDS {
        for ((name, round), times) in contenders.iter().zip(&mut times) {
            let started = Instant::now();
            let unique = round();
            times.push(started.elapsed());
            assert_eq!(unique, puzzles.len(), "{name} should find every puzzle unique");
        }
    }
    for ((name, _), times) in contenders.iter().zip(&mut times) {
        times[1..].sort();
        println!("{name} {}", times[1 + ROUNDS / 2].as_nanos() / puzzles.len() as u128);
    }
}

fn read_puzzle(line: &str) -> Cells {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

fn engine(puzzles: &[Cells]) -> Round<'_> {
    let is_unique = |cells| simd::count(black_box(cells), 2, &mut Budget::unlimited()) == Ok(1);
    Box::new(move || puzzles.iter().filter(|&cells| is_unique(cells)).count())
}

#[cfg(feature = "peer")]
fn peer(puzzles: &[Cells]) -> Round<'_> {
    let read = |&cells| sudoku::Sudoku::from_bytes(cells).expect("a cell should be 0 to 9");
    let grids: Vec<_> = puzzles.iter().map(read).collect();
    Box::new(move || grids.iter().filter(|&&grid| black_box(grid).is_uniquely_solvable()).count())
}

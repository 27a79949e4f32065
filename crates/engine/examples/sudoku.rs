//! Makes a hard sudoku, prints it, and explains its first steps: `cargo run --example sudoku`.

use mots_engine::sudoku::{self, Level, Options, Symmetry};
use mots_engine::{Budget, Language, Result};

fn main() -> Result<()> {
    let options = Options {
        seed: 42,
        difficulty: Some(Level::Hard),
        symmetry: Symmetry::Rotational,
        ..Options::default()
    };
    let budget = &mut Budget::unlimited();
    let puzzle = sudoku::generate(&options, budget)?;
    println!("{}, rated {}", options.id(), sudoku::rate(&puzzle.grid, budget)?);
    for row in puzzle.grid.values().chunks(options.size.side()) {
        let cells: String =
            row.iter().map(|&value| b".123456789"[usize::from(value)] as char).collect();
        println!("{cells}");
    }
    for step in sudoku::explain(&puzzle.grid, Language::English, budget)?.steps.iter().take(3) {
        println!("{}", step.text);
    }
    Ok(())
}

//! Makes a word search, prints it, then solves it again from its letters alone.
//!
//! `cargo run -p mots-engine --example word_search`

use mots_engine::wordsearch::{Articles, Difficulty, Options, WordSearch, find_words};
use mots_engine::{Budget, Kind, Result};

fn main() -> Result<()> {
    let budget = &mut Budget::unlimited();
    let options = Options {
        difficulty: Some(Difficulty::Moyen),
        articles: Articles::List,
        seed: 42,
        ..Options::of(["le chat", "l’école", "un arc-en-ciel", "la forêt", "les étoiles"])
    };
    let puzzle = WordSearch::generate(&options, budget)?;
    assert!(WordSearch::validate(&puzzle, budget)?.is_valid());

    let result = puzzle.to_result();
    for row in &result.grid {
        println!("{}", row.join(" "));
    }
    let words: Vec<_> = result.word_list.iter().map(|entry| entry.word.as_str()).collect();
    for reading in find_words(&result.as_stored().grid, &words, budget)?.found {
        let (row, col, direction) = (reading.row, reading.col, reading.direction.name());
        println!("{}: row {row}, column {col}, {direction}", reading.word);
    }
    Ok(())
}

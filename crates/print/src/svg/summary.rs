//! What a screen reader says of a page.

use crate::labels::numbered;
use crate::{Entry, Puzzle, Side};
use mots_engine::Language;

pub struct Summary {
    pub title: String,
    pub description: String,
    pub language: Language,
}

impl Summary {
    /// Of the answers it gives only the mystery word, and that only on the key.
    pub fn of(entry: &Entry, side: Side) -> Self {
        let labels = entry.labels();
        let (colon, (rows, cols)) = (labels.colon, entry.puzzle.extent());
        let extent = format!("{}, {}", labels.rows.of(rows), labels.columns.of(cols));
        let description = match &entry.puzzle {
            Puzzle::Words(search) => {
                let words: Vec<_> = search.words.iter().map(|word| word.text).collect();
                let count = labels.words_to_find.of(words.len());
                let mystery = match (search.mystery_word, side) {
                    (None, _) => String::new(),
                    (Some(_), Side::Puzzle) => labels.mystery_rule.into(),
                    (Some(word), Side::Key) => format!("{}{colon}{word}.", labels.mystery_word),
                };
                let (kind, words) = (labels.word_search, words.join(", "));
                format!("{kind}{colon}{extent}. {count}{colon}{words}. {mystery}")
            }
            Puzzle::Sudoku(_) => {
                format!("Sudoku{colon}{extent}. {}", numbered(labels.sudoku_rule, rows))
            }
        };
        let title = match side {
            Side::Puzzle => entry.name().into(),
            Side::Key => format!("{} – {}", entry.name(), labels.key),
        };
        Self { title, description, language: entry.language }
    }
}

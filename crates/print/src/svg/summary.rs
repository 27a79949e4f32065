//! What a screen reader says of a page.

use crate::layout::{Layout, bank_words, instruction};
use crate::options::given;
use crate::{Entry, Side};
use mots_engine::Language;

pub struct Summary {
    pub title: String,
    pub description: String,
    pub language: Language,
}

impl Summary {
    pub fn of(layout: &Layout, entry: &Entry, side: Side) -> Self {
        let (canvas, drawing) = (layout.canvas(entry), &entry.drawing);
        let (labels, (rows, cols)) = (canvas.labels, drawing.extent());
        let words: Vec<_> = bank_words(&canvas, entry).iter().map(|word| word.0).collect();
        let bank = match words.join(", ") {
            words if words.is_empty() => words,
            words => format!("{}{}{words}.", labels.pupil.word_bank, labels.colon),
        };
        let description = format!(
            "{}{}{}, {}. {} {} {bank} {} {}",
            drawing.name(labels),
            labels.colon,
            labels.rows.of(rows),
            labels.columns.of(cols),
            if side == Side::Puzzle { instruction(&canvas, entry) } else { String::new() },
            drawing.describe(&canvas, side),
            given(&layout.options.footer).unwrap_or_default(),
            layout.url(entry).unwrap_or_default(),
        );
        let title = match side {
            Side::Puzzle => layout.name(entry).into(),
            Side::Key => format!("{} – {}", layout.name(entry), canvas.wording().solution),
        };
        Self { title, description, language: layout.language(entry) }
    }
}

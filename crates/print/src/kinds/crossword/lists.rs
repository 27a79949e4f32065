//! What is listed under a crossword: its clues, or its words by length.

use super::grid::row_name;
use super::{Crossword, Entry};
use crate::Side;
use crate::canvas::{Canvas, List, Marker};
use crate::kinds::letters::sort_key;
use crate::options::ListContent;
use crate::picture::Picture;
use crate::warning::WarningCode;
use mots_engine::Result;
use mots_engine::crossword::GridKind;
use mots_engine::{sort::CompactSort, text::graphemes};

pub struct Line {
    pub number: Option<String>,
    pub text: String,
    is_heading: bool,
    /// The word that `text` is, which the list shows in each script.
    word: Option<String>,
    picture: Option<Picture>,
}

fn heading(text: String) -> Line {
    Line { number: None, text, is_heading: true, word: None, picture: None }
}

pub fn lines(crossword: &Crossword, canvas: &Canvas, side: Side) -> Vec<Line> {
    match (crossword.content(canvas), side) {
        (ListContent::Words, _) => words_by_length(crossword, canvas),
        (ListContent::None, Side::Puzzle) => Vec::new(),
        _ => clues(crossword, canvas, side),
    }
}

pub fn list(crossword: &Crossword, canvas: &mut Canvas, side: Side) -> Result<List> {
    let content = crossword.content(canvas);
    if (content, side) == (ListContent::Clues, Side::Puzzle)
        && crossword.entries.iter().any(|it| it.clue.is_empty() && !crossword.is_pictured(it))
    {
        canvas.page.warnings.push(WarningCode::MissingClue);
    }
    let mut list = if content == ListContent::Words { List::default() } else { List::of_clues() };
    for line in lines(crossword, canvas, side) {
        let marker = match &line.number {
            Some(number) => Marker::Number(number),
            None if line.is_heading => Marker::Heading,
            None => Marker::Box,
        };
        match &line.word {
            Some(word) => list.add_word(canvas, marker, word)?,
            None => list.add(canvas, marker, &line.text)?,
        }
        list.illustrate(line.picture.as_ref());
    }
    Ok(list)
}

fn words_by_length(crossword: &Crossword, canvas: &Canvas) -> Vec<Line> {
    let mut entries: Vec<&Entry> = crossword.entries.iter().collect();
    entries.sort_compact(|entry| (entry.len, sort_key(&entry.answer)));
    let mut lines = Vec::new();
    for group in entries.chunk_by(|a, b| a.len == b.len) {
        lines.push(heading(canvas.labels.letters.of(group[0].len)));
        lines.extend(group.iter().map(|entry| {
            // A pupil counts the letters, and would count those of an article.
            let word = if canvas.is_for_pupil { &entry.noun } else { &entry.word };
            let text = canvas.in_list_case(word);
            // Beside its word, a picture that is a clue would give the answer.
            let picture = entry.picture.clone().filter(|_| !crossword.is_pictured(entry));
            Line { number: None, text, is_heading: false, word: Some(word.clone()), picture }
        }));
    }
    lines
}

/// The clues, or on a key the words. Mots croisés give those of a row or a column together.
fn clues(crossword: &Crossword, canvas: &Canvas, side: Side) -> Vec<Line> {
    let text = |entry: &&Entry| match side {
        Side::Puzzle if !entry.clue.is_empty() => entry.with_lengths(&entry.clue),
        Side::Puzzle => entry.with_lengths(&canvas.mixed(&graphemes(&entry.answer))),
        Side::Key => canvas.in_list_case(&entry.word),
    };
    let by_line = crossword.kind == GridKind::Crossword;
    let mut lines = Vec::new();
    for (is_across, name) in [(true, canvas.wording().across), (false, canvas.wording().down)] {
        let place = |entry: &Entry| match entry.first {
            _ if !by_line => (entry.number as usize, 0),
            (row, col) if is_across => (row, col),
            (row, col) => (col, row),
        };
        let is_listed = |it: &&Entry| it.is_across == is_across && !crossword.is_pictured(it);
        let mut entries: Vec<_> = crossword.entries.iter().filter(is_listed).collect();
        entries.sort_compact(|entry| place(entry));
        lines.extend(entries.first().map(|_| heading(name.into())));
        for group in entries.chunk_by(|a, b| place(a).0 == place(b).0) {
            let number = match place(group[0]).0 {
                row if by_line && is_across => row_name(row),
                number => (number + usize::from(by_line)).to_string(),
            };
            let text = group.iter().map(text).collect::<Vec<_>>().join(" – ");
            lines.push(Line {
                number: Some(format!("{number}.")),
                text,
                is_heading: false,
                word: None,
                picture: None,
            });
        }
    }
    lines
}

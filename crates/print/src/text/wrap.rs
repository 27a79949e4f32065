//! Breaks text into lines.

use super::{Run, Typesetter, Weight, clean};
use mots_engine::Result;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

/// Text that is measured once, so that many widths can be tried without shaping it again.
pub struct Paragraph {
    whole: Rc<Run>,
    pieces: Vec<Piece>,
}

/// What stays on one line. Lengths are in ems.
struct Piece {
    text: String,
    width: f32,
    space_after: f32,
}

impl Paragraph {
    /// Lines break after a space or a hyphen, and inside a word only if it is wider than `longest`.
    pub fn new(setter: &Typesetter, text: &str, weight: Weight, longest: f32) -> Result<Self> {
        let (whole, mut pieces) = (setter.set(text, weight)?, Vec::new());
        if whole.width > longest || whole.text.contains([' ', '-']) {
            let space = setter.set("\u{A0}", weight)?.width;
            for word in words(&bind_punctuation(&clean(text))) {
                let fits = setter.set(word, weight)?.width <= longest;
                for part in if fits { vec![word] } else { word.graphemes(true).collect() } {
                    pieces.push(Piece {
                        text: part.into(),
                        width: setter.set(part, weight)?.width,
                        space_after: if part.ends_with(' ') { space } else { 0.0 },
                    });
                }
            }
        }
        Ok(Self { whole, pieces })
    }

    pub fn weight(&self) -> Weight {
        self.whole.weight
    }

    /// The number of lines in `width` ems, and the width of the longest.
    pub fn measure(&self, width: f32) -> (usize, f32) {
        if self.is_one_line(width) {
            return (1, self.whole.width);
        }
        let (mut count, mut widest) = (0, 0.0_f32);
        self.break_lines(width, |_, used| (count, widest) = (count + 1, widest.max(used)));
        (count, widest)
    }

    /// The lines. Kerning may make one a little wider than it was measured.
    pub fn lines(&self, setter: &Typesetter, width: f32) -> Result<Vec<Rc<Run>>> {
        if self.is_one_line(width) {
            return Ok(vec![self.whole.clone()]);
        }
        let mut lines: Vec<String> = Vec::new();
        self.break_lines(width, |pieces, _| {
            lines.push(pieces.iter().map(|it| &*it.text).collect())
        });
        lines.iter().map(|line| setter.set(line, self.whole.weight)).collect()
    }

    /// The least width that takes no more lines than `width` does, so that centred lines are even.
    pub fn even_width(&self, mut width: f32) -> f32 {
        let (count, _) = self.measure(width);
        while count > 1 && width > 1.0 && self.measure(width * 0.95).0 == count {
            width *= 0.95;
        }
        width
    }

    fn is_one_line(&self, width: f32) -> bool {
        self.whole.width <= width || self.pieces.is_empty()
    }

    fn break_lines(&self, width: f32, mut visit: impl FnMut(&[Piece], f32)) {
        let (mut start, mut used, mut space) = (0, 0.0, 0.0);
        for (index, piece) in self.pieces.iter().enumerate() {
            if piece.width > 0.0 && used > 0.0 && used + space + piece.width > width {
                visit(&self.pieces[start..index], used);
                (start, used, space) = (index, 0.0, 0.0);
            }
            (used, space) = (used + space + piece.width, piece.space_after);
        }
        visit(&self.pieces[start..], used);
    }
}

/// `text`, cut after each space and hyphen, except within numbers such as (5, 2, 5) and (3-2-4).
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut start, mut end) = (Vec::new(), 0, 0);
    for part in text.split_inclusive([' ', '-']) {
        end += part.len();
        let before = part.strip_suffix(", ").or(part.strip_suffix('-'));
        if !(before.is_some_and(|it| it.ends_with(char::is_numeric))
            && text[end..].starts_with(char::is_numeric))
        {
            words.push(&text[start..end]);
            start = end;
        }
    }
    words
}

/// French sets a space before these signs, and no line may start with one.
fn bind_punctuation(text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for at in 1..characters.len().saturating_sub(1) {
        if characters[at] == ' '
            && (characters[at - 1] == '«' || ":;!?»–".contains(characters[at + 1]))
        {
            characters[at] = '\u{A0}';
        }
    }
    characters.into_iter().collect()
}

//! A page's drawing operators. PDF counts heights from the bottom, so they are flipped here.

use super::font::UsedFont;
use crate::geometry::{Path, Point, Segment};
use crate::look::Color;
use crate::page::{Gray, Mark, Page, Text, rounded};
use crate::text::{Glyph, Spend, Weight};
use mots_engine::Result;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Settings, Str, TextStr};

/// The outline that stands in for a missing bold weight, in ems.
const THICKENING: f32 = 0.035;

/// The name of the logo among a page's resources.
pub const LOGO: Name = Name(b"Logo");

pub fn draw(page: &Page, fonts: &mut [UsedFont], spend: Spend) -> Result<Vec<u8>> {
    let mut pen = Pen {
        content: Content::with_settings(Settings { pretty: false }),
        height: page.height,
        origin: (0.0, 0.0),
        style: None,
        rise: 0.0,
        narrowing: 1.0,
        codes: Vec::new(),
    };
    pen.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for mark in &page.marks {
        spend(15 * mark.path.0.len() as u32)?;
        pen.mark(mark);
    }
    for area in &page.logos {
        let place = [area.width, 0.0, 0.0, area.height, area.left, page.height - area.bottom()];
        pen.content.save_state().transform(place.map(rounded)).x_object(LOGO).restore_state();
    }
    pen.content.begin_text();
    for texts in page.texts.chunk_by(are_letters_of_a_row) {
        spend(15 + 5 * (texts.len() * texts[0].run.glyphs.len()) as u32)?;
        match texts {
            [text] => pen.write(text, fonts),
            letters => pen.write_row(letters, fonts),
        }
    }
    pen.content.end_text();
    Ok(pen.content.finish().into_vec())
}

/// Adds `path` to a drawing of this `height`.
pub fn trace(content: &mut Content, path: &Path, height: f32) {
    let flip = |(x, y): Point| (rounded(x), rounded(height - y));
    for &segment in &path.0 {
        match segment {
            Segment::Move(to) => content.move_to(flip(to).0, flip(to).1),
            Segment::Line(to) => content.line_to(flip(to).0, flip(to).1),
            Segment::Curve(first, second, to) => {
                let [(x1, y1), (x2, y2), (x, y)] = [first, second, to].map(flip);
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
}

fn are_letters_of_a_row(left: &Text, right: &Text) -> bool {
    let ([first], [second]) = (left.run.glyphs.as_slice(), right.run.glyphs.as_slice()) else {
        return false;
    };
    (first.is_plain && second.is_plain && first.face == second.face)
        && (left.at.1 == right.at.1 && left.size == right.size && left.gray == right.gray)
        && left.accent == right.accent
        && (left.narrowing == 1.0 && right.narrowing == 1.0)
        && left.run.weight == right.run.weight
}

#[derive(Clone, Copy, PartialEq)]
struct TextStyle {
    face: usize,
    size: f32,
    gray: Gray,
    accent: Option<Color>,
    is_thickened: bool,
}

/// Remembers the text state, so that a grid's letters repeat none of it.
struct Pen {
    content: Content,
    height: f32,
    origin: Point,
    style: Option<TextStyle>,
    rise: f32,
    narrowing: f32,
    /// The codes of the text being written. It is kept to save an allocation for each letter.
    codes: Vec<[u8; 2]>,
}

impl Pen {
    fn fill_with(&mut self, gray: Gray, accent: Option<Color>) {
        match accent.map(|color| color.tint(gray)) {
            Some([red, green, blue]) => self.content.set_fill_rgb(red, green, blue),
            None => self.content.set_fill_gray(gray),
        };
    }

    fn stroke_with(&mut self, width: f32, gray: Gray, accent: Option<Color>) {
        self.content.set_line_width(rounded(width));
        match accent.map(|color| color.tint(gray)) {
            Some([red, green, blue]) => self.content.set_stroke_rgb(red, green, blue),
            None => self.content.set_stroke_gray(gray),
        };
    }

    fn mark(&mut self, mark: &Mark) {
        let dash = mark.line.and_then(|line| line.dash);
        if let Some(gray) = mark.fill {
            self.fill_with(gray, mark.accent);
        }
        if let Some(line) = mark.line {
            self.stroke_with(line.width, line.gray, mark.accent);
        }
        if let Some(dash) = dash {
            self.content.set_dash_pattern([rounded(dash)], 0.0);
        }
        trace(&mut self.content, &mark.path, self.height);
        match (mark.fill, mark.line) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
        if dash.is_some() {
            self.content.set_dash_pattern([], 0.0);
        }
    }

    fn write(&mut self, text: &Text, fonts: &mut [UsedFont]) {
        let run = &text.run;
        let mut all_codes = std::mem::take(&mut self.codes);
        all_codes.clear();
        let mut reads_back = true;
        for glyph in &run.glyphs {
            let (code, is_faithful) = fonts[glyph.face].code(glyph, &run.text);
            all_codes.push(code);
            reads_back &= is_faithful;
        }
        // Readers reverse what they take from a right-to-left line, so it cannot be spelt out.
        // They would also take letters that are spaced out for words.
        let is_spaced = run.word_spacing > 0.0 && run.glyphs.len() > 1;
        let spells_out = (!reads_back || is_spaced) && !run.is_right_to_left;
        if spells_out {
            let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&run.text));
        }
        let mut codes = all_codes.as_slice();
        for glyphs in run.glyphs.chunk_by(|a, b| a.face == b.face && a.rise == b.rise) {
            let font = &fonts[glyphs[0].face];
            self.prepare(text, &glyphs[0], font);
            self.show(glyphs, &codes[..glyphs.len()], font);
            codes = &codes[glyphs.len()..];
        }
        if spells_out {
            self.content.end_marked_content();
        }
        self.codes = all_codes;
    }

    /// One operator for a whole row leaves less to write and to compress.
    fn write_row(&mut self, letters: &[Text], fonts: &mut [UsedFont]) {
        let first = &letters[0].run.glyphs[0];
        self.codes.clear();
        for Text { run, .. } in letters {
            let (code, true) = fonts[first.face].code(&run.glyphs[0], &run.text) else {
                return letters.iter().for_each(|letter| self.write(letter, fonts));
            };
            self.codes.push(code);
        }
        let font = &fonts[first.face];
        self.prepare(&letters[0], first, font);
        // Gaps are whole thousandths of an em. Each starts where the last one really ended.
        let (em, mut x) = (rounded(letters[0].size), self.origin.0);
        let mut operation = self.content.show_positioned();
        let mut items = operation.items();
        for (letter, code) in letters.iter().zip(&self.codes) {
            let glyph = &letter.run.glyphs[0];
            let gap = ((letter.left() + glyph.x * em - x) / em * 1e3).round();
            x += (gap / 1e3 + font.face.advance(glyph.id)) * em;
            if gap != 0.0 {
                items.adjust(-gap);
            }
            items.show(Str(code));
        }
    }

    /// Moves to `first`, and takes on its style.
    fn prepare(&mut self, text: &Text, first: &Glyph, font: &UsedFont) {
        let (size, gray, accent) = (rounded(text.size), text.gray, text.accent);
        let is_thickened = text.run.weight == Weight::Bold && font.face.weight != Weight::Bold;
        let style = TextStyle { face: first.face, size, gray, accent, is_thickened };
        let previous = self.style.replace(style);
        if previous != Some(style) {
            self.content.set_font(font.resource_name(), size);
            self.fill_with(gray, accent);
            if is_thickened {
                self.content.set_text_rendering_mode(TextRenderingMode::FillStroke);
                self.stroke_with(size * THICKENING, gray, accent);
            } else if previous.is_some_and(|style| style.is_thickened) {
                self.content.set_text_rendering_mode(TextRenderingMode::Fill);
            }
        }
        let rise = rounded(first.rise * size);
        if std::mem::replace(&mut self.rise, rise) != rise {
            self.content.set_rise(rise);
        }
        if std::mem::replace(&mut self.narrowing, text.narrowing) != text.narrowing {
            self.content.set_horizontal_scaling(rounded(100.0 * text.narrowing));
        }
        let to = (
            rounded(text.left() + first.x * size * text.narrowing),
            rounded(self.height - text.at.1),
        );
        self.content.next_line(rounded(to.0 - self.origin.0), rounded(to.1 - self.origin.1));
        self.origin = to;
    }

    fn show(&mut self, glyphs: &[Glyph], codes: &[[u8; 2]], font: &UsedFont) {
        if let [code] = codes {
            self.content.show(Str(code));
            return;
        }
        let mut operation = self.content.show_positioned();
        let mut items = operation.items();
        let mut shown = 0;
        for (index, pair) in glyphs.windows(2).enumerate() {
            let kerning = ((pair[0].x + font.face.advance(pair[0].id) - pair[1].x) * 1e3).round();
            if kerning != 0.0 {
                items.show(Str(codes[shown..=index].as_flattened())).adjust(kerning);
                shown = index + 1;
            }
        }
        items.show(Str(codes[shown..].as_flattened()));
        items.finish();
    }
}

//! Cuts a line by direction and by face, and shapes each piece.

use super::{Glyph, Run, Typesetter, Weight};
use harfrust::{Buffer, BufferFlags, Direction, Script};
use mots_engine::{Error, Reason, Result, error::quoted};
use std::ops::Range;
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

/// What spaced text adds to each letter and to each space, in ems, as WCAG's text spacing does.
const LETTER_SPACING: f32 = 0.12;
const WORD_SPACING: f32 = 0.16;
/// The strokes that lead into a cursive word and out of it take up most of a space.
const CURSIVE_WORD_SPACING: f32 = 0.25;

/// A part of a line that one face sets in one direction.
struct Piece {
    range: Range<usize>,
    face: usize,
    direction: Direction,
}

impl Typesetter<'_> {
    pub(super) fn shape(&self, text: String, weight: Weight) -> Result<Run> {
        let order = ParagraphBidiInfo::new(&text, None);
        let is_right_to_left = order.paragraph_level.is_rtl();
        let mut pieces = Vec::new();
        if !text.is_empty() {
            let (levels, ranges) = order.visual_runs(0..text.len());
            for range in ranges {
                let is_reversed = levels[range.start].is_rtl();
                pieces.extend(self.split_by_face(&text, range, is_reversed, weight));
            }
        }
        let word_spacing = if self.is_spaced { WORD_SPACING } else { 0.0 }
            + if weight == Weight::Cursive { CURSIVE_WORD_SPACING } else { 0.0 };
        let mut run =
            Run { text, weight, glyphs: Vec::new(), width: 0.0, is_right_to_left, word_spacing };
        for piece in pieces {
            self.append(&mut run, piece)?;
        }
        Ok(run)
    }

    /// The pieces of `range`, from left to right.
    fn split_by_face(
        &self,
        text: &str,
        range: Range<usize>,
        is_reversed: bool,
        weight: Weight,
    ) -> Vec<Piece> {
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut pieces: Vec<Piece> = Vec::new();
        for (offset, grapheme) in text[range.clone()].grapheme_indices(true) {
            let start = range.start + offset;
            let (end, face) = (start + grapheme.len(), self.face_for(grapheme, weight));
            match pieces.last_mut() {
                Some(piece) if piece.face == face => piece.range.end = end,
                _ => pieces.push(Piece { range: start..end, face, direction }),
            }
        }
        if is_reversed {
            pieces.reverse();
        }
        pieces
    }

    /// The first face that has all of `grapheme`. Failing that, the shaper may still build it.
    fn face_for(&self, grapheme: &str, weight: Weight) -> usize {
        let choices = &self.choices[weight as usize];
        let known = |face: usize| {
            grapheme.chars().take_while(|&c| self.faces[face].glyph_of(c).is_some()).count()
        };
        // Of several best faces `max_by_key` keeps the last, hence the reversal.
        choices.iter().copied().rev().max_by_key(|&face| known(face)).unwrap_or(0)
    }

    fn append(&self, run: &mut Run, piece: Piece) -> Result<()> {
        let face = &self.faces[piece.face];
        let mut buffer = Buffer::new();
        for (offset, character) in run.text[piece.range.clone()].char_indices() {
            buffer.push(character.into(), (piece.range.start + offset) as u32);
        }
        buffer.set_direction(piece.direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        // Digits and signs belong to no script, and fonts file their rules under Latin.
        if buffer.script().is_none_or(|script| script == Script::UNKNOWN) {
            buffer.set_script(Some(Script::LATIN));
        }
        // Letters that join cannot be spaced out.
        let is_apart =
            [Script::LATIN, Script::GREEK, Script::CYRILLIC].map(Some).contains(&buffer.script())
                && face.weight != Weight::Cursive;
        let spacing = if self.is_spaced && is_apart { LETTER_SPACING } else { 0.0 };
        let shaped = face.shape(buffer)?;
        let starts = shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let mut previous = None;
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.clone().filter(|&next| next > start).min().unwrap_or(piece.range.end);
            let cluster = &run.text[start..end];
            let id = u16::try_from(info.glyph_id).unwrap_or(0);
            if id == 0 {
                let lacking = cluster.chars().find(|&c| face.glyph_of(c).is_none());
                return Err(missing_glyph(lacking.unwrap_or('\u{FFFD}'), &run.text));
            }
            let is_plain = cluster.chars().map(|c| face.glyph_of(c)).eq([Some(id)]);
            // Half is on each side of a letter, so that a lone one stays centred. An accent adds none.
            let is_first = previous != Some(start);
            let before = if is_first { spacing / 2.0 } else { -spacing / 2.0 };
            let gap = if cluster.trim().is_empty() { spacing + run.word_spacing } else { spacing };
            run.glyphs.push(Glyph {
                face: piece.face,
                id,
                x: run.width + face.ems(place.x_offset) + before,
                rise: face.ems(place.y_offset),
                source: if is_first { start..end } else { end..end },
                is_plain: is_plain && place.y_offset == 0,
            });
            run.width += face.ems(place.x_advance) + if is_first { gap } else { 0.0 };
            previous = Some(start);
        }
        Ok(())
    }
}

fn missing_glyph(character: char, text: &str) -> Error {
    let shown = character.to_string();
    let place = if text == shown { String::new() } else { format!(" in {}", quoted(text)) };
    let message = format!(
        "The font has no {} (U+{:04X}){place}. Set the font option to a font that has it.",
        quoted(&shown),
        u32::from(character),
    );
    Error::new(Reason::Character, message).with("field", "font").with("character", &*shown)
}

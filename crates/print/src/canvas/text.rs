//! Titles, captions and other text that is not in a grid or a list.

use super::Canvas;
use crate::geometry::{Area, Path, Point};
use crate::page::{Align, BLACK};
use crate::text::{Paragraph, Run, Weight};
use mots_engine::Result;
use mots_engine::text::{Accents, grid_letters};
use std::{borrow::Cow, rc::Rc};

/// The height of a line of text, in ems. Its baseline is one em from its top.
pub const LEADING: f32 = 1.3;
/// The same for a reader with dyslexia.
pub const SPACED_LEADING: f32 = 1.5;

/// Lines of text, ready to draw.
pub struct Block {
    lines: Vec<Rc<Run>>,
    size: f32,
    leading: f32,
}

impl Block {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * self.leading
    }
}

impl Canvas<'_> {
    /// `text`, with plain letters for those that no font has and that a grid spells so: 1ᵉʳ is 1er.
    pub fn printable<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let is_lacking = |letter: char| {
            letter > 'ÿ' && self.setter.faces().iter().all(|face| face.glyph_of(letter).is_none())
        };
        if !text.contains(is_lacking) {
            return text.into();
        }
        let plain = |letter: char| {
            let typed = letter.to_string();
            let spelt = grid_letters(&typed, Accents::Keep).concat();
            match is_lacking(letter) && !spelt.is_empty() && spelt.is_ascii() {
                true if letter.is_lowercase() => spelt.to_lowercase(),
                true => spelt,
                false => typed,
            }
        };
        text.chars().map(plain).collect::<String>().into()
    }

    /// `text` in lines of about equal length. Blank text has none.
    pub fn block(&self, text: &str, weight: Weight, size: f32, width: f32) -> Result<Block> {
        self.wrapped(text, weight, size, width, Paragraph::even_width)
    }

    /// `text` in full lines.
    pub fn prose(&self, text: &str, weight: Weight, size: f32, width: f32) -> Result<Block> {
        self.wrapped(text, weight, size, width, |_, width| width)
    }

    fn wrapped(
        &self,
        text: &str,
        weight: Weight,
        size: f32,
        width: f32,
        narrow: fn(&Paragraph, f32) -> f32,
    ) -> Result<Block> {
        // Leaves room for what kerning adds to a line.
        let ems = width / size - 0.15;
        let text = &*self.printable(text);
        let whole = self.setter.set(text, weight)?;
        let lines = if whole.glyphs.is_empty() {
            Vec::new()
        } else if whole.width * size <= width {
            vec![whole]
        } else {
            let paragraph = Paragraph::new(self.setter, text, weight, ems)?;
            paragraph.lines(self.setter, narrow(&paragraph, ems))?
        };
        let leading = if self.setter.is_spaced { SPACED_LEADING } else { LEADING };
        Ok(Block { lines, size, leading })
    }

    /// Takes `block` off the top of `area`.
    pub fn draw_block(&mut self, area: &mut Area, block: &Block, align: Align) {
        let widest = block.lines.iter().fold(0.1_f32, |widest, line| widest.max(line.width));
        let size = block.size.min(area.width / widest);
        let x = match align {
            Align::Left => area.left,
            Align::Center => area.center(),
            Align::Right => area.right(),
        };
        for line in &block.lines {
            self.write(
                line.clone(),
                (x, area.take(block.size * block.leading) + block.size),
                align,
                size,
            );
        }
    }

    /// Takes a sentence to read. It is centred, but for a reader with dyslexia.
    pub fn sentence(&mut self, area: &mut Area, text: &str, size: f32) -> Result<()> {
        if !self.setter.is_spaced {
            return self.centered(area, text, Weight::Regular, size);
        }
        let block = self.prose(text, Weight::Regular, size, area.width)?;
        self.draw_block(area, &block, Align::Left);
        Ok(())
    }

    /// Takes centred text off the top of `area`.
    pub fn centered(
        &mut self,
        area: &mut Area,
        text: &str,
        weight: Weight,
        size: f32,
    ) -> Result<()> {
        let block = self.block(text, weight, size, area.width)?;
        self.draw_block(area, &block, Align::Center);
        Ok(())
    }

    /// Bold text of `size` at most, that shrinks to keep within `height` while it can still be read.
    pub fn fitted_title(
        &self,
        title: &str,
        mut size: f32,
        width: f32,
        height: f32,
    ) -> Result<Block> {
        let least = self.minimum_type();
        loop {
            let block = self.block(title, Weight::Bold, size, width)?;
            if block.height() <= height || size == least && block.lines.len() <= 4 || size < 3.0 {
                return Ok(block);
            }
            size = if size > least { least.max(size * 0.94) } else { size * 0.94 };
        }
    }

    /// Takes the page's title. A long one shrinks and wraps, so it takes little more room.
    pub fn title(&mut self, area: &mut Area, title: &str) -> Result<()> {
        let size = self.type_size(26.0);
        let block = self.fitted_title(title, size, area.width, size * 2.3)?;
        self.accented(|canvas| canvas.draw_block(area, &block, Align::Center));
        Ok(())
    }

    /// The size of the line under a title, and of instructions.
    pub fn note_size(&self) -> f32 {
        self.type_size(13.0)
    }

    /// Takes the line under the title, with an arrow for each of `steps` (down, right).
    pub fn note(&mut self, area: &mut Area, text: &str, steps: &[(isize, isize)]) -> Result<()> {
        const ARROW_PITCH: f32 = 1.2;
        const GAP: f32 = 0.5;
        let (size, run) = (self.note_size(), self.setter.set(text, Weight::Regular)?);
        let arrows_width = ARROW_PITCH * steps.len() as f32;
        let is_one_line = (run.width + GAP + arrows_width) * size <= area.width;
        if steps.is_empty() || !is_one_line {
            self.centered(area, text, Weight::Regular, size)?;
        }
        if steps.is_empty() {
            return Ok(());
        }
        let text_width = if is_one_line { run.width + GAP } else { 0.0 };
        let left = area.center() - (text_width + arrows_width) * size / 2.0;
        let baseline = area.take(size * LEADING) + size;
        let (level, mut arrows) =
            (baseline - size * self.setter.half_cap_height(), Path::default());
        for (index, &step) in steps.iter().enumerate() {
            let x = left + (text_width + ARROW_PITCH * (index as f32 + 0.5)) * size;
            arrow(&mut arrows, (x, level), step, size * 0.42);
        }
        self.stroke(arrows, size * 0.08, BLACK);
        if is_one_line {
            self.write(run, (left, baseline), Align::Left, size);
        }
        Ok(())
    }

    /// The width that [`Self::caption`] needs.
    pub fn caption_width(&self, (left, right): (&str, &str), size: f32) -> Result<f32> {
        let left = self.setter.set(left, Weight::Bold)?.width;
        Ok((left + 0.6 + self.setter.set(right, Weight::Regular)?.width) * size)
    }

    /// Takes a line with bold text on the left and plain text on the right.
    pub fn caption(&mut self, area: &mut Area, texts: (&str, &str), size: f32) -> Result<()> {
        let baseline = area.take(size * LEADING) + size;
        let size = size * (area.width / self.caption_width(texts, size)? + 1e-4).min(1.0);
        let left = self.setter.set(texts.0, Weight::Bold)?;
        let right = self.setter.set(texts.1, Weight::Regular)?;
        self.accented(|canvas| canvas.write(left, (area.left, baseline), Align::Left, size));
        self.write(right, (area.right(), baseline), Align::Right, size);
        Ok(())
    }
}

/// An arrow that reaches `reach` either side of `middle`.
fn arrow(path: &mut Path, middle: Point, (down, right): (isize, isize), reach: f32) {
    let unit = reach / ((down * down + right * right) as f32).sqrt();
    let (dx, dy) = (right as f32 * unit, down as f32 * unit);
    let at = |along: f32, across: f32| {
        (middle.0 + along * dx - across * dy, middle.1 + along * dy + across * dx)
    };
    path.line(at(-1.0, 0.0), at(1.0, 0.0));
    path.polyline([at(0.4, 0.55), at(1.0, 0.0), at(0.4, -0.55)]);
}

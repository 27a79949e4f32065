//! Embeds the glyphs that a document uses, with the map that makes its text selectable.

use super::File;
use crate::text::{Face, Glyph, Weight, fingerprint};
use mots_engine::Result;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use read_fonts::{FontRef, types::Tag};
use subsetter::GlyphRemapper;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// PDF measures glyphs in thousandths of an em.
const UNITS_PER_EM: f32 = 1000.0;

pub struct UsedFont<'a> {
    pub face: &'a Face<'a>,
    name: String,
    glyphs: GlyphRemapper,
    /// The text of each code, from 0 for the missing glyph.
    meanings: Vec<String>,
}

impl<'a> UsedFont<'a> {
    pub fn new((index, face): (usize, &'a Face<'a>)) -> Self {
        let meanings = vec![String::new()];
        Self { face, name: format!("F{index}"), glyphs: GlyphRemapper::new(), meanings }
    }

    pub fn resource_name(&self) -> Name<'_> {
        Name(self.name.as_bytes())
    }

    pub fn is_used(&self) -> bool {
        self.meanings.len() > 1
    }

    /// The code that draws `glyph` of `text`, and whether a reader gets that text back from it.
    pub fn code(&mut self, glyph: &Glyph, text: &str) -> ([u8; 2], bool) {
        let code = self.glyphs.remap(glyph.id);
        if usize::from(code) == self.meanings.len() {
            self.meanings.push(String::new());
        }
        let source = &text[glyph.source.clone()];
        let source = if source == "\u{A0}" { " " } else { source };
        let meaning = &mut self.meanings[usize::from(code)];
        if meaning.is_empty() {
            meaning.push_str(source);
        }
        (code.to_be_bytes(), !source.is_empty() && meaning == source)
    }

    pub fn embed(&self, file: &mut File) -> Result<Ref> {
        let subset = self.face.subset(&self.glyphs)?;
        let name = format!("{}+{}", subset_tag(&subset), self.face.name());
        let name = Name(name.as_bytes());
        let descriptor = self.describe(file, name, &subset)?;
        let to_unicode = file.stream(&self.unicode_map(), |_| {})?;
        let (outer, inner) = (file.reserve(), file.reserve());
        (file.pdf.type0_font(outer))
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(inner)
            .to_unicode(to_unicode);
        let mut font = file.pdf.cid_font(inner);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if self.face.is_postscript() {
            font.subtype(CidFontType::Type0);
        } else {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self.glyphs.remapped_gids().map(|id| units(self.face.advance(id)));
        font.widths().consecutive(0, widths);
        font.finish();
        Ok(outer)
    }

    fn describe(&self, file: &mut File, name: Name, subset: &[u8]) -> Result<Ref> {
        let face = self.face;
        // PDF takes PostScript outlines bare, without the tables around them.
        let bare = FontRef::new(subset).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let program = file.stream(bare.map_or(subset, |table| table.as_bytes()), |stream| {
            match bare {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), subset.len() as i32),
            };
        })?;
        let id = file.reserve();
        let [left, bottom, right, top] = face.bounds.map(units);
        let mut descriptor = file.pdf.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(units(face.ascent))
            .descent(units(face.descent))
            .cap_height(units(face.cap_height))
            .stem_v(if face.weight == Weight::Bold { 150.0 } else { 80.0 });
        match bare {
            Some(_) => descriptor.font_file3(program),
            None => descriptor.font_file2(program),
        };
        Ok(id)
    }

    fn unicode_map(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, meaning) in self.meanings.iter().enumerate() {
            if !meaning.is_empty() {
                map.pair_with_multiple(code as u16, meaning.chars());
            }
        }
        map.finish().into_vec()
    }
}

fn units(ems: f32) -> f32 {
    crate::page::rounded(ems * UNITS_PER_EM)
}

/// Six capitals that tell this subset from others, should two documents be merged.
fn subset_tag(subset: &[u8]) -> String {
    let bytes = fingerprint(subset).to_be_bytes();
    bytes[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}

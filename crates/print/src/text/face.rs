//! One font file.

use super::Weight;
use harfrust::{Buffer, Feature, Font, ShapeOptions, ShapePlan, ShaperFont, Tag};
use mots_engine::{Error, Result};
use read_fonts::tables::head::MacStyle;
use read_fonts::{FontRef, TableProvider, tables::cmap::Cmap, tables::hmtx::Hmtx, types::NameId};
use std::cell::RefCell;
use subsetter::GlyphRemapper;

pub struct Face<'a> {
    pub font: FontRef<'a>,
    /// The rank of its family among those that are tried.
    pub family: usize,
    pub weight: Weight,
    /// In ems, like every length here.
    pub cap_height: f32,
    pub ascent: f32,
    pub descent: f32,
    /// Left, bottom, right and top.
    pub bounds: [f32; 4],
    file: &'a [u8],
    units_per_em: f32,
    characters: Cmap<'a>,
    metrics: Hmtx<'a>,
    shaper: Font,
    plans: RefCell<Vec<ShapePlan>>,
}

impl<'a> Face<'a> {
    /// Reads a TrueType or OpenType file, or the first font of a collection.
    pub fn read(file: &'a [u8], family: usize, weight: Weight) -> Result<Self> {
        if file.starts_with(b"wOF") {
            return Err(Error::invalid_option("font", "is a WOFF file. Use its TTF or OTF form."));
        }
        Self::parse(file, family, weight).ok_or_else(unreadable)
    }

    fn parse(file: &'a [u8], family: usize, weight: Weight) -> Option<Self> {
        let font = FontRef::from_index(file, 0).ok()?;
        let (head, lines) = (font.head().ok()?, font.hhea().ok()?);
        let has_outlines = [b"glyf", b"CFF "].iter().any(|tag| has_table(&font, tag));
        if !has_outlines || head.units_per_em() < 16 {
            return None;
        }
        let units_per_em = f32::from(head.units_per_em());
        let ems = |units: i16| f32::from(units) / units_per_em;
        let cap_height = font.os2().ok().and_then(|os2| os2.s_cap_height()).map(ems);
        Some(Self {
            family,
            weight,
            cap_height: cap_height.filter(|height| (0.5..0.9).contains(height)).unwrap_or(0.72),
            ascent: ems(lines.ascender().to_i16()),
            descent: ems(lines.descender().to_i16()),
            bounds: [head.x_min(), head.y_min(), head.x_max(), head.y_max()].map(ems),
            file,
            units_per_em,
            characters: font.cmap().ok()?,
            metrics: font.hmtx().ok()?,
            shaper: Font::new(file.to_vec(), 0)?,
            plans: RefCell::default(),
            font,
        })
    }

    /// Whether its outlines are PostScript, and not TrueType.
    pub fn is_postscript(&self) -> bool {
        !has_table(&self.font, b"glyf")
    }

    pub fn is_italic(&self) -> bool {
        self.font.head().is_ok_and(|head| head.mac_style().contains(MacStyle::ITALIC))
    }

    /// Its PostScript name, in the characters that PDF allows there.
    pub fn name(&self) -> String {
        let recorded = self.font.name().ok().and_then(|names| {
            let mut records = names.name_record().iter();
            let record = records.find(|record| record.name_id() == NameId::POSTSCRIPT_NAME)?;
            let characters = record.string(names.string_data()).ok()?.chars();
            Some(characters.filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(63).collect())
        });
        recorded.unwrap_or_else(|| "Font".into())
    }

    pub fn glyph_of(&self, character: char) -> Option<u16> {
        let id = self.characters.map_codepoint(character)?.to_u32();
        u16::try_from(id).ok().filter(|&id| id != 0)
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.metrics.advance(glyph.into()).unwrap_or(0).into())
    }

    pub fn ems(&self, units: i32) -> f32 {
        units as f32 / self.units_per_em
    }

    /// The font with only `glyphs`, renumbered, and with no character map.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Result<Vec<u8>> {
        subsetter::subset(self.file, 0, glyphs).map_err(|_| unreadable())
    }

    pub(super) fn shape(&self, mut buffer: Buffer) -> Result<Buffer> {
        // A child who looks for F then I in the grid should see two letters in the list.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let (direction, script) = (buffer.direction(), buffer.script());
        let mut plans = self.plans.borrow_mut();
        let suits = |plan: &ShapePlan| plan.direction() == direction && plan.script() == script;
        let index = plans.iter().position(suits).unwrap_or_else(|| {
            plans.push(ShapePlan::new(&self.shaper, direction, script, None, &features));
            plans.len() - 1
        });
        let options = ShapeOptions::new().plan(Some(&plans[index])).features(&features);
        let shaped = harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options);
        shaped.map(|()| buffer).map_err(|_| unreadable())
    }
}

fn has_table(font: &FontRef, tag: &[u8; 4]) -> bool {
    font.table_data(Tag::new(tag)).is_some()
}

fn unreadable() -> Error {
    Error::invalid_option("font", "cannot be read. Use the bytes of a whole TTF, OTF or TTC file.")
}

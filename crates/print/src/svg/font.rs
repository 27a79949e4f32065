//! Fonts for browsers. `subsetter` makes fonts for PDF, which lack the character map and the
//! `OS/2` table that a browser demands, so those are put back here.

use super::css_weight;
use crate::page::Page;
use crate::text::{Face, Typesetter, Weight, fingerprint};
use base64::{Engine, engine::general_purpose::STANDARD};
use mots_engine::Result;
use mots_engine::sort::tree_of;
use read_fonts::{FontRef, types::Tag};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

type Tables<'a> = BTreeMap<Tag, &'a [u8]>;

/// The fonts of a page.
#[derive(Default)]
pub struct Embedded {
    /// The `@font-face` rules.
    pub rules: String,
    /// The start of a `font-family` list, and what goes before it for cursive text.
    pub families: String,
    pub cursive: String,
}

pub fn embed(page: &Page, setter: &Typesetter) -> Result<Embedded> {
    let mut files = Vec::new();
    for (index, face) in setter.faces().iter().enumerate() {
        files.extend(file_for(page, index, face)?.map(|file| (face, file)));
    }
    // An HTML page shares its font names among all its SVGs, and each has other glyphs.
    let id = files.iter().fold(0_u64, |id, (_, file)| id.rotate_left(1) ^ fingerprint(file));
    let mut fonts = Embedded::default();
    for (face, file) in files {
        let family = format!("mots-{id:x}-{}", face.family);
        fonts.rules += &format!(
            "@font-face{{font-family:{family};font-weight:{};src:url(data:font/sfnt;base64,{})}}\n",
            css_weight(face.weight),
            STANDARD.encode(file),
        );
        let is_cursive = face.weight == Weight::Cursive;
        let families = if is_cursive { &mut fonts.cursive } else { &mut fonts.families };
        if !families.contains(&family) {
            *families += &format!("{family}, ");
        }
    }
    Ok(fonts)
}

/// The part of a face that the page needs, if any. Joined or combined letters need all of it.
fn file_for(page: &Page, index: usize, face: &Face) -> Result<Option<Vec<u8>>> {
    let mut glyphs = GlyphRemapper::new();
    let mut codes = BTreeMap::new();
    for run in page.texts.iter().map(|text| &text.run) {
        for glyph in run.glyphs.iter().filter(|glyph| glyph.face == index) {
            match run.text[glyph.source.clone()].chars().next() {
                Some(character) if glyph.is_plain => {
                    codes.insert(character, glyphs.remap(glyph.id))
                }
                _ => return Ok(Some(assemble(face, &tables_of(&face.font)))),
            };
        }
    }
    if codes.is_empty() {
        return Ok(None);
    }
    let (subset, map) = (face.subset(&glyphs)?, character_map(&codes));
    let mut tables = FontRef::new(&subset).map(|font| tables_of(&font)).unwrap_or_default();
    tables.insert(Tag::new(b"cmap"), &map);
    let os2 = Tag::new(b"OS/2");
    tables.extend(face.font.table_data(os2).map(|table| (os2, table.as_bytes())));
    Ok(Some(assemble(face, &tables)))
}

fn tables_of<'a>(font: &FontRef<'a>) -> Tables<'a> {
    let tags = font.table_directory().table_records().iter().map(|record| record.tag());
    tree_of(tags.filter_map(|tag| Some((tag, font.table_data(tag)?.as_bytes()))))
}

/// A `cmap` table with one subtable: Windows, full Unicode, format 12.
fn character_map(codes: &BTreeMap<char, u16>) -> Vec<u8> {
    let count = codes.len() as u32;
    let header = [1, 3 << 16 | 10, 12, 12 << 16, 16 + 12 * count, 0, count];
    let groups = codes.iter().flat_map(|(&c, &code)| [c.into(), c.into(), code.into()]);
    header.into_iter().chain(groups).flat_map(u32::to_be_bytes).collect()
}

/// A font file: a directory, then each table, padded to four bytes.
fn assemble(face: &Face, tables: &Tables) -> Vec<u8> {
    const RECORD_BYTES: usize = 16;
    let mut file = if face.is_postscript() { b"OTTO".to_vec() } else { vec![0, 1, 0, 0] };
    let (count, depth) = (tables.len(), tables.len().max(1).ilog2() as usize);
    let searched = RECORD_BYTES << depth;
    let header = [count, searched, depth, (count * RECORD_BYTES).saturating_sub(searched)];
    file.extend(header.into_iter().flat_map(|field| (field as u16).to_be_bytes()));
    let body_start = file.len() + count * RECORD_BYTES;
    let mut body = Vec::new();
    for (tag, table) in tables {
        let start = body.len();
        body.extend_from_slice(table);
        body.resize(body.len().next_multiple_of(4), 0);
        let words = body[start..].as_chunks().0.iter().map(|&word| u32::from_be_bytes(word));
        let record =
            [words.fold(0, u32::wrapping_add), (body_start + start) as u32, table.len() as u32];
        file.extend(tag.to_be_bytes());
        file.extend(record.into_iter().flat_map(u32::to_be_bytes));
    }
    file.extend(body);
    file
}

//! Turns strings into positioned glyphs, in the caller's font first and the built-in one next.

mod face;
mod shape;
mod wrap;

pub use face::Face;
pub use wrap::Paragraph;

use crate::MAX_FONT_BYTES;
use mots_engine::{Error, Result, sort::CompactSort};
use std::{cell::RefCell, collections::HashMap, ops::Range, rc::Rc};
use unicode_normalization::UnicodeNormalization;

/// The files of one typeface.
#[derive(Clone, Copy)]
pub struct Family<'a> {
    /// The regular weight.
    pub regular: &'a [u8],
    /// The bold weight. Without it, the regular one is thickened.
    pub bold: Option<&'a [u8]>,
}

/// The typefaces of a document.
#[derive(Clone, Copy)]
pub struct Fonts<'a> {
    /// Serves every character that `custom` lacks.
    pub built_in: Family<'a>,
    /// The `font` option.
    pub custom: Option<Family<'a>>,
    /// For the pages whose script is cursive.
    pub cursive: Option<&'a [u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
    /// The one weight of the cursive typeface.
    Cursive,
}

impl Weight {
    pub fn bold_if(is_bold: bool) -> Self {
        if is_bold { Self::Bold } else { Self::Regular }
    }
}

/// Accounts for work, in tens of nanoseconds, and fails when the call must end.
pub type Spend<'a> = &'a dyn Fn(u32) -> Result<()>;

/// One line of shaped text. Its lengths are in ems.
pub struct Run {
    pub text: String,
    pub weight: Weight,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub is_right_to_left: bool,
    /// What is added to each space, if its letters are spaced out or joined.
    pub word_spacing: f32,
}

pub struct Glyph {
    /// An index into [`Typesetter::faces`].
    pub face: usize,
    pub id: u16,
    pub x: f32,
    /// The height above the baseline.
    pub rise: f32,
    /// The part of the run's text that it stands for. Empty after the first glyph of a cluster.
    pub source: Range<usize>,
    /// Whether the font maps one character straight to this glyph, in this place.
    pub is_plain: bool,
}

/// Shapes each distinct string once. Every part of a layout sets text, so it spends the budget too.
pub struct Typesetter<'a> {
    faces: Vec<Face<'a>>,
    /// For each weight, the faces to try in turn.
    choices: [Vec<usize>; 3],
    shaped: [RefCell<HashMap<String, Rc<Run>>>; 3],
    /// Whether letters, words and lines are further apart, for a reader with dyslexia.
    pub is_spaced: bool,
    pub spend: Spend<'a>,
}

impl<'a> Typesetter<'a> {
    /// The same fonts give the same faces, spaced or not, so one writer takes the runs of both.
    pub fn new(fonts: Fonts<'a>, is_spaced: bool, spend: Spend<'a>) -> Result<Self> {
        let mut faces = Vec::new();
        let mut choices: [Vec<usize>; 3] = Default::default();
        for (rank, family) in fonts.custom.into_iter().chain([fonts.built_in]).enumerate() {
            for (field, file) in [("font", Some(family.regular)), ("boldFont", family.bold)] {
                if let Some(file) = file.filter(|file| file.len() > MAX_FONT_BYTES) {
                    return Err(Error::over_limit(field, file.len(), MAX_FONT_BYTES, "bytes"));
                }
            }
            choices[Weight::Regular as usize].push(faces.len());
            faces.push(Face::read(family.regular, rank, Weight::Regular)?);
            if let Some(bold) = family.bold {
                faces.push(Face::read(bold, rank, Weight::Bold)?);
            }
            choices[Weight::Bold as usize].push(faces.len() - 1);
        }
        for choices in choices.iter_mut().filter(|_| is_spaced) {
            choices.sort_compact(|&face| faces[face].is_italic());
        }
        if let Some(file) = fonts.cursive {
            choices[Weight::Cursive as usize].push(faces.len());
            faces.push(Face::read(file, faces.len(), Weight::Cursive)?);
        }
        let [regular, _, cursive] = &mut choices;
        cursive.extend_from_slice(regular);
        Ok(Self { faces, choices, shaped: Default::default(), is_spaced, spend })
    }

    pub fn spend(&self, work: u32) -> Result<()> {
        (self.spend)(work)
    }

    pub fn faces(&self) -> &[Face<'a>] {
        &self.faces
    }

    /// `text` on one line. Fails on a character that no face has.
    pub fn set(&self, text: &str, weight: Weight) -> Result<Rc<Run>> {
        let mut shaped = self.shaped[weight as usize].borrow_mut();
        if let Some(run) = shaped.get(text) {
            self.spend(20)?;
            return Ok(run.clone());
        }
        self.spend(200 + 50 * text.len() as u32)?;
        let run = Rc::new(self.shape(clean(text), weight)?);
        shaped.insert(text.to_owned(), run.clone());
        Ok(run)
    }

    /// How far below the middle of a cell the baseline of a centred capital lies, in ems.
    pub fn half_cap_height(&self) -> f32 {
        self.faces[0].cap_height / 2.0
    }
}

/// `text` as one line in NFC, with the spaces and hyphens that every font has.
pub fn clean(text: &str) -> String {
    let plain: String = (text.nfc())
        .map(|character| match character {
            '\u{A0}' | '\u{2007}' | '\u{202F}' => '\u{A0}',
            '\u{2010}' | '\u{2011}' => '-',
            '\u{2BC}' => '’',
            _ if character.is_whitespace() || character.is_control() => ' ',
            _ => character,
        })
        .collect();
    plain.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// FNV-1a, to name a subset of a font after its contents.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}

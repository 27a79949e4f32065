//! The choices that hold for a whole document.

/// A sheet size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 6 × 9 inches, the usual size of a paperback.
    SixByNine,
}

impl Paper {
    /// Every size.
    pub const ALL: [Self; 3] = [Self::A4, Self::Letter, Self::SixByNine];

    /// The name in the `paper` option.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::SixByNine => "6x9",
        }
    }

    /// The width and height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::SixByNine => (432.0, 648.0),
        }
    }

    /// The blank edge, in points: 15 mm, or half an inch.
    pub(crate) fn margin(self) -> f32 {
        if self == Self::SixByNine { 36.0 } else { 42.52 }
    }

    /// How much smaller than on A4 headings and gaps are.
    pub(crate) fn scale(self) -> f32 {
        if self == Self::SixByNine { 0.84 } else { 1.0 }
    }
}

/// How every page looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The sheet size.
    pub paper: Paper,
    /// Whether a worksheet asks for a name and a date.
    pub name_line: bool,
    /// Whether a key shows the letters that belong to no word.
    pub key_filler: bool,
    /// Whether words are listed in capitals.
    pub uppercase: bool,
}

/// A side of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The page to solve.
    Puzzle,
    /// The answer key.
    Key,
}

/// Where the answer keys of several worksheets go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPlace {
    /// Each after its puzzle.
    Next,
    /// All after the last puzzle.
    End,
    /// They are left out.
    Nowhere,
}

/// What a book adds to a [`Style`].
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    /// With a title, the book opens with a title page and the rules.
    pub title: Option<&'a str>,
    /// The most sudoku on a page: 1, 2, 4 or 6.
    pub sudoku_per_page: usize,
    /// The margin on the side of the spine, in points.
    pub inside_margin: Option<f32>,
}

//! Reads the requests that `js/wordsearch/pack` packs as bytes. Their layouts share these parts:
//!
//! ```text
//! count = two bytes, the high one first
//! text  = ABSENT_TEXT | LISTED_WORD | count UTF-8
//! ```

mod options;
mod puzzle;

pub use options::{VALUE_TAGS, read_options};
pub use puzzle::read_puzzle;

use mots_engine::{Code, Error};

/// In place of a text: there is none.
pub const ABSENT_TEXT: u8 = 255;
/// In place of a text: it is the word of `wordList` at the same position.
pub const LISTED_WORD: u8 = 254;

/// What is left to read. Each method gives `None` if the bytes break the layout.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    fn text(&mut self, listed: Option<&'a str>) -> Option<Option<&'a str>> {
        match self.byte()? as u8 {
            ABSENT_TEXT => Some(None),
            LISTED_WORD => Some(listed),
            high => {
                let length = usize::from(high) << 8 | self.byte()?;
                str::from_utf8(self.take(length)?).ok().map(Some)
            }
        }
    }

    #[inline]
    fn byte(&mut self) -> Option<usize> {
        self.0.split_off_first().map(|&byte| byte.into())
    }

    #[inline]
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    #[inline]
    fn count(&mut self) -> Option<usize> {
        Some(self.byte()? << 8 | self.byte()?)
    }
}

#[cold]
fn unreadable() -> Error {
    Error::new(Code::Internal, "The packed request cannot be read.")
}

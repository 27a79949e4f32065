//! Reads the options that `js/wordsearch/pack/options.ts` packed. They become the tree that their
//! JSON would give, so that one reader checks both. The layout, in bytes:
//!
//! ```text
//! options = length (name value)×length       a name is its position in OPTION_NAMES
//! value   = FLAG 0|1 | WHOLE count count | TEXT text | TEXTS count text×count
//!         | DIRECTIONS length direction×length
//! ```

use super::{Reader, unreadable};
use crate::{Json, wordsearch::OPTION_NAMES};
use mots_engine::{Result, wordsearch::Direction};

const FLAG: usize = 0;
const WHOLE: usize = 1;
const TEXT: usize = 2;
const TEXTS: usize = 3;
const DIRECTIONS: usize = 4;

/// The byte that starts each kind of value.
pub const VALUE_TAGS: [(&str, usize); 5] = [
    ("flag", FLAG),
    ("whole", WHOLE),
    ("text", TEXT),
    ("texts", TEXTS),
    ("directions", DIRECTIONS),
];

pub fn read_options(data: &[u8]) -> Result<Json<'_>> {
    Reader(data).options().ok_or_else(unreadable)
}

impl<'a> Reader<'a> {
    fn options(&mut self) -> Option<Json<'a>> {
        let count = self.byte()?;
        let mut members = Vec::with_capacity(count);
        for _ in 0..count {
            members.push(((*OPTION_NAMES.get(self.byte()?)?).into(), self.value()?));
        }
        Some(Json::Object(members))
    }

    fn value(&mut self) -> Option<Json<'a>> {
        let (tag, count) = match self.byte()? {
            FLAG => return Some(Json::Bool(self.byte()? == 1)),
            WHOLE => return Some(Json::Number((self.count()? << 16 | self.count()?) as f64)),
            TEXT => return Some(Json::Text(self.text(None)??.into())),
            TEXTS => (TEXTS, self.count()?),
            DIRECTIONS => (DIRECTIONS, self.byte()?),
            _ => return None,
        };
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            let text = match tag {
                TEXTS => self.text(None)??,
                _ => Direction::ALL.get(self.byte()?)?.name(),
            };
            items.push(Json::Text(text.into()));
        }
        Some(Json::List(items))
    }
}

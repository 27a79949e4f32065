//! From words as people type them to letters as a grid holds them.

mod letters;
mod list;
mod spelling;
mod unicode;

pub use letters::{Letter, Letters};
pub use list::{Entry, Source, WordList};
pub use spelling::{Speller, grid_letters, is_latin, spell_each};
pub use unicode::nfc;

//! From words as people type them to letters as a grid holds them.

mod entry;
mod letters;
mod spelling;
mod unicode;

pub use entry::{MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, WordEntry, check_text};
pub use letters::{Letter, Letters};
pub use spelling::{Accents, Speller, display_form, grid_letters, is_latin, spell_each};
pub use unicode::nfc;

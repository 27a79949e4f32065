//! From words as people type them to letters as a grid holds them.

mod accents;
mod articles;
mod entry;
mod letters;
mod mixed;
mod plain;
mod secrecy;
mod spelling;
mod unicode;

pub use accents::{Accents, plain_forms};
pub use articles::Articles;
pub(crate) use articles::after_article;
pub use entry::{MAX_CLUE_CHARACTERS, MAX_WORD_CHARACTERS, WordEntry, check_text};
pub use letters::{Letter, Letters};
pub use mixed::mixed_letters;
pub(crate) use plain::{plain, plain_words};
pub use secrecy::holds_answer;
pub(crate) use secrecy::{check_mystery_clue, repeated_mystery, tells_mystery};
pub use spelling::{Speller, display_form, grid_letters, spell_each};
pub use unicode::{capitals, graphemes, is_latin, nfc};

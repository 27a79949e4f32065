//! Text reduced to its letters, to compare words however they are typed.

use super::{Accents, grid_letters};
use crate::Language;

/// `text` in unaccented capitals, without anything that is no letter.
pub fn plain(text: &str) -> String {
    if let Some(letters) = plain_french(text) {
        return letters;
    }
    grid_letters(text, Accents::Simplify(Language::French)).concat()
}

/// The same for a text with only the commonest accents. A lexicon has tens of thousands of those.
fn plain_french(text: &str) -> Option<String> {
    let mut letters = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            'é' | 'è' | 'ê' | 'É' => letters.push('E'),
            'à' | 'â' | 'À' => letters.push('A'),
            'î' | 'ï' => letters.push('I'),
            'ô' => letters.push('O'),
            'û' => letters.push('U'),
            'ç' => letters.push('C'),
            _ if character.is_ascii_alphabetic() => letters.push(character.to_ascii_uppercase()),
            _ if character.is_ascii() => {}
            _ => return None,
        }
    }
    Some(letters)
}

/// The words of a text, each made [`plain`].
pub fn plain_words(text: &str) -> Vec<String> {
    let is_break = |c: char| {
        c.is_whitespace() || c.is_ascii_punctuation() || matches!(c, '\u{2010}'..='\u{2027}' | 'ʼ')
    };
    let mut words = Vec::new();
    for word in text.split(is_break).map(plain) {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

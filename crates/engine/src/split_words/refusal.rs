//! Says why a list gives no puzzle, word by word.

use super::cuts::Cut;
use super::syllables::{boundaries, cuts, is_vowel};
use crate::crossword::words::{MOST_NAMED, Word, WordList, spellings};
use crate::text::plain;
use crate::{Error, Language, Reason, error::named};

/// Each cause, and what a message says of its words.
const CAUSES: [(&str, &str); 6] = [
    ("syllables", "cannot be cut, having one syllable"),
    ("short-part", "would have a part of one letter"),
    ("shared-letter", "cannot be cut at an X, a Y or CK, whose sound belongs to both syllables"),
    ("vowels", "could only be cut between two vowels, which are never parted"),
    ("letters", "cannot be cut, having a letter that is not from A to Z"),
    ("rude", "would show a rude word once cut"),
];

/// Whether two vowels that meet in a French word are clearly two syllables, as in Noël or prier.
fn has_hiatus(spelling: &str) -> bool {
    const APART: &str = "ë ï éa éo éi aé oé oè ué ay aos oasi boa uer ouet rier ruel";
    let word = spelling.to_lowercase().replace("qu", "k").replace("gu", "g");
    // An I is a syllable of its own after a consonant and an L, as in plier and client.
    APART.split(' ').any(|it| word.contains(it)) || word.find("lie").is_some_and(|at| at > 0)
}

/// Why a word was not cut.
fn cause(spelling: &str, language: Language) -> &'static str {
    let letters = plain(spelling);
    let bytes = letters.as_bytes();
    let is_shared = |it: &[u8]| is_vowel(it[0]) && b"XY".contains(&it[1]) && is_vowel(it[2]);
    let is_after_ck = |it: &[u8]| it.starts_with(b"CK") && is_vowel(it[2]);
    let vowels = bytes.iter().filter(|&&it| is_vowel(it)).count();
    match () {
        () if !letters.is_ascii() => "letters",
        () if !cuts(spelling).is_empty() => "rude",
        () if bytes.windows(3).any(|it| is_shared(it) || is_after_ck(it)) => "shared-letter",
        () if !boundaries(spelling).is_empty() => "short-part",
        () if language == Language::French && has_hiatus(spelling) => "vowels",
        // The syllables of other languages are not known, and this is true either way.
        () if language != Language::French && vowels > 1 => "vowels",
        () => "syllables",
    }
}

/// The error for a list of which only `cuts` could be made.
pub fn too_few(list: &WordList, cuts: &[Cut], needed: usize, language: Language) -> Error {
    let is_left_out = |word: &&Word| cuts.iter().all(|cut| cut.word.position != word.position);
    let left_out: Vec<_> = list.words.iter().filter(is_left_out).collect();
    let causes: Vec<_> = left_out.iter().map(|word| cause(&word.spelling, language)).collect();
    let mut message = format!("{needed} pairs are needed, but the words give {}. ", cuts.len());
    for (name, problem) in CAUSES {
        let words = left_out.iter().zip(&causes).filter(|(_, cause)| **cause == name);
        let words: Vec<_> = words.map(|(word, _)| word.spelling.clone()).collect();
        if !words.is_empty() {
            let is_short = list.words.len() <= super::MAX_PAIRS;
            let most = if is_short { super::MAX_PAIRS } else { MOST_NAMED };
            message += &format!("{} {problem}. ", named(&words, most));
        }
    }
    Error::new(Reason::Uncut, message + "Change the list, or ask for fewer.")
        .with("field", "words")
        .with("needed", needed)
        .with("available", cuts.len())
        .with("words", spellings(&left_out))
        .with("causes", &*causes)
}

/// The error for a level 2 that would be no harder than level 1.
pub fn too_few_in_three(available: usize, needed: usize) -> Error {
    let message = format!(
        "Level 2 needs {needed} words that can be cut in three, and these give {available}. \
         Add words of three syllables, or ask for level 1 or 3."
    );
    let error = Error::new(Reason::ThreeParts, message).with("field", "words");
    error.with("needed", needed).with("available", available)
}

#[test]
fn each_word_is_told_its_own_cause() {
    for (expected, words) in [
        ("syllables", "chat lion chien paon roue pluie lien noix truie toast coach gué"),
        ("short-part", "ami âne été avion"),
        ("shared-letter", "crayon taxi noyau hockey"),
        ("vowels", "Noël maïs pays géant prier chaos cruel bouée buée trouer jouer"),
        ("letters", "жаба"),
    ] {
        for word in words.split(' ') {
            assert_eq!(cause(word, Language::French), expected, "{word}");
        }
    }
    assert_eq!(cause("día", Language::Spanish), "vowels");
}

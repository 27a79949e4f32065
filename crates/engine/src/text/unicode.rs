//! Unicode's normal forms. Their tables would be a third of the WebAssembly build, and every
//! JavaScript host has them already. The standard never changes the form of a character.

use unicode_segmentation::UnicodeSegmentation;

/// Text in the composed form.
pub fn nfc(text: &str) -> String {
    normalize(text, true)
}

/// Text in the decomposed form.
pub fn nfd(text: &str) -> String {
    normalize(text, false)
}

/// Text in capitals.
pub fn capitals(text: &str) -> String {
    text.to_uppercase()
}

/// What a reader takes for the characters of `text`: each letter with its marks.
pub fn graphemes(text: &str) -> Vec<&str> {
    text.graphemes(true).collect()
}

/// Joiners, variation selectors, skin tones and tags: they attach to a letter, and are no part of it.
pub fn is_unseen(character: char) -> bool {
    matches!(
        character,
        '\u{34F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0000}'..
    )
}

/// Whether a character is drawn on the one before it, as an accent or a vowel sign is.
pub fn is_mark(character: char) -> bool {
    character >= '\u{300}' && String::from_iter(['a', character]).graphemes(true).count() == 1
}

#[cfg(not(target_family = "wasm"))]
fn normalize(text: &str, composes: bool) -> String {
    use unicode_normalization::UnicodeNormalization;
    if composes { text.nfc().collect() } else { text.nfd().collect() }
}

#[cfg(target_family = "wasm")]
fn normalize(text: &str, composes: bool) -> String {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn normalize(
            text: *const u8,
            len: usize,
            composes: bool,
            out: *mut u8,
            room: usize,
        ) -> usize;
    }
    // Neither form is more than three times as long in UTF-8.
    let mut out = vec![0; 3 * text.len()];
    // SAFETY: `js/facade/wasm.ts` reads `len` bytes of `text`, and writes at most `room` to `out`.
    let written =
        unsafe { normalize(text.as_ptr(), text.len(), composes, out.as_mut_ptr(), out.len()) };
    out.truncate(written);
    String::from_utf8(out).unwrap_or_default()
}

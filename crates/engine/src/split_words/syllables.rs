//! Where a French word may be cut, by the rules for written syllables that schools teach.

use crate::text::{plain, plain_words};

/// Pairs of consonants that stay together.
const CLUSTERS: [&[u8; 2]; 20] = [
    b"BL", b"BR", b"CH", b"CL", b"CR", b"DR", b"FL", b"FR", b"GL", b"GN", b"GR", b"KR", b"PH",
    b"PL", b"PR", b"RH", b"SH", b"TH", b"TR", b"VR",
];

/// The lengths that the left part of `spelling` may have. Each part keeps two letters or more.
pub fn cuts(spelling: &str) -> Vec<usize> {
    let (mut cuts, len) = (boundaries(spelling), plain(spelling).len());
    cuts.retain(|&cut| cut >= 2 && len - cut >= 2);
    cuts
}

/// How many letters come before each syllable but the first.
pub fn boundaries(spelling: &str) -> Vec<usize> {
    let words = plain_words(spelling);
    if !words.iter().all(|word| word.is_ascii()) {
        return Vec::new();
    }
    let (mut cuts, mut start) = (Vec::new(), 0);
    for (index, word) in words.iter().enumerate() {
        // What an apostrophe cuts short, as in "d'or" or "aujourd'hui", is no whole syllable.
        let is_elided = |before: &String| {
            !before.bytes().any(is_vowel) || before.ends_with("QU") || before == "AUJOURD"
        };
        if index > 0 && !is_elided(&words[index - 1]) {
            cuts.push(start);
        }
        cuts.extend(cuts_within(word.as_bytes()).into_iter().map(|cut| start + cut));
        start += word.len();
    }
    cuts
}

pub fn is_vowel(letter: u8) -> bool {
    b"AEIOUY".contains(&letter)
}

/// One cut in each group of consonants between two vowels. Vowels are never parted, since their
/// spelling does not say whether they make one sound.
fn cuts_within(word: &[u8]) -> Vec<usize> {
    let vowels: Vec<_> = (0..word.len()).filter(|&at| is_vowel(word[at])).collect();
    let cut_between = |pair: &[usize]| {
        let consonants = &word[pair[0] + 1..pair[1]];
        let is_cluster = |pair: &[u8]| CLUSTERS.iter().any(|cluster| *cluster == pair);
        let opening = match consonants {
            // An X between vowels is sounded on both sides.
            [] | [b'X'] => return None,
            [.., b'C' | b'P' | b'T', b'H', b'L' | b'R'] => 3,
            // CK is one sound, and cannot open a syllable.
            [.., b'C', b'K'] => return None,
            [.., a, b] if is_cluster(&[*a, *b]) => 2,
            _ => 1,
        };
        Some(pair[1] - opening)
    };
    vowels.windows(2).filter_map(cut_between).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_fall_between_written_syllables() {
        let words = "LA-PIN TA-BLEAU MON-TA-GNE ELE-PHANT POIS-SON AR-BRE CHAT LION TAXI CRAYON \
            RE-QUIN FEUIL-LE COMP-TER ATHLE-TE OR-CHES-TRE BON-HEUR";
        for expected in words.split(' ') {
            let mut word = plain(expected);
            cuts(&word).into_iter().rev().for_each(|cut| word.insert(cut, '-'));
            assert_eq!(word, expected);
        }
        assert_eq!(cuts("arc-en-ciel"), [3, 5]);
        assert_eq!(cuts("aujourd’hui"), [2]);
    }
}

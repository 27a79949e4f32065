//! The levels above the first: words in three parts, then parts that look alike.

use super::cuts::{Cut, RUDE, Rules, sounded};
use super::syllables::{self, is_vowel};
use crate::crossword::words::Word;
use crate::text::plain;
use crate::{Budget, Result, Rng};

/// With fewer words in three parts, the middle column would offer no choice.
pub const FEWEST_IN_THREE: usize = 2;
/// A draw chooses among this many words for each that it takes.
const CHOICE: usize = 6;
/// A long phrase is cut in three only at its first syllables.
const MOST_BOUNDARIES: usize = 5;
/// How many words may be placed in all, over the attempts at a puzzle with no stray word.
const MOST_STEPS: usize = 120;
/// Letters that a beginner takes for each other, by their shape or their sound.
const CONFUSED: [&[u8; 2]; 12] =
    [b"BD", b"BP", b"MN", b"FV", b"TD", b"LT", b"RN", b"SZ", b"CG", b"AO", b"IU", b"EA"];

/// Whether two parts differ by one letter, or by the order of two.
fn look_alike(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    let has_common = start + end > 0;
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([_], [_] | []) | ([], [_]) => has_common,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}

/// The middle parts on a page, after the empty one that a word of two parts takes.
fn middles<'c>(cuts: &'c [Cut]) -> impl Iterator<Item = &'c str> + Clone {
    std::iter::once("").chain(cuts.iter().map(|cut| &*cut.middle).filter(|it| !it.is_empty()))
}

/// Whether `cuts` would not yet make a level 2.
fn lacks_middles(cuts: &[Cut], seeks_alike: bool) -> bool {
    !seeks_alike && middles(cuts).count() <= FEWEST_IN_THREE
}

impl Rules<'_> {
    /// What else ends a word after the left part of `own`, among `all`, with its cost. `is_new`
    /// says which middles and right parts to try. Parts that read the same are interchangeable.
    #[inline(never)]
    pub fn other_rests(
        &self,
        own: &Cut,
        all: &[Cut],
        is_new: &dyn Fn(&str, &str) -> bool,
    ) -> Vec<(String, u32)> {
        let (rest, mut found) = (own.rest(), Vec::new());
        for middle in middles(all) {
            for Cut { right, .. } in all.iter().filter(|it| is_new(middle, &it.right)) {
                let word = [&*own.left, middle, right].concat();
                let cost = if word[own.left.len()..] == rest { 0 } else { self.cost(&word) };
                if cost > 0 {
                    found.push((word[own.left.len()..].to_owned(), cost));
                }
            }
        }
        found
    }

    /// The cost of the stray words that the last of `all` brings.
    fn added_cost(&self, all: &[Cut], budget: &mut Budget) -> Result<u32> {
        budget.spend(600 * (all.len() * all.len()) as u32)?;
        let (last, mut total) = (&all[all.len() - 1], 0_u32);
        for cut in all {
            let is_new = |middle: &str, right: &str| {
                std::ptr::eq(cut, last)
                    || right == last.right
                    || !middle.is_empty() && middle == last.middle
            };
            for (_, cost) in self.other_rests(cut, all, &is_new) {
                total = total.saturating_add(cost);
            }
        }
        Ok(total)
    }

    /// The cuts of `word` in three, then in two. Of three parts, the first may be the É of école.
    fn every_cut<'w>(&self, word: &'w Word, rng: &mut Rng) -> Vec<Cut<'w>> {
        let (mut cuts, halves) = (Vec::new(), syllables::cuts(&word.spelling));
        for first in syllables::boundaries(&word.spelling).into_iter().take(MOST_BOUNDARIES) {
            for &second in halves.iter().take(MOST_BOUNDARIES).filter(|&&it| it >= first + 2) {
                cuts.extend(self.cut(word, first, second));
            }
        }
        rng.shuffle(&mut cuts);
        cuts.extend(self.cuts(word, rng));
        cuts
    }

    /// Up to `count` words of `pool`, with as few stray words as greedy draws find. Cuts in three
    /// are taken first, or with `seeks_alike` those that look most like the ones already taken.
    pub fn draw_harder<'w>(
        &self,
        pool: &[&'w Word],
        count: usize,
        seeks_alike: bool,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Cut<'w>>> {
        let (mut choices, mut words, mut long) = (Vec::new(), 0, 0);
        for word in pool {
            budget.spend(1000)?;
            let cuts = self.every_cut(word, rng);
            let is_long = cuts.first().is_some_and(|cut| !cut.middle.is_empty());
            // Once there is enough choice, only long words may still be lacking.
            if words < CHOICE * count || is_long {
                (words, long) =
                    (words + usize::from(!cuts.is_empty()), long + usize::from(is_long));
                choices.extend(cuts);
            }
            if words >= CHOICE * count && long >= count {
                break;
            }
        }
        let mut best = (Vec::new(), u32::MAX);
        let merit = |cuts: &[Cut]| (cuts.len(), !lacks_middles(cuts, seeks_alike));
        for _ in 0..MOST_STEPS / count {
            let (drawn, cost) = self.draw_once(&choices, count, seeks_alike, budget)?;
            if (merit(&drawn), best.1) > (merit(&best.0), cost) {
                best = (drawn, cost);
            }
            if best.1 == 0 && best.0.len() == count.min(words) {
                break;
            }
            rng.shuffle(&mut choices);
        }
        Ok(best.0)
    }

    fn draw_once<'w>(
        &self,
        choices: &[Cut<'w>],
        count: usize,
        seeks_alike: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<Cut<'w>>, u32)> {
        let (mut drawn, mut total): (Vec<Cut>, u32) = (Vec::new(), 0);
        // What each cut cost when it was last tried, which never falls, and how many were drawn then.
        let mut known = vec![(0, usize::MAX); choices.len()];
        while drawn.len() < count {
            budget.spend((choices.len() * (1 + drawn.len())) as u32 * 3)?;
            let (mut best, needs_middle) = (None, lacks_middles(&drawn, seeks_alike));
            for (index, cut) in choices.iter().enumerate().filter(|it| known[it.0].0 < RUDE) {
                let [mut is_taken, mut is_twin, mut lefts, mut rights] = [false; 4];
                for other in &drawn {
                    is_taken |= other.word.position == cut.word.position;
                    is_twin |= other.right == cut.right;
                    lefts |= seeks_alike && look_alike(&cut.left, &other.left);
                    rights |= seeks_alike && look_alike(&cut.right, &other.right);
                }
                // An ending that is there twice cannot be chosen wrongly, so it makes a puzzle easier.
                let flaws = [is_twin && seeks_alike, !lefts && !rights, !lefts || !rights];
                let flaws = flaws.into_iter().chain([cut.middle.is_empty(), is_twin]);
                let flaws = flaws.fold(0, |all, it| 2 * all + u8::from(it));
                // A clue can settle a stray word, and nothing replaces a middle.
                let rank = (needs_middle && cut.middle.is_empty(), known[index].0, flaws, index);
                if !is_taken && best.is_none_or(|best| rank < best) {
                    best = Some(rank);
                }
            }
            let Some((_, cost, _, index)) = best else { break };
            let is_current = known[index].1 == drawn.len();
            drawn.push(choices[index].clone());
            if is_current {
                total += cost;
            } else {
                known[index] = (self.added_cost(&drawn, budget)?, drawn.len() - 1);
                drawn.pop();
            }
        }
        Ok((drawn, total))
    }

    /// Endings that look like one of `endings`, which are spelt, and that neither are a word nor end one.
    pub fn decoys(
        &self,
        cuts: &[Cut],
        endings: &[&str],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Vec<String>> {
        let (mut decoys, mut order) =
            (Vec::<String>::new(), (0..endings.len()).collect::<Vec<_>>());
        rng.shuffle(&mut order);
        for index in order {
            let mut variants = variants(endings[index]);
            while !variants.is_empty() && decoys.len() < cuts.len().div_ceil(3).max(2) {
                budget.spend(200 * (cuts.len() * cuts.len()) as u32)?;
                let decoy = variants.swap_remove(rng.index(variants.len()));
                let letters = plain(&decoy);
                let mut is_used = self.rude.has(&sounded(&decoy))
                    || self.cost(&letters) > 0
                    || decoys.iter().any(|other| plain(other) == letters);
                for cut in cuts {
                    let ends_word =
                        |middle| self.cost(&[&*cut.left, middle, &letters].concat()) > 0;
                    is_used = is_used || middles(cuts).any(ends_word);
                }
                if !is_used {
                    decoys.push(decoy);
                    break;
                }
            }
        }
        Ok(decoys)
    }
}

/// `part` with one letter replaced by one that it is taken for, where it can still be read aloud.
fn variants(part: &str) -> Vec<String> {
    let (letters, mut found) = (part.as_bytes(), Vec::new());
    // The letters that are not ASCII are accented vowels, but for Ç.
    let is_sung = |at: usize| letters.get(at).is_some_and(|&it| is_vowel(it) || !it.is_ascii());
    for (at, &letter) in letters.iter().enumerate() {
        let is_alone = !is_sung(at.wrapping_sub(1)) && !is_sung(at + 1);
        let may_change = match is_vowel(letter) {
            true => is_alone,
            false => is_sung(at + 1) && (at == 0 || is_sung(at - 1)),
        };
        for pair in CONFUSED.iter().filter(|pair| may_change && pair.contains(&letter)) {
            let other = char::from(pair[usize::from(pair[0] == letter)]);
            found.push(format!("{}{other}{}", &part[..at], &part[at + 1..]));
        }
    }
    found
}

#[test]
fn parts_look_alike_by_one_letter_or_two_swapped() {
    for (a, b) in [("PIN", "BIN"), ("TRE", "TER"), ("CHA", "CA"), ("LA", "LAN"), ("ON", "NO")] {
        assert!(look_alike(a, b) && look_alike(b, a), "{a} {b}");
    }
    for (a, b) in [("TON", "TON"), ("PIN", "BON"), ("E", "A"), ("CHAM", "CA")] {
        assert!(!look_alike(a, b), "{a} {b}");
    }
    assert_eq!(variants("PIN"), ["BIN", "PUN"]);
    assert_eq!(variants("TEAU"), ["DEAU", "LEAU"]);
}

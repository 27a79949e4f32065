//! The words that one kind of grid may use at one force, and how welcome each is.

use super::traits::Traits;
use super::word_index::{Answer, Sense, WordIndex};
use super::word_sets::WordSets;
use crate::crossword::GridKind;
use crate::crossword::clue::{CELL_LINES, cell_lines, gives_away};
use crate::text::plain_words;
use crate::{Budget, Result};
use std::sync::OnceLock;

/// At most one entry in so many is an abbreviation.
pub const ENTRIES_PER_ABBREVIATION: usize = 20;
const FIRST_ABBREVIATION_LEVEL: u8 = 3;
/// The highest level of the words that a child of seven can read in a clue.
const READABLE_LEVEL: u8 = 2;

/// All that decides which words and clues a grid may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub kind: GridKind,
    /// Without one, every level is allowed, with plain clues.
    pub force: Option<u8>,
}

impl Style {
    pub fn level(self) -> u8 {
        self.force.unwrap_or(5)
    }

    pub fn has_clues(self) -> bool {
        self.kind != GridKind::FillIn
    }

    /// How many entries in four have a tricky clue.
    pub fn tricky_quarters(self) -> usize {
        self.force.filter(|_| self.has_clues()).map_or(0, |force| force.saturating_sub(2).into())
    }

    pub fn allows(self, sense: &Sense) -> bool {
        let least = if sense.is_abbreviation { FIRST_ABBREVIATION_LEVEL } else { 1 };
        sense.level.max(least) <= self.level()
    }

    /// Whether a clue is sure to fit. Whether a word shares its clue cell is not known until the
    /// grid is full.
    pub fn has_room_for(self, clue: &str) -> bool {
        self.kind != GridKind::Arrowword || cell_lines(clue) <= CELL_LINES / 2
    }
}

/// Whether the [`plain_words`] of a clue keep the answer and its lemma secret.
pub fn is_fair(clue: &[String], answer: &Answer, sense: &Sense) -> bool {
    let secrets = [&answer.text, &sense.lemma];
    !secrets.into_iter().any(|secret| !secret.is_empty() && gives_away(clue, secret))
}

/// Whether the lexicon lists none of the [`plain_words`] of a clue as beyond a child.
pub fn is_readable(clue: &[String], lexicon: &WordIndex) -> bool {
    // Shorter words are too often spelt like a rare one.
    let mut listed = clue.iter().filter(|word| word.len() > 3).filter_map(|w| lexicon.answer(w));
    listed.all(|answer| answer.senses.iter().any(|sense| sense.level <= READABLE_LEVEL))
}

#[derive(Debug)]
pub struct Vocabulary {
    pub style: Style,
    /// For each answer of the lexicon.
    pub traits: Vec<Traits>,
    /// The style's, or none if too few words have a tricky clue for a search to seek them.
    pub tricky_quarters: usize,
    sets: OnceLock<WordSets>,
}

impl Vocabulary {
    pub fn new(lexicon: &WordIndex, style: Style, budget: &mut Budget) -> Result<Self> {
        let mut traits = Vec::with_capacity(lexicon.answers.len());
        for answer in &lexicon.answers {
            traits.push(traits_of(lexicon, answer, style, budget)?);
        }
        let allowed = traits.iter().filter(|each| each.weight > 0.0).count();
        let tricky = traits.iter().filter(|each| each.has_tricky_clue).count();
        let tricky_quarters = if 20 * tricky > allowed { style.tricky_quarters() } else { 0 };
        // The higher the force, the less welcome a word that has only plain clues.
        let plain_weight = [1.0, 1.0, 0.7, 0.35][tricky_quarters];
        for each in traits.iter_mut().filter(|each| !each.has_tricky_clue) {
            each.weight *= plain_weight;
        }
        Ok(Self { style, traits, tricky_quarters, sets: OnceLock::new() })
    }

    /// The same words, arranged for a pattern whose blocks are all known.
    pub fn sets(&self, lexicon: &WordIndex) -> &WordSets {
        self.sets.get_or_init(|| WordSets::new(lexicon, &self.traits))
    }
}

fn traits_of(
    lexicon: &WordIndex,
    answer: &Answer,
    style: Style,
    budget: &mut Budget,
) -> Result<Traits> {
    let mut traits = Traits { family: answer.family, is_abbreviation: true, ..Traits::default() };
    for sense in answer.senses.iter().filter(|sense| style.allows(sense)) {
        budget.spend(20 * (1 + sense.clues.len() + sense.tricky_clues.len()) as u32)?;
        let is_usable = |clue: &String| {
            let is_first_force = style.force == Some(1);
            let is_sound = || {
                let words = plain_words(clue);
                is_fair(&words, answer, sense) && (!is_first_force || is_readable(&words, lexicon))
            };
            let is_in_doubt = || is_first_force || may_give_away(clue, answer, sense);
            !clue.trim().is_empty() && style.has_room_for(clue) && (!is_in_doubt() || is_sound())
        };
        if style.has_clues() && !sense.clues.iter().any(is_usable) {
            continue;
        }
        traits.weight = traits.weight.max(weight_of(answer, sense, style));
        traits.is_abbreviation &= sense.is_abbreviation;
        traits.has_tricky_clue |=
            style.tricky_quarters() > 0 && sense.tricky_clues.iter().any(is_usable);
    }
    Ok(traits)
}

/// A quick test that spares reading most clues: whether one holds the second and third letters of a
/// secret. The few that it lets through are caught when a clue is picked.
fn may_give_away(clue: &str, answer: &Answer, sense: &Sense) -> bool {
    [&answer.text, &sense.lemma].into_iter().filter_map(|secret| secret.get(1..3)).any(|letters| {
        clue.as_bytes().windows(2).any(|pair| pair.eq_ignore_ascii_case(letters.as_bytes()))
    })
}

/// Short words hold a grid together, but it is better with few. The highest forces seek rare words.
fn weight_of(answer: &Answer, sense: &Sense, style: Style) -> f32 {
    let by_length = match answer.text.len() {
        2 => 0.1,
        3 => 0.17,
        _ => 1.0,
    };
    let by_level = match style.force {
        Some(4) if sense.level >= 4 && answer.text.len() >= 5 => 1.5,
        Some(5) if sense.level >= 4 && answer.text.len() >= 5 => 2.0,
        _ => 1.0,
    };
    let score = f32::from(sense.score) / 50.0;
    by_length * by_level * score * score * score * if sense.is_abbreviation { 0.15 } else { 1.0 }
}

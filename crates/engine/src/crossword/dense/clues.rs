//! Picks a spelling and a clue for each entry of a full grid. No clue that is picked names another
//! answer, and the force decides how many are tricky.

use super::filler::Filler;
use super::vocabulary::{ENTRIES_PER_ABBREVIATION, is_fair, is_readable};
use super::word_index::Sense;
use crate::crossword::clue::{anagram, cell_lines};
use crate::crossword::naming::Answers;
use crate::crossword::words::Word;
use crate::sort::CompactSort;
use crate::text::{display_form, plain, plain_words};
use crate::{Budget, Result, Rng};

/// An entry that needs a spelling and a clue.
pub struct Wanted<'a> {
    pub answer: String,
    /// How many lines its clue may take.
    pub lines: usize,
    /// The caller's own word, which may have its clue.
    pub own: Option<&'a Word>,
    /// Whether `own` stands as it is, even without a clue.
    pub is_settled: bool,
}

/// The spelling and clue of each entry, or else entries of which one must be replaced.
pub type Picked = std::result::Result<Vec<(String, String)>, Vec<usize>>;

#[derive(Clone, Copy)]
struct Choice<'a> {
    sense: &'a Sense,
    clue: &'a str,
    /// The lower the better.
    cost: usize,
}

/// What counts against a clue, from the least.
const NAMES_FUNCTION_WORD: usize = 1;
const IS_HARD_TO_READ: usize = 2;
const CAME_EARLIER: usize = 4;
const NAMES_A_FORM: usize = 8;
const IS_IN_GRID: usize = 1000;
const IS_TOO_LONG: usize = 2000;

struct Picker<'a> {
    filler: &'a Filler<'a>,
    answers: Answers<'a>,
    /// The family of each answer that the lexicon has.
    families: Vec<u32>,
    abbreviations_left: usize,
    /// Every clue that an entry may end up with.
    chosen: Vec<&'a str>,
    /// The entries that the clues which were last turned down name.
    named: Vec<usize>,
}

impl Filler<'_> {
    pub fn pick_clues(
        &self,
        entries: &[Wanted],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Picked> {
        let is_forced =
            |&at: &usize| entries[at].own.is_none() && self.is_abbreviation(&entries[at].answer);
        let forced: Vec<_> = (0..entries.len()).filter(is_forced).collect();
        let settled = entries.iter().filter(|e| e.is_settled && self.is_abbreviation(&e.answer));
        let most = (entries.len() / ENTRIES_PER_ABBREVIATION).saturating_sub(settled.count());
        let Some(abbreviations_left) = most.checked_sub(forced.len()) else {
            return Ok(Err(forced));
        };
        let answers = entries.iter().map(|entry| entry.answer.as_str());
        let answers = Answers::new(answers.chain(self.secret.map(|secret| &*secret.noun)));
        let chosen = entries.iter().filter_map(|entry| Some(&*entry.own?.clue)).collect();
        let listed = entries.iter().filter_map(|entry| self.lexicon.answer(&entry.answer));
        let (families, named) = (listed.map(|answer| answer.family).collect(), Vec::new());
        let mut picker =
            Picker { filler: self, answers, families, abbreviations_left, chosen, named };
        let mut choices = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            budget.spend(500)?;
            let has_clue = entry.own.is_some_and(|own| entry.is_settled || !own.clue.is_empty());
            picker.named.clear();
            let both = if has_clue { [None; 2] } else { picker.choices(entry, index, rng) };
            if !has_clue && both.iter().all(Option::is_none) {
                let mut culprits = picker.named.clone();
                culprits.push(index);
                culprits.retain(|&at| entries.get(at).is_some_and(|entry| entry.own.is_none()));
                if !culprits.is_empty() {
                    return Ok(Err(culprits));
                }
            }
            choices.push(both);
        }
        let is_tricky = self.tricky_entries(entries, &choices, rng);
        let describe =
            |((entry, [plain, tricky]), is_tricky): ((&Wanted, [Option<Choice>; 2]), bool)| {
                let choice = if is_tricky { tricky } else { plain };
                match (entry.own, choice) {
                    (None, Some(choice)) => {
                        (display_form(&choice.sense.spelling), display_form(choice.clue))
                    }
                    (Some(own), Some(choice)) => (own.spelling.clone(), display_form(choice.clue)),
                    (Some(own), None)
                        if own.clue.is_empty()
                            && !entry.is_settled
                            && self.vocabulary.style.has_clues() =>
                    {
                        (own.spelling.clone(), anagram(&own.answer, rng))
                    }
                    (Some(own), None) => (own.spelling.clone(), own.clue.clone()),
                    (None, None) => unreachable!("such an entry is replaced"),
                }
            };
        Ok(Ok(entries.iter().zip(choices).zip(is_tricky).map(describe).collect()))
    }

    /// Which entries take their tricky clue: the force's share, where it costs least.
    fn tricky_entries(
        &self,
        entries: &[Wanted],
        choices: &[[Option<Choice>; 2]],
        rng: &mut Rng,
    ) -> Vec<bool> {
        let open = entries.iter().filter(|entry| !entry.is_settled).count();
        // Rounded at random, so that the share is right over many grids.
        let share = (open * self.vocabulary.style.tricky_quarters() + rng.index(4)) / 4;
        let mut order: Vec<_> = (0..entries.len()).filter(|&at| choices[at][1].is_some()).collect();
        rng.shuffle(&mut order);
        order.sort_compact(|&at| {
            let [plain, tricky] =
                choices[at].map(|c| c.map_or(i32::MAX, |c| (c.cost / CAME_EARLIER) as i32));
            tricky - plain
        });
        let mut is_tricky = vec![false; entries.len()];
        for (rank, at) in order.into_iter().enumerate() {
            is_tricky[at] = rank < share || choices[at][0].is_none();
        }
        is_tricky
    }
}

impl<'a> Picker<'a> {
    /// The best plain clue of an entry, and its best tricky one.
    fn choices(&mut self, entry: &Wanted, index: usize, rng: &mut Rng) -> [Option<Choice<'a>>; 2] {
        let Filler { lexicon, vocabulary, .. } = self.filler;
        let style = vocabulary.style;
        let Some(answer) = lexicon.index_of(&entry.answer) else { return [None; 2] };
        let is_forced = vocabulary.traits[answer].is_abbreviation;
        let may_abbreviate = is_forced || self.abbreviations_left > 0;
        let mut senses: Vec<_> = lexicon.answers[answer].senses.iter().collect();
        match entry.own {
            None => senses.retain(|s| style.allows(s) && (may_abbreviate || !s.is_abbreviation)),
            // "pêche" must not get the clue of "péché", but PECHE may get either.
            Some(word) => senses.retain(|sense| {
                let is_bare = plain(&word.spelling) == word.spelling;
                is_bare
                    || display_form(&sense.spelling).to_lowercase() == word.spelling.to_lowercase()
            }),
        }
        if !style.has_clues() {
            let sense = senses.into_iter().min_by_key(|sense| sense.is_abbreviation);
            return [sense.map(|sense| Choice { sense, clue: "", cost: 0 }), None];
        }
        let both = [false, true].map(|is_tricky| {
            let is_wanted = !is_tricky || style.tricky_quarters() > 0;
            is_wanted.then(|| self.best(entry, (index, answer), &senses, is_tricky, rng)).flatten()
        });
        self.chosen.extend(both.iter().flatten().map(|choice| choice.clue));
        if !is_forced && both.iter().flatten().any(|choice| choice.sense.is_abbreviation) {
            self.abbreviations_left = self.abbreviations_left.saturating_sub(1);
        }
        both
    }

    fn best(
        &mut self,
        entry: &Wanted,
        (index, answer): (usize, usize),
        senses: &[&'a Sense],
        is_tricky: bool,
        rng: &mut Rng,
    ) -> Option<Choice<'a>> {
        let Filler { lexicon, vocabulary, preferences, .. } = self.filler;
        let mut choices = Vec::new();
        for &sense in senses {
            for clue in if is_tricky { &sense.tricky_clues } else { &sense.clues } {
                let is_too_long = entry.lines != usize::MAX && cell_lines(clue) > entry.lines;
                let cost = CAME_EARLIER * preferences.uses_of(answer, clue)
                    + IS_IN_GRID * usize::from(self.chosen.contains(&clue.as_str()))
                    + IS_TOO_LONG * usize::from(is_too_long);
                // The caller's word cannot be replaced, and a clue under the grid beats an anagram.
                if !clue.trim().is_empty() && (!is_too_long || (entry.own.is_some() && !is_tricky))
                {
                    choices.push(Choice { sense, clue, cost });
                }
            }
        }
        rng.shuffle(&mut choices);
        let mut best: Option<Choice> = None;
        for mut choice in choices {
            if best.is_some_and(|best| best.cost <= choice.cost) {
                continue;
            }
            let (words, level) = (plain_words(choice.clue), vocabulary.style.level());
            let is_hard = level <= 2 && !is_readable(&words, lexicon);
            let is_barred = is_hard && level == 1 && entry.own.is_none();
            if is_barred || !is_fair(&words, &lexicon.answers[answer], choice.sense) {
                continue;
            }
            if let Some(other) = self.answers.named_in(&words, index) {
                self.named.push(other);
                continue;
            }
            // "Lacées" hints at LACA. Shorter words are too often forms of être, avoir or aller.
            let mut long = words.iter().filter(|w| w.len() > 3).filter_map(|w| lexicon.answer(w));
            let names_a_form = long.any(|word| self.families.contains(&word.family));
            choice.cost += IS_HARD_TO_READ * usize::from(is_hard)
                + NAMES_A_FORM * usize::from(names_a_form)
                + NAMES_FUNCTION_WORD * usize::from(self.answers.has_any_of(&words));
            best = best.filter(|best| best.cost <= choice.cost).or(Some(choice));
        }
        best
    }
}

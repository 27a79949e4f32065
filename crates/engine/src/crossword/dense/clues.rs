//! Picks a spelling and a clue for each word of a full grid.

use super::lexicon::{Answer, Lexicon};
use super::plan::Shape;
use crate::Rng;
use crate::crossword::clue::{CELL_LINES, cell_lines, gives_away, plain, plain_words};
use crate::crossword::grid::{Grid, Run};
use crate::crossword::{GridKind, rude::RudeWords, words::Word};
use crate::text::Letters;

pub struct CluePicker<'a> {
    lexicon: &'a Lexicon,
    shape: Shape,
    required: &'a [&'a Word],
    runs: Vec<Run>,
    answers: Vec<String>,
    picked: Vec<&'a str>,
    rng: &'a mut Rng,
}

impl<'a> CluePicker<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        shape: Shape,
        required: &'a [&'a Word],
        grid: &Grid,
        rng: &'a mut Rng,
    ) -> Self {
        let runs = grid.runs();
        let answers = runs.iter().map(|&run| Letters::default().spell(&grid.letters_of(run)));
        Self { lexicon, shape, required, answers: answers.collect(), runs, picked: Vec::new(), rng }
    }

    /// The spelling and the clue of the answer on `run`.
    pub fn describe(&mut self, run: Run, text: &str) -> (String, String) {
        let required = self.required.iter().find(|word| word.answer == text).copied();
        let listed = self.lexicon.index_of(text).map(|index| &self.lexicon.answers[index]);
        match required {
            Some(word) if self.shape.kind == GridKind::FillIn || !word.clue.is_empty() => {
                (word.spelling.clone(), word.clue.clone())
            }
            Some(word) => {
                let found = listed.and_then(|answer| self.pick(run, answer, Some(word)));
                let clue = found.map_or_else(|| self.anagram(text), |(_, clue)| clue);
                (word.spelling.clone(), clue)
            }
            None => listed
                .and_then(|answer| self.pick(run, answer, None))
                .expect("the trie holds only words that the shape allows"),
        }
    }

    fn lines_for(&self, run: Run) -> usize {
        if self.shape.kind != GridKind::Arrowword {
            return usize::MAX;
        }
        CELL_LINES / self.runs.iter().filter(|other| other.clue_cell() == run.clue_cell()).count()
    }

    fn pick(
        &mut self,
        run: Run,
        answer: &'a Answer,
        required: Option<&Word>,
    ) -> Option<(String, String)> {
        let mut senses: Vec<_> = answer.senses.iter().collect();
        match required {
            None => senses.retain(|sense| self.shape.allows(sense)),
            // "pêche" must not get the clue of "péché", but PECHE may get either.
            Some(word) => senses.retain(|sense| {
                let is_bare = word.spelling.is_ascii() && plain(&word.spelling) == word.spelling;
                is_bare || sense.spelling.to_lowercase() == word.spelling.to_lowercase()
            }),
        }
        if self.shape.kind == GridKind::FillIn {
            return Some((senses.first()?.spelling.clone(), String::new()));
        }
        let lines = self.lines_for(run);
        let clues =
            senses.iter().flat_map(|&sense| sense.clues.iter().map(move |c| (sense, &c.text)));
        let mut clues: Vec<_> = clues.filter(|(_, clue)| cell_lines(clue) <= lines).collect();
        self.rng.shuffle(&mut clues);
        // If there is a choice: not the clue of another entry, nor one that names another entry.
        let names_entry = |word: &String| word.len() > 3 && self.answers.contains(word);
        let (sense, clue) = clues.into_iter().min_by_key(|(_, clue)| {
            (self.picked.contains(&clue.as_str()), plain_words(clue).iter().any(names_entry))
        })?;
        self.picked.push(clue);
        Some((sense.spelling.clone(), clue.clone()))
    }

    /// The clue of a required word that has no other.
    fn anagram(&mut self, answer: &str) -> String {
        const MOST_SHUFFLES: usize = 50;
        let rude = RudeWords::french();
        let mut letters: Vec<_> = answer.chars().collect();
        for _ in 0..MOST_SHUFFLES {
            self.rng.shuffle(&mut letters);
            let mixed = String::from_iter(&letters);
            let clue = format!("Mélangé : {mixed}");
            if !(rude.shows_in(&mixed) || gives_away(&plain_words(&clue), answer)) {
                return clue;
            }
        }
        "Mot du thème".to_owned()
    }
}

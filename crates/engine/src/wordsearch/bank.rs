//! Draws a puzzle's words from a bank: those that a grade knows, and that suit it and the grid.

use super::{Difficulty, Grade, MAX_BANK_WORDS, Options, Shape, check_count};
use crate::text::{Accents, Articles, WordEntry, display_form, spell_each, tells_mystery};
use crate::{Budget, Error, Language, Reason, Result, Rng};
use std::{collections::HashMap, ops::RangeInclusive};

/// A bank whose words are spelt. Draws give positions in the words that it was made from.
#[derive(Clone, Debug)]
pub struct Bank {
    pub(super) words: Vec<Spelt>,
    /// Each word as it was typed, and its label.
    texts: Vec<(String, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spelt {
    pub letters: String,
    cells: usize,
    length: usize,
    min_grade_order: i64,
    /// The position of the first word with the same letters.
    first_alike: usize,
}

/// Which words of a bank suit a reader, and how many a puzzle takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The order of the reader's grade.
    pub grade_order: i64,
    /// How many letters a word may have.
    pub word_lengths: RangeInclusive<usize>,
    /// How many words a puzzle takes.
    pub word_counts: RangeInclusive<usize>,
}

impl Selection {
    /// With no grade, every word is known.
    pub fn new(difficulty: Difficulty, grade: Option<Grade>) -> Self {
        Self {
            grade_order: grade.map_or(i64::MAX, |grade| grade.order() as i64),
            word_lengths: grade.map_or(Grade::ANY_WORD_LENGTHS, Grade::word_lengths),
            word_counts: difficulty.word_counts(),
        }
    }

    fn knows(&self, word: &Spelt) -> bool {
        word.min_grade_order <= self.grade_order
    }

    /// How many words a puzzle takes from `available`.
    pub(super) fn draw_count(&self, available: usize, rng: &mut Rng) -> Result<usize> {
        let (required, most) = self.word_counts.clone().into_inner();
        if available >= required {
            return Ok(required + rng.index(most.min(available).saturating_sub(required) + 1));
        }
        let message = format!(
            "Only {available} words of the bank suit the grade and the grid, and the difficulty needs {required}. Add words, or change the grade or the difficulty."
        );
        let error = Error::new(Reason::TooFewWords, message).with("field", "bank");
        Err(error.with("available", available).with("needed", required).with("required", required))
    }

    fn draw(&self, mut suited: Vec<usize>, seed: u32) -> Result<Vec<usize>> {
        let mut rng = Rng::new(seed);
        rng.shuffle(&mut suited);
        suited.truncate(self.draw_count(suited.len(), &mut rng)?);
        Ok(suited)
    }
}

impl Bank {
    /// Spells `words`. One that no grid can hold is no error: it is never drawn. A word is
    /// measured without the article that `articles` takes from it.
    pub fn new(
        words: &[WordEntry],
        articles: Articles,
        language: Language,
        budget: &mut Budget,
    ) -> Result<Self> {
        check_count("bank", words.len(), MAX_BANK_WORDS, "entries")?;
        let (mut spelt, mut firsts) = (Vec::with_capacity(words.len()), HashMap::new());
        let texts: Vec<&str> = words
            .iter()
            .map(|WordEntry { word, .. }| articles.noun(word, language).unwrap_or(word))
            .collect();
        spell_each(&texts, NO_ACCENTS, budget, &mut |_, letters, cells| {
            let WordEntry { length, min_grade_order, grade, .. } = words[spelt.len()];
            let min_grade_order = min_grade_order.or(grade).unwrap_or(0);
            let first_alike = *firsts.entry(letters.to_owned()).or_insert(spelt.len());
            let (letters, length) =
                (letters.to_owned(), length.map_or(cells, |length| length as usize));
            spelt.push(Spelt { letters, cells, length, min_grade_order, first_alike });
        })?;
        let text_of =
            |entry: &WordEntry| (entry.word.to_string(), entry.label.as_deref().map(str::to_owned));
        Ok(Self { words: spelt, texts: words.iter().map(text_of).collect() })
    }

    /// Whether listing the word at `at` tells `mystery`, by the rule that generation holds it to.
    fn gives_away(&self, at: usize, mystery: &str, options: &Options) -> bool {
        let (word, label) = &self.texts[at];
        let label = label.as_deref().map(display_form).filter(|label| !label.is_empty());
        let entry = (&*display_form(word), label.as_deref());
        tells_mystery(entry, mystery, options.accents(), options.language)
    }

    /// A puzzle's worth of the words that suit `selection`, whatever the grid.
    pub fn select(&self, selection: &Selection, seed: u32) -> Result<Vec<usize>> {
        let known = (0..self.words.len()).filter(|&word| selection.knows(&self.words[word]));
        selection.draw(self.suited(known, selection), seed)
    }

    fn suited(&self, known: impl Iterator<Item = usize>, selection: &Selection) -> Vec<usize> {
        known.filter(|&word| selection.word_lengths.contains(&self.words[word].length)).collect()
    }
}

/// Words that differ only in accents never share a puzzle, in any language.
const NO_ACCENTS: Accents = Accents::Simplify(Language::French);

/// A puzzle whose words are still to be drawn.
#[derive(Clone, Debug)]
pub struct Theme<'a> {
    /// The words to draw from.
    pub bank: &'a Bank,
    /// Which of them suit.
    pub selection: Selection,
    /// The grid, the mystery word and the seed. Its words are not read.
    pub options: Options<'a>,
}

/// The words that were drawn for a theme, as positions in its bank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeWords {
    /// The words to hide.
    pub words: Vec<usize>,
    /// With a mystery word, every word that the grade knows and the grid can hold.
    pub extra_words: Vec<usize>,
}

impl<'a> Theme<'a> {
    /// A theme at the difficulty and the grade of `options`, or else `facile` for any reader.
    pub fn new(bank: &'a Bank, options: Options<'a>) -> Self {
        let difficulty = options.difficulty.unwrap_or(Difficulty::Facile);
        Self { bank, selection: Selection::new(difficulty, options.grade), options }
    }

    /// Draws words that suit the grade and fit the grid.
    pub fn draw(&self, budget: &mut Budget) -> Result<ThemeWords> {
        self.draw_with(budget, |suited, _| self.selection.draw(suited.to_vec(), self.options.seed))
    }

    /// The same, with `draw` choosing among the words that suit. It may be asked twice.
    pub(super) fn draw_with(
        &self,
        budget: &mut Budget,
        mut draw: impl FnMut(&[usize], &mut Budget) -> Result<Vec<usize>>,
    ) -> Result<ThemeWords> {
        let Self { bank, selection, options } = self;
        budget.spend(bank.words.len() as u32)?;
        let mut mystery = String::new();
        let mystery_word = options.mystery_word.as_deref();
        spell_each(mystery_word.as_slice(), NO_ACCENTS, budget, &mut |_, letters, _| {
            mystery = letters.to_owned();
        })?;
        let (fitting, mut is_taken) = (2..=self.longest_line(), vec![false; bank.words.len()]);
        let mut is_usable = |word: &Spelt| {
            selection.knows(word)
                && fitting.contains(&word.cells)
                && word.letters != mystery
                && !std::mem::replace(&mut is_taken[word.first_alike], true)
        };
        let usable: Vec<_> =
            (0..bank.words.len()).filter(|&at| is_usable(&bank.words[at])).collect();
        let mut suited = bank.suited(usable.iter().copied(), selection);
        let mut words = draw(&suited, budget)?;
        if let Some(mystery) = mystery_word.map(display_form) {
            // Leaving such words out of the first draw would move the seeds that never drew one.
            if words.iter().any(|&word| bank.gives_away(word, &mystery, options)) {
                suited.retain(|&word| !bank.gives_away(word, &mystery, options));
                words = draw(&suited, budget)?;
            }
        }
        Ok(ThemeWords { words, extra_words: mystery_word.map_or(Vec::new(), |_| usable) })
    }

    /// The longest word that the grid takes without growing.
    fn longest_line(&self) -> usize {
        let Options { difficulty, grade, size, max_size, rows, cols, shape, seed, .. } =
            &self.options;
        if let Some(Shape::Drawn(drawing)) = shape {
            let runs = drawing.iter().flat_map(|row| row.split(|cell| cell != '#'));
            return runs.map(str::len).max().unwrap_or(0);
        }
        let side = size.unwrap_or(difficulty.unwrap_or(Difficulty::Facile).side(*grade, *seed));
        rows.zip(*cols).map_or(side.min(max_size.unwrap_or(side)), |(rows, cols)| rows.max(cols))
    }
}

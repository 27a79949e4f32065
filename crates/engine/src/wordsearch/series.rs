//! Word lists for a book, by greedy least-used-first selection with rejection of repeats: no two
//! lists are alike, and no word comes twice while another is unused.

use super::{Bank, Theme, ThemeWords, bank::Spelt};
use crate::sort::CompactSort;
use crate::{Budget, Code, Error, Reason, Result, Rng};
use std::collections::{HashMap, HashSet};

const DRAWS: u32 = 200;
/// After this many draws that were all taken already, a list may use a word out of its turn.
const STRICT_DRAWS: u32 = 20;

/// Draws the words of each of `themes`. An error gives the `index` of the theme that failed.
pub fn draw_series(themes: &[Theme], budget: &mut Budget) -> Result<Vec<ThemeWords>> {
    let mut series = Series::default();
    let banks: Vec<_> = themes.iter().map(|theme| series.expect_list(theme.bank)).collect();
    let draw = |(index, (theme, bank)): (usize, (&Theme, usize))| {
        let drawn = theme
            .draw_with(budget, |suited, budget| series.draw(theme, bank, suited, budget))
            .map_err(|error| match error.code() {
                Code::InsufficientWordBank => error.with("index", index),
                _ => error,
            })?;
        series.record(bank, &drawn.words);
        Ok(drawn)
    };
    themes.iter().zip(banks).enumerate().map(draw).collect()
}

/// The hash tables are only looked up, so their order decides nothing.
#[derive(Default)]
struct Series<'a> {
    /// The number of each bank, by its words and, to hash those once, by its address.
    by_words: HashMap<&'a [Spelt], usize>,
    by_address: HashMap<*const Bank, usize>,
    banks: Vec<BankUse>,
    /// The number of each word, by its letters. Banks may share words.
    word_numbers: HashMap<&'a str, usize>,
    /// How many lists hold each word.
    uses: Vec<u32>,
    /// The sorted word numbers of each list so far.
    lists: HashSet<Vec<usize>>,
}

struct BankUse {
    lists_left: usize,
    word_numbers: Vec<usize>,
}

impl<'a> Series<'a> {
    /// Notes that one more list will come from `bank`, and gives its number. Equal banks are one.
    fn expect_list(&mut self, bank: &'a Bank) -> usize {
        let Self { by_words, by_address, banks, word_numbers, uses, .. } = self;
        let number = *by_address
            .entry(bank)
            .or_insert_with(|| *by_words.entry(&bank.words).or_insert(banks.len()));
        if number == banks.len() {
            let numbers = bank.words.iter().map(|word| {
                let next = word_numbers.len();
                *word_numbers.entry(&word.letters).or_insert(next)
            });
            banks.push(BankUse { lists_left: 0, word_numbers: numbers.collect() });
            uses.resize(word_numbers.len(), 0);
        }
        banks[number].lists_left += 1;
        number
    }

    /// The sorted numbers of some `words` of `bank`.
    fn numbers(&self, bank: usize, words: &[usize]) -> Vec<usize> {
        let word_numbers = &self.banks[bank].word_numbers;
        let mut numbers: Vec<_> = words.iter().map(|&word| word_numbers[word]).collect();
        numbers.sort_compact(Clone::clone);
        numbers
    }

    fn record(&mut self, bank: usize, list: &[usize]) {
        let numbers = self.numbers(bank, list);
        numbers.iter().for_each(|&number| self.uses[number] += 1);
        self.lists.insert(numbers);
        self.banks[bank].lists_left -= 1;
    }

    fn draw(
        &self,
        Theme { selection, options, .. }: &Theme,
        bank: usize,
        suited: &[usize],
        budget: &mut Budget,
    ) -> Result<Vec<usize>> {
        let BankUse { lists_left, word_numbers } = &self.banks[bank];
        let unused = suited.iter().filter(|&&word| self.uses[word_numbers[word]] == 0).count();
        let share = (unused / *lists_left).max(*selection.word_counts.start());
        let mut rng = Rng::new(options.seed);
        for draw in 0..DRAWS {
            budget.spend(4 * suited.len() as u32)?;
            let is_strict = draw < STRICT_DRAWS;
            let count = selection.draw_count(suited.len(), &mut rng)?;
            let mut list = suited.to_vec();
            rng.shuffle(&mut list);
            let rank = |word: usize| {
                let chance =
                    if is_strict { 0.0 } else { f64::from(rng.next_u32()) / 4_294_967_296.0 };
                (f64::from(self.uses[word_numbers[word]]) + chance * f64::from(draw) / 10.0, word)
            };
            let mut ranked: Vec<_> = list.into_iter().map(rank).collect();
            // The ranks are not negative, so their bits sort as they do.
            ranked.sort_compact(|entry| entry.0.to_bits());
            ranked.truncate(if is_strict { count.min(share) } else { count });
            let list: Vec<_> = ranked.into_iter().map(|(_, word)| word).collect();
            if !self.lists.contains(&self.numbers(bank, &list)) {
                return Ok(list);
            }
        }
        let available = suited.len();
        let message = format!(
            "The {available} words that suit give no more different lists. Add words, or ask for fewer puzzles."
        );
        Err(Error::new(Reason::NoNewList, message)
            .with("field", "bank")
            .with("available", available))
    }
}

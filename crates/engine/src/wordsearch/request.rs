//! Everything that [`Options`] says about words, read into letters once for all the sizes tried.

use super::inspect::{ForbiddenWordIndex, Matcher};
use super::layout::Quotas;
use super::list::{Entry, Source, WordList, tidy};
use super::{Finding, FindingCode, MAX_WORDS, Options, TooLong, filler::Filler, outline::Outline};
use crate::text::{Letter, MAX_CLUE_CHARACTERS, WordEntry};
use crate::text::{check_mystery_clue, repeated_mystery, tells_mystery};
use crate::{Budget, Error, Reason, Result, Rng};
use std::borrow::Cow;

/// A longer pool only slows each step of the search.
const POOL_BASE: usize = 160;

pub struct Request<'a> {
    pub list: WordList<'a>,
    pub mystery: Option<Entry<'a>>,
    pub mystery_clue: Option<String>,
    pub filler: Filler,
    pub forbidden: ForbiddenWordIndex,
}

impl<'a> Request<'a> {
    #[inline]
    pub fn read(
        options: &Options<'a>,
        outline: &Outline,
        quotas: &Quotas,
        drops_giveaways: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let longest = match options.too_long {
            TooLong::Grow => usize::MAX,
            TooLong::Skip => {
                options.largest_outline(outline).longest_line(&mut quotas.directions())
            }
        };
        let mut list = WordList::read(options, longest, budget)?;
        let hidden = list.speller.written.len();
        let mystery = options.mystery_word.as_ref().map(|text| read_mystery(text, &mut list));
        let mystery = mystery.transpose()?;
        match &mystery {
            Some(mystery) => {
                thin_pool(&mut list, mystery, outline, options.seed);
                let tells = |entry: &Entry| gives_away(entry, mystery, options);
                if let Some(entry) = list.entries[..list.required].iter().find(|it| tells(it)) {
                    return Err(repeated_mystery(&mystery.display, entry.listed()));
                }
                if drops_giveaways {
                    list.entries.retain(|entry| !tells(entry));
                }
            }
            None if options.extra_words.is_empty() => {}
            None => {
                let problem = "is drawn on only with mysteryWord.";
                return Err(Error::unpaired("extraWords", problem, "mysteryWord"));
            }
        }
        if list.entries.is_empty() {
            return Err(no_words(&list));
        }
        let mystery_clue = tidy(
            options.mystery_clue.as_deref(),
            MAX_CLUE_CHARACTERS,
            &|| "mysteryClue".into(),
            budget,
        )?;
        if let (Some(mystery), Some(clue)) = (&mystery, &mystery_clue) {
            check_mystery_clue(&mystery.display, clue, options.language)?;
        }
        let filler = Filler::new(options, &mut list.speller, hidden)?;
        let own = own_words(&mut list, &options.forbidden_words, budget)?;
        let rude = options.safe_fill.unwrap_or(true).then_some(options.language);
        Ok(Self {
            list,
            mystery,
            mystery_clue,
            filler,
            forbidden: ForbiddenWordIndex::new(own, rude),
        })
    }

    /// Whether an entry that `is_placed` tells the mystery word.
    pub fn drew_giveaway(&self, options: &Options, is_placed: impl Fn(usize) -> bool) -> bool {
        let Self { list, mystery: Some(mystery), .. } = self else { return false };
        (list.required..list.entries.len())
            .any(|at| is_placed(at) && gives_away(&list.entries[at], mystery, options))
    }

    pub fn mystery_letters(&self) -> Option<&[Letter]> {
        self.mystery.as_ref().map(|entry| self.list.letters_of(entry))
    }
}

#[cold]
fn no_words(list: &WordList) -> Error {
    // With no word kept, the only warnings are of skipped ones.
    let skipped: Vec<_> = list.warnings.iter().map(|warning| warning.words[0].clone()).collect();
    let error = match skipped.is_empty() {
        true => Error::new(Reason::Empty, "words is empty. Give at least one word."),
        false => Error::new(Reason::AllTooLong, "Every word is too long. Use a larger grid.")
            .with("words", skipped),
    };
    error.with("field", "words")
}

fn read_mystery<'a>(text: &Cow<'a, str>, list: &mut WordList<'a>) -> Result<Entry<'a>> {
    let entry = list.spell(text, Source { field: "mysteryWord", index: None })?;
    entry.ok_or_else(|| {
        Error::invalid_option("mysteryWord", "is blank. Give a word, or leave it out.")
    })
}

fn gives_away(entry: &Entry, mystery: &Entry, options: &Options) -> bool {
    let label = entry.notes.as_ref().and_then(|notes| notes.label.as_deref());
    tells_mystery((&entry.display, label), &mystery.display, options.accents(), options.language)
}

/// Keeps a random part of the pool: words that fit, and that are not the mystery word.
fn thin_pool(list: &mut WordList, mystery: &Entry, outline: &Outline, seed: u32) {
    let longest = list.entries[..list.required].iter().map(|entry| entry.span.len()).max();
    let side = outline.frame.longer_side().max(longest.unwrap_or(0));
    let mut pool = list.entries.split_off(list.required);
    pool.retain(|entry| {
        entry.span.len() <= side && list.letters_of(entry) != list.letters_of(mystery)
    });
    Rng::new(!seed).shuffle(&mut pool);
    pool.truncate((POOL_BASE + outline.cell_count() / 2).min(MAX_WORDS - list.required));
    list.entries.append(&mut pool);
}

/// The list's words, then the caller's forbidden ones.
#[inline]
fn own_words<'a>(
    list: &mut WordList<'a>,
    forbidden: &[WordEntry<'a>],
    budget: &mut Budget,
) -> Result<Matcher> {
    let mut matcher = Matcher::new(list.entries.len() + forbidden.len());
    for entry in &list.entries {
        matcher.add(list.letters_of(entry), &list.speller.letters);
    }
    for (index, WordEntry { word: text, .. }) in forbidden.iter().enumerate() {
        budget.spend(4 * text.len() as u32)?;
        let source = Source { field: "forbiddenWords", index: Some(index) };
        if let Some(entry) = list.spell(text, source)? {
            matcher.add(list.letters_of(&entry), &list.speller.letters);
        }
    }
    Ok(matcher)
}

/// The warning for a word whose digits have no cell.
#[inline]
pub fn lost_digits(entry: &Entry) -> Option<Finding> {
    // Borrowed spellings took the everyday route, which has no digit.
    let Cow::Owned(word) = &entry.display else { return None };
    let problem = "loses its digits: a grid holds only letters.";
    word.contains(char::is_numeric)
        .then(|| Finding::about(FindingCode::CharactersStripped, word, problem))
}

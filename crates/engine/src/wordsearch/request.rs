//! Everything that [`Options`] says about words, read into letters once for all the sizes tried.

use super::inspect::{Lookout, Matcher};
use super::list::{Entry, Source, WordList};
use super::{Finding, FindingCode, MAX_WORDS, Options, filler::Filler, outline::Outline};
use crate::text::{Accents, Letter};
use crate::{Budget, Code, Error, Result, Rng};

/// A longer pool only slows each step of the search.
const POOL_BASE: usize = 160;

pub struct Request<'a> {
    pub list: WordList<'a>,
    pub mystery: Option<Entry<'a>>,
    pub filler: Filler,
    pub lookout: Lookout,
}

impl<'a> Request<'a> {
    #[inline]
    pub fn read(options: &Options<'a>, outline: &Outline, budget: &mut Budget) -> Result<Self> {
        let simplify = Accents::new(options.simplifies_accents(), options.language);
        let mut list = WordList::read(&options.words, &options.extra_words, simplify, budget)?;
        let hidden = list.speller.written.len();
        let mystery =
            options.mystery_word.map(|text| read_mystery(text, &mut list, simplify)).transpose()?;
        match &mystery {
            Some(mystery) => thin_pool(&mut list, mystery, outline, options.seed),
            None if options.extra_words.is_empty() => {}
            None => {
                return Err(Error::invalid_option(
                    "extraWords",
                    "is drawn on only with mysteryWord.",
                ));
            }
        }
        if list.entries.is_empty() {
            let error = Error::new(Code::EmptyWordList, "words is empty. Give at least one word.");
            return Err(error.with("field", "words"));
        }
        let filler = Filler::new(options, &mut list.speller, hidden)?;
        let own = own_words(&mut list, &options.forbidden_words, budget)?;
        let rude = options.safe_fill.unwrap_or(true).then_some(options.language);
        Ok(Self { list, mystery, filler, lookout: Lookout::new(own, rude) })
    }

    pub fn mystery_letters(&self) -> Option<&[Letter]> {
        self.mystery.as_ref().map(|entry| self.list.letters_of(entry))
    }
}

fn read_mystery<'a>(
    text: &'a str,
    list: &mut WordList<'a>,
    simplify: Accents,
) -> Result<Entry<'a>> {
    let entry = list.spell(text, Source { field: "mysteryWord", index: None }, simplify)?;
    entry.ok_or_else(|| {
        Error::invalid_option("mysteryWord", "is blank. Give a word, or leave it out.")
    })
}

/// Keeps a random part of the pool: words that fit, and that do not give the mystery away.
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
    forbidden: &[&'a str],
    budget: &mut Budget,
) -> Result<Matcher> {
    let mut matcher = Matcher::new(list.entries.len() + forbidden.len());
    for entry in &list.entries {
        matcher.add(list.letters_of(entry), &list.speller.letters);
    }
    for (index, text) in forbidden.iter().enumerate() {
        budget.spend(text.len() as u32)?;
        let source = Source { field: "forbiddenWords", index: Some(index) };
        if let Some(entry) = list.spell(text, source, Accents::Simplify(crate::Language::French))? {
            matcher.add(list.letters_of(&entry), &list.speller.letters);
        }
    }
    Ok(matcher)
}

/// The warning for a word whose digits have no cell.
#[inline]
pub fn lost_digits(entry: &Entry) -> Option<Finding> {
    // Borrowed spellings took the everyday route, which has no digit.
    let std::borrow::Cow::Owned(word) = &entry.display else { return None };
    let problem = "loses its digits: a grid holds only letters.";
    word.contains(char::is_numeric)
        .then(|| Finding::about(FindingCode::CharactersStripped, word, problem))
}

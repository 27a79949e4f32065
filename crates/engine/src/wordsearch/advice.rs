//! Warnings about the words themselves, wherever they are placed.

use super::inspect::Matcher;
use super::{Finding, FindingCode, Letter};
use crate::{Budget, Result, error::quoted};

/// Words that nest can make millions of pairs.
const MAX_WARNINGS: usize = 5_000;

/// A listed word: its spelling, and its grid letters.
pub type Listed<'a> = (&'a str, &'a [Letter]);

/// Warns of the first `count` words of `matcher`. `listed` gives those that are in the puzzle.
#[inline]
pub fn advise<'a>(
    matcher: &Matcher,
    count: usize,
    listed: impl Fn(usize) -> Option<Listed<'a>>,
    warnings: &mut Vec<Finding>,
    budget: &mut Budget,
) -> Result<()> {
    let mut inner_words = Vec::new();
    for outer in 0..count {
        let Some((spelling, letters)) = listed(outer) else { continue };
        if letters.len() > 1 && letters.iter().all(|&letter| letter == letters[0]) {
            warnings.push(Finding::about(
                FindingCode::HomogeneousWord,
                spelling,
                "repeats one letter.",
            ));
        }
        if warnings.len() >= MAX_WARNINGS {
            continue;
        }
        let work = matcher.words_within(outer, |inner, at| {
            // The matcher ignores accents, which a player does not.
            let is_inside =
                |(_, word): Listed| word.len() < letters.len() && letters[at..].starts_with(word);
            if inner < count
                && listed(inner).is_some_and(is_inside)
                && !inner_words.contains(&inner)
            {
                inner_words.push(inner);
            }
        });
        budget.spend(work)?;
        for (inner, _) in inner_words.drain(..).filter_map(&listed) {
            warnings.push(ambiguity(inner, spelling));
        }
    }
    Ok(())
}

/// The warning that a player can find `inner` within `outer`.
#[cold]
pub fn ambiguity(inner: &str, outer: &str) -> Finding {
    let message = format!("{} also reads inside {}.", quoted(inner), quoted(outer));
    Finding::new(FindingCode::SubstringAmbiguity, message, &[inner, outer])
}

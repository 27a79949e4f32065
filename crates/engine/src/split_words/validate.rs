//! Checks a puzzle, whoever made it.

use super::{Dictionary, MAX_PAIRS, PackedWords, SplitPair, SplitWords};
use crate::crossword::{FindingCode, VERSION, validate::check_words, words::check_count};
use crate::error::check_length;
use crate::text::{MAX_WORD_CHARACTERS, plain};
use crate::{Budget, Finding, Report, Result, error::quoted};

/// Checks that the parts pair up in one way, among their own words and those of `dictionary`.
/// One of `language_words` is only a warning, since a stored puzzle need not say its language.
pub fn validate(
    puzzle: &SplitWords,
    dictionary: Option<&Dictionary>,
    language_words: Option<&PackedWords>,
    budget: &mut Budget,
) -> Result<Report<FindingCode>> {
    let SplitWords { pairs, decoys, .. } = puzzle;
    check_count("pairs", pairs.len(), MAX_PAIRS)?;
    check_count("decoys", decoys.len(), MAX_PAIRS)?;
    for SplitPair { id, word, part1, part2, part3, .. } in pairs {
        for text in [id, word, part1, part2].into_iter().chain(part3) {
            check_length("A pair", text, MAX_WORD_CHARACTERS)?;
        }
    }
    for decoy in decoys {
        check_length("A decoy", &decoy.part, MAX_WORD_CHARACTERS)?;
    }
    let mut report = Report::default();
    if let Some(problem) = puzzle.shape_problem() {
        return Ok(Report::of(FindingCode::Malformed, problem));
    }
    check_columns(puzzle, &mut report);
    let words: Vec<_> = pairs.iter().map(|pair| plain(&pair.word)).collect();
    check_words(words.iter().zip(pairs).map(|(word, pair)| (&**word, &*pair.word)), &mut report);
    // Each ending as it is spelt, in plain capitals, and the word that it is for.
    let mut endings: Vec<_> = pairs.iter().map(|it| (it.ending(), &*it.word)).collect();
    endings.extend(decoys.iter().map(|it| (&*it.part, &*it.part)));
    let endings: Vec<_> =
        endings.into_iter().map(|(part, word)| (part, plain(part), word)).collect();
    let middles = std::iter::once("").chain(pairs.iter().filter_map(SplitPair::middle));
    let is_settled = |pair: &SplitPair| puzzle.show_clues && pair.clue.is_some();
    for (index, left) in pairs.iter().enumerate().filter(|(_, pair)| !is_settled(pair)) {
        for middle in middles.clone() {
            budget.spend(100 * endings.len() as u32)?;
            let start = plain(&[&*left.part1, middle].concat());
            for (other, (ending, end, word)) in endings.iter().enumerate() {
                let stray = [&*start, end].concat();
                // Above level 1, parts that read the same are interchangeable.
                let is_own =
                    if puzzle.version == VERSION { other == index } else { stray == words[index] };
                let is_error =
                    words.contains(&stray) || dictionary.is_some_and(|it| it.has(&stray));
                if !is_own && (is_error || language_words.is_some_and(|words| words.has(&stray))) {
                    let first = [&*left.part1, middle].concat();
                    let [first, last, stray] = [&*first, ending, &stray].map(quoted);
                    let message = format!("{first} and {last} also make {stray}.");
                    let findings = if is_error { &mut report.errors } else { &mut report.warnings };
                    // Three columns of like parts would give tens of thousands.
                    if findings.len() < MAX_PAIRS * MAX_PAIRS {
                        findings.push(Finding::new(
                            FindingCode::SeveralSolutions,
                            message,
                            &[&left.word, word],
                        ));
                    }
                }
            }
        }
    }
    Ok(report)
}

/// Each word is whole, and each of its parts is once in its column.
fn check_columns(puzzle: &SplitWords, report: &mut Report<FindingCode>) {
    let SplitWords { pairs, decoys, .. } = puzzle;
    let (name, endings, middles) = match &puzzle.part3_order {
        Some(endings) => ("part3Order", endings, &puzzle.part2_order[..]),
        None => ("part2Order", &puzzle.part2_order, &[][..]),
    };
    let mut refuse =
        |message| report.errors.push(Finding::new(FindingCode::WrongOrder, message, &[]));
    if endings.len() != pairs.len() + decoys.len() {
        refuse(format!("{name} has {} ids for {} pairs.", endings.len(), pairs.len()));
    } else if decoys.iter().any(|decoy| !endings.contains(&decoy.id)) {
        refuse(format!("{name} lacks a decoy."));
    }
    if middles.len() > pairs.iter().filter_map(SplitPair::middle).count() {
        refuse("part2Order has more ids than there are middle parts.".into());
    }
    for (index, pair @ SplitPair { id, word, .. }) in pairs.iter().enumerate() {
        if !pair.is_whole() {
            report.error(FindingCode::WordMismatch, word, "is not its parts joined.");
        }
        let problem = match endings.iter().position(|other| other == id) {
            None => format!("is missing from {name}."),
            Some(at) if at == index => "has its parts side by side.".into(),
            _ if pair.part3.is_some() && !middles.contains(id) => {
                "has no middle in part2Order.".into()
            }
            _ => continue,
        };
        report.error(FindingCode::WrongOrder, word, &problem);
    }
}

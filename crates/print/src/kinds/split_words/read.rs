//! Reads mots coupés of any level.

use super::SplitWords;
use crate::kinds::{Drawing, Kind, Source, check_count, part, pictures, required, unprintable};
use crate::options::{check_characters, check_length};
use mots_engine::error::quoted;
use mots_engine::split_words::{Decoy, NAME, SplitPair};
use mots_engine::{Budget, Result, text::MAX_CLUE_CHARACTERS};

/// More rows than this could not be read on any paper.
const MOST_PAIRS: usize = 100;

pub fn kind<'a, S: Source<'a>>() -> Kind<S> {
    let fields = &["pairs", "part2Order", "part3Order", "decoys", "version", "tier", "showClues"];
    Kind { names: &[NAME], fields, read }
}

fn read<'a>(source: &impl Source<'a>, _: &mut Budget) -> Result<Box<dyn Drawing>> {
    let pairs: Vec<SplitPair> = required(source, "pairs")?;
    let decoys: Vec<Decoy> = part(source, "decoys")?.unwrap_or_default();
    let second: Vec<String> = required(source, "part2Order")?;
    let (field, middles, endings) = match part(source, "part3Order")? {
        Some(third) => ("part3Order", second, third),
        None => ("part2Order", Vec::new(), second),
    };
    check_count("pairs", pairs.len().max(endings.len()).max(middles.len()), MOST_PAIRS)?;
    check_count("decoys", decoys.len(), MOST_PAIRS)?;
    for pair @ SplitPair { word, part1, part2, part3, label, clue, .. } in &pairs {
        for text in [word, part1, part2].into_iter().chain(part3).chain(label) {
            check_length("pairs", Some(text))?;
        }
        check_characters("clue", clue.as_deref().unwrap_or_default(), MAX_CLUE_CHARACTERS)?;
        if !pair.is_whole() {
            let problem = format!("The parts of {} do not spell it.", quoted(word));
            return Err(unprintable(&problem).with("field", "pairs"));
        }
    }
    let mut last: Vec<_> = pairs.iter().map(|pair| (&*pair.id, Some(pair.ending()))).collect();
    for decoy in &decoys {
        check_length("decoys", Some(&decoy.part))?;
        last.push((&decoy.id, Some(&decoy.part)));
    }
    let inner: Vec<_> = pairs.iter().map(|pair| (&*pair.id, pair.middle())).collect();
    let (middles, endings) =
        (column("part2Order", &middles, &inner)?, column(field, &endings, &last)?);
    // The `tier` of the first version only counts the pairs.
    let tier = part(source, "tier")?.filter(|_| matches!(source.parse("version"), Ok(Some(2_u8))));
    Ok(Box::new(SplitWords {
        level: part(source, "level")?.or(tier),
        needs_clues: part(source, "showClues")?.unwrap_or(false),
        pictures: pictures(source, "pairs")?,
        pairs,
        middles,
        endings,
    }))
}

/// Each row of a column: its index among `parts`, which are ids with any text, and that text.
fn column(
    field: &str,
    order: &[String],
    parts: &[(&str, Option<&str>)],
) -> Result<Vec<(usize, String)>> {
    let mut rows = vec![None; order.len()];
    let mut is_whole = !parts.is_empty();
    for (index, &(id, text)) in parts.iter().enumerate() {
        let Some(text) = text else { continue };
        let row = order.iter().position(|other| other == id);
        is_whole &= row.is_some_and(|row| rows[row].replace((index, text.into())).is_none());
    }
    rows.into_iter().collect::<Option<_>>().filter(|_| is_whole).ok_or_else(|| {
        let problem = format!("{field} must name each pair once, and there must be a pair.");
        unprintable(&problem).with("field", field)
    })
}

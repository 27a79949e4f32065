//! Draws words from banks. Replies hold positions, since the caller has the words.

use crate::{Call, Field, Json, Packer};
use mots_engine::wordsearch::{
    Articles, Bank, Options, Selection, Shape, Theme, WordEntry, draw_series,
};
use mots_engine::{Budget, Language, Result};
use serde::Deserialize;
use std::time::Duration;

/// A bank as three lists, which cross faster than objects do.
#[derive(Deserialize)]
struct Columns {
    words: Vec<String>,
    lengths: Vec<Option<f64>>,
    orders: Vec<f64>,
    /// Only a mystery word needs them.
    #[serde(default)]
    labels: Vec<Option<String>>,
    articles: Option<Articles>,
    language: Option<Language>,
}

/// The caller sends what its tables say, since a program may have changed those.
#[derive(Deserialize)]
struct Draw {
    bank: usize,
    order: f64,
    lengths: (f64, f64),
    counts: (f64, f64),
    options: DrawOptions,
}

/// The options that a draw depends on. Deriving the whole of `Options` would add 30 KB to the addon.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DrawOptions {
    seed: u32,
    size: Option<usize>,
    max_size: Option<usize>,
    rows: Option<usize>,
    cols: Option<usize>,
    drawing: Option<String>,
    mystery_word: Option<String>,
    simplify_accents: Option<bool>,
    language: Option<Language>,
}

#[derive(Deserialize)]
struct Request {
    banks: Vec<Columns>,
    themes: Vec<Draw>,
    series: bool,
}

impl Columns {
    fn spell(&self, budget: &mut Budget) -> Result<Bank> {
        let rows = self.words.iter().zip(&self.lengths).zip(&self.orders);
        let words = rows.enumerate().map(|(at, ((word, length), &order))| WordEntry {
            label: self.labels.get(at).and_then(Option::as_deref).map(Into::into),
            length: length.map(|length| length as u32),
            min_grade_order: Some(order as i64),
            ..word.as_str().into()
        });
        Bank::new(
            &words.collect::<Vec<_>>(),
            self.articles.unwrap_or_default(),
            self.language.unwrap_or_default(),
            budget,
        )
    }
}

impl Draw {
    fn into_theme(self, banks: &[Bank]) -> Theme<'_> {
        let range = |(min, max): (f64, f64)| min as usize..=max as usize;
        let selection = Selection {
            grade_order: self.order as i64,
            word_lengths: range(self.lengths),
            word_counts: range(self.counts),
        };
        let DrawOptions { seed, size, max_size, rows, cols, drawing, mystery_word, .. } =
            self.options;
        let options = Options {
            shape: drawing.map(|drawing| Shape::Drawn(vec![drawing.into()])),
            mystery_word: mystery_word.map(Into::into),
            simplify_accents: self.options.simplify_accents,
            language: self.options.language.unwrap_or_default(),
            seed,
            size,
            max_size,
            rows,
            cols,
            ..Options::default()
        };
        Theme { bank: &banks[self.bank], selection, options }
    }
}

/// For each theme: its words, then its pool. The work is bounded by the request, and has no time limit.
pub fn draw(request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    let Request { banks, themes, series } = Field::new("options", request).parse()?;
    let lists = call.within(Duration::MAX, |budget| {
        let banks = banks.iter().map(|bank| bank.spell(budget)).collect::<Result<Vec<_>>>()?;
        let themes: Vec<_> = themes.into_iter().map(|draw| draw.into_theme(&banks)).collect();
        match series {
            true => draw_series(&themes, budget),
            false => themes.iter().map(|theme| theme.draw(budget)).collect(),
        }
    })?;
    for list in lists {
        positions(out, &list.words);
        positions(out, &list.extra_words);
    }
    Ok(())
}

fn positions(out: &mut Packer, positions: &[usize]) {
    out.list(positions, |out, &position| out.number(position));
}

//! From the caller's words to a puzzle.

use super::cuts::{Cut, RUDE, Rules};
use super::levels::FEWEST_IN_THREE;
use super::puzzle::HARDER_VERSION;
use super::refusal::{too_few, too_few_in_three};
use super::{Decoy, Dictionary, NAME, PackedWords, SplitKind, SplitPair, SplitWords};
use crate::crossword::clue::gives_away;
use crate::crossword::words::{Word, WordList, check_not_empty};
use crate::crossword::{VERSION, grid::hash, rude::RudeWords};
use crate::error::{check_range, check_size};
use crate::sort::{CompactSort, tree_of};
use crate::text::{
    Articles, MAX_CLUE_CHARACTERS, WordEntry, capitals, check_text, display_form, graphemes,
    holds_answer, mixed_letters, plain, plain_words,
};
use crate::{Budget, Language, Result, Rng};
use serde::Deserialize;
use std::sync::Arc;

/// The most pairs in one puzzle.
pub const MAX_PAIRS: usize = 40;
/// How many levels there are.
pub const SPLIT_LEVELS: usize = 3;
const USUAL_PAIRS: usize = 12;

/// What mots coupés are made from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct SplitWordsOptions<'a> {
    /// The words to cut. Each needs two syllables.
    pub words: Vec<WordEntry<'a>>,
    /// Draws this many words, from 2 to 40. Without it, up to 40 are all used, and more give 12.
    pub count: Option<usize>,
    /// 1 cuts words in two, and 2 in three where they can be. 3 adds parts that look alike.
    #[cfg_attr(feature = "typescript", ts(optional, type = "1 | 2 | 3"))]
    pub level: Option<usize>,
    /// All the words of the language, which no wrong pairing may make.
    #[serde(skip)]
    pub language_words: Option<Arc<PackedWords>>,
    /// More such words.
    #[serde(skip)]
    pub dictionary: Option<Arc<Dictionary>>,
    /// Chooses the articles. French by default, the only one whose words are built in.
    pub language: Option<Language>,
    /// Words that are drawn last.
    pub avoid: Option<Vec<WordEntry<'a>>>,
    /// Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`).
    pub articles: Option<Articles>,
    /// Picks the puzzle.
    pub seed: u32,
}

/// Cuts words, so that their parts join up in one way. Where no cuts allow that, the puzzle
/// shows clues that settle it.
pub fn generate(options: &SplitWordsOptions, budget: &mut Budget) -> Result<SplitWords> {
    check_size("count", options.count.unwrap_or(USUAL_PAIRS), 2..=MAX_PAIRS, "pairs")?;
    let level = options.level.unwrap_or(1);
    check_range("level", level, 1..=SPLIT_LEVELS)?;
    check_not_empty(&options.words)?;
    let (language, articles) =
        (options.language.unwrap_or_default(), options.articles.unwrap_or_default());
    let list = WordList::read(&options.words, language, articles, false, budget)?;
    let rng = &mut Rng::new(options.seed);
    let pool = list.shuffled(options.avoid.as_deref().unwrap_or_default(), rng, budget)?;
    let rules = Rules {
        listed: tree_of(list.words.iter().map(|word| plain(&word.answer))),
        dictionary: options.dictionary.as_deref(),
        language: options.language_words.as_deref(),
        rude: RudeWords::french(),
    };
    let is_whole = options.count.is_none() && pool.len() <= MAX_PAIRS;
    let needed = if is_whole { list.all()?.len().max(2) } else { options.count.unwrap_or(2) };
    let count = if is_whole { needed } else { options.count.unwrap_or(USUAL_PAIRS) };
    let mut cuts = match level {
        1 if is_whole => Vec::new(),
        1 => rules.draw(pool.clone(), count, rng, budget)?,
        _ => rules.draw_harder(&pool, count, level == SPLIT_LEVELS, rng, budget)?,
    };
    if level == 1 && cuts.len() < needed {
        let is_drawn = |word: &&Word| cuts.iter().any(|cut| cut.word.position == word.position);
        let words =
            cuts.iter().map(|cut| cut.word).chain(pool.into_iter().filter(|it| !is_drawn(it)));
        let choices = words.map(|word| rules.cuts(word, rng)).filter(|cuts| !cuts.is_empty());
        let choices: Vec<_> = choices.take(needed).collect();
        let settled = rules.settle(&choices, rng, budget)?;
        let is_polite = |cut: &&Cut| rivals_of(&rules, cut, &settled, RUDE).is_empty();
        cuts = settled.iter().filter(is_polite).cloned().collect();
    }
    if cuts.len() < needed {
        return Err(too_few(&list, &cuts, needed, language));
    }
    let in_three = cuts.iter().filter(|cut| !cut.middle.is_empty()).count();
    if level == 2 && in_three < FEWEST_IN_THREE {
        return Err(too_few_in_three(in_three, FEWEST_IN_THREE));
    }
    to_puzzle(cuts, options, &rules, rng, budget)
}

/// The other right parts that make, with this left part, a stray that costs `least` or more.
fn rivals_of(rules: &Rules, left: &Cut, all: &[Cut], least: u32) -> Vec<String> {
    let others = all.iter().filter(|other| other.word.position != left.word.position);
    others.filter(|right| rules.stray(left, right) >= least).map(Cut::rest).collect()
}

/// The left, middle and right parts as they are spelt. A hyphen at a cut stays on its left.
fn spelt_parts(Cut { word, left, middle, .. }: &Cut) -> [String; 3] {
    let (mut first, mut second, mut letters) = (0, 0, 0);
    for grapheme in graphemes(&word.spelling) {
        letters += plain(grapheme).len();
        first += if letters > left.len() { 0 } else { grapheme.len() };
        second += if letters > left.len() + middle.len() { 0 } else { grapheme.len() };
    }
    let text = &word.spelling;
    [&text[..first], &text[first..second], &text[second..]].map(|part| capitals(part.trim_end()))
}

/// The caller's own clue. A word whose left part also goes with `rivals` needs one, and so it takes
/// a theme's, or else a hint from its letters.
fn clue_of(cut: &Cut, rivals: &[String], options: &SplitWordsOptions) -> Result<Option<String>> {
    let (word, needs_one) = (cut.word, !rivals.is_empty());
    let entry = &options.words[word.position];
    let is_own = entry.clue.is_some() && entry.clue_on_request != Some(true);
    let clue = entry.plain_clues().next().filter(|_| is_own || needs_one).unwrap_or("");
    check_text(clue, MAX_CLUE_CHARACTERS, &|| format!("words[{}].clue", word.position))?;
    // The caller's own clue may hold a word of the family: that is her choice.
    let tells = holds_answer(clue, &word.spelling, &word.answer)
        || (!is_own && gives_away(&plain_words(clue), &plain(&word.answer)));
    if !clue.is_empty() && !tells {
        return Ok(Some(display_form(clue)));
    }
    Ok(needs_one.then(|| letter_hint(cut, rivals, options.language.unwrap_or_default())))
}

/// The word's letters, mixed. Those would not tell MONTRE from MONTER, so such a word gives letters
/// in their places instead: MON _ R _.
fn letter_hint(cut: &Cut, rivals: &[String], language: Language) -> String {
    let sorted = |text: &str| {
        let mut letters = text.as_bytes().to_vec();
        letters.sort_compact(Clone::clone);
        letters
    };
    let own = cut.rest();
    let first_difference =
        |rival: &String| own.bytes().zip(rival.bytes()).position(|(a, b)| a != b);
    let is_anagram = |rival: &&String| sorted(rival) == sorted(&own);
    if rivals.iter().filter(is_anagram).find_map(first_difference).is_none() {
        return [language.mixed(), &mixed_letters(&graphemes(&cut.word.answer))].concat();
    }
    let as_long = rivals.iter().filter(|rival| rival.len() == own.len());
    let given: Vec<_> = as_long.filter_map(first_difference).collect();
    let mut hint = cut.left.clone();
    for (at, letter) in own.chars().enumerate() {
        hint.extend([' ', if given.contains(&at) { letter } else { '_' }]);
    }
    hint
}

/// The indexes below `count`, none in its own place. A page spreads the `pairs` beginnings and the
/// `count` endings over one height, so none is level with its own beginning either.
fn deranged(pairs: usize, count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    let is_beside = |(row, &index): (usize, &usize)| {
        let apart = ((2 * index + 1) * count).abs_diff((2 * row + 1) * pairs);
        row == index || index < pairs && 2 * apart < 3 * pairs
    };
    while count > 1 && order.iter().enumerate().any(is_beside) {
        rng.shuffle(&mut order);
    }
    order
}

fn to_puzzle(
    mut cuts: Vec<Cut>,
    options: &SplitWordsOptions,
    rules: &Rules,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<SplitWords> {
    rng.shuffle(&mut cuts);
    let level = options.level.unwrap_or(1);
    let (mut pairs, mut show_clues) = (Vec::new(), false);
    for (number, cut) in (1..).zip(&cuts) {
        budget.spend(200 * (cuts.len() * cuts.len()) as u32)?;
        let rivals = match level {
            1 => rivals_of(rules, cut, &cuts, 1),
            _ => rules.other_rests(cut, &cuts, &|_, _| true).into_iter().map(|it| it.0).collect(),
        };
        let [part1, middle, last] = spelt_parts(cut);
        let (part2, part3) = if middle.is_empty() { (last, None) } else { (middle, Some(last)) };
        let (word, label) = (cut.word.spelling.clone(), cut.word.label.clone());
        let clue = clue_of(cut, &rivals, options)?;
        pairs.push(SplitPair { id: format!("p{number}"), word, part1, part2, part3, label, clue });
        show_clues |= !rivals.is_empty();
    }
    let mut decoys = Vec::new();
    if level == SPLIT_LEVELS {
        let endings: Vec<_> = pairs.iter().map(SplitPair::ending).collect();
        for (number, part) in (1..).zip(rules.decoys(&cuts, &endings, rng, budget)?) {
            decoys.push(Decoy { id: format!("d{number}"), part });
        }
    }
    let (mut endings, mut middles, mut shown) = (Vec::new(), Vec::new(), Vec::new());
    let order = deranged(pairs.len(), pairs.len() + decoys.len(), rng);
    for (row, index) in order.into_iter().enumerate() {
        shown.extend(cuts.get(row).map(|cut| &*cut.left));
        let (id, part) = match cuts.get(index) {
            Some(cut) => (&pairs[index].id, &cut.right),
            None => (&decoys[index - cuts.len()].id, &decoys[index - cuts.len()].part),
        };
        endings.push(id.clone());
        shown.push(part);
    }
    let in_three: Vec<_> = pairs.iter().filter(|pair| pair.part3.is_some()).collect();
    for index in deranged(in_three.len(), in_three.len(), rng) {
        middles.push(in_three[index].id.clone());
        shown.push(&in_three[index].part2);
    }
    let (part2_order, part3_order) =
        if middles.is_empty() { (endings, None) } else { (middles, Some(endings)) };
    let by_count = 1 + usize::from(pairs.len() > 6) + usize::from(pairs.len() > 9);
    Ok(SplitWords {
        version: if level == 1 { VERSION } else { HARDER_VERSION },
        kind: SplitKind::SplitWords,
        id: format!("{NAME}-{:016x}", hash(shown.into_iter())),
        seed: options.seed,
        tier: options.level.unwrap_or(by_count) as u8,
        pairs,
        part2_order,
        part3_order,
        decoys,
        show_clues,
    })
}

#[test]
fn every_number_of_pairs_has_an_order() {
    for pairs in 2..=MAX_PAIRS {
        for count in pairs..=pairs + pairs.div_ceil(3).max(2) {
            let order = deranged(pairs, count, &mut Rng::new(1));
            assert!((0..count).all(|index| order[index] != index && order.contains(&index)));
        }
    }
}

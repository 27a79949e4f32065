//! The types and tables of crosswords.

use crate::Writer;
use mots_engine::crossword::*;
use mots_engine::split_words::{
    self, Decoy, MAX_DICTIONARY_WORDS, SplitPair, SplitWords, SplitWordsOptions,
};

pub fn declare(out: &mut Writer) {
    out.line("import type { Articles, Language, WordInput } from \"./common.js\";");
    let kinds = ["criss-cross", "fill-in", split_words::NAME, "crossword", "arrowword"];
    out.union("CrosswordKind", "A kind of crossword.", kinds);
    out.table("CROSSWORD_KINDS", "readonly CrosswordKind[]", "Every kind of crossword.", &kinds);
    let doc = "The side of the grid of each force, from 1 to 5.";
    out.table("FORCE_SIDES", "readonly number[]", doc, &FORCE_SIDES);
    out.table("MAX_LEXICON_WORDS", "number", "The most entries in a lexicon.", &MAX_LEXICON_WORDS);
    out.table("MAX_LIST_WORDS", "number", "The most words in any other list.", &MAX_LIST_WORDS);
    let doc = "The most words in a dictionary.";
    out.table("MAX_DICTIONARY_WORDS", "number", doc, &MAX_DICTIONARY_WORDS);
    out.result::<GridKind>();
    out.result::<Entry>();
    out.result::<Mystery>();
    out.result::<Crossword>();
    out.result::<SplitPair>();
    out.result::<Decoy>();
    out.result::<SplitWords>();
    out.result::<FindingCode>();
    out.input::<CrissCrossOptions>();
    out.input::<SplitWordsOptions>();
    out.input::<DenseOptions>();
    out.input::<RefillOptions>();
}

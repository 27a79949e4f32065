//! The types and tables of printing.

use crate::Writer;
use mots_print::{
    Help, LetterCase, ListContent, Options, OwnLabels, Paper, Script, Warning, WarningCode,
};
use mots_print_wire::JsonPuzzle;
use serde_json::json;

pub fn declare(out: &mut Writer) {
    out.line("import type { Language } from \"./common.js\";");
    out.result::<Paper>();
    out.result::<LetterCase>();
    out.result::<ListContent>();
    let (scripts, helps) = (Script::ALL.map(|it| it.1), Help::ALL.map(|it| it.1));
    out.union(
        "Script",
        "Block capitals, lower-case print, or the cursive of French schools.",
        scripts,
    );
    out.table("SCRIPTS", "readonly Script[]", "Every script.", &scripts);
    out.union("Help", "What makes a puzzle easier on paper, without changing its grid.", helps);
    out.table("HELPS", "readonly Help[]", "Every help.", &helps);
    out.input::<OwnLabels>();
    out.input::<Options>();
    out.result::<WarningCode>();
    out.result::<Warning>();
    out.table("PAPERS", "readonly PaperName[]", "Every sheet size.", &Paper::ALL.map(Paper::name));
    let sizes = Paper::ALL.map(|paper| {
        let sizes = |large_print| mots_print::arrowword_sizes(paper, large_print);
        json!({ "paper": paper.name(), "ordinary": sizes(false), "large": sizes(true) })
    });
    out.table(
        "BOOK_ARROWWORD_SIZES",
        "readonly ({ paper: PaperName } & Record<\"ordinary\" | \"large\", [rows: number, cols: number][] | null>)[]",
        "The size of arrow word that fills a book's page at each force, in ordinary and large print.",
        &sizes,
    );
    let kinds = mots_print::kinds::<JsonPuzzle>().map(|kind| {
        let fields = [kind.fields, &mots_print::PAGE_FIELDS].concat();
        let paths: Vec<Vec<_>> = fields.iter().map(|field| field.split('.').collect()).collect();
        json!({ "names": kind.names, "fields": paths })
    });
    out.table(
        "PRINTED_KINDS",
        "readonly { names: string[]; fields: [field: string, member?: string][] }[]",
        "For each drawing, the kinds that it draws and the fields that its page shows.",
        &kinds,
    );
    for (name, doc, limit) in [
        ("MAX_PUZZLES", "The most puzzles in a document.", mots_print::MAX_PUZZLES),
        ("MAX_PUZZLES_BYTES", "The most JSON in them.", mots_print_wire::MAX_PUZZLES_BYTES),
        ("MAX_FONT_BYTES", "The largest font file.", mots_print::MAX_FONT_BYTES),
        ("MAX_LOGO_BYTES", "The largest logo file.", mots_print::MAX_LOGO_BYTES),
    ] {
        out.table(name, "number", doc, &limit);
    }
}

//! Writes `js/generated`. Its test fails when those files are no longer what Rust says.

mod common;
mod crossword;
mod print;
mod sudoku;
mod wordsearch;
mod writer;

use std::{fs, io, path::PathBuf};
use writer::Writer;

type Declare = fn(&mut Writer);

const FILES: &[(&str, Declare)] = &[
    ("common", common::declare),
    ("wordsearch", wordsearch::declare),
    ("sudoku", sudoku::declare),
    ("crossword", crossword::declare),
    ("print", print::declare),
];

fn files() -> impl Iterator<Item = (PathBuf, String)> {
    FILES.iter().map(|(name, declare)| {
        let mut writer = Writer::new(name);
        declare(&mut writer);
        let path = format!("{}/../../js/generated/{name}.ts", env!("CARGO_MANIFEST_DIR"));
        (path.into(), writer.finish())
    })
}

fn main() -> io::Result<()> {
    files().try_for_each(|(path, text)| fs::write(path, text))
}

#[test]
fn the_generated_files_have_not_drifted() {
    for (path, text) in files() {
        let committed = fs::read_to_string(&path).unwrap_or_default();
        assert!(committed == text, "{} is stale. Run `npm run generate`.", path.display());
    }
}

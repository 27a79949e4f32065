//! The crate as a Rust host uses it. The JavaScript tests read its PDFs back with other tools.

use mots_engine::{Budget, Code, Error, Language, Reason, Result, Watch};
use mots_print::{Document, Entry, Family, Fonts, Logo, Options, Paper, Source, WarningCode};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::Cell;

const FONTS: Fonts = Fonts {
    built_in: Family {
        regular: include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Regular.ttf"),
        bold: Some(include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Bold.ttf")),
    },
    custom: None,
    cursive: None,
};

struct Json<'a>(&'a Value);

impl<'a> Source<'a> for Json<'a> {
    fn has(&self, field: &str) -> bool {
        !self.0[field].is_null()
    }

    fn text(&self, field: &str) -> Option<&'a str> {
        self.0[field].as_str()
    }

    fn parse<T: Deserialize<'a>>(&self, field: &'static str) -> Result<Option<T>> {
        Option::deserialize(&self.0[field])
            .map_err(|it| Error::invalid_option(field, &it.to_string()))
    }
}

fn read(puzzle: &Value) -> Result<Entry> {
    Entry::read(&Json(puzzle), &mut Budget::unlimited())
}

fn document<'a>(entries: &'a [Entry], options: &'a Options) -> Document<'a> {
    Document { entries, options, fonts: FONTS, logo: None }
}

/// A square of filler, with CHAT at the start of its first row.
fn word_search(side: usize) -> Value {
    let mut grid = vec![vec!["W"; side]; side];
    grid[0][..4].copy_from_slice(&["C", "H", "A", "T"]);
    json!({ "kind": "word-search", "grid": grid, "wordList": [{ "word": "chat", "row": 0, "col": 0, "direction": "HORIZONTAL" }] })
}

fn every_kind() -> Vec<Entry> {
    let grid = |kind| {
        json!({
            "kind": kind, "tier": 1, "rows": [[null, "O", "R"]], "down": [],
            "across": [{
                "number": 1, "row": 0, "col": 1, "len": 2, "answer": "OR", "word": "or",
                "clue": "Métal jaune", "clueCell": { "row": 0, "col": 0 },
            }],
        })
    };
    let pair =
        |id, word: &str| json!({ "id": id, "word": word, "part1": word[..2], "part2": word[2..] });
    let others = [
        word_search(8),
        json!({ "kind": "sudoku", "grid": [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 0]], "difficulty": "easy" }),
        json!({ "kind": "split-words", "pairs": [pair("a", "LAPIN"), pair("b", "MOTO")], "part2Order": ["b", "a"] }),
    ];
    let grids = ["criss-cross", "fill-in", "crossword", "arrowword"].map(grid);
    others.iter().chain(&grids).map(|puzzle| read(puzzle).unwrap()).collect()
}

#[test]
fn every_kind_prints_in_every_language_on_every_paper_without_a_warning() {
    let entries = every_kind();
    for (language, paper) in
        Language::ALL.into_iter().flat_map(|it| Paper::ALL.map(|paper| (it, paper)))
    {
        let options = Options {
            title: Some("Jeux".into()),
            contents: Some(true),
            language: Some(language),
            paper: Some(paper),
            ..Options::default()
        };
        for print in [Document::book, Document::worksheets] {
            let (pdf, warnings) =
                print(document(&entries, &options), &mut Budget::unlimited()).unwrap();
            assert!(pdf.starts_with(b"%PDF-"));
            assert_eq!(warnings, [], "{language:?} on {paper:?}");
        }
    }
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let options = Options { url: Some("https://mots.example".into()), ..Options::default() };
    let print = || document(&every_kind(), &options).book(&mut Budget::unlimited()).unwrap();
    assert!(print() == print());
}

#[test]
fn one_warning_covers_every_page_whose_type_is_small() {
    let entries = [8, 40, 40].map(|side| read(&word_search(side)).unwrap());
    let options = Options { large_print: Some(true), ..Options::default() };
    let (_, warnings) = document(&entries, &options).worksheets(&mut Budget::unlimited()).unwrap();
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((warning.code, &warning.pages[..]), (WarningCode::SmallType, &[3, 4, 5, 6][..]));
    assert!(warning.message.contains("up to 24 columns"), "{}", warning.message);

    let entries = [read(&word_search(24)).unwrap()];
    assert_eq!(document(&entries, &options).worksheets(&mut Budget::unlimited()).unwrap().1, []);
}

/// Ends the call at its `last` check.
struct Countdown {
    checks: Cell<u32>,
    last: u32,
}

impl Watch for Countdown {
    fn check(&self) -> Result<()> {
        self.checks.set(self.checks.get() + 1);
        if self.checks.get() < self.last { Ok(()) } else { Err(Error::new(Reason::Stopped, "")) }
    }
}

#[test]
fn one_large_page_can_be_stopped_at_many_points() {
    let (entries, options) = ([read(&word_search(64)).unwrap()], Options::default());
    for last in 1..=20 {
        let watch = Countdown { checks: Cell::new(0), last };
        let error = document(&entries, &options).worksheets(&mut Budget::new(&watch)).unwrap_err();
        assert_eq!((error.code(), watch.checks.get()), (Code::Stopped, last));
    }
}

#[test]
fn a_puzzle_whose_word_is_elsewhere_is_refused() {
    let mut puzzle = word_search(8);
    puzzle["wordList"][0]["row"] = json!(1);
    assert_eq!(read(&puzzle).err().map(|error| error.code()), Some(Code::InvalidGrid));
}

#[test]
fn every_cut_of_a_logo_is_an_error_or_an_image() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 9, 7);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(&Vec::from_iter(0..126)).unwrap();
    let code =
        |len: usize| Logo::read(&file[..len], &mut Budget::unlimited()).err().map(|it| it.code());
    // The last chunk holds no pixels.
    assert!((0..file.len() - 24).all(|len| code(len) == Some(Code::InvalidOptions)));
    assert_eq!(code(file.len()), None);
}

//! Whom a page is for: a grade, a script, wider spacing and some help.

use crate::kinds::Source;
use crate::options::{LetterCase, Options};
use mots_engine::wordsearch::Grade;

/// How the letters of a grid and of its list are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Block capitals.
    Capitals,
    /// Lower-case print.
    Print,
    /// Joined, as French schools teach it.
    Cursive,
}

impl Script {
    /// Every script, with its name.
    pub const ALL: [(Self, &str); 3] =
        [(Self::Capitals, "capitals"), (Self::Print, "print"), (Self::Cursive, "cursive")];
}

/// What makes a puzzle easier without changing its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The puzzle as it is, in a set where others have help.
    None,
    /// Where each word starts.
    FirstLetters,
    /// The answers, in alphabetical order.
    WordBank,
}

impl Help {
    /// Every help, with its name.
    pub const ALL: [(Self, &str); 3] = [
        (Self::None, "none"),
        (Self::FirstLetters, "first-letters"),
        (Self::WordBank, "word-bank"),
    ];
}

#[derive(Clone, Default)]
pub struct Pupil {
    pub grade: Option<Grade>,
    /// The grid is in the first, and the list in each. With none, the list is as it was typed.
    pub scripts: Vec<Script>,
    pub has_dyslexia: bool,
    pub help: Option<Help>,
}

fn named<T>(all: [(T, &str); 3], name: Option<&str>) -> Option<T> {
    all.into_iter().find(|it| Some(it.1) == name).map(|it| it.0)
}

impl Pupil {
    /// Reads the values that it knows. A stored row's columns of these names may mean something else.
    pub fn read<'a>(source: &impl Source<'a>) -> Self {
        let names = source.parse::<Vec<&str>>("script").ok().flatten().unwrap_or_default();
        let mut scripts = Vec::new();
        for name in names.into_iter().map(Some).chain([source.text("script")]) {
            scripts.extend(named(Script::ALL, name).filter(|it| !scripts.contains(it)));
        }
        Self {
            grade: Grade::ALL.into_iter().find(|grade| Some(grade.name()) == source.text("grade")),
            scripts,
            has_dyslexia: matches!(source.parse("dyslexia"), Ok(Some(true))),
            help: named(Help::ALL, source.text("help")),
        }
    }

    pub fn is_before(&self, grade: Grade) -> bool {
        self.grade.is_some_and(|own| own < grade)
    }

    /// Its own scripts, or else its grade's, unless the options say how letters look.
    pub fn scripts(&self, options: &Options) -> &[Script] {
        let is_unsaid = options.letter_case.is_none() && options.uppercase.is_none();
        match self.grade.filter(|_| self.scripts.is_empty() && is_unsaid) {
            Some(Grade::Maternelle) => &[Script::Capitals],
            Some(Grade::Cp) => &[Script::Print],
            _ => &self.scripts,
        }
    }

    pub fn grid_script(&self, options: &Options) -> Script {
        let is_lower = options.letter_case == Some(LetterCase::Lower);
        let usual = if is_lower { Script::Print } else { Script::Capitals };
        self.scripts(options).first().copied().unwrap_or(usual)
    }
}

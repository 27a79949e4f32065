//! The one error type. JavaScript sees it as `PuzzleGenerationError`.

use std::ops::RangeInclusive;

/// A result that fails with an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

macro_rules! failures {
    ($($(#[$doc:meta])* $code:ident $name:literal: $($reason:ident $word:literal),*;)*) => {
        /// The kind of failure.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($(#[$doc])* $code,)*
        }

        /// The cause of a failure. Each belongs to one [`Code`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Reason {
            $($(#[doc = $word] $reason,)*)*
        }

        impl Code {
            /// Each code as JavaScript spells it.
            pub const NAMES: &[&str] = &[$($name),*];
        }

        impl Reason {
            /// Each reason as JavaScript spells it.
            pub const NAMES: &[&str] = &[$($($word),*),*];

            fn code(self) -> Code {
                match self {
                    $($(Self::$reason)|* => Code::$code,)*
                }
            }
        }
    };
}

failures! {
    /// No word was given.
    EmptyWordList "EMPTY_WORD_LIST": Empty "empty", AllTooLong "all-too-long";
    /// An entry cannot be written in a grid.
    InvalidWord "INVALID_WORD": TooShort "too-short", Blank "blank", Digit "digit",
        ControlCharacter "control-character", Alphabet "alphabet", Clue "clue", Repeat "repeat",
        NoClue "no-clue", NoPicture "no-picture";
    /// The words do not fit.
    PlacementFailed "PLACEMENT_FAILED": Length "length", Fit "fit", Directions "directions",
        Mystery "mystery", Crossing "crossing", Room "room", Slot "slot";
    /// The call's deadline passed.
    TimeBudgetExceeded "TIME_BUDGET_EXCEEDED": Time "time";
    /// A batch holds more puzzles than it may.
    BatchSizeExceeded "BATCH_SIZE_EXCEEDED": BatchSize "batch-size";
    /// Too few words in a bank suit the request.
    InsufficientWordBank "INSUFFICIENT_WORD_BANK": TooFewWords "too-few-words",
        NoNewList "no-new-list", Lexicon "lexicon", Uncut "uncut", ThreeParts "three-parts";
    /// An option is unknown, or has the wrong type or range.
    InvalidOptions "INVALID_OPTIONS": Type "type", Range "range", Choice "choice",
        Required "required", UnknownOption "unknown-option", Conflict "conflict", Value "value",
        Character "character";
    /// A grid is malformed, or lacks the single solution that the call needs.
    InvalidGrid "INVALID_GRID": Malformed "malformed", NoSolution "no-solution",
        SeveralSolutions "several-solutions";
    /// Every attempt was used up.
    GenerationFailed "GENERATION_FAILED": Attempts "attempts";
    /// The request is larger than a stated limit.
    LimitExceeded "LIMIT_EXCEEDED": Limit "limit", Page "page", Busy "busy";
    /// A fault in the engine.
    Internal "INTERNAL": Internal "internal";
    /// The host no longer wants the answer. Users never see this code.
    Stopped "STOPPED": Stopped "stopped";
}

/// One fact about a failure, as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A count, size or position.
    Number(u64),
    /// A word or the name of a field.
    Text(String),
    /// Several words or names.
    Texts(Vec<String>),
}

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u32> for Detail {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&[&str]> for Detail {
    fn from(texts: &[&str]) -> Self {
        Self::Texts(texts.iter().map(|&text| text.to_owned()).collect())
    }
}

impl From<Vec<String>> for Detail {
    fn from(texts: Vec<String>) -> Self {
        Self::Texts(texts)
    }
}

/// A failure: a reason, an English message that says what would work, and the same facts as data.
// Boxed, so that `Result<()>` fits in a register inside search loops.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Failure>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Failure {
    reason: Reason,
    message: String,
    details: Vec<(&'static str, Detail)>,
}

impl Error {
    /// An error with no details yet.
    #[cold]
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self(Box::new(Failure { reason, message: message.into(), details: Vec::new() }))
    }

    /// An error about one field: `problem` continues the sentence that its path starts.
    #[cold]
    pub fn about(reason: Reason, field: &str, problem: &str) -> Self {
        Self::new(reason, [field, problem].join(" ")).with("field", field).with("problem", problem)
    }

    /// The same for a field that holds `word`, which the message quotes.
    #[cold]
    pub fn about_word(reason: Reason, field: &str, word: &str, problem: &str) -> Self {
        let error = Self::new(reason, format!("{field}, {}, {problem}", quoted(word)));
        error.with("field", field).with("problem", problem).with("words", &[word][..])
    }

    /// An option whose value is wrong in a way that has no reason of its own.
    #[cold]
    pub fn invalid_option(field: &str, problem: &str) -> Self {
        Self::about(Reason::Value, field, problem)
    }

    /// An option that is at odds with the `others`.
    #[cold]
    pub fn conflict(field: &str, problem: &str, others: &[&str]) -> Self {
        Self::about(Reason::Conflict, field, problem).with("related", others)
    }

    /// Two options that go together, of which only one is given.
    #[cold]
    pub fn unpaired(field: &str, problem: &str, other: &str) -> Self {
        Self::conflict(field, problem, &[other]).with("pairedWith", other)
    }

    /// An option that is not within `range`. `found` describes its value.
    #[cold]
    pub fn out_of_range(field: &str, found: &str, range: RangeInclusive<usize>) -> Self {
        let (min, max) = range.into_inner();
        let problem = format!("must be a whole number from {min} to {max}, not {found}.");
        Self::about(Reason::Range, field, &problem).with("min", min).with("max", max)
    }

    /// `field` holds `actual` of some `unit`, and may hold `limit`.
    #[cold]
    pub fn over_limit(field: &str, actual: usize, limit: usize, unit: &str) -> Self {
        let problem = format!("has {actual} {unit}; the limit is {limit}.");
        let error = Self::about(Reason::Limit, field, &problem);
        error.with("actual", actual).with("limit", limit).with("unit", unit)
    }

    /// The same facts, with another reason.
    #[must_use]
    pub fn because(mut self, reason: Reason) -> Self {
        self.0.reason = reason;
        self
    }

    /// Adds a fact, under its JavaScript name.
    #[must_use]
    pub fn with(mut self, name: &'static str, detail: impl Into<Detail>) -> Self {
        self.0.details.push((name, detail.into()));
        self
    }

    /// Starts the message with `context`.
    #[must_use]
    pub fn preceded_by(mut self, context: &str) -> Self {
        self.0.message.insert_str(0, context);
        self
    }

    /// The kind of failure.
    pub fn code(&self) -> Code {
        self.0.reason.code()
    }

    /// Its cause.
    pub fn reason(&self) -> Reason {
        self.0.reason
    }

    /// The English message.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The facts, by name.
    pub fn details(&self) -> &[(&'static str, Detail)] {
        &self.0.details
    }
}

/// Refuses a `field` that holds more than `limit` of some `unit`.
#[inline]
pub fn check_count(field: &str, count: usize, limit: usize, unit: &str) -> Result<()> {
    if count > limit { Err(Error::over_limit(field, count, limit, unit)) } else { Ok(()) }
}

/// Refuses text of more than `limit` characters.
#[inline]
pub fn check_length(field: &str, text: &str, limit: usize) -> Result<()> {
    let count = if text.len() > limit { text.chars().count() } else { 0 };
    check_count(field, count, limit, "characters")
}

/// Refuses a number outside `range`.
#[inline]
pub fn check_range(field: &str, value: usize, range: RangeInclusive<usize>) -> Result<()> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(Error::out_of_range(field, &value.to_string(), range)),
    }
}

/// The same for a size, which is past a limit, and no mistake, when it is too large.
pub fn check_size(
    field: &str,
    value: usize,
    range: RangeInclusive<usize>,
    unit: &str,
) -> Result<()> {
    check_count(field, value, *range.end(), unit)?;
    check_range(field, value, range)
}

/// The first `most` of `words` in quotes, for a message.
pub fn named(words: &[String], most: usize) -> String {
    let shown: Vec<_> = words.iter().take(most).map(|word| quoted(word)).collect();
    match words.len() - shown.len() {
        0 => shown.join(", "),
        others => format!("{} and {others} more", shown.join(", ")),
    }
}

/// `text` in quotes for a message: shortened, and with no control character left in it.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c });
    let shown: String = characters.by_ref().take(LONGEST).collect();
    let ellipsis = if characters.next().is_some() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

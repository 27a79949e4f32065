//! The one error type. JavaScript sees it as `PuzzleGenerationError`.

/// A result that fails with an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// The kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// No word was given.
    EmptyWordList,
    /// An entry cannot be written in a grid.
    InvalidWord,
    /// The words do not fit.
    PlacementFailed,
    /// The call's deadline passed.
    TimeBudgetExceeded,
    /// Too few words in a bank suit the request.
    InsufficientWordBank,
    /// An option is unknown, or has the wrong type or range.
    InvalidOptions,
    /// A batch holds more puzzles than it may.
    BatchSizeExceeded,
    /// A grid is malformed, or lacks the single solution that the call needs.
    InvalidGrid,
    /// Every attempt was used up.
    GenerationFailed,
    /// The request is larger than a stated limit.
    LimitExceeded,
    /// A fault in the engine.
    Internal,
    /// The host no longer wants the answer. Users never see this code.
    Stopped,
}

impl Code {
    /// Every code that a caller can see.
    pub const PUBLIC: [Self; 11] = [
        Self::EmptyWordList,
        Self::InvalidWord,
        Self::PlacementFailed,
        Self::TimeBudgetExceeded,
        Self::BatchSizeExceeded,
        Self::InsufficientWordBank,
        Self::InvalidOptions,
        Self::InvalidGrid,
        Self::GenerationFailed,
        Self::LimitExceeded,
        Self::Internal,
    ];

    /// The code as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::EmptyWordList => "EMPTY_WORD_LIST",
            Self::InvalidWord => "INVALID_WORD",
            Self::PlacementFailed => "PLACEMENT_FAILED",
            Self::TimeBudgetExceeded => "TIME_BUDGET_EXCEEDED",
            Self::InsufficientWordBank => "INSUFFICIENT_WORD_BANK",
            Self::InvalidOptions => "INVALID_OPTIONS",
            Self::BatchSizeExceeded => "BATCH_SIZE_EXCEEDED",
            Self::InvalidGrid => "INVALID_GRID",
            Self::GenerationFailed => "GENERATION_FAILED",
            Self::LimitExceeded => "LIMIT_EXCEEDED",
            Self::Internal => "INTERNAL",
            Self::Stopped => "STOPPED",
        }
    }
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

/// A failure: a code, an English message that says what would work, and the same facts as data.
// Boxed, so that `Result<()>` fits in a register inside search loops.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Failure>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Failure {
    code: Code,
    message: String,
    details: Vec<(&'static str, Detail)>,
}

impl Error {
    /// An error with no details yet.
    #[cold]
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self(Box::new(Failure { code, message: message.into(), details: Vec::new() }))
    }

    /// `INVALID_OPTIONS` about one field: `problem` continues the sentence that its name starts.
    #[cold]
    pub fn invalid_option(field: &str, problem: &str) -> Self {
        Self::new(Code::InvalidOptions, format!("{field} {problem}")).with("field", field)
    }

    /// `LIMIT_EXCEEDED`: `field` holds `actual` of some `unit`, and may hold `limit`.
    #[cold]
    pub fn over_limit(field: &str, actual: usize, limit: usize, unit: &str) -> Self {
        let message = format!("{field} has {actual} {unit}; the limit is {limit}.");
        Self::new(Code::LimitExceeded, message)
            .with("field", field)
            .with("actual", actual)
            .with("limit", limit)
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
        self.0.code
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

/// `text` in quotes for a message: shortened, and with no control character left in it.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c });
    let shown: String = characters.by_ref().take(LONGEST).collect();
    let ellipsis = if characters.next().is_some() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

//! The languages that puzzles and their labels come in.

/// A puzzle's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `fr`
    #[default]
    French,
    /// `pt`
    Portuguese,
    /// `en`
    English,
}

impl Language {
    /// Every language, in discriminant order.
    pub const ALL: [Self; 3] = [Self::French, Self::Portuguese, Self::English];

    /// The two-letter tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::Portuguese => "pt",
            Self::English => "en",
        }
    }

    /// Reads a tag such as `fr` or `pt-BR`. The region changes nothing.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}

//! Crosswords.

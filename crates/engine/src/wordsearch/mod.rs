//! Word searches: generation and validation.

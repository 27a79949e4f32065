//! What a matcher's filter is told about a place: its first letters, and the lengths that count.

use crate::text::Letter;

/// How many letters past a place the filter reads.
pub const LOOK_AHEAD: usize = 4;
pub const HASH_BITS: u32 = 13;

/// The hash of a place's first three letters.
#[inline]
pub fn hash(first: Letter, second: Letter, third: Letter) -> u16 {
    let scaled = |letter: u16, factor: u16| letter.wrapping_mul(factor);
    scaled(first.0, 0x9E37)
        .wrapping_add(scaled(second.0, 0x6A6B))
        .wrapping_add(scaled(third.0 % 32, 0x3BD5))
        >> (u16::BITS - HASH_BITS)
}

/// The first five letters from a place. Those past the end of its line may be anything.
#[derive(Clone, Copy)]
pub struct Prefix {
    pub hash: u16,
    pub fourth: Letter,
    pub fifth: Letter,
}

impl Prefix {
    #[inline]
    pub fn of(letter: impl Fn(usize) -> Letter) -> Self {
        Self { hash: hash(letter(0), letter(1), letter(2)), fourth: letter(3), fifth: letter(4) }
    }
}

/// A range of word lengths.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub over: usize,
    pub up_to: usize,
}

impl Lengths {
    /// The bit for one length. All from 64 up share the last.
    #[inline]
    pub fn bit(len: usize) -> u64 {
        1 << (len.min(64) - 1)
    }

    #[inline]
    pub fn bits(self) -> u64 {
        let longer_than = |len: usize| u64::MAX.unbounded_shl(len as u32);
        longer_than(self.over) & !longer_than(self.up_to)
    }

    #[inline]
    pub fn contains(self, len: usize) -> bool {
        self.over < len && len <= self.up_to
    }
}

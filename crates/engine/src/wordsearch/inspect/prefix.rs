//! The first letters from a place, packed so that one comparison holds them against a word's.

use crate::text::Letter;

/// How many letters a prefix holds.
pub const PREFIX_LETTERS: usize = 6;
const CLASS_BITS: usize = 5;

/// The hash of a place's first three letters. Its low bits depend on all three.
#[inline]
pub fn hash(first: Letter, second: Letter, third: Letter) -> u16 {
    mix((first.0 % 32) | (second.0 % 32) << CLASS_BITS | (third.0 % 32) << (2 * CLASS_BITS))
}

#[inline]
fn mix(classes: u16) -> u16 {
    let product = classes.wrapping_mul(0x9E37);
    product ^ product >> 7
}

/// The classes of the first letters from a place, the first in the lowest bits. Those past the end
/// of its line may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefix(u32);

impl Prefix {
    #[inline]
    pub fn of(letter: impl Fn(usize) -> Letter) -> Self {
        let class = |index| (letter(index).class() as u32) << (CLASS_BITS * index);
        Self((0..PREFIX_LETTERS).fold(0, |classes, index| classes | class(index)))
    }

    /// The prefix of the place before this one, which holds `first`.
    #[inline]
    pub fn preceded_by(self, first: Letter) -> Self {
        Self(self.0 << CLASS_BITS | first.class() as u32)
    }

    /// The prefix of the next place, whose last letter is `last`.
    #[inline]
    pub fn followed_by(self, last: Letter) -> Self {
        Self(self.0 >> CLASS_BITS | (last.class() as u32) << (CLASS_BITS * (PREFIX_LETTERS - 1)))
    }

    /// The same as [`hash`].
    #[inline]
    pub fn hash(self) -> u16 {
        mix(self.0 as u16 & 0x7FFF)
    }

    /// The hash that it would have with a third letter of this class.
    #[inline]
    pub fn hash_with_third(self, class: u16) -> u16 {
        mix(self.0 as u16 & 0x3FF | class << (2 * CLASS_BITS))
    }

    /// One bit, for the class of the fourth letter.
    #[inline]
    pub fn fourth(self) -> u32 {
        1 << ((self.0 >> (3 * CLASS_BITS)) % 32)
    }

    /// The bits that a word of `len` letters fills.
    #[inline]
    pub fn mask(len: usize) -> u32 {
        (1 << (CLASS_BITS * len.min(PREFIX_LETTERS))) - 1
    }

    #[inline]
    pub fn agrees_with(self, other: Self, mask: u32) -> bool {
        (self.0 ^ other.0) & mask == 0
    }
}

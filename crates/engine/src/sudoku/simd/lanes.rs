//! What the rules need from a vector, and the vector that every processor has.

use super::layout::{Bands, Candidates};
use crate::Result;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};
use wide::u32x4;

/// The cell sets of one, two or four digits. Operators work on each 32-bit word by itself.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many digits a vector holds.
    const DIGITS: usize;

    /// The first `DIGITS` sets.
    fn load(sets: &[Bands]) -> Self;
    /// Overwrites the first `DIGITS` sets.
    fn store(self, sets: &mut [Bands]);
    /// The same set for each digit.
    fn repeat(set: &Bands) -> Self;
    /// The same bits in each word.
    fn splat(word: u32) -> Self;
    /// Gives each band the word of the next, and the last that of the first.
    fn next_band(self) -> Self;
    /// Exchanges the digits that are `distance` apart: 1 or 2, and less than `DIGITS`.
    fn swap_digits(self, distance: usize) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// A bit for each word that is not zero.
    fn occupied_words(self) -> u32;
    /// Calls `work` in a function of its own, compiled for this vector's instructions.
    fn enter(work: impl FnOnce() -> Result<()>) -> Result<()>;

    /// The bits that `other` lacks.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(u32::MAX))
    }
}

/// All nine digits, in `N` vectors.
#[inline(always)]
pub fn load<V: Lanes, const N: usize>(candidates: &Candidates) -> [V; N] {
    let mut board = [V::splat(0); N];
    for (index, vector) in board.iter_mut().enumerate() {
        *vector = V::load(&candidates.0[index * V::DIGITS..]);
    }
    board
}

/// The reverse of [`load`].
#[inline(always)]
pub fn store<V: Lanes, const N: usize>(board: &[V; N]) -> Candidates {
    let mut candidates = Candidates::default();
    for (index, vector) in board.iter().enumerate() {
        vector.store(&mut candidates.0[index * V::DIGITS..]);
    }
    candidates
}

/// SSE2, NEON or WebAssembly SIMD, and plain words on any other target.
pub type Portable = u32x4;

impl Lanes for Portable {
    const DIGITS: usize = 1;

    #[inline(always)]
    fn load(sets: &[Bands]) -> Self {
        Self::from_array(sets[0])
    }

    #[inline(always)]
    fn store(self, sets: &mut [Bands]) {
        sets[0] = self.to_array();
    }

    #[inline(always)]
    fn repeat(set: &Bands) -> Self {
        Self::from_array(*set)
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::from_array([word; 4])
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.to_array();
        Self::from_array([middle, bottom, top, spare])
    }

    fn swap_digits(self, _distance: usize) -> Self {
        unreachable!("a vector of one digit has none to swap")
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::from_array([0; 4])
    }

    #[inline(always)]
    fn occupied_words(self) -> u32 {
        self.simd_eq(Self::from_array([0; 4])).to_bitmask() ^ 0b1111
    }

    #[inline(never)]
    fn enter(work: impl FnOnce() -> Result<()>) -> Result<()> {
        work()
    }
}

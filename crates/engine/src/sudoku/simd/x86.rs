//! Wider vectors, for the x86-64 processors that have them.
//!
//! The two vector types are private, and only [`avx2`] and [`avx512`] hand out code that uses
//! them, after asking the processor. Every `unsafe` block here relies on that.

use super::lanes::Lanes;
use super::layout::Bands;
use super::search::{Solver, start};
use crate::Result;
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

/// The solver with two digits a vector, if this processor can run it.
pub fn avx2() -> Option<Solver> {
    let is_present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    is_present.then_some(start::<Avx2, 5>)
}

/// The solver with four digits a vector, if this processor can run it.
pub fn avx512() -> Option<Solver> {
    // VBMI2 leaves out the first AVX-512 processors, which slow their clock for wide vectors.
    let is_present = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vbmi2");
    (is_present && avx2().is_some()).then_some(start::<Avx512, 3>)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Methods that are inlined into [`Lanes::enter`], and whose bodies are intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident($($parameter:tt)*) $(-> $output:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameter)*) $(-> $output)? {
            // SAFETY: the processor has these instructions (see the top of the file), and each
            // pointer comes from a slice or array of the vector's length.
            unsafe { $body }
        }
    )*};
}

macro_rules! operators {
    ($vector:ident: $and:ident, $or:ident, $xor:ident, $sub:ident, $shl:ident, $shr:ident) => {
        operators!($vector, BitAnd<Self>, bitand, $and, |other| other.0);
        operators!($vector, BitOr<Self>, bitor, $or, |other| other.0);
        operators!($vector, BitXor<Self>, bitxor, $xor, |other| other.0);
        operators!($vector, Sub<Self>, sub, $sub, |other| other.0);
        operators!($vector, Shl<u32>, shl, $shl, |count| Self::splat(count).0);
        operators!($vector, Shr<u32>, shr, $shr, |count| Self::splat(count).0);
    };
    ($vector:ident, $op:ident<$rhs:ty>, $name:ident, $call:ident, |$right:ident| $raw:expr) => {
        impl $op<$rhs> for $vector {
            type Output = Self;
            intrinsics! { fn $name(self, $right: $rhs) -> Self { Self($call(self.0, $raw)) } }
        }
    };
}

operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_sub_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32);
operators!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_sub_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32);

/// Words 1, 2, 0 and 3 of each digit.
const NEXT_BAND: i32 = 0b11_00_10_01;

impl Lanes for Avx2 {
    const DIGITS: usize = 2;

    intrinsics! {
        fn load(sets: &[Bands]) -> Self { Self(_mm256_loadu_si256(sets[..2].as_ptr().cast())) }
        fn store(self, sets: &mut [Bands]) {
            _mm256_storeu_si256(sets[..2].as_mut_ptr().cast(), self.0)
        }
        fn repeat(set: &Bands) -> Self {
            Self(_mm256_broadcastsi128_si256(_mm_loadu_si128(set.as_ptr().cast())))
        }
        fn splat(word: u32) -> Self { Self(_mm256_set1_epi32(word as i32)) }
        fn next_band(self) -> Self { Self(_mm256_shuffle_epi32::<NEXT_BAND>(self.0)) }
        fn swap_digits(self, _distance: usize) -> Self {
            Self(_mm256_permute2x128_si256::<1>(self.0, self.0))
        }
        fn any(self) -> bool { _mm256_testz_si256(self.0, self.0) == 0 }
        fn occupied_words(self) -> u32 {
            let is_empty = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(is_empty)) as u32 ^ 0xFF
        }
        fn enter(work: impl FnOnce() -> Result<()>) -> Result<()> { with_avx2(work) }
    }
}

impl Lanes for Avx512 {
    const DIGITS: usize = 4;

    intrinsics! {
        fn load(sets: &[Bands]) -> Self { Self(_mm512_loadu_si512(sets[..4].as_ptr().cast())) }
        fn store(self, sets: &mut [Bands]) {
            _mm512_storeu_si512(sets[..4].as_mut_ptr().cast(), self.0)
        }
        fn repeat(set: &Bands) -> Self {
            Self(_mm512_broadcast_i32x4(_mm_loadu_si128(set.as_ptr().cast())))
        }
        fn splat(word: u32) -> Self { Self(_mm512_set1_epi32(word as i32)) }
        fn next_band(self) -> Self { Self(_mm512_shuffle_epi32::<NEXT_BAND>(self.0)) }
        fn swap_digits(self, distance: usize) -> Self {
            Self(match distance {
                1 => _mm512_shuffle_i32x4::<0b10_11_00_01>(self.0, self.0),
                _ => _mm512_shuffle_i32x4::<0b01_00_11_10>(self.0, self.0),
            })
        }
        fn any(self) -> bool { _mm512_test_epi32_mask(self.0, self.0) != 0 }
        fn occupied_words(self) -> u32 { _mm512_test_epi32_mask(self.0, self.0).into() }
        fn enter(work: impl FnOnce() -> Result<()>) -> Result<()> { with_avx512(work) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn with_avx2(work: impl FnOnce() -> Result<()>) -> Result<()> {
    work()
}

#[target_feature(enable = "avx512f,bmi1,popcnt")]
fn with_avx512(work: impl FnOnce() -> Result<()>) -> Result<()> {
    work()
}

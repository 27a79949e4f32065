//! Mulberry32, the only source of randomness. Changing any draw here moves every stored seed.

/// A seeded generator whose draws match `SeededRandom` in JavaScript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    state: u32,
}

impl Rng {
    /// Starts the sequence for `seed`.
    pub fn new(seed: u32) -> Self {
        Self { state: seed }
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.state = self.state.wrapping_add(0x6D2B_79F5);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 15)).wrapping_mul(bits | 1);
        bits ^= bits.wrapping_add((bits ^ (bits >> 7)).wrapping_mul(bits | 61));
        bits ^ (bits >> 14)
    }

    /// A number in `0..bound`: `floor(next() * bound)`, without floating point.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// An index into a collection of `len` items, the same on 32-bit and 64-bit targets.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// A number in `min..=max`.
    pub fn between(&mut self, min: u32, max: u32) -> u32 {
        min + self.below(max - min + 1)
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_match_the_pinned_vector() {
        let mut rng = Rng::new(42);
        assert_eq!([(); 3].map(|()| rng.next_u32()), [2581720956, 1925393290, 3661312704]);
    }
}

//! Sets of cells, one bit a cell in reading order.

use crate::Rng;

const BYTE_ONES: u64 = 0x0101_0101_0101_0101;
const BYTE_TOPS: u64 = BYTE_ONES << 7;

#[inline]
pub fn insert(set: &mut [u64], cell: usize) {
    set[cell / 64] |= 1 << (cell % 64);
}

#[inline]
pub fn remove(set: &mut [u64], cell: usize) {
    set[cell / 64] &= !(1 << (cell % 64));
}

#[inline]
pub fn contains(set: &[u64], cell: usize) -> bool {
    set[cell / 64] >> (cell % 64) & 1 == 1
}

/// The members of one block of 64, from the lowest.
#[inline]
pub fn bits(mut block: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (block != 0).then(|| block.trailing_zeros() as usize);
        block &= block.wrapping_sub(1);
        lowest
    })
}

/// The cells, in reading order.
#[inline]
pub fn cells(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &block)| bits(block).map(move |bit| 64 * index + bit))
}

/// One of the cells, each as likely as another. An empty set draws nothing from `rng`.
#[inline]
pub fn choose(set: &[u64], rng: &mut Rng) -> Option<usize> {
    let count: u32 = set.iter().map(|block| block.count_ones()).sum();
    if count == 0 {
        return None;
    }
    let mut rank = rng.below(count);
    let (mut index, mut block) = (0, set[0]);
    for &next in &set[1..] {
        if rank < block.count_ones() {
            break;
        }
        (rank, index, block) = (rank - block.count_ones(), index + 1, next);
    }
    Some(64 * index + nth_bit(block, rank))
}

/// The position of the set bit that has `rank` others below it. A loop would be mispredicted.
#[inline]
fn nth_bit(block: u64, rank: u32) -> usize {
    let pairs = block - (block >> 1 & (0x55 * BYTE_ONES));
    let nibbles = (pairs & (0x33 * BYTE_ONES)) + (pairs >> 2 & (0x33 * BYTE_ONES));
    let byte_sums = ((nibbles + (nibbles >> 4)) & (0x0F * BYTE_ONES)).wrapping_mul(BYTE_ONES);
    let shift = 8 * sums_within(byte_sums, rank.into());
    let rank_in_byte = u64::from(rank) - (byte_sums << 8 >> shift & 0xFF);
    // The same again, with each bit of the chosen byte spread to a byte of its own.
    let spread = ((block >> shift & 0xFF) * BYTE_ONES) & 0x8040_2010_0804_0201;
    let bit_sums = ((spread + 0x7F * BYTE_ONES) >> 7 & BYTE_ONES).wrapping_mul(BYTE_ONES);
    shift + sums_within(bit_sums, rank_in_byte)
}

/// How many of the eight bytes of `sums` are at most `rank`.
#[inline]
fn sums_within(sums: u64, rank: u64) -> usize {
    let passed = (((rank * BYTE_ONES) | BYTE_TOPS) - sums) & BYTE_TOPS;
    ((passed >> 7).wrapping_mul(BYTE_ONES) >> 56) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn ranks_match_a_plain_walk(a: u64, b: u64) {
            for block in [a, a & b, a | b, u64::MAX] {
                for (rank, bit) in (0..64).filter(|bit| block >> bit & 1 == 1).enumerate() {
                    prop_assert_eq!(nth_bit(block, rank as u32), bit);
                }
            }
        }
    }
}

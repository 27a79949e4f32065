//! From a seed to the generator's first state. Any change here moves stored seeds.

use super::Options;
use crate::Rng;

/// Scrambles 32 bits. Each step can be undone, so different inputs stay different.
fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x21F0_AAAD);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x735A_2D97);
    bits ^ bits >> 15
}

/// The options count too. Otherwise one seed would give every level the same solution, and a book
/// would repeat it.
pub fn first_state(options: &Options) -> u32 {
    let key = (4 * options.level() as u32 + options.symmetry as u32).wrapping_mul(0x9E37_79B9);
    if options.version() == 1 {
        // This is not one-to-one: seeds 98 and 9739 give the same puzzle.
        return Rng::new(options.seed).next_u32() ^ key;
    }
    let add = |key: u32, byte: u8| scramble(key ^ u32::from(byte));
    let description = Options { seed: 0, ..*options }.id();
    scramble(options.seed ^ description.bytes().fold(key, add))
}

/// Where to go on from when the draws that began at `first` repeat, after `tried` full grids.
pub fn state_after_cycle(first: u32, tried: u32) -> u32 {
    scramble(first.wrapping_add(tried))
}

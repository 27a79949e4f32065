//! The search behind subsets and fish: some constraints that have only as many options between
//! them as they are in number, and so use them all up.

use crate::sudoku::set::Set;
use crate::sudoku::size::MAX_SIDE;

/// Calls `found` with each `COUNT` of the items in `0..side` (from 2 to 4 of them) whose options number
/// `COUNT` in all, and with those options.
#[inline]
pub fn for_each<const COUNT: usize>(
    side: usize,
    options_of: impl Fn(usize) -> u32,
    mut found: impl FnMut(u32, u32),
) {
    let mut options = [Set::<usize>::EMPTY; MAX_SIDE];
    let mut small = 0;
    for (item, slot) in options.iter_mut().enumerate().take(side) {
        *slot = Set::from_bits(options_of(item));
        small |= u32::from(slot.has_up_to(COUNT)) << item;
    }
    let mut firsts = Set::<usize>::from_bits(small).iter();
    while let Some(first) = firsts.next() {
        let mut seconds = firsts.clone();
        while let Some(second) = seconds.next() {
            let (items, shared) = (1 << first | 1 << second, options[first] | options[second]);
            if !shared.has_up_to(COUNT) {
                continue;
            }
            if COUNT == 2 {
                found(items, shared.mask());
                continue;
            }
            let mut thirds = seconds.clone();
            while let Some(third) = thirds.next() {
                let (items, shared) = (items | 1 << third, shared | options[third]);
                if !shared.has_up_to(COUNT) {
                    continue;
                }
                if COUNT == 3 {
                    found(items, shared.mask());
                    continue;
                }
                for last in thirds.clone().filter(|&last| (shared | options[last]).has_up_to(COUNT))
                {
                    found(items | 1 << last, (shared | options[last]).mask());
                }
            }
        }
    }
}

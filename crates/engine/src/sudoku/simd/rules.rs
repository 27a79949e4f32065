//! The deductions: singles and locked candidates, for every digit at once.
//!
//! Everything here is inlined into [`Lanes::enter`], where the vector's instructions are allowed.

use super::lanes::{Lanes, load};
use super::layout::{EVERYTHING, ROW_STRIDE, WHOLE_GRID, in_each_row};

const GUARDS: u32 = in_each_row(1 << 9);
const FIRST_COLUMN: u32 = in_each_row(1);

/// Where the deductions end.
pub enum Outcome {
    /// The position has no solution.
    Contradiction,
    /// Every cell has one candidate, and the grid is valid.
    Solved,
    /// Only a guess can go on.
    Stuck,
}

/// Applies the rules until they change nothing.
#[inline(always)]
pub fn propagate<V: Lanes, const N: usize>(board: &mut [V; N]) -> Outcome {
    let in_use: [V; N] = load(&EVERYTHING);
    loop {
        let before = *board;
        let candidates = Tally::of(board);
        let mut faults = candidates.once ^ V::repeat(&WHOLE_GRID);
        let mut placed = [V::splat(0); N];
        for index in 0..N {
            let places = claim_rows(board[index], board[index].without(candidates.twice));
            let places = lock_stacks(lock_bands(places));
            // Subtracting 1 sets the two unused top bits only in an empty band.
            faults = faults | ((places - V::splat(1)) >> 30) & in_use[index];
            placed[index] = alone_in_row(places);
            board[index] = places;
        }
        let taken = Tally::of(&placed);
        let mut changes = V::splat(0);
        for index in 0..N {
            board[index] = board[index].without(taken.once) | placed[index];
            changes = changes | (board[index] ^ before[index]);
        }
        if (faults | taken.twice).any() {
            return Outcome::Contradiction;
        }
        if !changes.any() {
            return if candidates.twice.any() { Outcome::Stuck } else { Outcome::Solved };
        }
    }
}

/// The cells that are in at least one, two and three of the digits' sets.
#[derive(Clone, Copy)]
pub struct Tally<V> {
    once: V,
    pub twice: V,
    pub thrice: V,
}

impl<V: Lanes> Tally<V> {
    /// Counts across all digits. Each digit's part of the result holds the same totals.
    #[inline(always)]
    pub fn of<const N: usize>(sets: &[V; N]) -> Self {
        let none = V::splat(0);
        let mut tally = Self { once: none, twice: none, thrice: none };
        for &once in sets {
            tally = tally.plus(Self { once, twice: none, thrice: none });
        }
        for distance in [1, 2] {
            if distance < V::DIGITS {
                tally = tally.plus(Self {
                    once: tally.once.swap_digits(distance),
                    twice: tally.twice.swap_digits(distance),
                    thrice: tally.thrice.swap_digits(distance),
                });
            }
        }
        tally
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            thrice: self.thrice | other.thrice | self.twice & other.once | self.once & other.twice,
        }
    }
}

/// The whole of each row in which `cells` has none.
#[inline(always)]
fn empty_rows<V: Lanes>(cells: V) -> V {
    let guards = (V::splat(GUARDS) - cells) & V::splat(GUARDS);
    guards - (guards >> 9)
}

/// Each row's cells but the first.
#[inline(always)]
fn after_first<V: Lanes>(cells: V) -> V {
    cells & ((cells | V::splat(GUARDS)) - V::splat(FIRST_COLUMN))
}

/// Naked singles: a digit leaves the rest of a row where it is some cell's only candidate.
/// Of two such cells in a row, the second loses its candidate, which shows the contradiction.
#[inline(always)]
fn claim_rows<V: Lanes>(places: V, singles: V) -> V {
    places & empty_rows(singles) | (singles ^ after_first(singles))
}

/// Hidden singles. Once bands and stacks are locked, those of boxes and columns show in rows too.
#[inline(always)]
fn alone_in_row<V: Lanes>(places: V) -> V {
    places & empty_rows(after_first(places))
}

/// In a band, a digit takes three triads, in different rows and boxes. So a triad stays only if
/// the other two rows can share out the other two boxes.
#[inline(always)]
fn lock_bands<V: Lanes>(places: V) -> V {
    // A triad is read at its first cell. The bits between are noise, until the mask below.
    let triads = places | places >> 1 | places >> 2;
    let next_row = triads >> ROW_STRIDE | triads << (2 * ROW_STRIDE);
    let last_row = triads >> (2 * ROW_STRIDE) | triads << ROW_STRIDE;
    let crossed = next_row & next_box(last_row) | last_row & next_box(next_row);
    let kept = next_box(crossed) & V::splat(in_each_row(0o111));
    places & ((kept << 3) - kept)
}

/// The same rule down each stack, where a triad is a column of a band.
#[inline(always)]
fn lock_stacks<V: Lanes>(places: V) -> V {
    let next_band = (places | places >> ROW_STRIDE | places >> (2 * ROW_STRIDE)).next_band();
    let last_band = next_band.next_band();
    let crossed = next_band & next_column(last_band) | last_band & next_column(next_band);
    let kept = next_column(crossed) & V::splat(0o777);
    places & (kept | kept << ROW_STRIDE | kept << (2 * ROW_STRIDE))
}

/// Gives each triad the bit of the next one in its row, and the last that of the first.
#[inline(always)]
fn next_box<V: Lanes>(triads: V) -> V {
    select(in_each_row(0o077), triads >> 3, triads << 6)
}

/// Gives each column the bit of the next one in its stack, and the last that of the first.
#[inline(always)]
fn next_column<V: Lanes>(columns: V) -> V {
    select(0o333, columns >> 1, columns << 2)
}

#[inline(always)]
fn select<V: Lanes>(mask: u32, inside: V, outside: V) -> V {
    outside ^ (inside ^ outside) & V::splat(mask)
}

//! Allocation for the small tables that each puzzle needs several of.

/// `vec![zero; count]`, but not through `calloc`, which glibc serves without its cache of small blocks.
#[inline]
pub fn table<T: Clone>(zero: T, count: usize) -> Vec<T> {
    let mut table = Vec::with_capacity(count);
    // Otherwise the compiler would see the zeros, and call `calloc` all the same.
    std::hint::black_box(&mut table).resize(count, zero);
    table
}

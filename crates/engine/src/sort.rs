//! Sorting off the hot paths. Each use of the standard library's stable sort compiles to about 10 KB,
//! which every install and every page would download.

use std::cmp::Ordering;

/// A stable sort whose code is shared by every caller.
pub trait CompactSort<T> {
    /// As `sort_by_cached_key`: `key` is called once an item, in order, unless there is only one.
    fn sort_compact<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> CompactSort<T> for [T] {
    fn sort_compact<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let keys: Vec<K> = self.iter().map(key).collect();
        sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
    }
}

/// A `BTreeMap` or `BTreeSet` of `items`. Their `collect` would bring a stable sort of its own.
pub fn tree_of<T, Tree: Default + Extend<T>>(items: impl Iterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

#[inline(never)]
fn sort(
    len: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    // Each cycle of the permutation is followed once.
    for start in 0..len {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0 % 8);
        items.sort_compact(|item| item.0 % 8);
        assert_eq!(items, expected);
    }
}

//! Small sets, one bit for each member.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// Something numbered from 0 to 31.
pub trait Member: Copy {
    /// The member with this number.
    fn from_index(index: usize) -> Self;
    /// The member's number.
    fn index(self) -> usize;
}

impl Member for usize {
    fn from_index(index: usize) -> Self {
        index
    }

    fn index(self) -> usize {
        self
    }
}

/// A set that iterates from its lowest member up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Member> Set<T> {
    /// The set with no member.
    pub const EMPTY: Self = Self::from_bits(0);

    pub(super) const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    pub(super) fn of(member: T) -> Self {
        Self::from_bits(1 << member.index())
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 != 0
    }

    /// The members, lowest first.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    /// A bit for each member, by its number.
    pub const fn mask(self) -> u32 {
        self.0
    }

    pub(super) fn insert(&mut self, member: T) {
        self.0 |= 1 << member.index();
    }

    pub(super) fn toggle(&mut self, member: T) {
        self.0 ^= 1 << member.index();
    }

    pub(super) fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has from 1 to `most` members. Cheaper than counting them when the target
    /// has no instruction for that.
    pub(super) fn has_up_to(self, most: usize) -> bool {
        let beyond = (0..most).fold(self.0, |bits, _| bits & bits.wrapping_sub(1));
        (self.0 != 0) & (beyond == 0)
    }

    pub(super) fn is_pair(self) -> bool {
        self.rest().has_up_to(1)
    }

    /// The lowest member of a set that has one.
    pub(super) fn first(self) -> T {
        debug_assert!(!self.is_empty());
        T::from_index(self.0.trailing_zeros() as usize)
    }

    /// The highest member of a set that has one.
    pub(super) fn last(self) -> T {
        T::from_index(self.0.ilog2() as usize)
    }

    /// The members numbered below `member`.
    pub(super) fn before(self, member: T) -> Self {
        Self::from_bits(self.0 & ((1 << member.index()) - 1))
    }

    /// The members numbered above `member`.
    pub(super) fn after(self, member: T) -> Self {
        (self - self.before(member)).without(member)
    }

    /// The set less its lowest member.
    pub(super) fn rest(self) -> Self {
        Self::from_bits(self.0 & self.0.wrapping_sub(1))
    }

    /// The member that has `rank` members below it.
    pub(super) fn nth(self, rank: usize) -> T {
        (0..rank).fold(self, |set, _| set.rest()).first()
    }
}

impl<T: Member> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Member> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T: Member> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

/// The members of a [`Set`], lowest first.
#[derive(Clone, Debug)]
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let member = (!self.0.is_empty()).then(|| self.0.first());
        self.0 = self.0.rest();
        member
    }
}

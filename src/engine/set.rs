//! Sets of a window's words, as bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

/// The widths at which the engine is compiled. Most sentences fit in one register.
pub(super) const NARROW: usize = 1;
pub(crate) const WIDE: usize = 4;

/// A set of up to 64 × `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WordSet<const N: usize>([u64; N]);

impl<const N: usize> Default for WordSet<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> WordSet<N> {
    pub const CAPACITY: usize = 64 * N;
    pub const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn single(word: usize) -> Self {
        Self(from_fn(|block| u64::from(N == 1 || word / 64 == block) << (word % 64)))
    }

    /// The words before `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self(from_fn(|block| !u64::MAX.unbounded_shl(end.saturating_sub(64 * block) as u32)))
    }

    #[inline]
    pub fn range(words: Range<usize>) -> Self {
        Self::below(words.end) - Self::below(words.start)
    }

    /// The positions of the `items` that pass.
    #[inline]
    pub fn collect<T>(items: &[T], passes: impl Fn(&T) -> bool) -> Self {
        let mut blocks = [0; N];
        for (block, items) in blocks.iter_mut().zip(items.chunks(64)) {
            *block = items.iter().rev().fold(0, |bits, item| bits << 1 | u64::from(passes(item)));
        }
        Self(blocks)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, block| any | block) == 0
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn has(&self, word: usize) -> bool {
        self.0.get(word / 64).is_some_and(|block| block >> (word % 64) & 1 == 1)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|block| block.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let block = self.0.iter().position(|&block| block != 0)?;
        Some(64 * block + self.0[block].trailing_zeros() as usize)
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        let block = self.0.iter().rposition(|&block| block != 0)?;
        Some(64 * block + self.0[block].ilog2() as usize)
    }

    /// From the first word to the last.
    #[inline]
    pub fn extent(self) -> Option<Range<usize>> {
        Some(self.first()?..self.last()? + 1)
    }

    /// How far apart two sets' extents are: 1 if they are adjacent, 0 if they overlap.
    pub fn distance(self, other: Self) -> usize {
        match (self.extent(), other.extent()) {
            (Some(a), Some(b)) => (a.start.max(b.start) + 1).saturating_sub(a.end.min(b.end)),
            _ => usize::MAX,
        }
    }

    /// Each word's successor, which may lie past the window's end.
    #[inline]
    pub fn successors(self) -> Self {
        Self(from_fn(|block| self.0[block] << 1 | block.checked_sub(1).map_or(0, |lower| self.0[lower] >> 63)))
    }

    #[inline]
    pub fn predecessors(self) -> Self {
        Self(from_fn(|block| self.0[block] >> 1 | self.0.get(block + 1).map_or(0, |higher| higher << 63)))
    }

    /// These words, and all that they reach in one direction through `allowed` words only.
    #[inline]
    pub fn spread(self, forward: bool, allowed: Self) -> Self {
        let blocked = Self::below(Self::CAPACITY) - allowed;
        let (mut reached, mut seeds) = (self, self);
        while let Some(seed) = if forward { seeds.first() } else { seeds.last() } {
            let run = Self::range(match forward {
                true => seed..(blocked - Self::below(seed + 1)).first().unwrap_or(Self::CAPACITY),
                false => (blocked & Self::below(seed)).last().map_or(0, |stop| stop + 1)..seed + 1,
            });
            reached |= run;
            seeds = seeds - run;
        }
        reached
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let word = rest.first()?;
            let block = &mut rest.0[word / 64 % N];
            *block &= *block - 1;
            Some(word)
        })
    }

    /// The unbroken stretches.
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> {
        let (starts, ends) = (self - self.successors(), self - self.predecessors());
        starts.iter().zip(ends.iter()).map(|(first, last)| first..last + 1)
    }

    #[inline]
    pub fn filter(self, mut keep: impl FnMut(usize) -> bool) -> Self {
        self.gather(|word| if keep(word) { Self::single(word) } else { Self::EMPTY })
    }

    /// The union of what each word leads to.
    #[inline]
    pub fn gather(self, mut reached: impl FnMut(usize) -> Self) -> Self {
        self.iter().fold(Self::EMPTY, |all, word| all | reached(word))
    }
}

impl<const N: usize> BitAnd for WordSet<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] & other.0[block]))
    }
}

impl<const N: usize> BitOr for WordSet<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] | other.0[block]))
    }
}

impl<const N: usize> BitOrAssign for WordSet<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Sub for WordSet<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] & !other.0[block]))
    }
}

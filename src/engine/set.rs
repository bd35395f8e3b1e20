//! Sets of a window's words, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WordSet([u128; 2]);

impl WordSet {
    pub const CAPACITY: usize = 256;
    pub const EMPTY: Self = Self([0; 2]);

    #[inline]
    pub fn single(word: usize) -> Self {
        let bit = 1 << (word % 128);
        Self(if word < 128 { [bit, 0] } else { [0, bit] })
    }

    /// The words before `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        let ones = |count: usize| if count >= 128 { u128::MAX } else { (1 << count) - 1 };
        Self([ones(end), ones(end.saturating_sub(128))])
    }

    #[inline]
    pub fn range(words: Range<usize>) -> Self {
        Self::below(words.end) - Self::below(words.start)
    }

    /// The positions of the `items` that pass.
    #[inline]
    pub fn collect<T>(items: &[T], passes: impl Fn(&T) -> bool) -> Self {
        let mut halves = [0; 2];
        for (half, items) in halves.iter_mut().zip(items.chunks(128)) {
            *half = items.iter().rev().fold(0, |bits, item| bits << 1 | u128::from(passes(item)));
        }
        Self(halves)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(128 + high.trailing_zeros() as usize),
            [low, _] => Some(low.trailing_zeros() as usize),
        }
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        match self.0 {
            [0, 0] => None,
            [low, 0] => Some(127 - low.leading_zeros() as usize),
            [_, high] => Some(255 - high.leading_zeros() as usize),
        }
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
            _ => Self::CAPACITY,
        }
    }

    /// Each word's successor, which may lie past the window's end.
    #[inline]
    pub fn successors(self) -> Self {
        Self([self.0[0] << 1, self.0[1] << 1 | self.0[0] >> 127])
    }

    #[inline]
    pub fn predecessors(self) -> Self {
        Self([self.0[0] >> 1 | self.0[1] << 127, self.0[1] >> 1])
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
            match &mut rest.0 {
                [0, half] | [half, _] => *half &= *half - 1,
            }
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

impl BitAnd for WordSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for WordSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for WordSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for WordSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

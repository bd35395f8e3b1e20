//! Sets of a window's words, as bits.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

/// The widths at which the engine is compiled. Most sentences fit in one register.
pub(super) const NARROW: usize = 1;
pub(super) const MIDDLE: usize = 2;
pub(crate) const WIDE: usize = 4;

/// A set of up to 64 × `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WordSet<const N: usize>([u64; N]);

/// An intersection, with what is done to its operands and its result. The first three numbers are 0 or 1, and the rest
/// have no bit set or all.
#[derive(Clone, Copy)]
pub(super) struct Formula {
    /// The first set moves by a word, or has 1 subtracted from it as a number, which flips its bits up to its first word.
    pub forward: u64,
    pub back: u64,
    pub decrement: u64,
    /// The second set counts as all words if it has any.
    pub widen: u64,
    /// The second set is complemented.
    pub invert: u64,
    /// The words of the second set are flipped in the result.
    pub flip: u64,
}

/// `std::array::from_fn`, which is not always inlined.
#[inline(always)]
fn from_fn<const N: usize>(mut block: impl FnMut(usize) -> u64) -> [u64; N] {
    let mut blocks = [0; N];
    for (at, own) in blocks.iter_mut().enumerate() {
        *own = block(at);
    }
    blocks
}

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

    /// The first word, or the capacity if there is none.
    #[inline(always)]
    pub fn start(self) -> usize {
        self.0
            .iter()
            .rev()
            .fold(0, |later, &block| block.trailing_zeros() as usize + if block == 0 { later } else { 0 })
    }

    /// The place after the last word, or 0 if there is none.
    #[inline(always)]
    pub fn end(self) -> usize {
        let unused = self
            .0
            .iter()
            .fold(0, |earlier, &block| block.leading_zeros() as usize + if block == 0 { earlier } else { 0 });
        Self::CAPACITY - unused
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.start())
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.end() - 1)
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

    /// The words that lie `by` places further on, which may be past the window's end, or further back.
    #[inline(always)]
    fn shifted(self, forward: bool, by: usize) -> Self {
        let (blocks, bits) = (by / 64, (by % 64) as u32);
        let block = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(from_fn(|own| match forward {
            true => {
                let source = own.wrapping_sub(blocks);
                block(source) << bits | block(source.wrapping_sub(1)).unbounded_shr(64 - bits)
            }
            false => block(own + blocks) >> bits | block(own + blocks + 1).unbounded_shl(64 - bits),
        }))
    }

    /// Each word's successor, which may lie past the window's end.
    #[inline(always)]
    pub fn successors(self) -> Self {
        self.shifted(true, 1)
    }

    #[inline(always)]
    pub fn predecessors(self) -> Self {
        self.shifted(false, 1)
    }

    /// These words, and all that they reach in one direction through `allowed` words only.
    #[inline(always)]
    pub fn spread(mut self, forward: bool, mut allowed: Self) -> Self {
        // Each turn doubles the stride, and leaves in `allowed` the words that end a clear stretch of that length.
        for turn in 0..Self::CAPACITY.ilog2() {
            self |= self.shifted(forward, 1 << turn) & allowed;
            allowed = allowed & allowed.shifted(forward, 1 << turn);
        }
        self
    }

    /// The same in no more than so many steps.
    #[inline(always)]
    pub fn spread_by(self, steps: u16, forward: bool, allowed: Self) -> Self {
        (0..steps).fold(self, |reached, _| reached | reached.shifted(forward, 1) & allowed)
    }

    /// Applies a formula to this set and another, within `all` and without a branch.
    #[inline(always)]
    pub(super) fn combine(self, other: Self, all: Self, formula: &Formula) -> Self {
        let Formula { forward, back, decrement, widen, invert, flip } = *formula;
        let filled = select_unpredictable(other.is_empty(), 0, widen);
        let block = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let mut borrow = decrement;
        Self(from_fn(|at| {
            let (lower, higher) = (block(at.wrapping_sub(1)) >> 63 & forward, (block(at + 1) & back) << 63);
            let (moved, underflow) = (self.0[at] << forward >> back | lower | higher).overflowing_sub(borrow);
            borrow = underflow.into();
            moved & ((other.0[at] | filled) ^ invert) & all.0[at] ^ other.0[at] & flip
        }))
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

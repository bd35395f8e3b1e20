//! A network with one hidden layer, which scores moves and labels.
//!
//! A word's features are added up once, with a part for each place in which the word can be seen:
//! next in the sentence, on top of the stack, or below that. Dependents add to their head's sum as
//! they are attached. So a decision takes three vector additions and a few dot products.

use std::borrow::Cow;
use std::hint::{black_box, select_unpredictable};

use super::tagger::WIDE;
use crate::linear::Feature;

/// The number of hidden units.
pub(in crate::syntax) const HIDDEN: usize = 64;
/// A feature's weights: the hidden units for each of the three places.
pub(in crate::syntax) const ROW: usize = 3 * HIDDEN;
/// The outputs are the moves, the labels on the left and the labels on the right.
pub(in crate::syntax) const OUTPUTS: usize = 3 * WIDE;
/// Weights are so small that those of a [`Group`] can be added as bytes.
pub(in crate::syntax) const LARGEST_WEIGHT: f32 = 31.0;
/// The difference in score that makes one answer e times as likely as another.
pub(in crate::syntax) const NAT: i32 = 1 << 16;

pub(in crate::syntax) type Group = [Feature; 4];
/// The numbers of a group's rows.
pub(super) type Found = [u16; 4];

/// The first output for the labels on one side.
pub(in crate::syntax) fn first_label(side: usize) -> usize {
    (1 + side) * WIDE
}

/// The size of the index, and so the limit on the number of rows.
pub(in crate::syntax) const SLOTS: usize = 1 << 16;

/// The slot of a feature's key, and the bits that tell it from others of that slot.
#[inline(always)]
pub(in crate::syntax) fn locate(key: u32) -> (usize, u16) {
    ((key >> 16) as usize, key as u16)
}

#[derive(Clone, Debug)]
pub(in crate::syntax) struct Network {
    /// For each slot, the check bits of the feature that owns it and then its row. Row 0 is zero.
    pub index: Cow<'static, [u8]>,
    pub rows: Cow<'static, [u8]>,
    pub outputs: Vec<[i16; HIDDEN]>,
}

impl Network {
    /// The network with these sections of a file, unless their sizes are impossible.
    pub(super) fn from_bytes(index: Cow<'static, [u8]>, rows: Cow<'static, [u8]>, outputs: &[u8]) -> Option<Self> {
        let (weights, _) = outputs.as_chunks::<2>();
        let outputs: Vec<_> = weights.as_chunks().0.iter().map(|output| output.map(i16::from_le_bytes)).collect();
        (index.len() == 4 * SLOTS && outputs.len() == OUTPUTS).then_some(Self { index, rows, outputs })
    }

    /// The rows of some features.
    #[inline(always)]
    pub(super) fn find(&self, group: &Group) -> Found {
        let (index, mut found) = (&self.index.as_chunks().0[..SLOTS], [0; 4]);
        for at in 0..4 {
            let (slot, check) = locate(group[at].key());
            let entry = u32::from_le_bytes(index[slot]);
            found[at] = select_unpredictable(entry as u16 == check, (entry >> 16) as u16, 0);
        }
        found
    }

    #[inline(always)]
    fn rows(&self, found: Found) -> [&[u8; ROW]; 4] {
        let row = |at: usize| self.rows.as_chunks().0.get(usize::from(found[at])).unwrap_or(&[0; ROW]);
        [row(0), row(1), row(2), row(3)]
    }

    /// Reads a byte of each of the rows' cache lines, so that they are all fetched at once.
    #[inline(always)]
    pub(super) fn warm(&self, found: Found) {
        let mut touched = 0;
        for row in self.rows(found) {
            for line in 0..ROW / 64 {
                touched |= row[64 * line];
            }
        }
        black_box(touched);
    }

    /// Adds rows to a word's sum.
    #[inline(always)]
    pub(super) fn add(&self, found: Found, sum: &mut [i16; ROW]) {
        let rows = self.rows(found);
        for (at, unit) in sum.iter_mut().enumerate() {
            *unit = unit.wrapping_add(column(&rows, at));
        }
    }

    /// A word's sum, before it has dependents.
    #[inline(always)]
    pub(super) fn start(&self, [a, b, c, d]: [Found; 4], sum: &mut [i16; ROW]) {
        let (a, b, c, d) = (self.rows(a), self.rows(b), self.rows(c), self.rows(d));
        for (at, unit) in sum.iter_mut().enumerate() {
            *unit = column(&a, at) + column(&b, at) + column(&c, at) + column(&d, at);
        }
    }

    /// The hidden layer, from the sums of the words in the three places and the features of the whole.
    #[inline(always)]
    pub(super) fn hidden(&self, [next, top, below]: [&[i16; ROW]; 3], group: &Group) -> [i16; HIDDEN] {
        let rows = self.rows(self.find(group));
        let mut hidden = [0; HIDDEN];
        for at in 0..HIDDEN {
            let words = next[at].wrapping_add(top[HIDDEN + at]).wrapping_add(below[2 * HIDDEN + at]);
            hidden[at] = words.wrapping_add(column(&rows, at)).max(0);
        }
        hidden
    }

    #[inline(always)]
    pub(super) fn score(&self, hidden: &[i16; HIDDEN], output: usize) -> i32 {
        let (weights, mut score) = (&self.outputs[output], 0_i32);
        for at in 0..HIDDEN {
            score = score.wrapping_add(i32::from(hidden[at]) * i32::from(weights[at]));
        }
        score
    }
}

#[inline(always)]
fn column([a, b, c, d]: &[&[u8; ROW]; 4], at: usize) -> i16 {
    a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]).cast_signed().into()
}

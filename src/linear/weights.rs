//! Trained weights, used straight from a model file's bytes.

use std::borrow::Cow;
use std::hint::select_unpredictable;

use super::Feature;

/// A table of rows: `W - 1` signed weights, then the check byte of the feature that owns them.
///
/// A feature has one possible slot, so a look-up is one load and no branch.
#[derive(Clone, Debug)]
pub(crate) struct Weights<const W: usize> {
    bytes: Cow<'static, [u8]>,
    bits: u32,
}

impl<const W: usize> Weights<W> {
    /// The table that [`Self::bytes`] gave, unless its size is impossible.
    pub(crate) fn from_bytes(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let rows = bytes.len() / W;
        (rows > 1 && rows.is_power_of_two() && rows * W == bytes.len()).then(|| Self { bytes, bits: rows.ilog2() })
    }

    pub(super) fn from_rows(rows: Vec<[u8; W]>) -> Self {
        Self { bits: rows.len().ilog2(), bytes: Cow::Owned(rows.into_flattened()) }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Each class's score, from 256 features at most. The last number means nothing.
    #[inline]
    pub(crate) fn scores(&self, features: &[Feature]) -> [i16; W] {
        let (rows, _) = self.bytes.as_chunks::<W>();
        let mut scores = [0_i16; W];
        for feature in features {
            let (slot, check) = feature.locate(self.bits);
            let row = &rows[slot];
            let row = select_unpredictable(row[W - 1] == check, row, &const { [0; W] });
            for (score, &weight) in scores.iter_mut().zip(row) {
                *score = score.wrapping_add(i16::from(weight.cast_signed()));
            }
        }
        scores
    }

    /// The best of the first `classes` classes; the earliest of equals.
    #[inline]
    pub(crate) fn classify(&self, features: &[Feature], classes: usize) -> usize {
        let scores = self.scores(features);
        let keyed = scores.iter().zip(0..).take(classes);
        let best = keyed.map(|(&score, class)| i32::from(score) * 256 + 255 - class).max();
        best.map_or(0, |key| 255 - (key & 255) as usize)
    }

    /// The best class in the bit set `allowed`; the earliest of equals.
    #[inline]
    pub(crate) fn choose(&self, features: &[Feature], allowed: u64) -> usize {
        let scores = self.scores(features);
        let key = |class: usize| match allowed >> class & 1 {
            0 => i32::MIN,
            _ => i32::from(scores[class]) * 256 + 255 - class as i32,
        };
        (0..W - 1).map(key).max().map_or(0, |key| 255 - (key & 255) as usize)
    }

    /// The index of the best candidate; the earliest of equals.
    pub(crate) fn rank<C: AsRef<[Feature]>>(&self, candidates: impl IntoIterator<Item = C>) -> usize {
        let scored = candidates.into_iter().map(|features| self.score(features.as_ref()));
        scored.enumerate().min_by_key(|&(_, score)| -score).map_or(0, |(index, _)| index)
    }

    /// The first class's score, from any number of features.
    #[inline]
    pub(crate) fn score(&self, features: &[Feature]) -> i32 {
        features.chunks(256).map(|part| i32::from(self.scores(part)[0])).sum()
    }
}

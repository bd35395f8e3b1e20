//! Trained weights, used straight from a model file's bytes.

use std::borrow::Cow;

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
    #[inline(always)]
    pub(crate) fn scores<const N: usize>(&self, features: &[Feature; N]) -> [i16; W] {
        // The rows are fetched in a loop that does nothing else, so that their cache misses overlap.
        let (rows, _) = self.bytes.as_chunks::<W>();
        let mut found = [[0; W]; N];
        for at in 0..N {
            found[at] = rows[features[at].locate(self.bits).0];
        }
        let mut scores = [0_i16; W];
        if W <= 4 {
            // A narrow row is one number, and then vectors can run across the features.
            let mut numbers = [0; N];
            for at in 0..N {
                let mut bytes = [0; 4];
                bytes[..W].copy_from_slice(&found[at]);
                let number = i32::from_le_bytes(bytes);
                let check = i32::from(features[at].locate(self.bits).1);
                numbers[at] = if number >> (8 * (W - 1)) & 255 == check { number } else { 0 };
            }
            for (class, score) in scores[..W - 1].iter_mut().enumerate() {
                let mut sum = 0;
                for number in numbers {
                    sum += number << (24 - 8 * class) >> 24;
                }
                *score = sum as i16;
            }
            return scores;
        }
        for at in 0..N {
            let owned = -i16::from(found[at][W - 1] == features[at].locate(self.bits).1);
            for class in 0..W {
                scores[class] = scores[class].wrapping_add(i16::from(found[at][class].cast_signed()) & owned);
            }
        }
        scores
    }

    /// [`Self::scores`] for the features that every model has and those that only some have.
    #[inline(always)]
    pub(crate) fn scores_with<const N: usize, const M: usize>(
        &self,
        features: &[Feature; N],
        further: Option<&[Feature; M]>,
    ) -> [i16; W] {
        let mut scores = self.scores(features);
        if let Some(further) = further {
            for (score, more) in scores.iter_mut().zip(self.scores(further)) {
                *score = score.wrapping_add(more);
            }
        }
        scores
    }

    /// The index of the best candidate; the earliest of equals.
    pub(crate) fn rank<C: AsRef<[Feature]>>(&self, candidates: impl IntoIterator<Item = C>) -> usize {
        let scored = candidates.into_iter().map(|features| self.score(features.as_ref()));
        scored.enumerate().min_by_key(|&(_, score)| -score).map_or(0, |(index, _)| index)
    }

    /// The first class's score, from any number of features.
    #[inline]
    pub(crate) fn score(&self, features: &[Feature]) -> i32 {
        let (whole, rest) = features.as_chunks::<8>();
        let first = whole.iter().map(|part| self.scores(part)[0]);
        first.chain(rest.iter().map(|&feature| self.scores(&[feature])[0])).map(i32::from).sum()
    }
}

impl Weights<4> {
    /// Each class's score, from any number of features. Without wide vectors this is faster than [`Self::scores`].
    #[inline(always)]
    pub(crate) fn sums(&self, features: &[Feature]) -> [i32; 3] {
        let (rows, _) = self.bytes.as_chunks::<4>();
        features.iter().fold([0; 3], |sums, feature| {
            let (slot, check) = feature.locate(self.bits);
            let row = i32::from_le_bytes(rows[slot]);
            let own = std::hint::select_unpredictable((row >> 24) as u8 == check, row, 0);
            std::array::from_fn(|class| sums[class] + i32::from((own >> (8 * class)) as i8))
        })
    }
}

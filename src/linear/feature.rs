//! Features: a template and its values, hashed to 32 bits.

use smallvec::SmallVec;

/// The hash of nothing, from which [`extend`] starts.
pub(crate) const SEED: u32 = 0x2545_F491;

/// The hash of a sequence with one more value at its end.
#[inline(always)]
pub(crate) const fn extend(hash: u32, value: u32) -> u32 {
    (hash ^ value).wrapping_mul(0x9E37_79B1).rotate_left(15)
}

/// The hash of a sequence, such as the characters of a word.
#[inline]
pub(crate) fn hash<T: Into<u32>>(values: impl IntoIterator<Item = T>) -> u32 {
    values.into_iter().fold(SEED, |hash, value| extend(hash, value.into()))
}

/// One fact about an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feature(u32);

impl Feature {
    /// The conjunction of `values` under a template's number.
    ///
    /// Values are only rotated and added, which templates with values in common can share. So
    /// each must be a hash or, among the first five, a number below 64.
    #[inline(always)]
    pub(crate) fn new<const N: usize>(template: u32, values: [u32; N]) -> Self {
        let mut key = extend(extend(SEED, template), template);
        let mut place = 0;
        while place < N {
            key = key.wrapping_add(values[place].rotate_left(6 * place as u32));
            place += 1;
        }
        Self(key)
    }

    /// Its bits, well mixed, the highest best.
    #[inline(always)]
    pub(crate) fn key(self) -> u32 {
        self.0.wrapping_mul(0x9E37_79B1)
    }

    /// Its slot in a table of `2^bits` rows, and the byte that tells it from others of that slot.
    #[inline(always)]
    pub(super) fn locate(self, bits: u32) -> (usize, u8) {
        let mixed = self.key();
        ((mixed >> (32 - bits)) as usize, (mixed ^ mixed >> 8) as u8)
    }
}

/// The features that every model has, and then those that only some have.
pub(crate) fn joined<const M: usize>(features: &[Feature], further: Option<&[Feature; M]>) -> SmallVec<[Feature; 96]> {
    let mut all = SmallVec::from_slice(features);
    all.extend_from_slice(further.map_or(&[], |further| further));
    all
}

/// An array of features, one for each bracketed list of values, with templates numbered in order.
/// A second array for one model starts `from` a number past the first's.
macro_rules! features {
    ($([$($value:expr),*]),* $(,)?) => { $crate::linear::features![from 0; $([$($value),*]),*] };
    (from $first:literal; $([$($value:expr),*]),* $(,)?) => {{
        let mut template = $first;
        [$({
            template += 1;
            $crate::linear::Feature::new(template, [$($value),*])
        }),*]
    }};
}
pub(crate) use features;

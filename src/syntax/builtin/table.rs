//! A read-only map between 32-bit numbers, used straight from a model file's bytes.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// Buckets of four keys and their four values. A value of 0 means that the key is absent.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Table(Cow<'static, [u8]>);

/// How many buckets a key may be put off by, which bounds a search in any file.
const REACH: usize = 16;

impl Table {
    pub(in crate::syntax) fn new(entries: &BTreeMap<u32, u32>) -> Self {
        let mut count = entries.len() * 2 / 5 + 1;
        loop {
            let mut buckets = vec![[[0; 4]; 8]; count + REACH];
            let placed = entries.iter().filter(|&(_, &value)| value != 0).all(|(key, value)| {
                let near = buckets[home(*key, count)..].iter_mut().take(REACH);
                let mut free = near.filter_map(|bucket| Some(((0..4).find(|at| bucket[at + 4] == [0; 4])?, bucket)));
                free.next()
                    .map(|(at, bucket)| (bucket[at], bucket[at + 4]) = (key.to_le_bytes(), value.to_le_bytes()))
                    .is_some()
            });
            if placed {
                return Self(Cow::Owned(buckets.into_flattened().into_flattened()));
            }
            count += count / 8 + 1;
        }
    }

    /// The table that [`Self::bytes`] gave, unless its size is impossible.
    pub(super) fn from_bytes(bytes: Cow<'static, [u8]>) -> Option<Self> {
        (bytes.len().is_multiple_of(32) && bytes.len() / 32 > REACH).then_some(Self(bytes))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u32) -> u32 {
        let (buckets, _) = self.0.as_chunks::<4>().0.as_chunks::<8>();
        for bucket in buckets[home(key, buckets.len() - REACH)..].iter().take(REACH) {
            let bucket = bucket.map(u32::from_le_bytes);
            let value = (0..4).fold(0, |found, at| found | if bucket[at] == key { bucket[at + 4] } else { 0 });
            if value != 0 || bucket[7] == 0 {
                return value;
            }
        }
        0
    }
}

#[inline(always)]
fn home(key: u32, buckets: usize) -> usize {
    ((u64::from(key.wrapping_mul(0x85EB_CA6B)) * buckets as u64) >> 32) as usize
}

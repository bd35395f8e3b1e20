//! The forms with a `*`: words known by how they start and end.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The fewest bytes that a `*` stands for.
const MIN_STEM: usize = 2;

/// A word's first four bytes and its last four, which tell nearly all forms apart in one comparison.
#[inline]
fn edges(start: &[u8], end: &[u8]) -> u64 {
    if let (Some(&start), Some(&end)) = (start.first_chunk(), end.last_chunk()) {
        return u64::from(u32::from_le_bytes(start)) << 32 | u64::from(u32::from_be_bytes(end));
    }
    let start = start.iter().take(4).rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    start << 32 | end[end.len().saturating_sub(4)..].iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

#[derive(Deserialize, Serialize)]
struct Form {
    edges: u64,
    /// The bits of a word's edges that the affixes cover.
    mask: u64,
    prefix: Vec<u8>,
    suffix: Vec<u8>,
    value: u32,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Affixes {
    /// The forms by their last two bytes or, if they have no such suffix, by their first two.
    by_suffix: FxHashMap<[u8; 2], Vec<Form>>,
    by_prefix: FxHashMap<[u8; 2], Vec<Form>>,
    /// For each first byte of a word, a bit for each last byte, modulo 64, that some form allows with it.
    ends: Vec<u64>,
}

impl Affixes {
    pub fn is_empty(&self) -> bool {
        self.by_suffix.is_empty() && self.by_prefix.is_empty()
    }

    /// Adds a form with these folded affixes.
    pub fn add(&mut self, prefix: Vec<u8>, suffix: Vec<u8>, value: u32) -> Result<(), String> {
        let bucket = match (suffix.last_chunk(), prefix.first_chunk()) {
            (Some(&key), _) => self.by_suffix.entry(key),
            (None, Some(&key)) => self.by_prefix.entry(key),
            (None, None) => return Err("a `*` needs two letters before it or after it".to_owned()),
        };
        self.ends.resize(256, 0);
        let firsts = prefix.first().map_or(0..=255, |&first| first.into()..=first.into());
        self.ends[firsts]
            .iter_mut()
            .for_each(|lasts| *lasts |= suffix.last().map_or(u64::MAX, |last| 1 << (last % 64)));
        let mask = edges(&vec![u8::MAX; prefix.len()], &vec![u8::MAX; suffix.len()]);
        bucket.or_default().push(Form { edges: edges(&prefix, &suffix), mask, prefix, suffix, value });
        Ok(())
    }

    /// Calls `found` with the value of each form that a folded word matches.
    #[inline]
    pub fn find(&self, word: &[u8], mut found: impl FnMut(u32)) {
        let allowed = |(&first, last): (&u8, &u8)| self.ends[usize::from(first)] >> (last % 64) & 1 == 1;
        if !word.first().zip(word.last()).is_some_and(allowed) {
            return;
        }
        let (Some(start), Some(end), true) = (word.first_chunk(), word.last_chunk(), word.len() >= 2 + MIN_STEM) else {
            return;
        };
        let own = edges(word, word);
        for bucket in [self.by_prefix.get(start), self.by_suffix.get(end)] {
            for Form { prefix, suffix, value, .. } in
                bucket.into_iter().flatten().filter(|form| own & form.mask == form.edges)
            {
                if word.len() >= prefix.len() + MIN_STEM + suffix.len()
                    && (prefix.len() <= 4 || word.starts_with(prefix))
                    && (suffix.len() <= 4 || word.ends_with(suffix))
                {
                    found(*value);
                }
            }
        }
    }
}

//! Sixteen bytes as one number, so that a word is read without a loop over its letters, whose end would be mispredicted.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

pub(super) const CHUNK: usize = 16;
/// What follows a text so that a chunk can start anywhere in it.
pub(super) const PADDING: &str = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

const ONES: u64 = u64::MAX / 255;
const HIGH: u64 = ONES << 7;

/// Bytes in their order from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Chunk(u128);

impl Chunk {
    /// The chunk at `start` of a padded text.
    #[inline(always)]
    pub fn at(padded: &[u8], start: usize) -> Self {
        Self(padded[start..].first_chunk().map_or(0, |bytes| u128::from_le_bytes(*bytes)))
    }

    pub fn bytes(self) -> [u8; CHUNK] {
        self.0.to_le_bytes()
    }

    /// Its first bytes, and zeros.
    #[inline(always)]
    pub fn prefix(self, length: usize) -> Self {
        static MASKS: [u8; 2 * CHUNK] = {
            let mut masks = [0; 2 * CHUNK];
            *masks.first_chunk_mut().unwrap() = [u8::MAX; CHUNK];
            masks
        };
        Self(self.0 & Self::at(&MASKS, CHUNK - length.min(CHUNK)).0)
    }

    #[inline(always)]
    fn halves(self, each: impl Fn(u64) -> u64) -> u128 {
        u128::from(each(self.0 as u64)) | u128::from(each((self.0 >> 64) as u64)) << 64
    }

    /// How many small ASCII letters and digits it starts with.
    #[inline(always)]
    pub fn alphanumeric(self) -> usize {
        let others = self.halves(|bytes| {
            let reaches = |byte: u8| (bytes & !HIGH) + ONES * u64::from(0x80 - byte);
            let within = |first: u8, last: u8| reaches(first) & !reaches(last + 1);
            (!(within(b'a', b'z') | within(b'0', b'9')) | bytes) & HIGH
        });
        others.trailing_zeros() as usize / 8
    }

    /// Whether its first `length` bytes, which are ASCII, hold three alike in a row.
    #[inline(always)]
    pub fn has_triple(self, length: usize) -> bool {
        let differences = Self((self.0 ^ self.0 >> 8) | (self.0 ^ self.0 >> 16));
        let alike = differences.halves(|bytes| !((bytes & !HIGH) + !HIGH) & HIGH);
        Self(alike).prefix(length.saturating_sub(2)).0 != 0
    }

    #[inline(always)]
    pub fn hash(self) -> u32 {
        let product = u128::from(self.0 as u64 ^ 0x243F_6A88_85A3_08D3)
            * u128::from((self.0 >> 64) as u64 ^ 0x9E37_79B9_7F4A_7C15);
        ((product as u64 ^ (product >> 64) as u64) >> 24) as u32
    }
}

pub(super) fn padded(word: &[u8]) -> SmallVec<[u8; 64]> {
    let mut padded = SmallVec::from_slice(word);
    padded.extend_from_slice(PADDING.as_bytes());
    padded
}

/// A folded word in a padded text.
#[derive(Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub padded: &'a [u8],
    pub start: usize,
    pub length: usize,
    pub hash: u32,
}

impl<'a> Spelling<'a> {
    pub fn new(padded: &'a [u8], start: usize, length: usize) -> Self {
        Self { padded, start, length, hash: hash(&padded[start..start + length]) }
    }

    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        &self.padded[self.start..self.start + self.length]
    }

    #[inline(always)]
    pub fn head(self) -> Chunk {
        Chunk::at(self.padded, self.start).prefix(self.length)
    }
}

/// The hash of a word, which for a short one is that of its chunk.
#[inline]
pub(super) fn hash(word: &[u8]) -> u32 {
    if word.len() > CHUNK {
        return (FxBuildHasher.hash_one(word) >> 24) as u32;
    }
    // Two reads that may overlap cover the word.
    let joined = |low: u64, high: u64, width: usize| u128::from(low) | u128::from(high) << (8 * (word.len() - width));
    let bytes = if let (Some(low), Some(high)) = (word.first_chunk(), word.last_chunk()) {
        joined(u64::from_le_bytes(*low), u64::from_le_bytes(*high), 8)
    } else if let (Some(low), Some(high)) = (word.first_chunk(), word.last_chunk()) {
        joined(u32::from_le_bytes(*low).into(), u32::from_le_bytes(*high).into(), 4)
    } else {
        word.iter().rev().fold(0, |later, &byte| later << 8 | u64::from(byte)).into()
    };
    Chunk(bytes).hash()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_chunk_agrees_with_a_loop(text in "[ab09z]{0,18}[ab09z/:`{ é]{0,4}") {
            let padded = text.clone() + PADDING;
            let (chunk, bytes) = (Chunk::at(padded.as_bytes(), 0), text.as_bytes());
            let length = bytes.iter().take(CHUNK).take_while(|byte| byte.is_ascii_alphanumeric()).count();
            prop_assert_eq!(chunk.alphanumeric(), length);
            prop_assert_eq!(chunk.prefix(length).hash(), hash(&bytes[..length]));
            let triple = bytes[..length].windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
            prop_assert_eq!(chunk.has_triple(length), triple);
        }
    }
}

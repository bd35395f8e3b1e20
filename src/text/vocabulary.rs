//! Numbers the folded words of a dictionary.

use hashbrown::HashTable;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::chunk::{CHUNK, Chunk, Spelling, padded};

/// The size of the filter: for each word, and at most.
const BITS_A_WORD: usize = 32;
const MOST_BITS: usize = 1 << 24;

struct Entry {
    head: Chunk,
    length: u32,
    /// Where the rest of a longer word is in `tails`.
    tail: u32,
    hash: u32,
    number: u32,
}

pub(super) struct Vocabulary {
    entries: HashTable<Entry>,
    tails: Vec<u8>,
    /// A bit is set for the hash of each word, which rules out most others without a branch.
    filter: Vec<u64>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self { entries: HashTable::new(), tails: Vec::new(), filter: vec![0] }
    }
}

/// The block of a filter, and the bit in it, for a hash.
#[inline(always)]
fn locate(hash: u32, filter: &[u64]) -> (usize, u64) {
    ((hash / 64) as usize & (filter.len() - 1), 1 << (hash % 64))
}

/// The table reads both the lowest bits of a hash and the highest.
#[inline(always)]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Vocabulary {
    #[inline(always)]
    pub fn may_hold(&self, hash: u32) -> bool {
        let (block, bit) = locate(hash, &self.filter);
        self.filter[block] & bit != 0
    }

    #[inline(always)]
    pub fn number(&self, word: Spelling<'_>) -> Option<u32> {
        let head = word.head();
        let same = |entry: &Entry| {
            (entry.head, entry.length as usize) == (head, word.length)
                && (word.length <= CHUNK || self.has_tail(entry, word))
        };
        self.entries.find(widen(word.hash), same).map(|entry| entry.number)
    }

    #[inline(never)]
    fn has_tail(&self, entry: &Entry, word: Spelling<'_>) -> bool {
        self.tails[entry.tail as usize..].starts_with(&word.bytes()[CHUNK..])
    }

    /// Adds a word that it does not hold.
    pub fn insert(&mut self, word: Spelling<'_>, number: u32) {
        let Self { entries, tails, filter } = self;
        let (head, length, tail, hash) = (word.head(), word.length as u32, tails.len() as u32, word.hash);
        tails.extend_from_slice(word.bytes().get(CHUNK..).unwrap_or_default());
        entries.insert_unique(widen(hash), Entry { head, length, tail, hash, number }, |entry| widen(entry.hash));
        let mark = |filter: &mut [u64], hash| {
            let (block, bit) = locate(hash, filter);
            filter[block] |= bit;
        };
        if 64 * filter.len() >= (entries.len() * BITS_A_WORD).min(MOST_BITS) {
            return mark(filter, hash);
        }
        *filter = vec![0; 4 * filter.len()];
        entries.iter().for_each(|entry| mark(filter, entry.hash));
    }
}

/// As its words with their numbers, since their hashes differ from one sort of machine to another.
impl Serialize for Vocabulary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries.iter().map(|entry| {
            let (length, head) = (entry.length as usize, entry.head.bytes());
            let tail = &self.tails[entry.tail as usize..][..length.saturating_sub(CHUNK)];
            ([&head[..length.min(CHUNK)], tail].concat(), entry.number)
        }))
    }
}

impl<'de> Deserialize<'de> for Vocabulary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = Vec::<(&[u8], u32)>::deserialize(deserializer)?;
        let mut vocabulary = Self { entries: HashTable::with_capacity(words.len()), ..Self::default() };
        words
            .into_iter()
            .for_each(|(word, number)| vocabulary.insert(Spelling::new(&padded(word), 0, word.len()), number));
        Ok(vocabulary)
    }
}

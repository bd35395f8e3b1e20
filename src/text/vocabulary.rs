//! Numbers the folded words of a dictionary.

use hashbrown::HashTable;

use super::chunk::{PADDING, Spelling};

/// The size of the filter: for each word, and at most.
const BITS_A_WORD: usize = 32;
const MOST_BITS: usize = 1 << 24;

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    length: u32,
    number: u32,
}

impl Entry {
    #[inline(always)]
    fn spelling(self, padded: &[u8]) -> Spelling<'_> {
        Spelling { padded, start: self.start as usize, length: self.length as usize }
    }
}

pub(super) struct Vocabulary {
    spellings: Vec<u8>,
    entries: HashTable<Entry>,
    /// A bit is set for the hash of each word, which rules out most others without a branch.
    filter: Vec<u64>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self { spellings: PADDING.into(), entries: HashTable::new(), filter: vec![0] }
    }
}

/// The block of a filter, and the bit in it, for a hash.
#[inline(always)]
fn locate(hash: u64, filter: &[u64]) -> (usize, u64) {
    ((hash >> 32) as usize & (filter.len() - 1), 1 << ((hash >> 26) % 64))
}

impl Vocabulary {
    #[inline(always)]
    pub fn may_hold(&self, word: Spelling<'_>) -> bool {
        let (block, bit) = locate(word.hash(), &self.filter);
        self.filter[block] & bit != 0
    }

    #[inline(always)]
    pub fn number(&self, word: Spelling<'_>) -> Option<u32> {
        self.entries.find(word.hash(), |entry| entry.spelling(&self.spellings).equals(word)).map(|entry| entry.number)
    }

    /// Adds a word that it does not hold.
    pub fn insert(&mut self, word: Spelling<'_>, number: u32) {
        let Self { spellings, entries, filter } = self;
        let start = spellings.len() - PADDING.len();
        spellings.splice(start..start, word.bytes().iter().copied());
        let hash = |entry: &Entry| entry.spelling(spellings).hash();
        let entry = Entry { start: start as u32, length: word.length as u32, number };
        entries.insert_unique(hash(&entry), entry, hash);
        let mark = |filter: &mut [u64], entry: &Entry| {
            let (block, bit) = locate(hash(entry), filter);
            filter[block] |= bit;
        };
        if 64 * filter.len() >= (entries.len() * BITS_A_WORD).min(MOST_BITS) {
            return mark(filter, &entry);
        }
        *filter = vec![0; 4 * filter.len()];
        entries.iter().for_each(|entry| mark(filter, entry));
    }
}

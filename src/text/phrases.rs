//! A dictionary of token sequences, which serves both lexicons and term lists.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Flags, Tokens};

/// Stands for a word that no phrase holds.
const UNKNOWN: u32 = u32::MAX;

#[derive(Default)]
struct Node<T> {
    value: T,
    continues: bool,
}

/// Maps sequences of folded tokens to values. A word's number is also its one-word phrase's node.
#[derive(Default)]
pub(crate) struct Phrases<T> {
    spellings: Vec<u8>,
    /// A word's place in `spellings`, and its number.
    words: HashTable<(u32, u32, u32)>,
    edges: FxHashMap<(u32, u32), u32>,
    nodes: Vec<Node<T>>,
    /// Folded prefixes that an unknown word may shed.
    pub proclitics: Vec<String>,
    /// Whether a hyphen between two words counts as a space.
    pub opens_compounds: bool,
}

impl<T: Default> Phrases<T> {
    /// The value of the phrase that `tokens` spell, added if it is new. None if there are no tokens.
    pub fn entry(&mut self, tokens: &Tokens) -> Option<&mut T> {
        let mut node = None;
        for token in 0..tokens.list.len() {
            if self.opens_compounds && tokens.is_hyphen(token) {
                continue;
            }
            let word = self.intern(tokens.folded(token));
            node = Some(node.map_or(word, |node| self.child(node, word)));
        }
        Some(&mut self.nodes[node? as usize].value)
    }

    /// Calls `found` on every token range that starts a phrase, by start and then by length.
    /// A phrase may wrap over a line break, but not over an empty line. `words` is a buffer.
    pub fn scan(&self, tokens: &Tokens, words: &mut Vec<u32>, mut found: impl FnMut(Range<usize>, &T)) {
        words.clear();
        words.extend((0..tokens.list.len()).map(|token| self.word(tokens.folded(token))));
        for proclitic in &self.proclitics {
            for (token, word) in words.iter_mut().enumerate().filter(|(_, word)| **word == UNKNOWN) {
                *word = tokens.folded(token).strip_prefix(proclitic.as_bytes()).map_or(UNKNOWN, |stem| self.word(stem));
            }
        }
        for (first, &word) in words.iter().enumerate() {
            let (mut node, mut end) = (word, first + 1);
            while let Some(Node { value, continues }) = self.nodes.get(node as usize) {
                found(first..end, value);
                end += usize::from(self.opens_compounds && *continues && tokens.is_hyphen(end));
                node = match words.get(end) {
                    Some(&next) if *continues && next != UNKNOWN && !tokens.list[end].is(Flags::PARAGRAPH_START) => {
                        self.edges.get(&(node, next)).copied().unwrap_or(UNKNOWN)
                    }
                    _ => UNKNOWN,
                };
                end += 1;
            }
        }
    }

    #[inline]
    fn word(&self, folded: &[u8]) -> u32 {
        let same = |&(start, end, _): &(u32, u32, u32)| self.spellings[start as usize..end as usize] == *folded;
        self.words.find(FxBuildHasher.hash_one(folded), same).map_or(UNKNOWN, |word| word.2)
    }

    fn intern(&mut self, folded: &[u8]) -> u32 {
        let known = self.word(folded);
        if known != UNKNOWN {
            return known;
        }
        let (start, word) = (self.spellings.len() as u32, self.nodes.len() as u32);
        self.spellings.extend_from_slice(folded);
        self.nodes.push(Node::default());
        let hash =
            |&(start, end, _): &(u32, u32, u32)| FxBuildHasher.hash_one(&self.spellings[start as usize..end as usize]);
        let entry = (start, self.spellings.len() as u32, word);
        self.words.insert_unique(hash(&entry), entry, hash);
        word
    }

    fn child(&mut self, node: u32, word: u32) -> u32 {
        self.nodes[node as usize].continues = true;
        *self.edges.entry((node, word)).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        })
    }
}

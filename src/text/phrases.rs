//! A dictionary of token sequences, which serves both lexicons and term lists.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::chunk::{Spelling, padded};
use super::typos::Typos;
use super::vocabulary::Vocabulary;
use super::{Flags, Tokens};

/// Stands for a word that no phrase holds.
const UNKNOWN: u32 = u32::MAX;

#[derive(Default, Deserialize, Serialize)]
struct Node<T> {
    value: T,
    /// The [`bit`] of each word that can come next.
    followers: u64,
}

#[inline]
fn bit(word: u32) -> u64 {
    u64::from(word != UNKNOWN) << (word % 64)
}

/// A buffer for [`Phrases::scan`].
#[derive(Default)]
pub(crate) struct Words {
    /// Each token's word, and then an unknown one.
    numbers: Vec<u32>,
    /// The tokens that may be known.
    likely: Vec<u32>,
}

/// Maps sequences of folded tokens to values. A word's number is also its one-word phrase's node.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Phrases<T> {
    vocabulary: Vocabulary,
    edges: FxHashMap<(u32, u32), u32>,
    nodes: Vec<Node<T>>,
    typos: Typos,
}

impl<T: Default> Phrases<T> {
    /// The value of the phrase that `tokens` spell, added if it is new. None if there are no tokens.
    pub fn entry(&mut self, tokens: &Tokens) -> Option<&mut T> {
        let mut node = None;
        for token in 0..tokens.list.len() {
            let word = self.add_token(tokens, token);
            node = Some(node.map_or(word, |node| self.child(node, word)));
        }
        Some(&mut self.nodes[node? as usize].value)
    }

    /// Lets an unknown word that is a typo of this token stand for it.
    pub fn allow_typos(&mut self, tokens: &Tokens, token: usize) -> Result<(), String> {
        let number = self.intern(tokens.padded(token));
        self.typos.add(tokens.spelling(token), number)
    }

    /// Makes words known, so that they are no typos.
    pub fn add_words(&mut self, tokens: &Tokens) {
        (0..tokens.list.len()).for_each(|token| _ = self.intern(tokens.padded(token)));
    }

    /// Calls `found` on every token range that starts a phrase, by start and then by length.
    /// A phrase may wrap over a line break, but not over an empty line.
    #[inline]
    pub fn scan(&self, tokens: &Tokens, words: &mut Words, mut found: impl FnMut(Range<usize>, &T)) {
        self.look_up(tokens, words);
        let Words { numbers, likely } = words;
        for first in likely.iter().map(|&token| token as usize) {
            let (mut node, mut end) = (numbers[first], first + 1);
            while let Some(Node { value, followers }) = self.nodes.get(node as usize) {
                found(first..end, value);
                if followers & bit(numbers[end]) == 0 || tokens.list[end].is(Flags::PARAGRAPH_START) {
                    break;
                }
                node = self.edges.get(&(node, numbers[end])).copied().unwrap_or(UNKNOWN);
                end += 1;
            }
        }
    }

    fn look_up(&self, tokens: &Tokens, Words { numbers, likely }: &mut Words) {
        let (count, mut kept) = (tokens.list.len(), 0);
        numbers.clear();
        numbers.resize(count + 1, UNKNOWN);
        likely.resize(count, 0);
        for (index, token) in (0..).zip(&tokens.list) {
            likely[kept] = index;
            kept += usize::from(self.vocabulary.may_hold(token.hash));
        }
        likely.truncate(kept);
        for token in likely.iter().map(|&token| token as usize) {
            numbers[token] = self.vocabulary.number(tokens.padded(token)).unwrap_or(UNKNOWN);
        }
        self.typos.mend(tokens, numbers, UNKNOWN, likely);
        if likely.len() > kept {
            likely.sort();
            likely.dedup();
        }
    }

    /// The number of a token's word, if a phrase holds it.
    #[inline]
    pub fn token_number(&self, tokens: &Tokens, token: usize) -> Option<u32> {
        self.look_for(tokens.padded(token))
    }

    /// The same of any folded word.
    pub fn number(&self, word: &[u8]) -> Option<u32> {
        self.look_for(Spelling::new(&padded(word), 0, word.len()))
    }

    #[inline]
    fn look_for(&self, word: Spelling<'_>) -> Option<u32> {
        self.vocabulary.may_hold(word.hash).then(|| self.vocabulary.number(word)).flatten()
    }

    /// The node of the phrase that is one word longer, if there is one.
    #[inline]
    pub fn follow(&self, node: u32, word: u32) -> Option<u32> {
        (self.nodes[node as usize].followers & bit(word) != 0).then(|| self.edges.get(&(node, word)).copied()).flatten()
    }

    #[inline]
    pub fn value(&self, node: u32) -> &T {
        &self.nodes[node as usize].value
    }

    pub fn value_mut(&mut self, node: u32) -> &mut T {
        &mut self.nodes[node as usize].value
    }

    /// The number of a token's word, added if it is new.
    pub fn add_token(&mut self, tokens: &Tokens, token: usize) -> u32 {
        self.intern(tokens.padded(token))
    }

    /// The same of any folded word.
    pub fn add_word(&mut self, word: &[u8]) -> u32 {
        self.intern(Spelling::new(&padded(word), 0, word.len()))
    }

    fn intern(&mut self, word: Spelling<'_>) -> u32 {
        self.vocabulary.number(word).unwrap_or_else(|| {
            let number = self.nodes.len() as u32;
            self.nodes.push(Node::default());
            self.vocabulary.insert(word, number);
            number
        })
    }

    /// Like [`follow`](Self::follow), and adds the node if it is new.
    pub fn child(&mut self, node: u32, word: u32) -> u32 {
        self.nodes[node as usize].followers |= bit(word);
        *self.edges.entry((node, word)).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        })
    }
}

//! A dictionary of token sequences, which serves both lexicons and term lists.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::chunk::Spelling;
use super::typos::Typos;
use super::vocabulary::Vocabulary;
use super::{Flags, Tokens};

/// Stands for a word that no phrase holds.
const UNKNOWN: u32 = u32::MAX;

#[derive(Default)]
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
#[derive(Default)]
pub(crate) struct Phrases<T> {
    vocabulary: Vocabulary,
    edges: FxHashMap<(u32, u32), u32>,
    nodes: Vec<Node<T>>,
    typos: Typos,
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
            let word = self.intern(tokens.padded(token));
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
                end += usize::from(self.opens_compounds && *followers != 0 && tokens.is_hyphen(end));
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
            kept += usize::from(self.vocabulary.may_hold(token.hash) | !self.proclitics.is_empty());
        }
        likely.truncate(kept);
        for token in likely.iter().map(|&token| token as usize) {
            let word = tokens.padded(token);
            numbers[token] = self.vocabulary.number(word).or_else(|| self.stem(word)).unwrap_or(UNKNOWN);
        }
        self.typos.mend(tokens, numbers, UNKNOWN, likely);
        if likely.len() > kept {
            likely.sort();
            likely.dedup();
        }
    }

    /// The number of what is left of a word without the first proclitic that leaves a known one.
    #[inline(never)]
    fn stem(&self, word: Spelling<'_>) -> Option<u32> {
        let mut shed = self.proclitics.iter().filter(|own| word.bytes().starts_with(own.as_bytes())).map(String::len);
        shed.find_map(|shed| self.vocabulary.number(Spelling::new(word.padded, word.start + shed, word.length - shed)))
    }

    fn intern(&mut self, word: Spelling<'_>) -> u32 {
        self.vocabulary.number(word).unwrap_or_else(|| {
            let number = self.nodes.len() as u32;
            self.nodes.push(Node::default());
            self.vocabulary.insert(word, number);
            number
        })
    }

    fn child(&mut self, node: u32, word: u32) -> u32 {
        self.nodes[node as usize].followers |= bit(word);
        *self.edges.entry((node, word)).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        })
    }
}

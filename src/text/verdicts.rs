//! Remembers which expressions a word matches, since most words of a text have been seen a moment before.

use super::chunk::{CHUNK, Chunk};
use super::{Tokens, WordPattern};

const WORDS: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
struct Known {
    word: Chunk,
    /// The identity of the first of the patterns.
    owner: u64,
    /// A bit for each of the first patterns.
    asked: u64,
    matched: u64,
}

/// It holds the words that fit in a chunk. Each displaces any other that has its place.
#[derive(Default)]
pub(crate) struct Verdicts {
    known: Vec<Known>,
}

impl Verdicts {
    #[inline]
    pub fn matches(&mut self, patterns: &[WordPattern], number: usize, tokens: &Tokens, token: usize) -> bool {
        let (word, ask) = (tokens.padded(token), || patterns[number].matches(tokens.spelling(token)));
        if word.length > CHUNK || number >= u64::BITS as usize {
            return ask();
        }
        if self.known.is_empty() {
            self.known = vec![Known::default(); WORDS];
        }
        let (known, head, owner) = (&mut self.known[word.hash as usize % WORDS], word.head(), patterns[0].identity);
        if (known.word, known.owner) != (head, owner) {
            *known = Known { word: head, owner, asked: 0, matched: 0 };
        }
        if known.asked >> number & 1 == 0 {
            known.asked |= 1 << number;
            known.matched |= u64::from(ask()) << number;
        }
        known.matched >> number & 1 == 1
    }
}

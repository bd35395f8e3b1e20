//! A sample's distinct passages as one run of numbered words. A template or a pasted sentence is evidence only once.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Passage;
use super::passage::{Cue, Word};
use crate::text::Flags;

/// A word's number in the vocabulary.
pub(super) type WordId = u32;
/// What stands before and after each passage.
pub(super) const EDGE: WordId = 0;
/// All numbers count as one word.
const NUMBER: WordId = 1;

pub(super) struct Corpus<'a> {
    /// The word at each position.
    pub ids: Vec<WordId>,
    /// What is known of it, unless it is an edge.
    pub words: Vec<Option<&'a Word>>,
    /// How often each word of the vocabulary occurs.
    pub counts: Vec<usize>,
    /// The cues, by their positions.
    pub cues: Vec<Cue>,
    /// Each passage's first position, and how often the sample has it.
    passages: Vec<(usize, &'a Passage, usize)>,
}

impl<'a> Corpus<'a> {
    pub fn of(passages: &'a [Passage]) -> Self {
        let mut distinct = IndexMap::<_, _, FxBuildHasher>::default();
        for passage in passages {
            distinct.entry(passage.key(0..passage.words.len())).or_insert((passage, 0)).1 += 1;
        }
        let mut corpus =
            Self { ids: vec![EDGE], words: vec![None], counts: Vec::new(), cues: Vec::new(), passages: Vec::new() };
        let mut vocabulary = FxHashMap::default();
        for (passage, times) in distinct.into_values() {
            let start = corpus.ids.len();
            corpus.passages.push((start, passage, times));
            let moved = |cue: &Cue| Cue { words: start + cue.words.start..start + cue.words.end, ..*cue };
            corpus.cues.extend(passage.cues.iter().map(moved));
            for word in &passage.words {
                let new = NUMBER + 1 + vocabulary.len() as WordId;
                let is_number = word.flags.contains(Flags::NUMBER);
                corpus.ids.push(if is_number { NUMBER } else { *vocabulary.entry(word.key).or_insert(new) });
            }
            corpus.ids.push(EDGE);
            corpus.words.extend(passage.words.iter().map(Some).chain([None]));
        }
        corpus.counts = vec![0; NUMBER as usize + 1 + vocabulary.len()];
        corpus.ids.iter().for_each(|&id| corpus.counts[id as usize] += 1);
        corpus
    }

    /// Whether there is a word at a position, and it passes a test.
    pub fn is(&self, at: usize, test: impl FnOnce(&Word) -> bool) -> bool {
        self.words[at].is_some_and(test)
    }

    fn passage(&self, at: usize) -> (usize, &'a Passage, usize) {
        self.passages[self.passages.partition_point(|&(start, ..)| start <= at) - 1]
    }

    /// Some positions as words of their passage.
    pub fn place(&self, positions: Range<usize>) -> (&'a Passage, Range<usize>) {
        let (start, passage, _) = self.passage(positions.start);
        (passage, positions.start - start..positions.end - start)
    }

    pub fn text(&self, positions: Range<usize>) -> &'a str {
        let (passage, words) = self.place(positions);
        passage.text(words)
    }

    /// How often the sample has the passage of a position.
    pub fn times(&self, at: usize) -> usize {
        self.passage(at).2
    }
}

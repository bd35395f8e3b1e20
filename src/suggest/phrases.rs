//! The phrases that might be cues: those that recur, hold together, and are not yet the pack's business.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::MAX_FORM;
use super::corpus::{Corpus, WordId};
use crate::text::Flags;

const MIN_COUNT: usize = 4;
/// The most words in a phrase, and the most ideographs.
const MAX_WORDS: usize = 3;
const MAX_IDEOGRAPHS: usize = 4;
/// A phrase must account for this share of the uses of its rarest word.
const MIN_COHESION: f32 = 0.2;
/// A phrase gives way to one that is a word longer and has this share of its uses: "absence", to "absence of".
const BOUND: f32 = 0.7;

pub(super) struct Phrase<'a> {
    pub ids: &'a [WordId],
    /// The positions at which it starts, in order.
    pub starts: Vec<usize>,
    /// The share of its rarest word's uses that it accounts for.
    pub cohesion: f32,
}

impl Phrase<'_> {
    pub fn places(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        self.starts.iter().map(|&start| start..start + self.ids.len())
    }
}

pub(super) fn phrases<'a>(corpus: &'a Corpus) -> Vec<Phrase<'a>> {
    let cues: FxHashMap<_, _> = corpus.cues.iter().map(|cue| (cue.words.clone(), cue.kind)).collect();
    // "History of" is news where "history" is a cue that does not reach past "of".
    let extends_cue = |words: Range<usize>| {
        let (last, after) = (words.end - 1, words.end);
        corpus.is(last, |word| word.is_grammar && !word.is_judged)
            && cues
                .get(&(words.start..last))
                .is_some_and(|&kind| ![last, after].into_iter().any(|at| corpus.is(at, |word| word.in_scope.has(kind))))
    };
    let is_open = |words: Range<usize>| words.clone().all(|at| is_new(corpus, at, words.len())) || extends_cue(words);
    let mut phrases = Vec::new();
    for (ids, mut starts) in recurring(corpus) {
        starts.retain(|&start| is_open(start..start + ids.len()));
        let rarest = ids.iter().map(|&id| corpus.counts[id as usize]).min().unwrap_or(1);
        let cohesion = starts.len() as f32 / rarest as f32;
        if starts.len() >= MIN_COUNT
            && cohesion >= MIN_COHESION
            && corpus.text(starts[0]..starts[0] + ids.len()).len() <= MAX_FORM
        {
            phrases.push(Phrase { ids, starts, cohesion });
        }
    }
    let counts: FxHashMap<_, _> = phrases.iter().map(|phrase| (phrase.ids, phrase.starts.len() as f32)).collect();
    let shorter = counts.iter().map(|(ids, count)| (&ids[..ids.len() - 1], count));
    let bound = shorter.filter(|(ids, count)| counts.get(ids).is_some_and(|own| **count >= BOUND * own));
    let bound: FxHashSet<_> = bound.map(|(ids, _)| ids).collect();
    phrases.retain(|phrase| !bound.contains(phrase.ids));
    phrases
}

/// Whether the pack has no opinion of a word in a phrase of this length. It has one of a function word that it lists,
/// such as "or", unless it says too that the word looks like a cue.
fn is_new(corpus: &Corpus, at: usize, length: usize) -> bool {
    corpus.is(at, |word| {
        let is_function_word = word.flags.intersects(Flags::OPENS | Flags::CONTINUES) && !word.is_lookalike;
        !(word.is_judged || length == 1 && is_function_word)
    })
}

/// Each run of words that occurs often enough, with its starts. A run is counted only if its beginning recurs.
fn recurring<'a>(corpus: &'a Corpus) -> Vec<(&'a [WordId], Vec<usize>)> {
    let (mut all, mut starts) = (Vec::new(), Vec::from_iter(0..corpus.ids.len()));
    for length in 1..=MAX_IDEOGRAPHS {
        starts.retain(|start| {
            corpus.is(start + length - 1, |word| {
                !word.flags.intersects(Flags::PUNCT | Flags::NUMBER | Flags::HEADING)
                    && (length <= MAX_WORDS || word.flags.contains(Flags::IDEOGRAPH))
            })
        });
        let run = |start: usize| &corpus.ids[start..start + length];
        starts.sort_by_key(|&start| run(start));
        let runs = starts.chunk_by(|&one, &other| run(one) == run(other)).filter(|own| own.len() >= MIN_COUNT);
        let runs: Vec<_> = runs.map(|own| (run(own[0]), own.to_vec())).collect();
        starts = runs.iter().flat_map(|(_, own)| own).copied().collect();
        all.extend(runs);
    }
    all
}

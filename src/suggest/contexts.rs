//! What stands round the cues of one class, as naive Bayes against the rest of the text.
//!
//! A denial that the pack lacks is followed by what its denials are followed by: "any", "fever", "or".

use std::ops::Range;

use super::corpus::{Corpus, EDGE, WordId};

/// How far a context reaches, in tokens.
const BEFORE: usize = 3;
const AFTER: usize = 6;
/// The weight of the token before, of each one before that, of the token after, and of each one after that.
const WEIGHTS: [f32; 4] = [0.6, 0.21, 1.0, 0.35];
/// What is taken off each word's count, since a word that is seen once says little.
const DISCOUNT: f32 = 0.75;
/// So many tokens of ordinary text are mixed into each count.
const SMOOTHING: f32 = 30.0;
/// So many places are scored to learn what any word would get.
const ORDINARY_PLACES: usize = 20_000;

pub(super) struct Contexts<'a> {
    corpus: &'a Corpus<'a>,
    /// For each word, what it says in each of the four slots.
    odds: Vec<[f32; 4]>,
    ordinary: f32,
}

impl<'a> Contexts<'a> {
    pub fn learn(corpus: &'a Corpus, cues: &[Range<usize>]) -> Self {
        let (mut counts, mut totals, mut kinds) = (vec![[0.0f32; 4]; corpus.counts.len()], [0.0f32; 4], [0.0f32; 4]);
        for (slot, id) in cues.iter().flat_map(|cue| round(corpus, cue)) {
            kinds[slot] += f32::from(counts[id as usize][slot] == 0.0);
            counts[id as usize][slot] += 1.0;
            totals[slot] += 1.0;
        }
        let odds = |(own, &count): ([f32; 4], &usize)| {
            let usual = count.max(1) as f32 / corpus.ids.len() as f32;
            std::array::from_fn(|slot| {
                let smoothed = (own[slot] - DISCOUNT).max(0.0) + (DISCOUNT * kinds[slot] + SMOOTHING) * usual;
                WEIGHTS[slot] * (smoothed / (totals[slot] + SMOOTHING) / usual).ln().clamp(-2.0, 3.0)
            })
        };
        let mut contexts =
            Self { corpus, odds: counts.into_iter().zip(&corpus.counts).map(odds).collect(), ordinary: 0.0 };
        let places = (0..corpus.ids.len()).step_by(corpus.ids.len().div_ceil(ORDINARY_PLACES));
        let places = places.filter(|&at| corpus.ids[at] != EDGE);
        let scores: Vec<_> = places.map(|at| contexts.fit(&(at..at + 1))).collect();
        contexts.ordinary = scores.iter().sum::<f32>() / scores.len().max(1) as f32;
        contexts
    }

    /// How much better a cue of the class would fit in the place of these words than in that of any, as log-odds.
    pub fn fit(&self, words: &Range<usize>) -> f32 {
        let odds: f32 = round(self.corpus, words).map(|(slot, id)| self.odds[id as usize][slot]).sum();
        odds.clamp(-3.0, 5.0) - self.ordinary
    }
}

/// The tokens round some words as far as the edges of their passage, those included, each with its slot.
fn round<'a>(corpus: &'a Corpus, words: &Range<usize>) -> impl Iterator<Item = (usize, WordId)> + use<'a> {
    let before = side(0, corpus.ids[..words.start].iter().rev().take(BEFORE));
    before.chain(side(2, corpus.ids[words.end..].iter().take(AFTER)))
}

fn side<'a>(slot: usize, ids: impl Iterator<Item = &'a WordId>) -> impl Iterator<Item = (usize, WordId)> {
    ids.enumerate().scan(true, move |is_inside, (distance, &id)| {
        std::mem::replace(is_inside, id != EDGE).then_some((slot + distance.min(1), id))
    })
}

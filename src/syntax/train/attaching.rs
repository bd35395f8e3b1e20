//! Learns moves and labels with a dynamic oracle (Goldberg and Nivre 2013), which knows the best
//! moves even after a mistake, so that the parser can be trained along its own paths.

use super::course::{Pupil, class_of, commonest, t};
use super::gold::Gold;
use super::tagging::Signed;
use crate::linear::{Learner, Regime};
use crate::syntax::Tag;
use crate::syntax::builtin::tagger::WIDE;
use crate::syntax::builtin::transition::{LEFT, RIGHT, SHIFT, State};

/// The commonest labels on each side of a head.
pub(super) fn labels(sentences: &[Gold]) -> [Vec<String>; 2] {
    [false, true].map(|right| {
        let words = sentences.iter().flat_map(|gold| gold.words.iter().enumerate());
        let on_side =
            words.filter(|(at, word)| word.head.is_some_and(|head| (head < *at) == right) && word.relation() != "root");
        commonest(on_side.map(|(_, word)| word.label.as_str()).chain(["dep"]), WIDE - 1)
    })
}

/// Counts the right arcs that each move would put out of reach.
struct Oracle {
    heads: Vec<usize>,
    /// For each word, how many of its dependents are still to come, and are on the stack.
    coming: Vec<u32>,
    waiting: Vec<u32>,
    stacked: Vec<bool>,
}

impl Oracle {
    fn new(gold: &Gold) -> Self {
        let root = gold.words.len();
        let heads: Vec<_> = gold.words.iter().map(|word| word.head.unwrap_or(root)).collect();
        let mut coming = vec![0; root + 1];
        for &head in &heads {
            coming[head] += 1;
        }
        Self { heads, coming, waiting: vec![0; root + 1], stacked: vec![false; root + 1] }
    }

    /// The cheapest of the possible moves, as a bit set.
    fn best(&self, state: &State, moves: u64) -> u64 {
        let (top, next) = (state.top(0), state.next);
        let cost = |action: usize| match action {
            _ if moves >> action & 1 == 0 => u32::MAX,
            SHIFT => self.waiting[next] + u32::from(self.stacked[self.heads[next]] && self.heads[next] != top),
            LEFT => self.coming[top] + u32::from(self.heads[top] > next || self.heads[top] == state.top(1)),
            _ => self.coming[top] + u32::from(self.heads[top] >= next),
        };
        let costs = [SHIFT, LEFT, RIGHT].map(cost);
        let least = costs.into_iter().min();
        (0..costs.len()).filter(|&action| Some(costs[action]) == least).fold(0, |set, action| set | 1 << action)
    }

    fn push(&mut self, word: usize) {
        self.coming[self.heads[word]] -= 1;
        self.waiting[self.heads[word]] += 1;
        self.stacked[word] = true;
    }

    fn pop(&mut self, word: usize) {
        self.waiting[self.heads[word]] -= 1;
        self.stacked[word] = false;
    }
}

pub(super) struct Attaching<'a> {
    pub mover: Learner<4>,
    pub labeller: Learner<WIDE>,
    tags: [Tag; WIDE],
    labels: &'a [Vec<String>; 2],
    keep: [usize; 2],
    state: State,
}

impl<'a> Attaching<'a> {
    /// `keep` gives the most features of the mover and of the labeller.
    pub(super) fn new(tags: [Tag; WIDE], labels: &'a [Vec<String>; 2], keep: [usize; 2]) -> Self {
        Self {
            mover: Learner::new(Regime {
                bits: 23,
                margin: t("PM", 80.0),
                dropout: t("PD", 0.15),
                patience: t("PP", 100.0),
                by_source: t("PS", 16.0) as usize,
            }),
            labeller: Learner::new(Regime {
                bits: 21,
                margin: t("LM", 30.0),
                dropout: t("LD", 0.1),
                patience: t("LP", 100.0),
                by_source: t("LS", 5.0) as usize,
            }),
            tags,
            labels,
            keep,
            state: State::default(),
        }
    }
}

impl Pupil<Signed<'_>> for Attaching<'_> {
    fn study(&mut self, sentence: &Signed, pass: usize) {
        let (gold, state) = (sentence.gold, &mut self.state);
        self.mover.set_source(gold.source);
        self.labeller.set_source(gold.source);
        let mut oracle = Oracle::new(gold);
        state.start(&sentence.words, &self.tags);
        while state.moves() != 0 {
            let moves = state.moves();
            let mut action = moves.trailing_zeros() as usize;
            if !moves.is_power_of_two() {
                let best = oracle.best(state, moves);
                action = self.mover.classify(&state.move_features(), moves, best);
                if best >> action & 1 == 0 && pass == 0 {
                    action = best.ilog2() as usize;
                }
            }
            let Some(arc) = state.apply(action) else {
                oracle.push(state.next - 1);
                continue;
            };
            oracle.pop(arc.dependent);
            if arc.head < state.words {
                let (labels, word) = (&self.labels[arc.side()], &gold.words[arc.dependent]);
                let right = class_of(labels, &word.label, ':').filter(|_| word.head == Some(arc.head));
                let label = self.labeller.classify(
                    &state.label_features(arc),
                    (1 << labels.len()) - 1,
                    right.map_or(0, |label| 1 << label),
                );
                state.attach(arc, label);
            }
        }
    }

    fn shrink(&mut self) {
        self.mover.shrink(self.keep[0]);
        self.labeller.shrink(self.keep[1]);
    }
}

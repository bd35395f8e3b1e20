//! Learns moves and labels with a dynamic oracle (Goldberg and Nivre 2013), which knows the best
//! moves even after a mistake, so that the parser can be trained along its own paths.

use super::course::{Pupil, class_of, commonest};
use super::descent::Descent;
use super::gold::Gold;
use super::settings::Sizes;
use super::tagging::Signed;
use crate::linear::{Learner, Regime, joined};
use crate::syntax::Tag;
use crate::syntax::builtin::network::first_label;
use crate::syntax::builtin::tagger::WIDE;
use crate::syntax::builtin::transition::{LEFT, ONLY_ROOT, RIGHT, SHIFT, State};

/// The commonest labels on each side of a head.
pub(super) fn labels(sentences: &[Gold]) -> [Vec<String>; 2] {
    [false, true].map(|right| {
        let words = sentences.iter().flat_map(|gold| gold.words.iter().enumerate());
        let on_side =
            words.filter(|(at, word)| word.head.is_some_and(|head| (head < *at) == right) && word.relation() != "root");
        commonest(on_side.map(|(_, word)| word.label.as_str()).chain(["dep"]), WIDE - 1)
    })
}

/// For each side and tag, the labels that are not very rare with it, as a bit set.
pub(super) fn fitting(sentences: &[Signed], labels: &[Vec<String>; 2]) -> [[u32; WIDE]; 2] {
    let mut counts = [[[0_usize; WIDE]; WIDE]; 2];
    for sentence in sentences {
        for (at, (word, signature)) in sentence.gold.words.iter().zip(&sentence.words).enumerate() {
            let Some(side) = word.head.map(|head| usize::from(head < at)) else { continue };
            if let Some(label) = class_of(&labels[side], &word.label, ':') {
                counts[side][usize::from(signature.tag)][label] += if sentence.gold.share.source == 0 { 3 } else { 1 };
            }
        }
    }
    counts.map(|side| {
        side.map(|counts| {
            let least = counts.iter().sum::<usize>() / 300;
            (0..WIDE).filter(|&label| counts[label] > least).fold(0, |set, label| set | 1 << label).max(1)
        })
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
    pub network: Descent,
    fitting: [[u32; WIDE]; 2],
    passes: usize,
    tags: [Tag; WIDE],
    labels: &'a [Vec<String>; 2],
    keep: Sizes,
    state: State,
}

impl<'a> Attaching<'a> {
    pub(super) fn new(
        tags: [Tag; WIDE],
        labels: &'a [Vec<String>; 2],
        fitting: [[u32; WIDE]; 2],
        keep: Sizes,
        passes: usize,
    ) -> Self {
        Self {
            mover: Learner::new(Regime { bits: 23, margin: 80.0, dropout: 0.15, patience: 100.0, by_source: 16 }),
            labeller: Learner::new(Regime { bits: 21, margin: 30.0, dropout: 0.1, patience: 100.0, by_source: 5 }),
            network: Descent::new(),
            fitting,
            passes,
            tags,
            labels,
            keep,
            state: State::default(),
        }
    }
}

impl Pupil<Signed<'_>> for Attaching<'_> {
    fn study(&mut self, sentence: &Signed, pass: usize) {
        if sentence.gold.share.sits_out(pass) {
            return;
        }
        let (gold, state) = (sentence.gold, &mut self.state);
        self.mover.set_source(gold.share.source);
        self.labeller.set_source(gold.share.source);
        let mut oracle = Oracle::new(gold);
        state.start(&sentence.words, &self.tags);
        if sentence.thorough {
            state.survey(&sentence.words, &self.tags);
        }
        state.source = gold.share.source as u32;
        let network = &mut self.network;
        network.start(state.words + 2, gold.share.source, 1.0 - pass as f32 / self.passes as f32);
        for word in 0..=state.words {
            network.add(word, state.word_inputs(word).as_flattened());
            if sentence.thorough {
                network.add(word, state.further_inputs(word).as_flattened());
            }
        }
        while !matches!(state.moves(), 0 | ONLY_ROOT) {
            let moves = state.moves();
            let mut action = moves.trailing_zeros() as usize;
            network.look([state.next, state.top(0), state.top(1)], &state.stack_inputs());
            if !moves.is_power_of_two() {
                let best = oracle.best(state, moves);
                let further = sentence.thorough.then(|| state.further_features());
                self.mover.classify(&joined(&state.move_features(), further.as_ref()), moves, best);
                action = network.classify(0, moves, best);
                if best >> action & 1 == 0 && pass == 0 {
                    action = best.ilog2() as usize;
                }
            }
            let Some(arc) = state.apply(action) else {
                oracle.push(state.next - 1);
                continue;
            };
            oracle.pop(arc.dependent);
            let (side, word) = (arc.side(), &gold.words[arc.dependent]);
            let right = class_of(&self.labels[side], &word.label, ':').filter(|_| word.head == Some(arc.head));
            let right = right.map_or(0, |label| 1 << label);
            let allowed = self.fitting[side][usize::from(sentence.words[arc.dependent].tag)].into();
            if allowed & right != 0 {
                self.labeller.classify(&state.label_features(arc), allowed, right);
            }
            let label = network.classify(first_label(side), allowed, right);
            network.add(arc.head, &state.arc_inputs(arc, label));
            state.attach(arc, label);
        }
        network.end();
    }

    fn shrink(&mut self) {
        self.network.shrink(self.keep.network);
        self.mover.shrink(self.keep.parser);
        self.labeller.shrink(self.keep.labeller);
    }
}

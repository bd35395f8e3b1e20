//! A thorough model's view of the stretch of words between two punctuation marks.
//!
//! Whether a verb heads the sentence or only a relative clause often shows many words later.

use super::network::Group;
use super::templates::inputs;
use super::transition::{Node, State, Surroundings};
use crate::linear::{Feature, SEED, extend, features, hash};
use crate::syntax::Tag;
use crate::syntax::signature::Signature;

impl State {
    /// Looks around each word of the sentence on which the state was started.
    pub(in crate::syntax) fn survey(&mut self, words: &[Signature], universal: &[Tag; 32]) {
        let is_verb = |node: &Node| matches!(universal[usize::from(node.fine_tag)], Tag::Verb | Tag::Aux);
        let name = |node: &Node| if node.is_marker { node.word } else { node.tag };
        self.surroundings.clear();
        self.surroundings.resize(self.nodes.len(), Surroundings::default());
        let (mut marker, mut verb_first, mut mark, mut verbs, mut last, mut sequel) = (0, 0, 0, 0_u32, 0, 0);
        for at in (0..words.len()).rev() {
            let (node, around) = (&self.nodes[at], &mut self.surroundings[at]);
            (around.marker, around.end) = (hash([marker, verb_first]), hash([mark, verbs.min(2)]));
            if node.is_punctuation {
                sequel = hash([name(&self.nodes[at + 1]), verbs.min(1)]);
                (marker, verb_first, mark, verbs, last) = (0, 0, node.word, 0, 0);
            } else if last == 0 {
                last = name(node);
            }
            (around.last, around.sequel) = (last, sequel);
            if node.is_marker {
                (marker, verb_first) = (node.word, 0);
            } else if is_verb(node) {
                (verb_first, verbs) = (1, verbs + 1);
            }
        }
        let (mut verbs, mut earlier, mut opened) = (0_u32, 0, 0);
        for ((node, word), around) in self.nodes.iter().zip(words).zip(&mut self.surroundings) {
            (around.verbs, around.opened) = (hash([verbs.min(2), earlier, u32::from(is_verb(node))]), opened);
            (around.agreement, around.stem) = (extend(node.tag, word.inflection), word.stem);
            verbs += u32::from(is_verb(node));
            if node.is_punctuation {
                (earlier, verbs, opened) = (earlier.max(verbs.min(1)), 0, 0);
            } else if node.is_marker {
                opened = node.word;
            }
        }
    }

    /// The network's further inputs for a word.
    pub(in crate::syntax) fn further_inputs(&self, at: usize) -> [Group; 2] {
        let around = &self.surroundings[at];
        [
            inputs(28, [around.marker, around.end, around.last, around.sequel]),
            inputs(32, [around.verbs, around.opened, around.agreement, around.stem]),
        ]
    }

    /// The further features of the next move.
    pub(in crate::syntax) fn further_features(&self) -> [Feature; 16] {
        let places = [self.top(0), self.top(1), self.next];
        let ([s0, s1, b0], [at_s0, at_s1, at_b0]) =
            (places.map(|at| &self.nodes[at]), places.map(|at| &self.surroundings[at]));
        let (s0_lefts, s1_lefts) = (extend(SEED, s0.lefts), extend(SEED, s1.lefts));
        features![from 100;
            [s0.tag, b0.tag, at_b0.marker],
            [s1.tag, s0.tag, at_s0.marker],
            [s0.tag, b0.tag, at_b0.end],
            [s1.tag, s0.tag, b0.tag, at_b0.end],
            [s0.tag, b0.tag, at_b0.last],
            [s0.tag, b0.tag, at_b0.sequel],
            [s0_lefts, s1_lefts, b0.tag, at_b0.sequel],
            [s0.tag, b0.tag, at_b0.verbs],
            [s1.tag, s0.tag, at_s0.verbs, at_b0.end],
            [s0.tag, b0.tag, at_s0.opened],
            [at_s0.agreement, at_b0.agreement],
            [at_s1.agreement, at_s0.agreement],
            [at_s1.agreement, s0.tag, at_b0.agreement],
            [at_s1.stem, s0.marker, s0.tag],
            [at_s0.stem, b0.tag],
            [at_s0.stem, s1.tag, s0.marker],
        ]
    }
}

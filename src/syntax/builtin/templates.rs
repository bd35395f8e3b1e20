//! The features by which moves are chosen and arcs are labelled.
//!
//! `s0` is the top of the stack and `b0` the next word. Templates on which treebanks disagree come
//! first, because training gives those separate weights for each treebank.

use super::network::Group;
use super::transition::{Arc, Node, State};
use crate::linear::{Feature, SEED, extend, features};

#[inline(always)]
fn distance(from: usize, to: usize) -> u32 {
    const BANDS: [u8; 16] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8];
    BANDS[to.wrapping_sub(from).min(15)].into()
}

/// A feature for each value, under templates numbered from `first`.
#[inline(always)]
pub(super) fn inputs(first: u32, [a, b, c, d]: [u32; 4]) -> Group {
    [Feature::new(first, [a]), Feature::new(first + 1, [b]), Feature::new(first + 2, [c]), Feature::new(first + 3, [d])]
}

impl State {
    /// The network's inputs for a word.
    #[inline(always)]
    pub(in crate::syntax) fn word_inputs(&self, at: usize) -> [Group; 4] {
        let [this, next, beyond] = [&self.nodes[at], &self.nodes[at + 1], &self.nodes[at + 2]];
        let previous = &self.nodes[if at == 0 { self.words + 1 } else { at - 1 }];
        let pair = |one: &Node, other: &Node| one.tag ^ other.tag.rotate_left(7);
        let doubt = this.tag ^ this.rival << 8 ^ self.source;
        [
            inputs(0, [this.word, this.tag, this.ending, this.opening]),
            inputs(4, [doubt, this.class, previous.tag ^ this.glued, next.tag ^ next.glued]),
            inputs(8, [next.word, beyond.tag, next.ahead_tag, this.outlook]),
            inputs(24, [previous.word, pair(next, beyond), next.ahead_word, pair(this, previous)]),
        ]
    }

    /// What a dependent adds to the inputs for its head.
    #[inline(always)]
    pub(in crate::syntax) fn arc_inputs(&self, arc: Arc, label: usize) -> Group {
        let (child, side, label) = (&self.nodes[arc.dependent], arc.side() as u32, label as u32);
        inputs(12 + 4 * side, [label, child.tag ^ label, child.word, child.marker ^ child.opener ^ label])
    }

    /// The inputs that belong to no one word.
    #[inline(always)]
    pub(in crate::syntax) fn stack_inputs(&self) -> Group {
        let (s0, s1, b0) = (&self.nodes[self.top(0)], &self.nodes[self.top(1)], &self.nodes[self.next]);
        let gap = distance(self.top(0), self.next) << 2 | b0.marks.wrapping_sub(s0.marks).min(3);
        let lower_gap = distance(self.top(1), self.top(0)) << 2 | s0.marks.wrapping_sub(s1.marks).min(3);
        inputs(20, [gap, lower_gap, self.nodes[self.top(2)].tag, s0.left[0]])
    }

    /// The features of the next move, for the linear model.
    #[inline(always)]
    pub(in crate::syntax) fn move_features(&self) -> [Feature; 72] {
        let (s0, s1, s2) = (&self.nodes[self.top(0)], &self.nodes[self.top(1)], &self.nodes[self.top(2)]);
        let [b0, b1, b2] = [0, 1, 2].map(|ahead| &self.nodes[self.next + ahead]);
        let before = &self.nodes[self.next - 1];
        let (gap, lower_gap) = (distance(self.top(0), self.next), distance(self.top(1), self.top(0)));
        let marks = b0.marks.wrapping_sub(s0.marks).min(3);
        let lower_marks = s0.marks.wrapping_sub(s1.marks).min(3);
        let [s0_lefts, s0_rights, s1_lefts, s1_rights, b0_lefts] =
            [s0.lefts, s0.rights, s1.lefts, s1.rights, b0.lefts].map(|set| extend(SEED, set));
        features![
            [s0.tag, b0.tag],
            [s1.tag, s0.tag],
            [s1.tag, s0.tag, b0.tag],
            [s0.tag, b0.tag, b1.tag],
            [s0.word, s0.tag],
            [b0.word, b0.tag],
            [s1.word, s1.tag],
            [s0.word, b0.tag],
            [s0.tag, b0.word],
            [s1.word, s0.tag],
            [s1.tag, s0.word],
            [s0.tag, b0.tag, b0.left[0]],
            [s0.tag, s0.left[0], b0.tag],
            [s1.tag, s0.tag, s0.left[0]],
            [s1.tag, s0.tag, s0.marker],
            [s0.tag, b0.tag, b0.marker],
            [b1.word, b1.tag],
            [s0.word, b0.word],
            [s1.word, s0.word],
            [b0.word, b1.word],
            [s0.tag, b0.word, b1.tag],
            [s0.tag, b0.tag, b1.word],
            [s0.word, b0.tag, b1.tag],
            [s1.tag, s0.tag, b0.word],
            [s1.tag, s0.word, b0.tag],
            [s1.word, s0.tag, b0.tag],
            [s1.word, s0.tag, b0.word],
            [s2.tag, s1.tag, s0.tag],
            [s2.tag, s1.tag, s0.tag, b0.tag],
            [s1.tag, s0.tag, b0.tag, b1.tag],
            [s0.tag, b0.tag, b1.tag, b2.tag],
            [s0.tag, s0.right[0], b0.tag],
            [s1.tag, s1.right[0], s0.tag],
            [s1.tag, s1.left[0], s0.tag],
            [s0.tag, s0.left[0], s0.left[1]],
            [s0.tag, s0.right[0], s0.right[1]],
            [s0.tag, s0_lefts, b0.tag],
            [s0.tag, b0.tag, b0_lefts],
            [s1.tag, s0.tag, s0_lefts],
            [s1.tag, s1_lefts, s0.tag],
            [s1.tag, s1_rights, s0.tag],
            [s0.tag, s0_rights, b0.tag],
            [s0.tag, s0.marker, b0.word],
            [s1.word, s0.marker],
            [s0.word, s0.marker],
            [s0.word, b0.marker, b0.tag],
            [s1.tag, s1.marker, s0.tag, s0.marker],
            [s0.tag, s0.opener, b0.tag, s0.marker],
            [s1.tag, s0.opener, s0.tag, b0.tag],
            [gap, marks, s0.tag, b0.tag],
            [lower_gap, lower_marks, s1.tag, s0.tag],
            [gap, lower_gap, b0.tag],
            [s0.tag, b0.tag, b1.ahead_tag, s1.tag],
            [s0.tag, b0.word, b0.ahead_tag],
            [b0.word, b1.ahead_word],
            [s0.tag, b0.tag, b0.outlook],
            [s1.tag, s0.tag, s0.left[0], b0.tag, b0.outlook],
            [s0.ending, b0.ending],
            [s1.ending, s0.ending],
            [s1.ending, b0.ending],
            [s0.opening, b0.opening],
            [s1.opening, s0.opening],
            [s0.glued, b0.glued, b1.glued, s0.tag, b0.tag],
            [before.tag, s0.tag, b0.tag, b0.left[0]],
            [s1.tag, s0.tag, b0.tag, b0.left[0]],
            [s1.word, b0.marker, b0.tag],
            [s0.marker, b0.marker, s0.tag, b0.tag],
            [s1.tag, s0.tag, b0.tag, b0.marker],
            [s0.tag, b0.word, b0.marker],
            [s0.tag, s0.left[0], b0.tag, b0.left[0]],
            [s0.tag, b0.tag, b0.rival],
            [s0.tag, b0.tag, s0.rival],
        ]
    }

    /// The features of an arc whose dependent has just been popped.
    #[inline(always)]
    pub(in crate::syntax) fn label_features(&self, arc: Arc) -> [Feature; 20] {
        let (head, child) = (&self.nodes[arc.head], &self.nodes[arc.dependent]);
        let (side, next) = (arc.side() as u32, &self.nodes[self.next + 1 - arc.side()]);
        let below = &self.nodes[self.top(arc.side())];
        let gap = distance(arc.head.min(arc.dependent), arc.head.max(arc.dependent));
        let [head_lefts, head_rights, lefts] = [head.lefts, head.rights, child.lefts].map(|set| extend(SEED, set));
        features![
            [side, head.tag, child.tag],
            [side, child.word],
            [side, child.word, head.tag],
            [side, child.tag, child.marker, head.tag],
            [side, child.tag, head.word],
            [side, child.tag, lefts],
            [side, child.tag, child.left[0], head.tag],
            [side, child.tag, child.opener, child.right[0]],
            [side, gap, child.tag, child.glued],
            [side, child.word, head.word],
            [side, child.marker, head.word],
            [side, child.marker, child.word],
            [side, child.tag, head_lefts],
            [side, child.tag, head.tag, head_rights],
            [side, child.ending],
            [side, child.tag, head.ending],
            [side, child.opening, head.opening],
            [side, child.tag, next.tag, head.tag],
            [side, child.tag, below.tag, head.tag],
            [side, child.tag, child.left[0], child.left[1]],
        ]
    }
}

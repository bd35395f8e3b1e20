//! The second stage, word by word: a chain of labels on each side of the cue, running outwards.
//!
//! Each word's features score three things: that it is inside, that the layer ends just short of
//! it, and that the layer starts again with it.

use smallvec::SmallVec;

use super::features::{Prior, Sink, Table, WIDTH, coarse, note};
use super::scene::WordSet;
use super::scene::{Cue, SCOPE, Scene, Spine, Word, between};
use crate::linear::{Feature, extend};

pub(super) const INSIDE: usize = 0;
pub(super) const ENDS: usize = 1;
pub(super) const RESUMES: usize = 2;
/// How many of a word's features, the first ones, tell of the rules' answer.
#[cfg(feature = "formats")]
pub(super) const FROM_RULES: usize = 21;

/// A cue in its sentence, and the layer that is asked of it.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub scene: &'a Scene,
    pub cue: &'a Cue,
    /// The words of the sentence's other cues.
    pub others: WordSet,
    pub layer: usize,
}

/// The content words on one side of a cue, from the nearest on.
pub(super) type Chain = SmallVec<[usize; 64]>;

impl Question<'_> {
    pub fn by_rules(&self) -> WordSet {
        self.cue.layers[self.layer]
    }

    pub fn chains(&self) -> [Chain; 2] {
        let words = self.scene.content - self.cue.words;
        let before = WordSet::below(self.cue.words.first().unwrap_or(0));
        let mut left: Chain = (words & before).iter().collect();
        left.reverse();
        [left, (words - before).iter().collect()]
    }

    /// The words of the layer. On each side the rules' answer stands unless another beats it by `prior`.
    pub fn label(&self, table: &Table, prior: Prior, features: &mut Vec<Feature>) -> WordSet {
        let mut scores: SmallVec<[_; 64]> = SmallVec::new();
        self.chains().iter().filter(|chain| !chain.is_empty()).fold(WordSet::EMPTY, |words, chain| {
            features.clear();
            self.describe(chain, features);
            scores.clear();
            scores.extend(features.chunks(features.len() / chain.len()).map(|word| table.scores(word)));
            words | decode(chain, &scores, self.by_rules()).under(prior)
        })
    }

    /// Gives the same number of features for each word of a chain.
    pub fn describe(&self, chain: &[usize], out: &mut impl Sink) {
        let Self { scene, cue: own, others, layer } = *self;
        let origin = own.words.first().unwrap_or(0);
        let Some(rightwards) = chain.first().map(|&first| first > origin) else { return };
        let outwards = if rightwards { 1 } else { -1 };
        let (cue, class, rule) = (own.form, own.class, own.rules[layer + 1]);
        let spine = Spine::new(scene, own.words);
        let governor = scene.word(scene.word(scene.top(own.words)).head);
        let (governor_form, governor_tag, governor_relation) = (governor.form, governor.tag, governor.relation);
        let after_cue = scene.beside(own.words.last().unwrap_or(0), 1).form;
        let before_cue = scene.beside(origin, -1).form;
        let is_bracketed = scene.bracketed.overlaps(own.words);
        let (mut inner, mut was_in, mut passed) = (origin, true, WordSet::EMPTY);
        for (steps, &index) in chain.iter().enumerate() {
            let (at, here) = (WordSet::single(index), &scene.words[index]);
            let Word { form: word, initial, suffix, shape, classes: [word_class, other_class], tag, relation, .. } =
                *here;
            let gap = between(WordSet::single(inner), at);
            let mark = (gap - own.words).iter().fold(0, |all, mark| match all {
                0 => scene.words[mark].form,
                _ => extend(all, scene.words[mark].form),
            });
            passed |= gap;
            let behind = if gap.overlaps(own.words) { scene.beside(index, -outwards) } else { &scene.words[inner] };
            let Word { form: last, tag: last_tag, classes: [last_class, _], .. } = *behind;
            let Word { form: next, tag: next_tag, .. } = *scene.beside(index, outwards);
            let next_tag_2 = scene.beside(index, 2 * outwards).tag;

            // The rules' answer here and for the word before, and the side.
            let is_in = self.by_rules().overlaps(at);
            let rules = u32::from(is_in) | u32::from(was_in) << 1 | u32::from(rightwards) << 2;
            let in_scope = own.layers[SCOPE].overlaps(at);
            let parts = own.parts.iter().filter(|(_, words)| words.overlaps(at)).fold(0, |all, (name, _)| all ^ name);
            let distance = coarse(steps);
            let (marks_passed, verbs_passed) =
                ((passed - scene.content).len().min(3) as u32, (passed & scene.verbs).len().min(3) as u32);
            let (cue_passed, subject_passed, is_cue) =
                (passed.overlaps(others), passed.overlaps(scene.subjects), others.overlaps(at));
            let brackets = u32::from(scene.bracketed.overlaps(at)) | u32::from(is_bracketed) << 1;
            let left_over = coarse(chain.len() - steps - 1);

            // The stretch that lies ahead, up to the next punctuation or conjunction.
            let ahead = at.spread(rightwards, scene.content - scene.conjunctions);
            let holds = [scene.verbs, scene.subjects, others].map(|words| u32::from(ahead.overlaps(words)));
            let (ahead_has, ahead_length) = (holds[0] | holds[1] << 1 | holds[2] << 2, coarse(ahead.len()));
            let far_end = scene.word(if rightwards { ahead.last() } else { ahead.first() });
            let beyond = ahead.extent().map(|ends| if rightwards { ends.end } else { ends.start.wrapping_sub(1) });
            let (far_word, far_mark) = (far_end.form, scene.word(beyond).form);

            // The largest phrase that starts here, and the way to the cue.
            let starts = |phrase: &usize| {
                let words = scene.words[*phrase].subtree;
                Some(index) == if rightwards { words.first() } else { words.last() }
            };
            let phrase = scene.word(scene.lineage(Some(index)).take_while(starts).last());
            let (opens, opens_tag, opens_length) = (phrase.relation, phrase.tag, coarse(phrase.subtree.len()));
            let route = spine.route(scene, index);
            let (up, down, climb, arrival) = (route.up, route.down, route.climb, route.arrival);
            let Word { relation: branch, tag: branch_tag, subtree, .. } = *scene.word(route.branch);
            let (twig, fork_tag, fork) =
                (scene.word(route.twig).relation, scene.word(route.fork).tag, scene.word(route.fork).form);
            let marker = scene.word(subtree.first()).form;
            let has_subject = subtree.overlaps(scene.subjects);
            let opens_branch = route.branch.is_some() && phrase.head == route.fork;
            let head = scene.word(here.head).form;

            note!(out; [rules], [rules, cue], [rules, rule], [rules, class], [rules, parts, in_scope], [rules, mark],
                [rules, word], [rules, tag, relation], [rules, distance], [rules, last], [rules, word_class],
                [rules, marks_passed, verbs_passed], [rules, cue_passed, is_cue], [rules, brackets],
                [rightwards, distance, tag, in_scope], [rules, mark, ahead_has, subject_passed], [rules, up, branch],
                [rules, opens, mark], [rules, up, opens_branch, mark], [rules, next], [rules, last_tag, tag]);
            note!(out; [rightwards, cue, distance], [rightwards, cue, mark], [rightwards, cue, word],
                [rightwards, cue, tag], [rightwards, mark, word], [rightwards, last, word], [rightwards, word, next],
                [rightwards, suffix], [rightwards, other_class, last_class], [rightwards, mark, tag, last_tag],
                [rightwards, mark, shape], [rightwards, tag, next_tag, next_tag_2], [rightwards, word, next_tag],
                [rightwards, last, tag], [rightwards, after_cue, marks_passed],
                [rightwards, governor_form, marks_passed], [rightwards, left_over, mark], [rightwards, word, ahead_has],
                [rightwards, mark, far_word], [rightwards, mark, ahead_length, far_mark],
                [rightwards, mark, ahead_has, verbs_passed, marks_passed], [rightwards, climb, branch],
                [rightwards, climb, branch, twig], [rightwards, cue, up, branch], [rightwards, class, up, down],
                [rightwards, arrival, branch, opens_branch], [rightwards, fork, branch],
                [rightwards, up, marker, branch], [rightwards, opens, word],
                [rightwards, opens, opens_tag, opens_length], [rightwards, branch, branch_tag, fork_tag, has_subject],
                [rightwards, up, down, relation, tag], [rightwards, head, relation],
                [rightwards, governor_tag, governor_relation, up, subject_passed], [rightwards, initial],
                [rightwards, word, distance], [rightwards, cue, last], [rightwards, mark, next],
                [rightwards, mark, last], [rightwards, cue_passed, is_cue, mark], [rightwards, brackets, mark],
                [rightwards, word_class, tag], [rightwards, up, branch, mark], [rightwards, before_cue, marks_passed],
                [rightwards, tag, relation, verbs_passed, subject_passed]);
            (inner, was_in, passed) = (index, is_in, passed | at);
        }
    }
}

/// What a word adds to a chain's score, by the label of the word before and its own.
pub(super) fn step(scores: &[f32; WIDTH], was_in: bool, is_in: bool) -> f32 {
    match (was_in, is_in) {
        (true, true) => scores[INSIDE],
        (true, false) => scores[ENDS],
        (false, true) => scores[INSIDE] + scores[RESUMES],
        (false, false) => 0.0,
    }
}

/// A model's best words, the rules' words, and the log-odds between them.
pub(super) struct Answer {
    pub best: WordSet,
    pub by_rules: WordSet,
    pub lead: f32,
}

impl Answer {
    pub fn under(&self, prior: Prior) -> WordSet {
        if self.lead > prior.0 { self.best } else { self.by_rules }
    }
}

/// The best labels of a chain, by Viterbi's algorithm.
pub(super) fn decode(chain: &[usize], scores: &[[f32; WIDTH]], by_rules: WordSet) -> Answer {
    let better = |a: (WordSet, f32), b: (WordSet, f32)| if a.1 >= b.1 { a } else { b };
    let (mut outside, mut inside) = ((WordSet::EMPTY, f32::NEG_INFINITY), (WordSet::EMPTY, 0.0));
    let (mut ruled, mut was_in, mut side) = (0.0, true, WordSet::EMPTY);
    for (&word, scores) in chain.iter().zip(scores) {
        let at = WordSet::single(word);
        let to = |is_in| {
            better(
                (outside.0, outside.1 + step(scores, false, is_in)),
                (inside.0, inside.1 + step(scores, true, is_in)),
            )
        };
        (outside, inside) = (to(false), to(true));
        (inside.0, side) = (inside.0 | at, side | at);
        ruled += step(scores, was_in, by_rules.overlaps(at));
        was_in = by_rules.overlaps(at);
    }
    let (best, score) = better(outside, inside);
    Answer { best, by_rules: by_rules & side, lead: score - ruled }
}

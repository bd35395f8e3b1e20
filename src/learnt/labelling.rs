//! The second stage, word by word: a chain of labels on each side of the cue, running outwards.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::chain::Belief;
use super::features::{Prior, Sink, Table, coarse, note};
use super::scene::{Cue, SCOPE, Scene, Spine, Word, WordSet};
use super::vote::LayerVotes;
use crate::linear::{Feature, extend};

/// How many of a word's features, the first ones, tell of the rules' answer.
#[cfg(feature = "formats")]
pub(crate) const FROM_RULES: usize = 19;

/// How the words of a layer are chosen.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Labelling {
    pub layer: usize,
    /// How many words past the rules' answer are considered, before and after the cue.
    pub horizon: [u8; 2],
    /// How likely a word must be.
    pub threshold: f32,
}

/// A cue in its sentence, and the layer that is asked of it.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub scene: &'a Scene,
    pub cue: &'a Cue,
    pub layer: usize,
    /// The words of the sentence's other cues, and those that the rules put in their layer.
    others: WordSet,
    claimed: WordSet,
}

/// The content words on one side of a cue, from the nearest on.
pub(crate) type Chain = SmallVec<[usize; 32]>;

/// How many words of a chain it takes to reach all that it has of `words`.
pub(crate) fn reach(chain: &[usize], words: WordSet) -> usize {
    chain.iter().rposition(|&word| words.has(word)).map_or(0, |last| last + 1)
}

/// What lies between a cue and a word, counted up to a few.
#[derive(Clone, Copy, Default)]
struct Passed {
    marks: u32,
    verbs: u32,
    subjects: u32,
    cue: bool,
}

impl Passed {
    fn add(&mut self, Question { scene, others, .. }: &Question, word: usize) {
        self.marks = (self.marks + u32::from(!scene.content.has(word))).min(3);
        self.verbs = (self.verbs + u32::from(scene.verbs.has(word))).min(3);
        self.subjects = (self.subjects + u32::from(scene.subjects.has(word))).min(2);
        self.cue |= others.has(word);
    }
}

impl<'a> Question<'a> {
    pub fn new(scene: &'a Scene, cue: &'a Cue, all: impl Iterator<Item = &'a Cue>, layer: usize) -> Self {
        let mut question = Self { scene, cue, layer, others: WordSet::EMPTY, claimed: WordSet::EMPTY };
        for other in all.filter(|other| other.words != cue.words) {
            question.others |= other.words - cue.words;
            question.claimed |= other.layers[layer];
        }
        question
    }

    pub fn by_rules(&self) -> WordSet {
        self.cue.layers[self.layer]
    }

    pub fn chains(&self, horizon: [u8; 2]) -> [Chain; 2] {
        let words = self.scene.content - self.cue.words;
        let before = WordSet::below(self.cue.words.first().unwrap_or(0));
        let mut chains: [Chain; 2] = [words & before, words - before].map(|side| side.iter().collect());
        chains[0].reverse();
        for (chain, horizon) in chains.iter_mut().zip(horizon) {
            chain.truncate(reach(chain, self.by_rules()) + usize::from(horizon));
        }
        chains
    }

    /// What a table believes of each side of the cue.
    fn beliefs(&self, how: Labelling, table: &Table, features: &mut Vec<Feature>, mut take: impl FnMut(Belief)) {
        let mut scores: SmallVec<[_; 32]> = SmallVec::new();
        for chain in self.chains(how.horizon).iter().filter(|chain| !chain.is_empty()) {
            features.clear();
            self.describe(chain, features);
            scores.clear();
            scores.extend(features.chunks(features.len() / chain.len()).map(|word| table.scores(word)));
            take(Belief::new(chain, &scores, self.by_rules()));
        }
    }

    /// The words of the layer by a linear stage, by an encoder's votes, or by both.
    pub fn label(
        &self,
        linear: Option<(Labelling, &Table, Prior)>,
        votes: Option<&LayerVotes>,
        features: &mut Vec<Feature>,
    ) -> WordSet {
        let Some(votes) = votes else {
            let Some((how, table, prior)) = linear else { return self.by_rules() };
            let mut words = WordSet::EMPTY;
            self.beliefs(how, table, features, |belief| words |= belief.words(prior, how.threshold));
            return words;
        };
        let mut chances: Vec<f32> = (0..self.scene.words.len()).map(|word| self.by_rules().has(word).into()).collect();
        if let Some((how, table, prior)) = linear {
            self.beliefs(how, table, features, |own| own.chances(prior).for_each(|(word, own)| chances[word] = own));
        }
        votes.choose(self.scene.content - self.cue.words, &chances)
    }

    /// Gives the same number of features for each word of a chain.
    pub fn describe(&self, chain: &[usize], out: &mut impl Sink) {
        let Self { scene, cue: own, layer, others, claimed } = *self;
        let origin = own.words.first().unwrap_or(0);
        let Some(rightwards) = chain.first().map(|&first| first > origin) else { return };
        let outwards = if rightwards { 1 } else { -1 };
        let (cue, class, rule) = (own.form, own.class, own.rules[layer + 1]);
        let spine = Spine::new(scene, own.words);
        let governor = scene.word(scene.word(scene.top(own.words)).head);
        let (governor_tag, governor_relation) = (governor.tag, governor.relation);
        let Word { form: after_cue, tag: after_cue_tag, .. } = *scene.beside(own.words.last().unwrap_or(0), 1);
        let Word { form: before_cue, tag: before_cue_tag, .. } = *scene.beside(origin, -1);
        let is_bracketed = scene.bracketed.overlaps(own.words);
        let in_subjects = scene.subjects.gather(|subject| scene.words[subject].subtree);
        let ruled = reach(chain, self.by_rules());
        let (mut inner, mut was_in, mut passed) = (origin, true, Passed::default());
        let mut stretch = 0..0;
        for (steps, &index) in chain.iter().enumerate() {
            let here = &scene.words[index];
            let Word { form: word, initial, suffix, shape, classes: [word_class, other_class], tag, relation, .. } =
                *here;
            let (mut mark, mut behind) = (0, &scene.words[inner]);
            for skipped in inner.min(index) + 1..inner.max(index) {
                passed.add(self, skipped);
                match (own.words.has(skipped), scene.words[skipped].form) {
                    (true, _) => behind = scene.beside(index, -outwards),
                    (false, form) => mark = if mark == 0 { form } else { extend(mark, form) },
                }
            }
            let Word { form: last, tag: last_tag, classes: [last_class, _], .. } = *behind;
            let next = scene.beside(index, outwards).form;

            // The rules' answer here and for the word before, and the side.
            let is_in = self.by_rules().has(index);
            let rules = u32::from(is_in) | u32::from(was_in) << 1 | u32::from(rightwards) << 2;
            let in_scope = own.layers[SCOPE].has(index);
            let parts = own.parts.iter().filter(|(_, words)| words.has(index)).fold(0, |all, (name, _)| all ^ name);
            let distance = coarse(steps);
            let Passed { marks: marks_passed, verbs: verbs_passed, subjects: subjects_passed, cue: cue_passed } =
                passed;
            let (subject_passed, is_cue, in_subject) = (subjects_passed > 0, others.has(index), in_subjects.has(index));
            let brackets = u32::from(scene.bracketed.has(index)) | u32::from(is_bracketed) << 1;
            let left_over = coarse(if rightwards { scene.words.len() - index - 1 } else { index });
            let (to_edge, is_claimed) = (coarse(ruled.abs_diff(steps)), claimed.has(index));

            // The stretch that lies ahead, up to the next punctuation or conjunction.
            if !stretch.contains(&index) {
                stretch = WordSet::single(index)
                    .spread(rightwards, scene.content - scene.conjunctions)
                    .extent()
                    .unwrap_or_default();
            }
            let (ahead, beyond) = match rightwards {
                true => (index..stretch.end, stretch.end),
                false => (stretch.start..index + 1, stretch.start.wrapping_sub(1)),
            };
            let (ahead_length, far_mark, ahead) =
                (coarse(ahead.len()), scene.word(Some(beyond)).form, WordSet::range(ahead));
            let ahead_has = [others, scene.subjects, scene.verbs]
                .iter()
                .fold(0, |bits, &own| bits << 1 | u32::from(ahead.overlaps(own)));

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
            let fork_tag = scene.word(route.fork).tag;
            let has_subject = subtree.overlaps(scene.subjects);
            let opens_branch = route.branch.is_some() && phrase.head == route.fork;
            let opens_word = phrase.form;

            note!(out; [rules], [rules, cue], [rules, rule], [rules, class], [rules, parts, in_scope], [rules, mark],
                [rules, word], [rules, tag, relation], [rules, distance], [rules, last], [rules, word_class],
                [rules, cue_passed, is_cue], [rules, brackets], [rules, mark, ahead_has, subject_passed],
                [rules, opens, mark], [rules, up, opens_branch, mark], [rules, to_edge], [rules, is_claimed, mark],
                [rules, in_subject, subjects_passed, marks_passed]);
            note!(out; [rightwards, cue, distance], [rightwards, cue, mark], [rightwards, cue, tag],
                [rightwards, mark, word], [rightwards, word, next], [rightwards, suffix],
                [rightwards, other_class, last_class], [rightwards, mark, tag, last_tag], [rightwards, mark, shape],
                [rightwards, after_cue, marks_passed], [rightwards, left_over, mark],
                [rightwards, mark, ahead_length, far_mark], [rightwards, mark, ahead_has, verbs_passed, marks_passed],
                [rightwards, climb, branch], [rightwards, class, up, down], [rightwards, arrival, branch, opens_branch],
                [rightwards, opens, opens_tag, opens_length], [rightwards, branch, branch_tag, fork_tag, has_subject],
                [rightwards, governor_tag, governor_relation, up, subject_passed], [rightwards, initial],
                [rightwards, mark, last], [rightwards, cue_passed, is_cue, mark], [rightwards, brackets, mark],
                [rightwards, word_class, tag], [rightwards, up, branch, mark], [rightwards, before_cue, marks_passed],
                [rightwards, after_cue_tag, before_cue_tag, distance], [rightwards, opens_word],
                [rightwards, cue, marks_passed, verbs_passed, cue_passed]);
            (inner, was_in) = (index, is_in);
            passed.add(self, index);
        }
    }
}

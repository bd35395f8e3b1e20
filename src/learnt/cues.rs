//! The first stage: which of the rules' cues and the gold's spellings are cues here.

use smallvec::SmallVec;

use super::features::{Sink, Table, coarse, note, probability};
use super::forms::{Counts, Forms, Match};
use super::scene::{Cue, SCOPE, Scene, Word, WordSet};
use crate::engine::{Desk, Proposal};
use crate::linear::Feature;
use crate::syntax::Layer;
use crate::{Kind, Spans};

/// The least log-odds of a cue of the rules that the gold says nothing about.
const UNSEEN: f32 = 0.5;

/// Words that may be a cue of a kind.
pub(crate) struct Candidate {
    pub kind: Kind,
    pub cue: Spans,
    pub words: WordSet,
    pub spelling: u32,
    /// Its index among the proposals, if the rules found it.
    pub standing: Option<usize>,
    /// Its index among the forms, if the gold has it.
    pub form: Option<usize>,
}

impl Candidate {
    /// Neither the rules nor the gold know it: an encoder proposed it.
    pub fn is_unlisted(&self) -> bool {
        self.standing.is_none() && self.form.is_none()
    }

    /// Two cues cannot share a word, unless the rules found both.
    pub fn rivals(&self, other: &Self) -> bool {
        !std::ptr::eq(self, other)
            && self.words.overlaps(other.words)
            && (self.standing.is_none() || other.standing.is_none())
    }
}

/// A sentence with the rules' proposals, and the candidates.
pub(crate) struct Survey {
    pub scene: Scene,
    pub proposed: Vec<Cue>,
    pub candidates: Vec<Candidate>,
}

impl Survey {
    /// The sentence is parsed up to `layer`, or to `depth` if it has candidates. It is also cut at the edges of `gold` cues.
    pub fn new(
        desk: &mut dyn Desk,
        proposals: &[Proposal],
        (forms, matches): (&Forms, Vec<Match>),
        (layer, depth): (Option<Layer>, Layer),
        gold: &[Spans],
    ) -> Self {
        let standing = proposals.iter().enumerate().filter(|(_, proposal)| proposal.standing);
        let ruled = standing.map(|(index, Proposal { finding, .. })| (finding.kind, finding.cue.clone(), Some(index)));
        let candidate =
            |(kind, cue, standing)| Candidate { kind, cue, words: WordSet::EMPTY, spelling: 0, standing, form: None };
        let mut candidates: Vec<Candidate> = ruled.map(candidate).collect();
        for Match { form, cue } in matches {
            let kind = Kind::declared(&forms.list[form].kind);
            match candidates.iter_mut().find(|known| known.kind == kind && known.cue == cue) {
                Some(known) => known.form = Some(form),
                None => candidates.push(Candidate { form: Some(form), ..candidate((kind, cue, None)) }),
            }
        }
        let layer = if candidates.is_empty() { layer } else { Some(depth) };
        let mut scene = Scene::new(desk, layer, candidates.iter().map(|own| &own.cue).chain(gold));
        for candidate in &mut candidates {
            candidate.words = scene.touched(&candidate.cue);
            candidate.spelling = scene.names.spelling(desk.text(), &candidate.cue, desk.folder())[0];
        }
        candidates.retain(|candidate| !candidate.words.is_empty());
        let proposed = proposals.iter().map(|proposal| scene.cue(desk, proposal)).collect();
        Self { scene, proposed, candidates }
    }

    /// The log-odds that a candidate is a cue; `features` is scratch space. A cue of the rules that the gold
    /// never shows, as right or as wrong, stays one: to drop it would make all that it denies affirmed.
    pub fn odds(
        &self,
        own: &Candidate,
        counts: Counts,
        all: &[&Candidate],
        table: &Table,
        features: &mut Vec<Feature>,
    ) -> f32 {
        let (cue, by_rules) = (own.spelling, own.standing.is_some());
        features.clear();
        note!(features; [cue], [cue, by_rules]);
        let is_unseen = by_rules && counts.cues == 0 && table.score(features) == 0.0;
        features.clear();
        self.describe(own, counts, all, features);
        table.score(features).max(if is_unseen { UNSEEN } else { f32::MIN })
    }

    /// The features of a candidate among `all`, with the gold's `counts` of its spelling.
    pub fn describe(&self, own: &Candidate, counts: Counts, all: &[&Candidate], out: &mut impl Sink) {
        let scene = &self.scene;
        let extent = own.words.extent().unwrap_or_default();
        let (cue, by_rules) = (own.spelling, own.standing.is_some());
        let like = own.standing.map(|index| &self.proposed[index]);
        let like = like.or_else(|| self.proposed.iter().find(|other| other.words.overlaps(own.words)));
        let (class, cue_rule, scope_rule) = like.map_or((0, 0, 0), |like| (like.class, like.rules[0], like.rules[1]));
        let scope_length = like.map_or(0, |like| coarse(like.layers[SCOPE].len()));
        let gold_cues = coarse(counts.cues as usize).min(5);
        let gold_tenths = (10 * u64::from(counts.cues) / (u64::from(counts.seen) + 1)).min(9) as u32;
        note!(out; [], [by_rules], [cue], [cue, by_rules], [class, by_rules], [cue_rule, by_rules], [cue, cue_rule],
            [scope_rule, by_rules], [cue, scope_rule], [scope_length, by_rules]);
        // That the gold lacks a cue of the rules says nothing against it: a false one is known by its own spelling.
        if counts.cues > 0 {
            note!(out; [gold_tenths, by_rules], [gold_cues, gold_tenths], [gold_cues, by_rules], [gold_tenths]);
        }

        let (first, last) = (scene.beside(extent.start, 0), scene.beside(extent.end, -1));
        let [before, before_2, after, after_2] =
            [(extent.start, -1), (extent.start, -2), (extent.end, 0), (extent.end, 1)]
                .map(|(from, places)| scene.beside(from, places));
        let [previous, previous_2, next, next_2] = [before, before_2, after, after_2].map(|word| word.form);
        let [previous_tag, next_tag, next_tag_2] = [before, after, after_2].map(|word| word.tag);
        let (previous_class, next_class, next_suffix) = (before.classes[0], after.classes[0], after.suffix);
        let (first_word, last_word, shape, next_shape) = (first.form, last.form, first.shape, after.shape);
        let ending = scene.words.last().map_or(0, |word| word.form);
        note!(out; [cue, previous], [cue, next], [cue, previous_2], [cue, next_2], [cue, previous, previous_2],
            [cue, next, next_2], [cue, previous, next], [cue, previous_tag], [cue, next_tag], [cue, next_tag, next_tag_2],
            [cue, previous_tag, next_tag], [cue, previous_class], [cue, next_class], [cue, next_suffix], [previous], [next],
            [next_tag, class], [previous_tag, class], [previous_class], [next_class], [first_word], [last_word],
            [cue, shape], [shape, next_shape], [cue, ending], [ending]);

        let top = scene.word(scene.top(own.words));
        let Word { tag, relation, classes: [word_class, _], .. } = *top;
        let Word { form: head, tag: head_tag, relation: head_relation, head: above, .. } = *scene.word(top.head);
        let grandparent = scene.word(above).form;
        note!(out; [cue, tag], [cue, relation], [tag, relation], [word_class, by_rules], [cue, head], [head],
            [cue, relation, head_tag], [cue, head_relation], [cue, grandparent]);

        let near = WordSet::range(extent.start.saturating_sub(6)..extent.end + 6) & scene.content;
        for index in (near - own.words).iter() {
            let (nearby, is_after) = (scene.words[index].form, index > extent.start);
            note!(out; [cue, nearby, is_after], [nearby, is_after]);
        }
        let gap = WordSet::range(extent.clone()) - own.words;
        if !gap.is_empty() {
            let (gap_length, gap_marks) = (coarse(gap.len()), coarse((gap - scene.content).len()));
            let (gap_verbs, gap_conjunctions) = (coarse((gap & scene.verbs).len()), gap.overlaps(scene.conjunctions));
            let gap_cue = all.iter().any(|other| gap.overlaps(other.words) && !other.words.overlaps(own.words));
            note!(out; [gap_length], [cue, gap_length], [gap_marks], [gap_verbs], [gap_conjunctions], [gap_cue]);
        }
        for other in all.iter().filter(|other| !std::ptr::eq(**other, own)).take(16) {
            let (other_cue, other_by_rules) = (other.spelling, other.standing.is_some());
            if other.words.overlaps(own.words) {
                let (is_longer, same_kind) = (other.words.len() > own.words.len(), other.kind == own.kind);
                note!(out; [cue, other_cue, other_by_rules], [is_longer, same_kind, other_by_rules, by_rules]);
            } else if let Some(index) = other.standing {
                let in_its_scope = self.proposed[index].layers[SCOPE].overlaps(own.words);
                let (is_after, apart) =
                    (other.words.first() > own.words.first(), coarse(other.words.distance(own.words)) / 2);
                note!(out; [cue, other_cue, is_after, in_its_scope], [cue, is_after, apart], [in_its_scope, apart]);
            }
        }
    }
}

/// The indices of the cues, given each candidate's log-odds. Rivals of one kind share their
/// probability, so a cue whose extent alone is in doubt is still found, in its likeliest form.
pub(crate) fn choose(candidates: &[&Candidate], odds: &[f32]) -> SmallVec<[usize; 8]> {
    let mut open: SmallVec<[usize; 8]> = (0..candidates.len()).collect();
    open.sort_by(|&a, &b| odds[a].total_cmp(&odds[b]));
    let mut chosen = SmallVec::new();
    while let Some(best) = open.pop() {
        let own = candidates[best];
        let alike = open.iter().filter(|&&other| own.rivals(candidates[other]) && own.kind == candidates[other].kind);
        if alike.chain([&best]).map(|&index| probability(odds[index])).sum::<f32>() > 0.5 {
            open.retain(|other| !own.rivals(candidates[*other]));
            chosen.push(best);
        }
    }
    chosen
}

//! Yes-or-no questions that need no annotated cue: a target's status, and whether a sentence is hedged.
//!
//! Their features come from sources, each a word or a cue. The weightiest source is the cue of a yes.

use std::ops::Range;

use super::cues::Survey;
use super::features::{Sink, Table, coarse, note};
use super::scene::{REFERENCE, SCOPE, Spine, Word, WordSet, between};
use crate::Kind;
use crate::engine::{Desk, Proposal};
use crate::linear::Feature;

/// How many words before and after a target, and how many cues, are its sources.
const WORDS_BEFORE: usize = 10;
const WORDS_AFTER: usize = 5;
const NEAREST_CUES: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Word(usize),
    /// An index into the proposals.
    Cue(usize),
}

impl Source {
    pub fn words(self, survey: &Survey) -> WordSet {
        match self {
            Self::Word(word) => WordSet::single(word),
            Self::Cue(index) => survey.proposed[index].words,
        }
    }
}

/// A question whose features have sources.
pub(crate) trait Sourced {
    fn sources(&self) -> impl Iterator<Item = Source>;

    /// The features of one source, or those that have none.
    fn describe_source(&self, source: Option<Source>, out: &mut impl Sink);

    fn describe(&self, out: &mut impl Sink) {
        self.sources().map(Some).chain([None]).for_each(|source| self.describe_source(source, out));
    }

    /// The source that speaks most for a yes.
    fn blame(&self, table: &Table) -> Option<Source> {
        let weight = |source| {
            let mut features: Vec<Feature> = Vec::new();
            self.describe_source(Some(source), &mut features);
            (table.score(&features), source)
        };
        self.sources().map(weight).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, source)| source)
    }
}

/// Repeats the rules' answer, so that it is learnt before the many words can explain it away.
fn note_rules(by_rules: bool, out: &mut impl Sink) {
    for _ in 0..4 {
        note!(out; [by_rules]);
    }
}

/// Why the rules give a target a kind.
pub(crate) struct Reason {
    pub kind: Kind,
    /// An index into the proposals, unless the cue is in an earlier sentence.
    pub cue: Option<usize>,
    names: [u32; 2],
}

/// A target, with the rules' answers.
pub(crate) struct Mention {
    /// Its index in the analysis.
    pub target: usize,
    pub words: WordSet,
    /// From its first word to its last, and from the punctuation before it to that after it.
    extent: Range<usize>,
    stretch: Range<usize>,
    reasons: Vec<Reason>,
}

impl Mention {
    pub fn all(desk: &dyn Desk, proposals: &[Proposal], survey: &mut Survey) -> Vec<Self> {
        let scene = &mut survey.scene;
        let mention = |(target, assertion): (usize, &crate::Assertion)| {
            let reasons = assertion.evidence.iter().map(|evidence| Reason {
                kind: evidence.kind,
                cue: desk.source(evidence).and_then(|id| proposals.iter().position(|proposal| proposal.id == id)),
                names: [evidence.kind.name(), evidence.rule].map(|name| scene.names.hash(name)),
            });
            let (reasons, words) = (reasons.collect(), scene.touched(std::slice::from_ref(&assertion.span)));
            let stretch = words.spread(true, scene.content) | words.spread(false, scene.content);
            let [extent, stretch] = [words, stretch].map(|words| words.extent().unwrap_or_default());
            Self { target, words, extent, stretch, reasons }
        };
        desk.targets().into_iter().map(mention).filter(|mention| !mention.words.is_empty()).collect()
    }

    /// Whether a header or a list's head in an earlier sentence gives it a kind. That is beyond what features see.
    pub fn is_carried(&self, kind: Kind) -> bool {
        self.reason(kind).is_some_and(|reason| reason.cue.is_none())
    }

    pub fn reason(&self, kind: Kind) -> Option<&Reason> {
        self.reasons.iter().find(|reason| reason.kind == kind)
    }
}

/// Whether a target has a kind.
pub(crate) struct Status<'a> {
    pub survey: &'a Survey,
    pub mention: &'a Mention,
    pub kind: Kind,
}

impl Sourced for Status<'_> {
    fn sources(&self) -> impl Iterator<Item = Source> {
        let (own, proposed) = (self.mention.words, &self.survey.proposed);
        let extent = &self.mention.extent;
        let near = WordSet::range(extent.start.saturating_sub(WORDS_BEFORE)..extent.end + WORDS_AFTER);
        let mut cues: smallvec::SmallVec<[usize; 8]> =
            (0..proposed.len()).filter(|&cue| proposed[cue].standing).collect();
        cues.sort_by_key(|&cue| proposed[cue].words.distance(own));
        (near & self.survey.scene.content)
            .iter()
            .map(Source::Word)
            .chain(cues.into_iter().take(NEAREST_CUES).map(Source::Cue))
    }

    fn describe_source(&self, source: Option<Source>, out: &mut impl Sink) {
        let (scene, own) = (&self.survey.scene, self.mention.words);
        let by_rules = self.mention.reason(self.kind).is_some();
        let Mention { extent, stretch, .. } = self.mention;
        // How far away some words are, and on which side.
        let place =
            |words: Range<usize>| match (words.start.max(extent.start) + 1).saturating_sub(words.end.min(extent.end)) {
                0 => 0,
                distance => 2 * coarse(distance) + u32::from(words.start > extent.start),
            };
        match source {
            None => {
                let (previous, next) = (scene.beside(extent.start, -1).form, scene.beside(extent.end, 0).form);
                let (opening, ending) = (scene.beside(0, 0).form, scene.word(scene.words.len().checked_sub(1)).form);
                let (length, is_bracketed) = (coarse(own.len()), scene.bracketed.overlaps(own));
                note_rules(by_rules, out);
                note!(out; [], [by_rules, previous], [by_rules, next], [by_rules, length], [opening], [ending],
                    [by_rules, is_bracketed]);
                for reason in &self.mention.reasons {
                    let ([kind, rule], cue) =
                        (reason.names, reason.cue.map_or(0, |cue| self.survey.proposed[cue].form));
                    note!(out; [kind], [kind, rule], [kind, cue]);
                }
            }
            Some(Source::Word(index)) => {
                let Word { form: word, suffix, classes: [word_class, _], .. } = scene.words[index];
                let (place, past_mark) = (place(index..index + 1), !stretch.contains(&index));
                let (side, next) = (if place == 0 { 0 } else { 1 + place % 2 }, scene.beside(index, 1).form);
                note!(out; [word, side, past_mark]);
                if place < 8 {
                    note!(out; [word, side], [word, place], [word_class, place], [word, next, side]);
                }
                if place == 0 {
                    note!(out; [suffix], [word, by_rules]);
                }
            }
            Some(Source::Cue(index)) => {
                let found = &self.survey.proposed[index];
                let (cue, class, scope_rule, place) =
                    (found.form, found.class, found.rules[1], place(found.words.extent().unwrap_or_default()));
                let [in_scope, in_event, in_reference] =
                    [SCOPE, 1, REFERENCE].map(|layer| found.layers[layer].overlaps(own));
                let (same_kind, is_after) = (found.kind == self.kind, place % 2);
                let passed = between(found.words, own);
                let [marks, verbs, conjunctions] =
                    [passed - scene.content, passed & scene.verbs, passed & scene.conjunctions]
                        .map(|words| words.len().min(2) as u32);
                let top = scene.top(own).unwrap_or(0);
                let Word { tag, relation, .. } = scene.words[top];
                let route = Spine::new(scene, found.words).route(scene, top);
                let (up, down, climb, branch) = (route.up, route.down, route.climb, scene.word(route.branch).relation);
                let governor = scene.word(scene.word(scene.top(found.words)).head).form;
                let verdict = u32::from(same_kind) | u32::from(in_scope) << 1 | u32::from(by_rules) << 2;
                note!(out; [cue, in_scope], [cue, place], [class, place], [verdict, place], [verdict, class],
                    [verdict, scope_rule], [verdict, in_event, in_reference], [verdict, marks, verbs, conjunctions],
                    [verdict, tag, relation], [verdict, up, down, is_after], [verdict, climb, branch, down],
                    [cue, up, down, is_after], [cue, governor, in_scope]);
                for between in passed.iter().take(6).map(|word| scene.words[word].form) {
                    note!(out; [verdict, between]);
                }
            }
        }
    }
}

/// Whether a sentence is hedged, from its words and tags.
pub(crate) struct Hedge<'a>(pub &'a Survey);

impl Sourced for Hedge<'_> {
    fn sources(&self) -> impl Iterator<Item = Source> {
        let hedges =
            self.0.proposed.iter().enumerate().filter(|(_, cue)| cue.standing && cue.kind == Kind::SPECULATION);
        self.0.scene.content.iter().map(Source::Word).chain(hedges.map(|(index, _)| Source::Cue(index)))
    }

    fn describe_source(&self, source: Option<Source>, out: &mut impl Sink) {
        let scene = &self.0.scene;
        match source {
            None => {
                let by_rules = self.sources().any(|source| matches!(source, Source::Cue(_)));
                note_rules(by_rules, out);
                note!(out; []);
            }
            Some(Source::Word(index)) => {
                let Word { form: word, tag, .. } = scene.words[index];
                let Word { form: next, tag: next_tag, .. } = *scene.beside(index, 1);
                let previous_tag = scene.beside(index, -1).tag;
                note!(out; [word], [word, tag], [word, next], [word, next_tag], [previous_tag, tag, next_tag]);
            }
            Some(Source::Cue(index)) => {
                let (cue, class) = (self.0.proposed[index].form, self.0.proposed[index].class);
                note!(out; [cue], [class]);
            }
        }
    }
}

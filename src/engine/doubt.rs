//! Finds the signs that a target's status may be wrong. It runs last, and changes nothing else.

use super::machine::{Machine, State};
use super::{Lookalike, WordSet};
use crate::analysis::{Analysis, Finding};
use crate::doubt::{Doubt, Sign, Signs};
use crate::dsl::ir::part;
use crate::kind::Kind;
use crate::syntax::Layer;
use crate::text::Flags;

/// Distances in words: beside a target, far from it, and very far.
const BESIDE: usize = 2;
const FAR: usize = 4;
const VERY_FAR: usize = 8;
/// So many words with no punctuation among them are a run-on.
const RUN_ON: usize = 15;
/// A sentence with more words than this is long.
const LONG: usize = 12;
/// So many of the latest findings, or lookalikes, are looked at for an earlier context.
const LATEST: usize = 32;
/// The kinds that often go on over a sentence's end.
const LASTING: [Kind; 2] = [Kind::HYPOTHETICAL, Kind::EXPERIENCER];

/// The words that lie between two sets.
fn between<const N: usize>(one: WordSet<N>, other: WordSet<N>) -> WordSet<N> {
    WordSet::below(one.start().max(other.start())) - WordSet::below(one.end().min(other.end()))
}

impl<const N: usize> Machine<'_, N> {
    /// `lookalikes` are those of the whole text, in its order.
    pub(super) fn doubt_targets(&mut self, lookalikes: &[Lookalike]) {
        let span = &self.state.window.span;
        let (earlier, lookalikes) = lookalikes.split_at(lookalikes.partition_point(|(own, _)| own.start < span.start));
        let lookalikes = &lookalikes[..lookalikes.partition_point(|(own, _)| own.start < span.end)];
        for mention in 0..self.state.mentions.len() {
            let (index, words) = (self.state.mentions[mention].index, self.state.mentions[mention].words);
            let mut signs = Signs::default();
            if !words.is_empty() {
                (0..self.state.drafts.len()).for_each(|draft| self.signs_of_finding(draft, index, words, &mut signs));
                self.signs_of_lookalikes(lookalikes, index, words, &mut signs);
            }
            self.signs_of_earlier_sentences(earlier, index, &mut signs);
            let (target, window) = (&mut self.analysis.targets[index], &self.state.window);
            let unmarked = window.all - window.flagged(Flags::PUNCT);
            signs.add(Sign::RunOn, words.spread(true, unmarked).spread(false, unmarked).len() >= RUN_ON);
            signs.add(Sign::NoPunctuation, signs.has(Sign::RunOn) && !target.evidence.is_empty());
            signs.add(Sign::LongSentence, unmarked.len() > LONG);
            signs.add(Sign::Hedged, target.uncertain());
            signs.add(Sign::Past, target.is(Kind::HISTORICAL));
            signs.add(Sign::SeveralStatuses, target.evidence.len() > 1);
            target.doubt = Some(Doubt::new(signs, target.confidence));
        }
    }

    fn signs_of_finding(&mut self, draft: usize, index: usize, words: WordSet<N>, signs: &mut Signs) {
        let (State { drafts, window, .. }, target) = (&*self.state, &self.analysis.targets[index]);
        let decides = |finding| target.evidence.iter().any(|evidence| Some(evidence.finding) == finding);
        let own = &drafts[draft];
        let (cue, punct) = (own.parts[part::CUE], window.flagged(Flags::PUNCT));
        let Some(kind) = own.kind.filter(|_| own.alive && !cue.is_empty()).map(|kind| self.program.kinds[kind]) else {
            return;
        };
        let (distance, gap) = (words.distance(cue), between(words, cue));
        if decides(own.finding) {
            let mut others = drafts.iter().filter(|other| other.alive && !decides(other.finding));
            signs.add(Sign::CueInMention, distance == 0);
            signs.add(Sign::FarFromCue, (FAR..VERY_FAR).contains(&distance));
            signs.add(Sign::VeryFarFromCue, distance >= VERY_FAR);
            signs.add(Sign::PastPunctuation, gap.overlaps(punct));
            signs.add(Sign::CompetingCues, others.any(|other| other.parts[part::CUE].overlaps(gap)));
            signs.add(Sign::TreeLeavesOut, distance > BESIDE && self.governs(cue, words) == Some(false));
        } else if own.parts[part::SCOPE].overlaps(words) {
            signs.add(Sign::Overruled, !target.is(kind));
        } else if !target.is(kind) {
            let is_context = ![Kind::NEGATION, Kind::SPECULATION].contains(&kind);
            signs.add(Sign::OutsideContext, is_context);
            signs.add(Sign::OtherPerson, kind == Kind::EXPERIENCER);
            signs.add(Sign::OutsideScope, !is_context && cue.start() < words.start());
            signs.add(Sign::TreeTakesIn, distance <= 2 * VERY_FAR && self.governs(cue, words) == Some(true));
        }
    }

    /// Whether any of `words` lies under the word that the cue depends on, if there is a tree.
    fn governs(&mut self, cue: WordSet<N>, words: WordSet<N>) -> Option<bool> {
        let State { view, window, .. } = &mut *self.state;
        view.require(Layer::Heads, &self.syntax, window, self.document.text).then_some(())?;
        let nodes = view.tree(&self.syntax, window).0.words();
        let top = view.word_of(view.top(cue).first()?)?;
        let head = nodes[top].head.unwrap_or(top);
        let is_under = |word: usize| {
            std::iter::successors(Some(word), |&own| nodes[own].head).take(nodes.len()).any(|own| own == head)
        };
        Some(words.iter().filter_map(|unit| view.word_of(unit)).any(is_under))
    }

    fn signs_of_lookalikes(&self, lookalikes: &[Lookalike], index: usize, words: WordSet<N>, signs: &mut Signs) {
        let State { drafts, window, .. } = &*self.state;
        let cues = drafts.iter().filter(|draft| draft.alive).fold(words, |all, draft| all | draft.parts[part::CUE]);
        let (mut beside, mut elsewhere) = (false, false);
        for (span, _) in lookalikes.iter().filter(|(_, kind)| !self.analysis.targets[index].is(*kind)) {
            let own = window.overlapping(span);
            if !own.is_empty() && !own.overlaps(cues) {
                beside |=
                    own.distance(words) <= VERY_FAR && !between(own, words).overlaps(window.flagged(Flags::PUNCT));
                elsewhere = true;
            }
        }
        signs.add(Sign::LookalikeBeside, beside);
        signs.add(Sign::LookalikeInSentence, elsewhere && !beside);
    }

    fn signs_of_earlier_sentences(&self, lookalikes: &[Lookalike], index: usize, signs: &mut Signs) {
        let (Analysis { sentences, findings, .. }, target) = (&*self.analysis, &self.analysis.targets[index]);
        let start = |back: usize| sentences[sentences.len().saturating_sub(1 + back)].start;
        let lacks = |kinds: &[Kind], kind: Kind| kinds.contains(&kind) && !target.is(kind);
        for Finding { kind, sentence, .. } in
            findings.iter().rev().take(LATEST).filter(|own| own.sentence.start < start(0))
        {
            signs.add(Sign::EarlierContext, sentence.start >= start(2) && lacks(&LASTING, *kind));
            signs.add(Sign::EarlierHedge, sentence.start >= start(5) && lacks(&[Kind::SPECULATION], *kind));
        }
        let mut recent = lookalikes.iter().rev().take(LATEST).take_while(|(span, _)| span.start >= start(2));
        signs.add(Sign::LookalikeEarlier, recent.any(|(_, kind)| lacks(&LASTING, *kind)));
    }
}

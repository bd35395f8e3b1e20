//! Shows a window to a [`Reviser`], and takes in its changes.

use std::ops::Range;

use smallvec::SmallVec;

use super::machine::{Draft, Machine, State};
use super::revision::Unit;
use super::{Desk, MODEL, Proposal, Reviser, WordSet};
use crate::analysis::{Assertion, Evidence};
use crate::dsl::ast::Phase;
use crate::dsl::ir::{Basis, part};
use crate::error::Error;
use crate::kind::Kind;
use crate::syntax::{Layer, Tree};
use crate::text::{Folder, Spans, Tokens};

impl<const N: usize> Machine<'_, N> {
    /// Hands over the window of these tokens, whose findings start at `first`.
    #[inline(never)]
    pub(super) fn submit(&mut self, reviser: &dyn Reviser, window: Range<usize>, first: usize) -> Result<(), Error> {
        reviser.revise(&mut Submitted { machine: self, window, first })
    }
}

struct Submitted<'m, 'a, const N: usize> {
    machine: &'m mut Machine<'a, N>,
    window: Range<usize>,
    first: usize,
}

impl<const N: usize> Submitted<'_, '_, N> {
    fn proposal(&self, id: usize, kind: Kind) -> Proposal {
        let Machine { program, state, analysis, .. } = &*self.machine;
        let draft = &state.drafts[id];
        let finding = match draft.finding {
            Some(finding) => analysis.findings[finding].clone(),
            None => self.machine.finding(id, kind),
        };
        let own = program.parts.iter().zip(draft.parts).skip(part::NAMES.len()).filter(|(_, words)| !words.is_empty());
        let of_phase = |phase: Phase| {
            let rules = &program.phases[phase as usize].rules;
            finding.rules.iter().copied().find(|&name| rules.iter().any(|rule| std::ptr::eq(rule.name, name)))
        };
        let [scope, event, focus, reference] =
            [Phase::Scope, Phase::Event, Phase::Focus, Phase::Reference].map(of_phase);
        let cue = of_phase(Phase::Cue).or_else(|| of_phase(Phase::Veto));
        Proposal {
            id,
            standing: draft.finding.is_some(),
            parts: own.map(|(&name, words)| (name, state.window.spans(words))).collect(),
            rules: [cue, scope, event, focus, reference].map(Option::unwrap_or_default),
            finding,
        }
    }
}

impl<'a, const N: usize> Desk<'a> for Submitted<'_, 'a, N> {
    fn window(&self) -> Range<usize> {
        self.window.clone()
    }

    fn text(&self) -> &'a str {
        self.machine.document.text
    }

    fn tokens(&self) -> &'a Tokens {
        self.machine.document.tokens
    }

    fn folder(&self) -> &'a Folder {
        &self.machine.program.lexicon.folder
    }

    fn notes(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.machine.trace.as_mut()?.windows.last_mut()?.revisions)
    }

    fn units(&mut self, layer: Option<Layer>) -> (Vec<Unit>, Option<&Tree>) {
        let Machine { program, document, syntax, state, .. } = &mut *self.machine;
        let State { view, window, .. } = &mut **state;
        let parsed = layer.is_some_and(|layer| view.require(layer, syntax, window, document.text));
        let unit = |(index, unit): (usize, &super::window::Unit)| Unit {
            span: unit.span.clone(),
            flags: unit.flags,
            node: if parsed { view.word_of(index) } else { None },
            classes: [""; 2],
        };
        let mut units: Vec<Unit> = window.units.iter().enumerate().map(unit).collect();
        for &class in window.filled_classes() {
            let name = program.lexicon.class_names[class];
            for word in window.class(class).iter().filter(|_| !name.starts_with('"')) {
                let [first, last] = &mut units[word].classes;
                (*first, *last) = if first.is_empty() { (name, name) } else { (name.min(first), name.max(last)) };
            }
        }
        (units, parsed.then(|| view.tree(syntax, window).0))
    }

    fn has_heads(&self) -> bool {
        self.machine.state.view.has_heads()
    }

    fn proposals(&self) -> Vec<Proposal> {
        let drafts = self.machine.state.drafts.iter().enumerate();
        let own = drafts.filter(|(_, draft)| draft.finding.is_none_or(|finding| finding >= self.first));
        own.filter_map(|(id, draft)| Some(self.proposal(id, self.machine.program.kinds[draft.kind?]))).collect()
    }

    fn propose(&mut self, kind: Kind, cue: &Spans) -> Proposal {
        let Machine { program, state, .. } = &mut *self.machine;
        let words = state.window.touched(cue);
        let mut draft = Draft::default();
        [part::ANCHOR, part::HIT, part::CUE].into_iter().for_each(|part| draft.parts[part] = words);
        if let Some(like) = state.drafts.iter().find(|other| other.parts[part::ANCHOR].overlaps(words)) {
            draft.classes.clone_from(&like.classes);
            draft.parts[part::ANCHOR] = like.parts[part::ANCHOR] & words;
        }
        let number = program.kinds.iter().position(|&known| known == kind);
        let alive: SmallVec<[bool; 16]> = state.drafts.iter().map(|other| other.alive).collect();
        state.drafts.iter_mut().for_each(|other| other.alive &= !other.parts[part::CUE].overlaps(words));
        let id = state.drafts.len();
        state.drafts.push(draft);
        state.changed(Basis::Cue);

        let trace = self.machine.trace.take();
        for phase in [Phase::Scope, Phase::Profile, Phase::Event, Phase::Focus, Phase::Reference] {
            let draft = &mut self.machine.state.drafts[id];
            (draft.alive, draft.kind, draft.parts[part::CUE]) = (true, number, words);
            draft.parts[part::SCOPE] = draft.parts[part::SCOPE] - words;
            self.machine.state.changed(Basis::Cue);
            self.machine.run(phase, id);
        }
        self.machine.trace = trace;
        let drafts = &mut self.machine.state.drafts;
        drafts.iter_mut().zip(alive.into_iter().chain([false])).for_each(|(draft, alive)| draft.alive = alive);
        drafts[id].kind = number;
        let mut proposal = self.proposal(id, kind);
        proposal.finding.cue = cue.clone();
        proposal
    }

    fn targets(&self) -> SmallVec<[(usize, &Assertion); 8]> {
        self.machine
            .state
            .mentions
            .iter()
            .map(|mention| (mention.index, &self.machine.analysis.targets[mention.index]))
            .collect()
    }

    fn source(&self, evidence: &Evidence) -> Option<usize> {
        let drafts = &self.machine.state.drafts;
        drafts.iter().position(|draft| draft.finding == Some(evidence.finding) && evidence.finding >= self.first)
    }

    fn replace(&mut self, mut proposals: Vec<Proposal>, changed: bool) {
        let Machine { state, analysis, trace, .. } = &mut *self.machine;
        analysis.findings.truncate(self.first);
        let State { drafts, window, .. } = &mut **state;
        for draft in drafts.iter_mut().filter(|draft| draft.finding >= Some(self.first)) {
            (draft.alive, draft.finding) = (false, None);
        }
        match changed {
            true => proposals.sort_by_key(|proposal| proposal.finding.cue.first().map(|span| span.start)),
            false => proposals.sort_by_key(|proposal| proposal.id),
        }
        for Proposal { id, finding, .. } in proposals {
            let draft = &mut drafts[id];
            let layers = [&finding.scope, &finding.event, &finding.focus, &finding.reference];
            for (words, spans) in draft.parts[part::SCOPE..].iter_mut().zip(layers) {
                *words = window.touched(spans);
            }
            (draft.alive, draft.finding) = (true, Some(analysis.findings.len()));
            analysis.findings.push(finding);
        }
        if changed {
            if let Some(window) = trace.as_mut().and_then(|trace| trace.windows.last_mut()) {
                window.attempts.retain(|attempt| attempt.target.is_none());
            }
            state.changed(Basis::Cue);
            self.machine.assert_targets();
        }
    }

    fn set_status(&mut self, target: usize, kind: Kind, because: Option<usize>, confidence: f32) {
        let finding = because.and_then(|id| self.machine.state.drafts[id].finding);
        let target = &mut self.machine.analysis.targets[target];
        target.confidence = Some(target.confidence.map_or(confidence, |others| others.min(confidence)));
        match finding {
            Some(_) if target.is(kind) => {}
            Some(finding) => target.evidence.push(Evidence { kind, finding, rule: MODEL }),
            None => target.evidence.retain(|evidence| evidence.kind != kind),
        }
    }
}

impl<const N: usize> super::window::Window<N> {
    fn touched(&self, spans: &Spans) -> WordSet<N> {
        spans.iter().fold(WordSet::EMPTY, |words, span| words | self.overlapping(span))
    }
}

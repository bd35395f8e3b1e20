//! Takes one window's cues through the phases, from veto to reference.

use std::mem::replace;

use super::WordSet;
use super::machine::{Draft, Machine, State};
use super::trace::Attempt;
use crate::analysis::Finding;
use crate::dsl::ast::Phase;
use crate::dsl::code::{PARTS, TARGET};
use crate::dsl::ir::{Basis, part};
use crate::dsl::program::Rule;
use crate::kind::Kind;
use crate::lexicon::{Hit, Role};

impl<'a, const N: usize> Machine<'a, N> {
    /// Adds a draft for each kind of each hit that was kept.
    pub fn draft_hits(&mut self, hits: &[Hit], kept: &[usize]) {
        let (lexicon, state) = (&self.program.lexicon, &mut *self.state);
        let earlier = state.drafts.len();
        for &index in kept {
            let (hit, reading) = (&hits[index], lexicon.reading(&hits[index]));
            let kind = match reading.role {
                Role::Cue(kind) => Some(kind),
                Role::Trigger => None,
                Role::Word | Role::Pseudo => continue,
            };
            let (covered, anchor) = (state.window.covered(hit), state.window.marked(hit, self.document, lexicon));
            let mut twins = state.drafts[earlier..].iter().rev().take_while(|draft| draft.parts[part::HIT] == covered);
            if anchor.is_empty() || twins.any(|draft| draft.kind == kind) {
                continue;
            }
            let mut draft =
                Draft { classes: reading.classes.iter().copied().collect(), kind, alive: true, ..Draft::default() };
            let from = hits[..index]
                .iter()
                .rposition(|other| other.tokens().start != hit.tokens().start)
                .map_or(0, |at| at + 1);
            for other in hits[from..].iter().take_while(|other| other.tokens().start == hit.tokens().start) {
                let alike = lexicon.reading(other);
                let fits = alike.role == reading.role && alike.guessed == reading.guessed
                    || matches!(alike.role, Role::Word | Role::Trigger);
                if fits && other.tokens() == hit.tokens() && !std::ptr::eq(other, hit) {
                    draft.classes.extend_from_slice(&alike.classes);
                }
            }
            (draft.parts[part::HIT], draft.parts[part::ANCHOR], draft.parts[part::CUE]) = (covered, anchor, anchor);
            state.drafts.push(draft);
        }
    }

    /// Runs the phases, and adds the drafts that survive to the analysis.
    pub fn find(&mut self) {
        self.draft_seeds();
        let count = self.state.drafts.len();
        for phase in [Phase::Veto, Phase::Cue] {
            for draft in 0..count {
                if self.state.drafts[draft].finding.is_none() {
                    self.run(phase, draft);
                }
            }
        }
        self.state.drafts.iter_mut().for_each(|draft| draft.alive &= draft.kind.is_some());
        for draft in 0..count {
            if !self.state.drafts[draft].carried {
                self.run(Phase::Scope, draft);
                self.run(Phase::Profile, draft);
                let parts = &mut self.state.drafts[draft].parts;
                parts[part::SCOPE] = parts[part::SCOPE] - parts[part::CUE];
            }
        }
        for draft in 0..count {
            if self.state.drafts[draft].finding.is_none() {
                [Phase::Event, Phase::Focus, Phase::Reference].into_iter().for_each(|phase| self.run(phase, draft));
            }
        }
        (0..count).for_each(|draft| self.publish(draft));
    }

    /// Applies the first rule of a phase that matches; of a profile, every block that does.
    pub fn run(&mut self, phase: Phase, draft: usize) {
        self.turn_to(draft);
        let mut from = 0;
        while self.state.drafts[draft].alive
            && let Some(rule) = self.next_match(phase, &mut from)
        {
            self.commit(rule);
            if phase != Phase::Profile {
                return self.state.drafts[draft].rules.push(rule.name);
            }
        }
    }

    #[inline]
    pub fn turn_to(&mut self, draft: usize) {
        self.state.changed(if replace(&mut self.current, draft) == draft { Basis::Findings } else { Basis::Cue });
    }

    /// The first rule from `from` on that matches the current draft. Moves `from` past it.
    pub fn next_match(&mut self, phase: Phase, from: &mut usize) -> Option<&'a Rule> {
        let rules = &self.program.phases[phase as usize];
        let mut shown = false;
        while *from < rules.rules.len() {
            let (draft, first) = (&self.state.drafts[self.current], *from - *from % 64);
            let mut untried = rules.about(*from, &draft.classes, draft.kind);
            while untried != 0 {
                let index = first + untried.trailing_zeros() as usize;
                let rule = &rules.rules[index];
                untried &= untried - 1;
                if !self.state.window.meets(&rule.needs) && self.trace.is_none() {
                    continue;
                }
                if !replace(&mut shown, true) {
                    self.show_draft();
                }
                if self.matches(phase, rule) {
                    *from = index + 1;
                    return Some(rule);
                }
            }
            *from = first + 64;
        }
        None
    }

    /// Puts the current draft and target where rules read them.
    pub(super) fn show_draft(&mut self) {
        let State { window, drafts, mentions, .. } = &mut *self.state;
        window.sets[PARTS as usize..][..part::MAX].copy_from_slice(&drafts[self.current].parts);
        window.sets[TARGET as usize] = self.target.map_or(WordSet::EMPTY, |target| mentions[target].words);
    }

    pub(super) fn matches(&mut self, phase: Phase, rule: &Rule) -> bool {
        let failed = self.execute(rule.entry);
        let drops = || failed.is_none() && rule.effects.rejects && phase != Phase::Target;
        let trace = self.trace.as_mut().filter(|trace| !trace.only_dropped || drops());
        if let Some(window) = trace.and_then(|trace| trace.windows.last_mut()) {
            let state = &*self.state;
            let run = &rule.statements[..failed.map_or(rule.statements.len(), |at| at + 1)];
            window.attempts.push(Attempt {
                phase,
                rule: rule.name,
                anchor: state.window.spans(state.drafts[self.current].parts[part::ANCHOR]),
                target: self.target.map(|target| state.mentions[target].index),
                values: run
                    .iter()
                    .map(|statement| (statement.place, state.window.spans(state.window.sets[statement.slot as usize])))
                    .collect(),
                matched: failed.is_none(),
                rejected: failed.is_none() && rule.effects.rejects,
            });
        }
        failed.is_none()
    }

    fn commit(&mut self, rule: &Rule) {
        let moves_cue = rule.effects.parts.iter().any(|&(part, _)| part <= part::CUE);
        self.state.changed(if moves_cue { Basis::Cue } else { Basis::Findings });
        let (drafts, sets) = (&mut self.state.drafts, &self.state.window.sets);
        for &absorbed in &rule.effects.absorbed {
            for (index, other) in drafts.iter_mut().enumerate() {
                other.alive &= index == self.current
                    || other.finding.is_some()
                    || !other.parts[part::ANCHOR].overlaps(sets[absorbed as usize]);
            }
        }
        let draft = &mut drafts[self.current];
        rule.effects.parts.iter().for_each(|&(part, slot)| draft.parts[part] = sets[slot as usize]);
        draft.kind = rule.effects.kind.or(draft.kind);
        draft.reach = rule.effects.reach.or(draft.reach);
        draft.alive = !rule.effects.rejects;
    }

    fn publish(&mut self, index: usize) {
        let State { drafts, window, .. } = &mut *self.state;
        let draft = &mut drafts[index];
        let Some(kind) = draft.kind.filter(|_| draft.alive && !draft.carried) else { return };
        let findings = &mut self.analysis.findings;
        match draft.finding {
            Some(finding) => {
                let scope = window.spans(draft.parts[part::SCOPE]);
                findings[finding].scope.append(scope.iter().cloned(), self.document.text);
            }
            None if draft.parts[part::CUE].is_empty() => draft.alive = false,
            None => {
                draft.finding = Some(findings.len());
                let finding = self.finding(index, self.program.kinds[kind]);
                self.analysis.findings.push(finding);
            }
        }
    }

    #[inline]
    pub fn finding(&self, draft: usize, kind: Kind) -> Finding {
        let draft = &self.state.drafts[draft];
        let spans = |part: usize| self.state.window.spans(draft.parts[part]);
        Finding {
            kind,
            cue: spans(part::CUE),
            scope: spans(part::SCOPE),
            event: spans(part::EVENT),
            focus: spans(part::FOCUS),
            reference: spans(part::REFERENCE),
            sentence: self.analysis.sentences.last().cloned().unwrap_or_default(),
            class: draft.classes.first().map_or(super::MODEL, |&class| self.program.lexicon.class_names[class]),
            rules: draft.rules.to_vec(),
            confidence: None,
        }
    }
}

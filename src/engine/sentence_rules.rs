//! Runs the rules that are about a whole sentence, and not about one cue: seeds, boundaries and probes.

use super::WordSet;
use super::machine::{Draft, Machine};
use crate::dsl::ast::Phase;
use crate::dsl::ir::{Basis, part};
use crate::dsl::probe::EXPRESSION;
use crate::dsl::program::Rule;

impl<'a, const N: usize> Machine<'a, N> {
    pub(super) fn rules(&self, phase: Phase) -> &'a [Rule] {
        &self.program.phases[phase as usize].rules
    }

    /// Does something with a draft that has no cue as the current one.
    pub(super) fn without_cue<T>(&mut self, then: impl FnOnce(&mut Self) -> T) -> T {
        self.state.drafts.push(Draft::default());
        self.current = self.state.drafts.len() - 1;
        self.state.changed(Basis::Cue);
        self.show_draft();
        let result = then(self);
        self.state.drafts.pop();
        self.state.changed(Basis::Cue);
        result
    }

    /// Adds a draft for each unbroken stretch that a rule's own pattern takes for its cue, unless it holds another cue.
    pub(super) fn draft_seeds(&mut self) {
        let count = self.state.drafts.len();
        for seed in self.rules(Phase::Seed) {
            let found =
                self.state.window.meets(&seed.needs) && self.without_cue(|this| this.execute(seed.entry).is_none());
            let Some(words) = seed.statements.last().filter(|_| found) else { continue };
            let drafts = &mut self.state.drafts;
            for words in self.state.window.sets[words.slot as usize].runs().map(WordSet::range) {
                let mut others = drafts.iter_mut().filter(|other| other.parts[part::ANCHOR].overlaps(words));
                match others.next() {
                    Some(other) if other.kind.is_none() => other.classes.extend_from_slice(&seed.classes),
                    Some(_) => {}
                    None => {
                        let mut draft =
                            Draft { classes: seed.classes.as_slice().into(), alive: true, ..Draft::default() };
                        draft.parts[..=part::CUE].fill(words);
                        drafts.push(draft);
                    }
                }
            }
        }
        if self.state.drafts.len() > count {
            self.state.drafts.sort_by_key(|draft| (draft.finding.is_none(), draft.parts[part::HIT].start()));
        }
    }

    /// Records what each boundary rule marks, and the answers of the probes that the trace asks for.
    pub(super) fn trace_sentence_rules(&mut self) {
        let Some(asked) = self.trace.as_ref().map(|trace| trace.probe) else { return };
        for rule in self.rules(Phase::Boundary) {
            self.without_cue(|this| this.matches(Phase::Boundary, rule));
        }
        for rule in self.rules(Phase::Probe).iter().filter(|rule| Some(rule.name) == asked) {
            let standing = |draft: &usize| self.state.drafts[*draft].alive && rule.reads_finding;
            let drafts: Vec<_> = (0..self.state.drafts.len()).filter(standing).collect();
            let by_target = rule.name == EXPRESSION && rule.basis > Basis::Window;
            let mentions = if by_target { self.state.mentions.len() } else { 0 };
            let targets = || (0..mentions).map(Some).chain((mentions == 0).then_some(None));
            for target in targets().filter(|_| drafts.is_empty()) {
                self.target = target;
                self.without_cue(|this| this.matches(Phase::Probe, rule));
            }
            for (draft, target) in drafts.iter().flat_map(|&draft| targets().map(move |target| (draft, target))) {
                self.target = target;
                self.turn_to(draft);
                self.show_draft();
                self.matches(Phase::Probe, rule);
            }
            self.target = None;
        }
    }
}

//! Runs the rules that are about a whole sentence, and not about one cue: seeds, boundaries and probes.

use std::ops::Range;

use smallvec::SmallVec;

use super::WordSet;
use super::phases::{Draft, Machine};
use crate::dsl::ast::Phase;
use crate::dsl::ir::{Basis, part};
use crate::dsl::probe::SEARCH;
use crate::dsl::program::Rule;
use crate::error::Error;

/// The most matches of a search in one window.
const MAX_MATCHES: usize = 10_000;

/// One match of a search: each name that has words, with their bytes.
pub(crate) type Captures = SmallVec<[(&'static str, Range<usize>); 4]>;

impl<'a, const N: usize> Machine<'a, N> {
    fn rules(&self, phase: Phase) -> &'a [Rule] {
        &self.program.phases[phase as usize].rules
    }

    /// Does something with a draft that has no cue as the current one.
    fn without_cue<T>(&mut self, then: impl FnOnce(&mut Self) -> T) -> T {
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
            if drafts.is_empty() {
                self.without_cue(|this| this.matches(Phase::Probe, rule));
            }
            for draft in drafts {
                self.turn_to(draft);
                self.show_draft();
                self.matches(Phase::Probe, rule);
            }
        }
    }

    /// Adds the matches of the pack's search, in the order of their words.
    pub(super) fn search(&mut self, find_cues: impl FnOnce(&mut Self), found: &mut Vec<Captures>) -> Result<(), Error> {
        let rules = self.rules(Phase::Probe).iter().filter(|rule| rule.name == SEARCH);
        let rules: SmallVec<[_; 2]> = rules.filter(|rule| self.state.window.meets(&rule.needs)).collect();
        if rules.iter().any(|rule| rule.basis > Basis::Window) {
            find_cues(self);
        }
        let mut own = Vec::new();
        for rule in rules {
            let pins = [self.state.window.all; part::MAX];
            self.without_cue(|this| this.enumerate(rule, pins, &mut own));
        }
        if own.len() > MAX_MATCHES {
            return Err(Error::Limit(format!("a sentence has more than {MAX_MATCHES} matches, the limit")));
        }
        let key =
            |captures: &Captures| Vec::from_iter(captures.iter().map(|(name, span)| (span.start, span.end, *name)));
        own.sort_by_cached_key(key);
        own.dedup();
        found.append(&mut own);
        Ok(())
    }

    /// Each run leaves every named word just the candidates that it has in some match, so no choice leads nowhere.
    fn enumerate(&mut self, rule: &Rule, mut pins: [WordSet<N>; part::MAX], found: &mut Vec<Captures>) {
        for &(part, _) in &rule.effects.parts {
            self.state.drafts[self.current].parts[part] = pins[part];
        }
        self.show_draft();
        if found.len() > MAX_MATCHES || self.execute(rule.entry).is_some() {
            return;
        }
        let window = &self.state.window;
        rule.effects.parts.iter().for_each(|&(part, slot)| pins[part] = window.sets[slot]);
        if let Some(&(open, _)) = rule.effects.parts.iter().find(|&&(part, _)| pins[part].len() > 1) {
            for word in pins[open].iter() {
                pins[open] = WordSet::single(word);
                self.enumerate(rule, pins, found);
            }
            return;
        }
        let capture = |statement: &crate::dsl::program::Statement| {
            let words = window.sets[statement.slot as usize];
            let words = (words | self.state.view.known_nodes(words)).extent()?;
            Some((statement.capture?, window.units[words.start].span.start..window.units[words.end - 1].span.end))
        };
        found.push(rule.statements.iter().filter_map(capture).collect());
    }
}

//! The detail phase: what a window says of each of its targets, once their status is settled.

use smallvec::SmallVec;

use super::WordSet;
use super::machine::{Draft, Machine};
use super::window::Window;
use crate::details::Detail;
use crate::dsl::ast::{Phase, Saying};
use crate::dsl::ir::{Basis, part};
use crate::dsl::program::Rule;
use crate::lexicon::{ClassId, Lexicon};

impl<const N: usize> Machine<'_, N> {
    /// For each detail of each target, the first rule that matches decides. `header` is the class of their section.
    pub(super) fn detail_targets(&mut self, header: Option<ClassId>) {
        for mention in 0..self.state.mentions.len() {
            self.target = Some(mention);
            let index = self.state.mentions[mention].index;
            for rule in self.rules(Phase::Detail) {
                let Some(saying) = rule.effects.saying else { continue };
                let can_match = self.state.window.meets(&rule.needs) || self.trace.is_some();
                if can_match && !self.analysis.targets[index].details.has(saying.detail()) {
                    self.try_on_subjects(rule, saying, mention, header);
                }
            }
        }
        self.target = None;
    }

    /// Tries a rule on the findings that gave the target one of its kinds, and then on the words of its classes.
    fn try_on_subjects(&mut self, rule: &Rule, saying: Saying, mention: usize, header: Option<ClassId>) {
        let (index, target) = (self.state.mentions[mention].index, self.state.mentions[mention].words);
        for at in 0..self.analysis.targets[index].evidence.len() {
            let evidence = self.analysis.targets[index].evidence[at];
            let kind = self.program.kinds.iter().position(|&kind| kind == evidence.kind);
            if kind.is_some_and(|kind| rule.kinds >> kind & 1 == 1) {
                let source = self.state.drafts.iter().find(|draft| draft.finding == Some(evidence.finding));
                if self.says(rule, saying, Draft { kind, alive: false, ..source.cloned().unwrap_or_default() }, index) {
                    return;
                }
            }
        }
        for &class in &rule.classes {
            // A class of headers stands for its section, and has no words there.
            let cues = match self.program.lexicon.meaning(class).section {
                Some(_) => [(header == Some(class)).then_some(WordSet::EMPTY), None],
                None => self.state.window.entries_beside(target, class, &self.program.lexicon),
            };
            for cue in cues.into_iter().flatten() {
                let mut draft = Draft::default();
                draft.parts[..=part::CUE].fill(cue);
                if self.says(rule, saying, draft, index) {
                    return;
                }
            }
        }
    }

    /// Runs a rule about `subject`, and gives the target what it says.
    fn says(&mut self, rule: &Rule, saying: Saying, subject: Draft<N>, index: usize) -> bool {
        self.state.drafts.push(subject);
        self.current = self.state.drafts.len() - 1;
        self.state.changed(Basis::Cue);
        self.show_draft();
        let matched = self.matches(Phase::Detail, rule);
        let subject = self.state.drafts.pop().unwrap_or_default();
        if !matched {
            return false;
        }
        let (window, lexicon) = (&self.state.window, &self.program.lexicon);
        let details = &mut self.analysis.targets[index].details;
        match (saying, rule.statements.last()) {
            (Saying::Certainty(grade), _) => details.certainty = Some(grade),
            (Saying::Allergy, _) => details.allergy = true,
            (Saying::Reported, _) => details.reported = true,
            (Saying::Relatives, _) if !subject.relatives.is_empty() => details.relatives = subject.relatives,
            (Saying::Relatives, words) => {
                let words = words.map_or(WordSet::EMPTY, |words| window.sets[words.slot as usize]);
                details.relatives = window.relatives_in(words, lexicon);
                // Words that name nobody, such as "she", stand for someone who was named before.
                let stands_for = subject.last_named.filter(|_| details.relatives.is_empty() && !words.is_empty());
                details.relatives.extend(stands_for);
            }
        }
        details.has(saying.detail())
    }
}

impl<const N: usize> Window<N> {
    /// Those whom `words` name, each once.
    pub(super) fn relatives_in(&self, words: WordSet<N>, lexicon: &Lexicon) -> Vec<&'static str> {
        let relative = |classes: &[ClassId]| classes.iter().rev().find_map(|&class| lexicon.meaning(class).relative);
        let mut entries: SmallVec<[_; 4]> = self.entries_in(words, lexicon, relative).collect();
        // "Mother-in-law" holds "mother".
        entries.sort_by_key(|(entry, _)| (entry.start(), std::cmp::Reverse(entry.end())));
        entries.dedup_by(|later, earlier| later.0.overlaps(earlier.0));
        let names: indexmap::IndexSet<_> = entries.into_iter().map(|(_, name)| name).collect();
        names.into_iter().collect()
    }
}

impl Saying {
    fn detail(self) -> Detail {
        match self {
            Self::Certainty(_) => Detail::Certainty,
            Self::Allergy => Detail::Allergy,
            Self::Reported => Detail::Reported,
            Self::Relatives => Detail::Relatives,
        }
    }
}

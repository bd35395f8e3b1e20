//! The target phase: which of a window's findings apply to each of its targets.

use smallvec::SmallVec;

use super::WordSet;
use super::machine::{Machine, Mention};
use crate::analysis::Evidence;
use crate::dsl::ast::Phase;
use crate::dsl::ir::part;

/// What evidence names as its rule when no target rule matched, and the target is in the scope.
const IN_SCOPE: &str = "scope";

impl<const N: usize> Machine<'_, N> {
    pub(super) fn assert_targets(&mut self) {
        for mention in 0..self.state.mentions.len() {
            self.target = Some(mention);
            self.assert(mention);
        }
        self.target = None;
    }

    /// Whether a target has one of these labels, which are in lower case.
    pub(super) fn has_label(&self, target: &Mention<N>, labels: &[String]) -> bool {
        self.analysis.targets[target.index].label.as_ref().is_some_and(|label| labels.contains(&label.to_lowercase()))
    }

    /// Whether fewer than `count` of the targets in `words` are nearer to the cue than the current one.
    pub(super) fn is_among_nearest(&self, count: usize, words: WordSet<N>) -> bool {
        let (mentions, cue) = (&self.state.mentions, self.state.drafts[self.current].parts[part::CUE]);
        let place = |target: &Mention<N>| (target.words.distance(cue), target.words.first());
        self.target.is_some_and(|target| {
            let rivals = mentions.iter().filter(|other| other.words.overlaps(words) && !other.words.overlaps(cue));
            rivals.filter(|other| place(other) < place(&mentions[target])).take(count).count() < count
        })
    }

    fn assert(&mut self, mention: usize) {
        let Mention { index, words } = self.state.mentions[mention];
        let mut applying: SmallVec<[_; 4]> = SmallVec::new();
        let mut cancelled = 0;
        for current in 0..self.state.drafts.len() {
            let draft = &self.state.drafts[current];
            let (Some(kind), Some(finding), true) = (draft.kind, draft.finding, draft.alive) else { continue };
            let [scope, cue, hit, reference] =
                [part::SCOPE, part::CUE, part::HIT, part::REFERENCE].map(|part| draft.parts[part]);
            if !words.overlaps(scope | cue | hit | reference) {
                continue;
            }
            self.turn_to(current);
            match self.next_match(Phase::Target, &mut 0) {
                Some(rule) => {
                    cancelled |= rule.effects.cancelled;
                    if !rule.effects.rejects {
                        applying.push((rule.effects.kind.unwrap_or(kind), words.distance(cue), finding, rule.name));
                    }
                }
                None if words.overlaps(scope) => applying.push((kind, words.distance(cue), finding, IN_SCOPE)),
                None => {}
            }
        }
        applying.retain(|(kind, ..)| cancelled >> *kind & 1 == 0);
        applying.sort_unstable();
        applying.dedup_by_key(|(kind, ..)| *kind);
        let evidence = applying.into_iter().map(|(kind, _, finding, rule)| Evidence {
            kind: self.program.kinds[kind],
            finding,
            rule,
        });
        self.analysis.targets[index].evidence = evidence.collect();
    }
}

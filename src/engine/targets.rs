//! The target phase: which of a window's findings apply to each of its targets.

use smallvec::SmallVec;

use super::WordSet;
use super::phases::Machine;
use crate::analysis::Evidence;
use crate::dsl::ast::Phase;
use crate::dsl::ir::part;

/// What evidence names as its rule when no target rule matched, and the target is in the scope.
const IN_SCOPE: &str = "scope";

/// A target in the current window.
pub(super) struct Mention<const N: usize> {
    /// Its index in the analysis.
    pub index: usize,
    pub words: WordSet<N>,
}

impl<const N: usize> Machine<'_, N> {
    pub(super) fn assert_targets(&mut self) {
        for mention in 0..self.state.mentions.len() {
            self.target = Some(mention);
            self.assert(mention);
        }
        self.target = None;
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

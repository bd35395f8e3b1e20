//! Works out which boundaries ended a scope, and which asides it passed over.
//!
//! A rule gives a set of words and no reasons. So a scope's end is put down to the cut that lies between its last word and
//! the next one that is no punctuation, joint or aside. Of several cuts there, those of the largest level count.

use std::ops::Range;

use super::{Explanation, attempts};
use crate::dsl::ast::{Level, Mark, Phase};
use crate::engine::trace::WindowTrace;
use crate::workbench::all_rules;
use crate::{Finding, Spans};

/// What one boundary rule marks in a window: the words before which it cuts, or its asides.
struct Marked<'a> {
    rule: &'static str,
    mark: Mark,
    words: &'a Spans,
}

/// A finding among the boundaries of its sentence.
pub(super) struct Structure<'a> {
    explanation: &'a Explanation,
    finding: &'a Finding,
    /// From the first word of the cue or the scope to the last.
    hull: Range<usize>,
}

impl<'a> Structure<'a> {
    pub fn of(explanation: &'a Explanation, finding: &'a Finding) -> Self {
        let spans = finding.cue.iter().chain(finding.scope.iter()).cloned();
        let hull = spans.reduce(|hull, span| hull.start.min(span.start)..hull.end.max(span.end)).unwrap_or_default();
        Self { explanation, finding, hull }
    }

    /// The ends of the scope that are not the cue's, and the asides that it passes over.
    pub fn bounds(&self) -> Vec<String> {
        let Finding { scope, cue, .. } = self.finding;
        let starts = scope.first().is_some_and(|first| first.start == self.hull.start);
        let ends = scope.last().map_or(!cue.is_empty(), |last| last.end == self.hull.end);
        let edges =
            [(starts, false), (ends, true)].into_iter().filter_map(|(own, forward)| self.edge(forward).filter(|_| own));
        edges.chain(self.passed_over(&self.hull)).collect()
    }

    /// What keeps the scope from a target of the same sentence.
    pub fn short_of(&self, target: &Range<usize>) -> Vec<String> {
        let asides = self.passed_over(target);
        let beyond = [self.hull.end <= target.start, target.end <= self.hull.start];
        if !asides.is_empty() {
            return asides;
        }
        let edge = beyond.contains(&true).then(|| self.edge(beyond[0])).flatten();
        vec![edge.unwrap_or_else(|| "its rules leave the target out".to_owned())]
    }

    fn marked(&self, window: &'a WindowTrace) -> Vec<Marked<'a>> {
        let marked = attempts(window, Phase::Boundary).filter(|tried| tried.matched).filter_map(|tried| {
            let mut versions = all_rules(&self.explanation.by.pack).filter(|rule| rule.name.text == tried.rule);
            Some(Marked {
                rule: tried.rule,
                mark: versions.find_map(|rule| rule.mark())?,
                words: &tried.values.last()?.1,
            })
        });
        marked.collect()
    }

    /// Each aside of a window, with its rule.
    fn asides(&self, window: &'a WindowTrace) -> Vec<(&'a Range<usize>, &'static str)> {
        let rules = self.marked(window).into_iter().filter(|own| own.mark == Mark::Aside);
        rules.flat_map(|own| own.words.iter().map(move |aside| (aside, own.rule))).collect()
    }

    /// Whether the cue or the scope has words in an aside.
    fn enters(&self, aside: &Range<usize>) -> bool {
        self.finding.cue.overlaps(aside) || self.finding.scope.overlaps(aside)
    }

    /// Whether no word lies between an aside and the scope or the cue.
    fn touches(&self, aside: &Range<usize>) -> bool {
        let between = self.hull.end.min(aside.end)..self.hull.start.max(aside.start);
        self.explanation.text.get(between).is_none_or(|between| !between.contains(char::is_alphanumeric))
    }

    /// The asides among some words that the scope comes to, and leaves out.
    fn passed_over(&self, words: &Range<usize>) -> Vec<String> {
        let asides = self.explanation.window_at(words.start).map(|window| self.asides(window)).unwrap_or_default();
        let passed =
            asides.into_iter().filter(|(aside, _)| overlap(aside, words) && self.touches(aside) && !self.enters(aside));
        let line = |(aside, rule)| {
            format!(
                "the scope passes over {}, an aside by {}",
                self.explanation.words(aside),
                self.explanation.cite(rule)
            )
        };
        passed.map(line).collect()
    }

    /// Why the scope goes no further one way, unless its sentence has no more words there.
    fn edge(&self, forward: bool) -> Option<String> {
        let Self { explanation, hull, .. } = self;
        let window = explanation.window_at(if forward { hull.end.checked_sub(1)? } else { hull.start })?;
        let (marked, asides, joints) = (self.marked(window), self.asides(window), explanation.joints(window));
        let is_word = |unit: &Range<usize>| explanation.text[unit.clone()].contains(char::is_alphanumeric);
        let is_aside =
            |unit: &Range<usize>| asides.iter().any(|(aside, _)| overlap(aside, unit) && !self.enters(aside));
        let counts = |unit: &Range<usize>| is_word(unit) && !joints.overlaps(unit) && !is_aside(unit);

        // The units from the far end of the scope outwards.
        let mut units: Vec<_> = window.units.iter().filter(|unit| !unit.is_empty()).collect();
        if !forward {
            units.reverse();
        }
        let is_own = |unit: &&Range<usize>| overlap(unit, hull);
        let last = units.iter().rposition(|unit| is_own(unit) && counts(unit)).or(units.iter().rposition(is_own))?;
        let next = last + units[last..].iter().position(|unit| !is_own(unit) && counts(unit))?;
        let side = if forward { "ends before" } else { "starts after" };
        let stop = explanation.words(units[last + 1..].iter().find(|unit| !is_own(unit))?);

        let left = |(aside, _): &&(&Range<usize>, &str)| overlap(aside, units[last]) && !overlap(aside, units[next]);
        if let Some((aside, rule)) = asides.iter().find(left).filter(|(aside, _)| self.finding.cue.overlaps(aside)) {
            let (aside, rule) = (explanation.words(aside), explanation.cite(rule));
            return Some(format!("the scope stays in {aside}, an aside by {rule}"));
        }
        // A cut stands before its word.
        let gap = if forward { &units[last + 1..=next] } else { &units[last..next] };
        let is_lifted = |level: Level, unit: &Range<usize>| {
            marked.iter().any(|own| own.mark == Mark::Continues(level) && own.words.overlaps(unit))
        };
        let cut = |own: &Marked| {
            let (Mark::Starts(level) | Mark::Ends(level)) = own.mark else { return None };
            let at = gap.iter().find(|unit| own.words.overlaps(unit) && !is_lifted(level, unit) && !is_aside(unit))?;
            Some((level, own.rule, *at))
        };
        let cuts: Vec<_> = marked.iter().filter_map(cut).collect();
        let Some(largest) = cuts.iter().map(|(level, ..)| *level).max() else {
            return Some(format!("the scope {side} {stop}, where its rules stop it"));
        };
        let causes = cuts.iter().filter(|(level, ..)| *level == largest).map(|(level, rule, at)| {
            format!("{} starts a {} at {}", explanation.cite(rule), level.name(), explanation.words(at))
        });
        Some(format!("the scope {side} {stop}: {}", causes.collect::<Vec<_>>().join(", and ")))
    }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

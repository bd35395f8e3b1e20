//! Names the rule behind one side's answer. What a rule took away leaves no mark in an analysis, so
//! its sentence is analysed again with a trace.

use std::ops::Range;

use crate::dsl::ast::Phase;
use crate::engine::trace::Trace;
use crate::formats::paired::Side;
use crate::lexicon::Role;
use crate::text::window;
use crate::{Assertion, Finding, Target};

/// The rule of this phase that worked on a finding.
pub(super) fn rule_of(side: &Side<'_>, finding: &Finding, phase: Phase) -> Option<String> {
    let rules = &side.detector.program.phases[phase as usize].rules;
    finding.rules.iter().find(|&&name| rules.iter().any(|rule| rule.name == name)).map(|&name| name.to_owned())
}

/// What made a finding's words a cue: a rule, or else their class.
pub(super) fn maker(side: &Side<'_>, finding: &Finding) -> String {
    rule_of(side, finding, Phase::Cue).unwrap_or_else(|| format!("@{}", finding.class))
}

/// The rule, the pseudo-cue or the other cue that kept these bytes from being a cue.
pub(super) fn remover(side: &Side<'_>, cue: &Range<usize>) -> Option<String> {
    let (trace, cue) = trace(side, cue, None)?;
    let mut attempts = trace.windows.iter().flat_map(|window| &window.attempts);
    if let Some(tried) = attempts.find(|tried| tried.rejected && tried.anchor.overlaps(&cue)) {
        return Some(tried.rule.to_owned());
    }
    let hits = trace.windows.iter().flat_map(|window| &window.hits);
    let hits = hits.filter(|hit| hit.span.start < cue.end && cue.start < hit.span.end);
    let has_lost = hits.clone().any(|hit| !hit.kept);
    let mut winners = hits.filter(|hit| has_lost && hit.kept && matches!(hit.role, Role::Pseudo | Role::Cue(_)));
    Some(format!("@{}", winners.next()?.classes.first()?))
}

/// The target rule that kept a finding from a target, or else one that spoke of it, and may have cancelled its kind.
pub(super) fn withholder(side: &Side<'_>, target: &Assertion, finding: &Finding) -> Option<String> {
    let (trace, span) = trace(side, &target.span, Some(target))?;
    let shift = target.span.start - span.start;
    let is_own = |anchor: &Range<usize>| finding.cue.overlaps(&(anchor.start + shift..anchor.end + shift));
    let attempts = trace.windows.iter().flat_map(|window| &window.attempts);
    let matched = attempts.filter(|tried| tried.matched && tried.target == Some(0));
    matched.min_by_key(|tried| !tried.anchor.iter().any(is_own)).map(|tried| tried.rule.to_owned())
}

/// The trace of the sentence around some bytes, and their place in that sentence.
fn trace(side: &Side<'_>, bytes: &Range<usize>, target: Option<&Assertion>) -> Option<(Trace, Range<usize>)> {
    let sentences = &side.analysis.sentences;
    let sentence = sentences.get(sentences.partition_point(|sentence| sentence.end <= bytes.start))?;
    let sentence = window(side.text, sentence, Some(bytes));
    let inside = bytes.start.checked_sub(sentence.start)?..bytes.end.min(sentence.end) - sentence.start;
    let target = target.map(|target| Target { span: inside.clone(), label: target.label.clone() });
    let mut trace = Trace::default();
    side.detector.analyze_traced(&side.text[sentence], target, &mut trace).ok()?;
    Some((trace, inside))
}

/// One name for what two sides used.
pub(super) fn both([before, after]: [Option<String>; 2]) -> Option<String> {
    match (before, after) {
        (Some(before), Some(after)) if before != after => Some(format!("{before} -> {after}")),
        (before, after) => after.or(before),
    }
}

//! The brief answer: each target's status or else each finding, with its cue, its rule and the ends of its scope.

use std::fmt::{self, Write};
use std::ops::Range;

use super::edges::Structure;
use super::{Explanation, attempts, confidence};
use crate::dsl::ast::Phase;
use crate::engine::MODEL;
use crate::engine::trace::{Attempt, HitTrace, WindowTrace};
use crate::lexicon::Role;
use crate::workbench::judge::status;
use crate::{Assertion, Finding, Kind};

/// The most lines of a brief answer, unless there are more targets.
const LINES: usize = 29;
/// The most cues that are named as falling short of one target.
const NEAR: usize = 3;

/// A target or a finding, and then its reasons, the weightiest first.
pub(super) struct Answer {
    heading: String,
    reasons: Vec<String>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading)?;
        self.reasons.iter().try_for_each(|reason| writeln!(f, "  {reason}"))
    }
}

/// The bytes between two stretches.
fn distance(one: &Range<usize>, other: &Range<usize>) -> usize {
    one.start.max(other.start).saturating_sub(one.end.min(other.end))
}

fn denies_or_doubts(kind: Kind) -> bool {
    [Kind::NEGATION, Kind::SPECULATION].contains(&kind)
}

impl Explanation {
    /// Gives as many answers in full as there is room for, and the others a line each.
    pub(super) fn brief(&self, out: &mut impl Write) -> fmt::Result {
        let targets = &self.analysis.targets;
        let mut answers: Vec<_> = (0..targets.len()).map(|number| self.target(number)).collect();
        if targets.is_empty() {
            answers.extend(self.trace.windows.iter().flat_map(|window| self.cues(window)));
        }
        if answers.is_empty() {
            return writeln!(out, "findings: none, as no cue is found; --steps shows the lexicon's hits");
        }
        if answers.iter().map(|answer| 1 + answer.reasons.len()).sum::<usize>() <= LINES {
            return answers.iter().try_for_each(|answer| write!(out, "{answer}"));
        }
        let shown = if targets.is_empty() { answers.len().min(LINES - 1) } else { answers.len() };
        let mut room = (LINES - 1).saturating_sub(shown);
        for answer in &answers[..shown] {
            match room.checked_sub(answer.reasons.len()) {
                Some(left) => write!(out, "{answer}").map(|()| room = left)?,
                None => {
                    let reasons: Vec<_> = answer.reasons.iter().map(|reason| reason.trim_start()).collect();
                    writeln!(out, "{}; {}", answer.heading, reasons.join("; "))?;
                }
            }
        }
        match answers.len() - shown {
            0 => Ok(()),
            more => writeln!(out, "and {more} more; --target asks about some words, and --steps shows all"),
        }
    }

    /// A window's findings, the cues that came to nothing, and what a model changed.
    fn cues(&self, window: &WindowTrace) -> Vec<Answer> {
        let finding = |finding: &Finding| {
            let heading = self.scope_of(finding) + &confidence(finding.confidence) + &self.sentence(&finding.sentence);
            Answer { heading, reasons: self.making_of(finding, None) }
        };
        let others = self.lost_cues(window).into_iter().map(|(_, line)| line).chain(revisions(window));
        let others = others.map(|heading| Answer { heading, reasons: Vec::new() });
        self.findings_in(window).iter().map(finding).chain(others).collect()
    }

    pub(super) fn target(&self, number: usize) -> Answer {
        let target = &self.analysis.targets[number];
        let status = status(target.evidence.iter().map(|evidence| evidence.kind)) + &confidence(target.confidence);
        let heading = format!("target {}: {status}{}", self.words(&target.span), self.sentence(&target.span));
        let mut reasons = Vec::new();
        for evidence in &target.evidence {
            let finding = &self.analysis.findings[evidence.finding];
            reasons.push(self.scope_of(finding));
            let field = evidence.kind.field();
            let applied = match evidence.rule {
                "scope" => None,
                _ if self.is_foreign(finding) => None,
                MODEL => Some(format!("the model judges the target {field}")),
                rule => Some(format!("{} makes the target {field}", self.cite(rule))),
            };
            reasons.extend(applied.into_iter().chain(self.making_of(finding, None)).map(|line| format!("  {line}")));
        }
        if let Some(window) = self.window_at(target.span.start) {
            let decided = |tried: &Attempt| !tried.rejected && target.evidence.iter().any(|own| own.rule == tried.rule);
            let ruled = attempts(window, Phase::Target).filter(|tried| tried.target == Some(number) && tried.matched);
            let ruled: Vec<_> = ruled.filter(|tried| !decided(tried)).collect();
            reasons.extend(ruled.iter().filter(|tried| tried.rejected).map(|tried| {
                format!("{} reaches it, but {} keeps it away", self.cue_at(window, tried), self.cite(tried.rule))
            }));
            if !target.evidence.iter().any(|evidence| denies_or_doubts(evidence.kind)) {
                reasons.extend(self.near_misses(window, target, &ruled));
            }
            reasons.extend(revisions(window));
        }
        if reasons.is_empty() {
            reasons.push("no cue is found in its sentence".to_owned());
        }
        let said: Vec<_> = target.details.said().collect();
        if !said.is_empty() {
            let tried = self.window_at(target.span.start).into_iter().flat_map(|own| attempts(own, Phase::Detail));
            let rules = tried.filter(|tried| tried.target == Some(number) && tried.matched);
            reasons.push(format!("details: {}", said.join(" ")));
            reasons.extend(rules.map(|tried| format!("  {} matches", self.cite(tried.rule))));
        }
        Answer { heading, reasons }
    }

    /// Why the nearest cues of its sentence did not reach a target, other than those that target rules `ruled` on.
    fn near_misses(&self, window: &WindowTrace, target: &Assertion, ruled: &[&Attempt]) -> Vec<String> {
        let mut misses: Vec<_> = self.lost_cues(window).into_iter().map(|(at, why)| ((false, at), vec![why])).collect();
        for finding in self.findings_in(window) {
            let is_evidence = target.evidence.iter().any(|own| self.analysis.findings[own.finding] == *finding);
            let is_ruled = ruled.iter().any(|tried| tried.rejected && is_cue_of(tried, finding));
            if let (Some(cue), false) = (finding.cue.first(), is_evidence || is_ruled) {
                let mut why = self.making_of(finding, Some(&target.span));
                if finding.scope.overlaps(&target.span) {
                    let by =
                        ruled.first().map_or("another rule or the model".to_owned(), |tried| self.cite(tried.rule));
                    why = vec![format!("{by} overrules it")];
                }
                let lines = [self.scope_of(finding)].into_iter().chain(why.iter().map(|line| format!("  {line}")));
                misses.push(((!denies_or_doubts(finding.kind), cue.clone()), lines.collect()));
            }
        }
        misses.sort_by_key(|((is_context, cue), _)| (*is_context, distance(cue, &target.span)));
        misses.into_iter().take(NEAR).flat_map(|(_, lines)| lines).collect()
    }

    /// The words that would be cues, had a rule not dropped them or a longer entry not taken them.
    fn lost_cues(&self, window: &WindowTrace) -> Vec<(Range<usize>, String)> {
        let dropped = window.attempts.iter().filter(|tried| tried.rejected && tried.phase < Phase::Target);
        let dropped = dropped.filter_map(|tried| {
            let why = format!("{} is no cue: {} drops it", self.some(&tried.anchor), self.cite(tried.rule));
            Some((tried.anchor.first()?.clone(), why))
        });
        let masked = |hit: &HitTrace| {
            let masks = |other: &&HitTrace| other.span.start < hit.span.end && hit.span.start < other.span.end;
            let mask = window.hits.iter().filter(|other| other.kept && other.role == Role::Pseudo).find(masks)?;
            let (words, class) = (self.words(&hit.span), mask.classes.first()?);
            Some((
                hit.span.clone(),
                format!("{words} is no cue: {} is a pseudo-cue (@{class})", self.words(&mask.span)),
            ))
        };
        let lost = window.hits.iter().filter(|hit| !hit.kept && matches!(hit.role, Role::Cue(_)));
        let mut all: Vec<_> = dropped.chain(lost.filter_map(masked)).collect();
        all.sort_by_key(|(span, _)| span.start);
        all.dedup();
        all
    }

    /// The findings whose cue starts in a window.
    fn findings_in(&self, window: &WindowTrace) -> &[Finding] {
        let findings = &self.analysis.findings;
        let before = |byte| findings.partition_point(|own| own.cue.first().is_none_or(|cue| cue.start < byte));
        let bytes = window.units.first().zip(window.units.last());
        bytes.map_or(&[], |(first, last)| &findings[before(first.start)..before(last.end)])
    }

    /// The cue that a rule was tried on, with its kind if that is known.
    fn cue_at(&self, window: &WindowTrace, tried: &Attempt) -> String {
        let finding = self.findings_in(window).iter().find(|finding| is_cue_of(tried, finding));
        finding.map_or(self.anchor(&tried.anchor), |own| format!("{} cue {}", own.kind, self.some(&own.cue)))
    }

    /// Whether it lies in a passage that another language's pack has read, and so has left no trace.
    fn is_foreign(&self, finding: &Finding) -> bool {
        let is_traced = |window: &WindowTrace| {
            window.hits.iter().any(|hit| finding.cue.overlaps(&hit.span))
                || window.attempts.iter().any(|tried| is_cue_of(tried, finding))
        };
        self.by.detector.model.is_none()
            && !finding.cue.iter().filter_map(|cue| self.window_at(cue.start)).any(is_traced)
    }

    fn rule_of(&self, finding: &Finding, phase: Phase) -> Option<String> {
        let name = finding.rules.iter().find(|name| self.written(name).is_some_and(|rule| rule.phase == phase))?;
        Some(self.cite(name))
    }

    /// A finding's cue and scope, and the rule that gave that.
    fn scope_of(&self, finding: &Finding) -> String {
        let scope = if finding.scope.is_empty() { "no words".to_owned() } else { self.some(&finding.scope) };
        let makers = self.rule_of(finding, Phase::Scope).into_iter();
        let makers: Vec<_> = makers.chain(finding.rules.contains(&MODEL).then(|| "the model".to_owned())).collect();
        let by = match makers.is_empty() {
            _ if self.is_foreign(finding) => "another language's pack, which --lang can name".to_owned(),
            true => "no scope rule".to_owned(),
            false => makers.join(" and "),
        };
        // A cue that a pattern found has no class of the lexicon.
        let class = if finding.class.starts_with('(') { String::new() } else { format!(" (@{})", finding.class) };
        format!("{} cue {}{class} covers {scope}, by {by}", finding.kind, self.some(&finding.cue))
    }

    /// The rule that made a cue and what bounds its scope; or else only what keeps that from a `missed` target.
    fn making_of(&self, finding: &Finding, missed: Option<&Range<usize>>) -> Vec<String> {
        let structure = Structure::of(self, finding);
        match missed {
            _ if self.is_foreign(finding) => Vec::new(),
            Some(target) => structure.short_of(target),
            None => {
                let made = self.rule_of(finding, Phase::Cue).map(|rule| format!("{rule} makes the cue"));
                made.into_iter().chain(structure.bounds()).collect()
            }
        }
    }

    /// Which sentence some words are in, if there are several.
    fn sentence(&self, words: &Range<usize>) -> String {
        let sentences = &self.analysis.sentences;
        let number = sentences.partition_point(|sentence| sentence.start <= words.start).max(1);
        if sentences.len() > 1 { format!("  (sentence {number})") } else { String::new() }
    }
}

fn is_cue_of(tried: &Attempt, finding: &Finding) -> bool {
    tried.anchor.iter().any(|anchor| finding.cue.overlaps(anchor))
}

fn revisions(window: &WindowTrace) -> impl Iterator<Item = String> {
    window.revisions.iter().map(|revision| format!("model: {revision}"))
}

//! Finds the changes between two analyses of one record.

use std::ops::Range;

use serde_json::value::{RawValue, to_raw_value};

use super::pairs::{self, Pair, located};
use super::{Annotation, Change, Sort, Status, Version, blame};
use crate::dsl::ast::Phase;
use crate::formats::marks::{self, CUE, Marks, OTHER, SCOPE};
use crate::formats::paired::Side;
use crate::formats::read::{Record, Value};
use crate::{Assertion, Evidence, Finding, Spans};

/// The characters shown on each side of a change.
const CONTEXT: usize = 50;
/// The most pieces of a span that are marked. A section's scope is shown with each of its targets.
const PIECES: usize = 16;
/// The parts of a finding, in the order in which they are compared, each with the phase that gives it.
const PARTS: [(Sort, Phase, Part); 5] = [
    (Sort::Scope, Phase::Scope, |finding| &finding.scope),
    (Sort::Cue, Phase::Cue, |finding| &finding.cue),
    (Sort::Event, Phase::Event, |finding| &finding.event),
    (Sort::Focus, Phase::Focus, |finding| &finding.focus),
    (Sort::Reference, Phase::Reference, |finding| &finding.reference),
];

/// Adds a record's changes to `found`: those of findings in text order, then those of targets.
pub(super) fn changes(record: &Record<'_>, sides: &[Side<'_>; 2], found: &mut Vec<Change>) {
    let [before, after] = sides.each_ref().map(|side| (side.text, &side.analysis.findings, &side.analysis.targets));
    if before == after {
        return;
    }
    let comparison = Comparison { record, sides };
    let mut fates = [before.1.len(), after.1.len()].map(|count| vec![(None, None); count]);
    for pair in pairs::findings(sides) {
        let change = comparison.finding(pair);
        let rule = change.as_ref().filter(|change| change.sort <= Sort::Cue).map(|change| change.rule.clone());
        for side in 0..2 {
            pair[side].iter().for_each(|&index| fates[side][index] = (pair[1 - side], rule.clone()));
        }
        found.extend(change);
    }
    found.extend(pairs::targets(sides).into_iter().filter_map(|pair| comparison.target(pair, &fates)));
}

type Part = fn(&Finding) -> &Spans;
/// For each finding of each side: its partner, and the rule to blame if the two differ in kind, scope or cue.
type Fates = [Vec<(Option<usize>, Option<String>)>; 2];

struct Comparison<'a> {
    record: &'a Record<'a>,
    sides: &'a [Side<'a>; 2],
}

impl Comparison<'_> {
    fn finding(&self, pair: Pair) -> Option<Change> {
        let sides = self.sides;
        let findings = [0, 1].map(|side| Some(&sides[side].analysis.findings[pair[side]?]));
        let rules = |phase| blame::both([0, 1].map(|side| blame::rule_of(&sides[side], findings[side]?, phase)));
        let makers = || blame::both([0, 1].map(|side| Some(blame::maker(&sides[side], findings[side]?))));
        let has = usize::from(findings[1].is_some());
        let (own, mut other_part) = (findings[has]?, None);
        let continued = own.sentence.start < sides[has].start();
        let (sort, detail, rule) = match findings {
            [Some(old), Some(new)] if old.kind != new.kind => {
                (Sort::Kind, format!("{} -> {}", old.kind, new.kind), makers())
            }
            [Some(old), Some(new)] => {
                let differs =
                    |(.., part): &(_, _, Part)| !located(&sides[0], part(old)).eq(located(&sides[1], part(new)));
                let (sort, phase, part) = PARTS.into_iter().find(differs)?;
                other_part = (sort > Sort::Cue).then_some(part);
                let [old, new] = [(0, old), (1, new)].map(|(side, own)| located(&sides[side], part(own)).collect());
                (sort, format!("{} {}", own.kind, extent(&old, &new)), rules(phase).or_else(makers))
            }
            // Both sides have the cue in an earlier part, and only one scope reaches this far.
            _ if continued => (
                Sort::Scope,
                format!("{} {}", own.kind, ["narrower", "wider"][has]),
                rules(Phase::Scope).or_else(makers),
            ),
            _ => {
                let (lacking, cue) = (&sides[1 - has], own.cue.first()?.start..own.cue.last()?.end);
                let remover = blame::remover(lacking, &lacking.translate(&sides[has], &cue));
                ([Sort::Lost, Sort::Gained][has], own.kind.to_string(), remover.or_else(makers))
            }
        };
        let marks = findings.map(|finding| {
            finding.map_or_else(Marks::new, |own| finding_marks(own, other_part.map(|part| part(own).clone())))
        });
        let mut versions = self.versions(&marks);
        for ((version, side), finding) in versions.iter_mut().zip(sides).zip(findings) {
            version.annotation = finding.map(|finding| annotation(side, finding));
        }
        Some(Change { continued, ..self.change(sort, detail, rule, versions) })
    }

    fn target(&self, pair: Pair, fates: &Fates) -> Option<Change> {
        let sides = self.sides;
        let targets = [0, 1].map(|side| Some(&sides[side].analysis.targets[pair[side]?]));
        // The first reason that the other side lacks, with the side that has it.
        let reason = [1, 0].into_iter().find_map(|side| {
            let (own, other) = (targets[side]?, targets[1 - side]?);
            Some((side, own.evidence.iter().find(|evidence| !other.is(evidence.kind))?))
        });
        if reason.is_none() && targets.iter().all(Option::is_some) {
            return None;
        }
        let (mut shown, mut rule) = ([None; 2], Some("--terms".to_owned()));
        if let Some((side, &Evidence { finding, rule: decider, .. })) = reason {
            let ((partner, changed), other, target) = (&fates[side][finding], &sides[1 - side], targets[1 - side]?);
            let (own, partner) =
                (&sides[side].analysis.findings[finding], partner.map(|index| &other.analysis.findings[index]));
            (shown[side], shown[1 - side]) = (Some(own), partner);
            // A change of the finding is to blame, unless the target is in its scope on both sides.
            let reached = |other: &Finding| other.kind == own.kind && other.scope.overlaps(&target.span);
            rule = changed.clone().filter(|_| !partner.is_some_and(reached)).or_else(|| {
                let mut rules = [None, None];
                rules[side] = Some(decider.to_owned()).filter(|name| name != "scope");
                rules[1 - side] = blame::withholder(other, target, partner?);
                blame::both(rules).or_else(|| changed.clone())
            });
        }
        let marks = [0, 1].map(|side| {
            let span = targets[side].map(|target| Spans::from_iter([target.span.clone()]));
            match shown[side] {
                Some(finding) => finding_marks(finding, span),
                None => span.map(|span| (span, OTHER)).into_iter().collect(),
            }
        });
        let mut versions = self.versions(&marks);
        for ((version, side), target) in versions.iter_mut().zip(sides).zip(targets) {
            version.target = target.map(|target| status(side, target));
        }
        let [before, after] = versions.each_ref().map(|version| match &version.target {
            None => "not found".to_owned(),
            Some(target) if target.status.is_empty() => "affirmed".to_owned(),
            Some(target) => target.status.join(" "),
        });
        Some(self.change(Sort::Target, format!("{before} -> {after}"), rule, versions))
    }

    /// The same stretch of the record, with each side's marks.
    fn versions(&self, marks: &[Marks; 2]) -> [Version; 2] {
        let hulls = marks.each_ref().map(|marks| marks::hull([marks]));
        [0, 1].map(|own| {
            let side = &self.sides[own];
            let other = hulls[1 - own].as_ref().map(|hull| side.translate(&self.sides[1 - own], hull));
            let both = hulls[own].clone().into_iter().chain(other);
            let shown = both.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
            Version { marked: marks::mark(side.text, shown, CONTEXT, &marks[own]), annotation: None, target: None }
        })
    }

    fn change(&self, sort: Sort, detail: String, rule: Option<String>, [before, after]: [Version; 2]) -> Change {
        let json_id = match &self.record.id {
            Value::Json(json) => RawValue::from_string((*json).to_owned()),
            Value::Text(text) => to_raw_value(text),
            Value::Number(number) => to_raw_value(number),
        };
        let (json_id, id) = (json_id.unwrap_or_default(), self.record.id.shown().into_owned());
        let rule = rule.unwrap_or_else(|| "(no rule)".to_owned());
        Change { json_id, id, sort, detail, rule, before, after, continued: false }
    }
}

/// How a part has changed, by the characters that it covers.
fn extent(old: &Spans, new: &Spans) -> &'static str {
    let union: Spans = old.iter().chain(new.iter()).cloned().collect();
    match (union == *new, union == *old) {
        (true, _) => "wider",
        (_, true) => "narrower",
        _ => "moved",
    }
}

fn finding_marks(finding: &Finding, other: Option<Spans>) -> Marks {
    let few = |spans: &Spans| spans.iter().take(PIECES).cloned().collect();
    let all = [(Some(&finding.scope), SCOPE), (other.as_ref(), OTHER), (Some(&finding.cue), CUE)];
    all.into_iter().filter_map(|(spans, brackets)| Some((few(spans?), brackets))).collect()
}

fn annotation(side: &Side<'_>, finding: &Finding) -> Annotation {
    let [scope, cue, event, focus, reference] =
        PARTS.map(|(.., part)| located(side, part(finding)).map(|Range { start, end }| [start, end]).collect());
    let (kind, class, rules) = (finding.kind.name(), finding.class, finding.rules.to_vec());
    Annotation { kind, cue, scope, event, focus, reference, class, rules }
}

fn status(side: &Side<'_>, target: &Assertion) -> Status {
    let Range { start, end } = side.locate(&target.span);
    let status = target.evidence.iter().map(|evidence| evidence.kind.field()).collect();
    Status { span: [start, end], label: target.label.clone(), status }
}

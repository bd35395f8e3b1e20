//! Compares an analysis with what a test claims, or with the analysis of another spelling.

use std::fmt;

use super::claim::{Claim, Expected, PARTS, parts, without_spaces};
use super::sample::Sample;
use super::{pieces, quoted};
use crate::text::Folder;
use crate::{Analysis, Finding, Kind};

/// The ways in which a test can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// An expected cue was not found.
    Missing,
    /// A cue was found that is not expected.
    Spurious,
    /// A cue has another kind.
    WrongKind,
    /// A cue has another scope, event, focus or reference.
    WrongScope,
    /// A rule did not fire where it must, or fired where it must not.
    WrongRule,
    /// A boundary rule marks other words, or a definition gives others.
    WrongWords,
    /// A target has another status.
    WrongStatus,
    /// Another spelling of the text gives another result.
    Changed,
    /// A known failure passes.
    NowPasses,
    /// The test could not be run.
    Error,
    /// An accepted difference from an inherited test is no longer there.
    Stale,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Missing => "missing",
            Self::Spurious => "spurious",
            Self::WrongKind => "wrong kind",
            Self::WrongScope => "wrong scope",
            Self::WrongRule => "wrong rule",
            Self::WrongWords => "wrong words",
            Self::WrongStatus => "wrong status",
            Self::Changed => "changed",
            Self::NowPasses => "now passes",
            Self::Error => "error",
            Self::Stale => "stale",
        })
    }
}

/// One thing that is not as a test expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Its sort.
    pub outcome: Outcome,
    /// What was expected, and what was found.
    pub detail: String,
}

impl Outcome {
    pub(super) fn with(self, detail: impl ToString) -> Difference {
        Difference { outcome: self, detail: detail.to_string() }
    }
}

/// A finding as an inline test would write it, with its class and rules.
pub(super) fn describe(text: &str, finding: &Finding) -> String {
    let given = PARTS.iter().zip(parts(finding)).filter(|(name, spans)| **name == "scope" || !spans.is_empty());
    let given: Vec<_> = given.map(|(name, spans)| format!("{name} {}", pieces(text, spans))).collect();
    format!("{} {}  {}", finding.kind, given.join(" "), origin(finding))
}

fn origin(finding: &Finding) -> String {
    format!("({})", format!("@{} {}", finding.class, finding.rules.join(" ")).trim())
}

/// A status as a test would write it.
pub(super) fn status(kinds: impl Iterator<Item = Kind>) -> String {
    let fields: Vec<_> = kinds.map(Kind::field).collect();
    if fields.is_empty() { "affirmed".to_owned() } else { fields.join(" ") }
}

/// How an analysis, in which the rules `fired` matched, falls short of a claim.
pub(super) fn differences(claim: &Claim, analysis: &Analysis, fired: &[&str]) -> Vec<Difference> {
    let mut differences = Vec::new();
    match &claim.rule {
        Some((rule, true)) if !fired.contains(&rule.as_str()) => {
            let others =
                if fired.is_empty() { "none did".to_owned() } else { format!("these did: {}", fired.join(" ")) };
            differences.push(Outcome::WrongRule.with(format!("{rule} did not fire; {others}")));
        }
        Some((rule, false)) if fired.contains(&rule.as_str()) => {
            differences.push(Outcome::WrongRule.with(format!("{rule} fired")));
        }
        _ => {}
    }
    if let Some(expected) = &claim.findings {
        findings(&claim.sample.text, expected, &analysis.findings, &mut differences);
    }
    targets(&claim.sample, analysis, &mut differences);
    differences
}

fn findings(text: &str, expected: &[Expected], found: &[Finding], differences: &mut Vec<Difference>) {
    let mut kinds: Vec<Kind> = expected.iter().filter_map(|wanted| wanted.kind).collect();
    let (mut unanswered, mut unexpected): (Vec<_>, Vec<_>) = (expected.iter().collect(), found.iter().collect());
    // Findings that are wholly right are paired first, since a text may have the same cue twice.
    for strict in [true, false] {
        unanswered.retain(|wanted| {
            let fits = |finding: &&Finding| {
                same_part(text, wanted, finding, 0) && (!strict || faults(text, wanted, finding).is_empty())
            };
            let Some(at) = unexpected.iter().position(fits) else { return true };
            let finding = unexpected.remove(at);
            kinds.push(finding.kind);
            differences.extend(faults(text, wanted, finding));
            false
        });
    }
    differences.extend(unanswered.iter().map(|wanted| Outcome::Missing.with(format!("cue {}", written(wanted, 0)))));
    // Where a cue is missing, the other findings probably show why.
    unexpected.retain(|finding| expected.is_empty() || !unanswered.is_empty() || kinds.contains(&finding.kind));
    differences.extend(unexpected.iter().map(|finding| Outcome::Spurious.with(describe(text, finding))));
}

fn same_part(text: &str, wanted: &Expected, finding: &Finding, part: usize) -> bool {
    let found = without_spaces(&parts(finding)[part].text(text));
    wanted.parts[part].as_ref().is_none_or(|pieces| without_spaces(&pieces.concat()) == found)
}

fn written(wanted: &Expected, part: usize) -> String {
    let pieces: Vec<_> = wanted.parts[part].iter().flatten().map(|piece| quoted(piece)).collect();
    if pieces.is_empty() { quoted("") } else { pieces.join(" ") }
}

/// What is wrong with a finding that has the expected cue.
fn faults(text: &str, wanted: &Expected, finding: &Finding) -> Vec<Difference> {
    let fault = |outcome: Outcome, what: &str, expected: &str, found: &str| {
        let cue = pieces(text, &finding.cue);
        outcome.with(format!("the {what} of {cue}  {}\n  expected {expected}\n  found    {found}", origin(finding)))
    };
    let mut faults = Vec::new();
    if let Some(kind) = wanted.kind.filter(|&kind| kind != finding.kind) {
        faults.push(fault(Outcome::WrongKind, "kind", kind.name(), finding.kind.name()));
    }
    for part in (1..PARTS.len()).filter(|&part| !same_part(text, wanted, finding, part)) {
        faults.push(fault(
            Outcome::WrongScope,
            PARTS[part],
            &written(wanted, part),
            &pieces(text, parts(finding)[part]),
        ));
    }
    if let Some(rule) = wanted.rule.as_ref().filter(|rule| !finding.rules.contains(&rule.as_str())) {
        faults.push(fault(Outcome::WrongRule, "rule", rule, &finding.rules.join(" ")));
    }
    faults
}

fn targets(sample: &Sample, analysis: &Analysis, differences: &mut Vec<Difference>) {
    for (marked, answer) in sample.targets.iter().zip(&analysis.targets) {
        let words = quoted(&sample.text[answer.span.clone()]);
        for (detail, expected) in &marked.details {
            let found = answer.details.written(*detail);
            if found != *expected {
                differences.push(Outcome::WrongStatus.with(format!("{words} has {found}, expected {expected}")));
            }
        }
        let kinds = answer.evidence.iter().map(|evidence| evidence.kind);
        let allowed = |kind: Kind| marked.holds.contains(&kind) || marked.open.contains(&kind);
        if kinds.clone().all(allowed) && marked.holds.iter().all(|&kind| answer.is(kind)) {
            continue;
        }
        let mut detail = format!("{words} is {}, expected {}", status(kinds), status(marked.holds.iter().copied()));
        for evidence in answer.evidence.iter().filter(|evidence| !allowed(evidence.kind)) {
            let finding = &analysis.findings[evidence.finding];
            detail += &format!("\n  by {} {} {}", pieces(&sample.text, &finding.cue), origin(finding), evidence.rule);
        }
        differences.push(Outcome::WrongStatus.with(detail));
    }
}

/// How the result of a text differs from that of its `original` spelling. Where it only adds
/// words around the original, those are left out.
pub(super) fn changes(folder: &Folder, original: (&str, &Analysis), other: (&str, &Analysis)) -> Vec<Difference> {
    let [before, after] = [original, other].map(|(text, analysis)| {
        let shown = text.find(original.0).map_or(0..text.len(), |start| start..start + original.0.len());
        let key = |span: &std::ops::Range<usize>| {
            let words = text.get(span.start.max(shown.start)..span.end.min(shown.end)).unwrap_or_default();
            let mut folded = String::new();
            folder.fold(&words.to_uppercase(), &mut folded);
            without_spaces(&folded)
        };
        let findings = analysis.findings.iter().filter(|finding| finding.cue.overlaps(&shown));
        let findings = findings.map(|finding| {
            (
                (Some(finding.kind), parts(finding).map(|spans| spans.iter().map(key).collect::<String>()).join("\n")),
                Ok(finding),
            )
        });
        let targets = analysis.targets.iter().enumerate().map(|(number, target)| {
            ((None, format!("{number} {}", status(target.evidence.iter().map(|evidence| evidence.kind)))), Err(target))
        });
        findings.chain(targets).collect::<Vec<_>>()
    });
    let mut lines = String::new();
    for (sign, text, own, others) in [("was", original.0, &before, &after), ("now", other.0, &after, &before)] {
        let mut unmatched: Vec<_> = others.iter().map(|(key, _)| key).collect();
        for (key, item) in own {
            let line = match (unmatched.iter().position(|&other| other == key), item) {
                (Some(at), _) => {
                    unmatched.remove(at);
                    continue;
                }
                (None, Ok(finding)) => describe(text, finding),
                (None, Err(target)) => {
                    let kinds = target.evidence.iter().map(|evidence| evidence.kind);
                    format!("{} {}", status(kinds), quoted(&text[target.span.clone()]))
                }
            };
            lines += &format!("\n  {sign} {line}");
        }
    }
    if lines.is_empty() {
        Vec::new()
    } else {
        vec![Outcome::Changed.with(format!("from {}{lines}", quoted(original.0)))]
    }
}

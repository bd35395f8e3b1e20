//! Completes the status of mentions that are more than one span to the rules: those with a gap or an affix, phrases that
//! state an absence or a doubt, and chronic conditions.

use std::ops::Range;

use smallvec::SmallVec;

use crate::analysis::{Analysis, Assertion, Evidence, Finding};
use crate::details::Certainty;
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::kind::Kind;

/// The class of the finding that a phrase of the list makes, and the rules that evidence names.
const TERM: &str = "term";
const ABSENT_IF: &str = "absent_if";
const UNCERTAIN_IF: &str = "uncertain_if";

/// A term in the text.
pub(crate) struct Mention {
    pub assertion: Assertion,
    /// None for most, of which the rules say all.
    pub(super) manner: Option<Box<Manner>>,
}

/// All offsets are bytes.
#[derive(Default, PartialEq)]
pub(super) struct Manner {
    /// The words between its gaps, each of which is a target to the rules. Empty if it is one as a whole.
    pub parts: SmallVec<[Range<usize>; 2]>,
    /// The word that may hold a cue which denies it, and whether that is an affix of one of its own words. Only such an
    /// affix may put it in the past instead.
    pub denier: Option<(Range<usize>, bool)>,
    pub absence: Option<Absence>,
    /// It is a phrase that leaves its term in doubt.
    pub doubts: bool,
    /// It is chronic, and not said to have ended.
    pub lasts: bool,
}

#[derive(PartialEq)]
pub(super) struct Absence {
    /// A gap holds a negator.
    pub denied: bool,
    /// Where a cue must be to deny or doubt it. A scope that runs on from further off makes no finding of a normal one.
    pub reach: Range<usize>,
}

/// The mentions that wait for the rules' answers.
pub(crate) struct Pending {
    /// How many targets there are, without the parts that follow them.
    targets: usize,
    /// Each with its index and its whole span.
    mentions: Vec<(usize, Range<usize>, Box<Manner>)>,
}

impl Pending {
    /// Adds mentions to the targets. One with gaps is there as its first part, and its other parts come after all.
    pub fn ask(mentions: Vec<Mention>, targets: &mut Vec<Assertion>) -> Result<Self, Error> {
        Assertion::check_count(targets.len() + mentions.len())?;
        let (mut pending, mut parts) = (Vec::new(), Vec::new());
        targets.reserve(mentions.len());
        for Mention { mut assertion, manner } in mentions {
            if let Some(manner) = manner {
                let whole = assertion.span.clone();
                if let Some((first, later)) = manner.parts.split_first() {
                    assertion.span = first.clone();
                    parts.extend(later.iter().map(|part| Assertion::new(part.clone(), assertion.label.clone())));
                }
                pending.push((targets.len(), whole, manner));
            }
            targets.push(assertion);
        }
        let count = targets.len();
        targets.append(&mut parts);
        Ok(Self { targets: count, mentions: pending })
    }

    /// Gives each mention its status, once the rules have run.
    pub fn settle(self, analysis: &mut Analysis, trace: Option<&mut Trace>) {
        if self.mentions.is_empty() {
            return;
        }
        let mut parts = analysis.targets.split_off(self.targets).into_iter();
        let (mut owners, mut dropped) = (Vec::from_iter(0..self.targets), Vec::new());
        let [denials, histories] = [Kind::NEGATION, Kind::HISTORICAL].map(|kind| cues(&analysis.findings, kind));
        let by_rules = analysis.findings.len();
        for (index, whole, manner) in self.mentions {
            let Analysis { targets, findings, sentences, .. } = analysis;
            let target = &mut targets[index];
            target.span = whole;
            for part in parts.by_ref().take(manner.parts.len().saturating_sub(1)) {
                owners.push(index);
                take_in(target, part);
            }
            let denial = manner.denier.as_ref().and_then(|(word, is_own)| {
                cued_in(&denials, word).find(|&finding| *is_own || findings[finding].scope.overlaps(&target.span))
            });
            let affixed = manner.denier.as_ref().filter(|(_, is_own)| *is_own);
            let past = affixed.and_then(|(word, _)| cued_in(&histories, word).next());
            if let Some(finding) = past {
                add(target, [Evidence { kind: Kind::HISTORICAL, finding, rule: TERM }]);
            }
            let state = |target: &mut Assertion, kind, rule, findings: &mut Vec<Finding>| {
                target.evidence.insert(0, Evidence { kind, finding: findings.len(), rule });
                findings.push(stated(kind, rule, &manner.parts, sentences));
            };
            if affixed.is_some() && denial.or(past).is_none() {
                dropped.push(index);
            } else if let Some(absence) = &manner.absence {
                let is_near = |own: &Evidence| {
                    let cue = &findings[own.finding].cue;
                    cue.overlaps(&absence.reach) && !manner.parts.iter().any(|part| cue.overlaps(part))
                };
                let is_turned = denial.is_some()
                    || absence.denied
                    || target.evidence.iter().any(|own| own.kind == Kind::NEGATION && is_near(own));
                target
                    .evidence
                    .retain(|own| own.kind != Kind::NEGATION && (own.kind != Kind::SPECULATION || is_near(own)));
                if !is_turned && !target.uncertain() {
                    state(target, Kind::NEGATION, ABSENT_IF, findings);
                }
            } else if let Some(finding) = denial.filter(|_| !target.negated() && !target.uncertain()) {
                target.evidence.insert(0, Evidence { kind: Kind::NEGATION, finding, rule: TERM });
            } else if manner.doubts && !target.negated() && !target.uncertain() {
                state(target, Kind::SPECULATION, UNCERTAIN_IF, findings);
            }
            // "Probably normal" makes the finding unlikely.
            let grade = match (target.details.certainty, &manner.absence) {
                (Some(Certainty::Probable), Some(_)) => Certainty::Unlikely,
                (Some(Certainty::Unlikely), Some(_)) => Certainty::Probable,
                (grade, _) => grade.unwrap_or(Certainty::Possible),
            };
            target.details.certainty = target.uncertain().then_some(grade);
            if manner.lasts && past.is_none() && !target.is(Kind::EXPERIENCER) {
                target.evidence.retain(|own| own.kind != Kind::HISTORICAL);
            }
        }
        if analysis.findings.len() > by_rules {
            analysis.sort_findings();
        }
        let mut numbers = 0..;
        analysis.targets.retain(|_| numbers.next().is_some_and(|number| dropped.binary_search(&number).is_err()));
        for attempts in trace.into_iter().flat_map(|trace| &mut trace.windows).map(|window| &mut window.attempts) {
            attempts.retain_mut(|attempt| {
                let Some(target) = &mut attempt.target else { return true };
                let owner = owners[*target];
                dropped.binary_search(&owner).map_err(|earlier| *target = owner - earlier).is_err()
            });
        }
    }
}

/// The cues of one kind in the order of the text, each with the index of its finding.
fn cues(findings: &[Finding], kind: Kind) -> Vec<(Range<usize>, usize)> {
    let of_kind = findings.iter().enumerate().filter(|(_, finding)| finding.kind == kind);
    let mut cues: Vec<_> =
        of_kind.flat_map(|(index, own)| own.cue.iter().map(move |cue| (cue.clone(), index))).collect();
    cues.sort_unstable_by_key(|(cue, _)| cue.end);
    cues
}

/// The findings of those [`cues`] that lie in a word.
fn cued_in(cues: &[(Range<usize>, usize)], word: &Range<usize>) -> impl Iterator<Item = usize> {
    let near = cues[cues.partition_point(|(cue, _)| cue.end <= word.start)..].iter();
    near.take_while(|(cue, _)| cue.start < word.end).map(|&(_, finding)| finding)
}

/// Gives a mention the kinds that it lacks.
fn add(target: &mut Assertion, reasons: impl IntoIterator<Item = Evidence>) {
    for evidence in reasons {
        if !target.is(evidence.kind) {
            target.evidence.push(evidence);
        }
    }
    target.evidence.sort_by_key(|own| Kind::STANDARD.iter().position(|kind| *kind == own.kind).unwrap_or(usize::MAX));
}

/// What holds for a part holds for the whole: "[heart] is not [enlarged]", "no [pain] in the [chest]".
fn take_in(whole: &mut Assertion, part: Assertion) {
    add(whole, part.evidence);
    whole.details.complete(part.details);
    whole.doubt = whole.doubt.into_iter().chain(part.doubt).max_by(|a, b| a.score.total_cmp(&b.score));
    whole.confidence = whole.confidence.into_iter().chain(part.confidence).reduce(f32::min);
}

/// The finding whose cue is a phrase of the list's that states an absence or a doubt.
fn stated(kind: Kind, rule: &'static str, parts: &[Range<usize>], sentences: &[Range<usize>]) -> Finding {
    let sentence = sentences.get(sentences.partition_point(|sentence| sentence.end <= parts[0].start));
    Finding {
        kind,
        cue: parts.iter().cloned().collect(),
        scope: Default::default(),
        event: Default::default(),
        focus: Default::default(),
        reference: Default::default(),
        sentence: sentence.cloned().unwrap_or_default(),
        class: TERM,
        rules: vec![rule],
        confidence: None,
    }
}

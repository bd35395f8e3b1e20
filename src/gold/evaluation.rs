//! A detector's figures on a corpus, with its mistakes and the record of each rule and cue word.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::mistake::{Mistake, cause, marks};
use super::score::Pair;
use super::{Annotation, Record, Scores, Tally};
use crate::engine::trace::Trace;
use crate::formats::Detectors;
use crate::formats::marks::OTHER;
use crate::{Analysis, Error, Finding, Kind, Spans};

/// How a rule, or a lexicon class, did. In each tally, `predicted` counts the times it was judged.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuleCounts {
    /// Its findings that have the gold cue or, for a rule that drops cues, those that the gold lacks.
    pub cues: Tally,
    /// The scope tokens of its findings that have a gold cue.
    pub scopes: Tally,
    /// Those of the same findings whose whole scope is right.
    pub exact: Tally,
    /// The target fields that it set.
    pub targets: Tally,
}

/// How one cue word did.
#[derive(Clone, Copy, Debug, Default)]
pub struct CueCounts {
    /// Found with the gold's extent.
    pub right: usize,
    /// In the gold, and not found or found with another extent.
    pub missing: usize,
    /// Found, and not in the gold or there with another extent.
    pub spurious: usize,
    /// Found, with a scope that is not the gold's.
    pub wrong_scope: usize,
}

/// The result of running detectors over a corpus.
#[derive(Debug)]
pub struct Evaluation {
    /// The figures.
    pub scores: Scores,
    /// The differences from the gold, in the order of the records.
    pub mistakes: Vec<Mistake>,
    /// By rule name, or by class name after an `@`.
    pub rules: BTreeMap<String, RuleCounts>,
    /// By kind, and the cue in lower case.
    pub cues: BTreeMap<(Kind, String), CueCounts>,
}

/// Words that could have been a cue, and the rule or pseudo-cue class that ruled them out.
type Dropped = (Spans, String);

impl Evaluation {
    /// Scores the cues of `kinds`, and the targets, on the current rayon pool. With `traced` it takes longer, and also
    /// follows the rules that drop cues.
    ///
    /// # Errors
    /// If a record's language has no detector, or its text cannot be analysed.
    pub fn run(records: &[Record], detectors: &Detectors, kinds: &[Kind], traced: bool) -> Result<Self, Error> {
        let mut this =
            Self { scores: Scores::new(kinds), mistakes: Vec::new(), rules: BTreeMap::new(), cues: BTreeMap::new() };
        // A kind that a corpus does not annotate makes no mistakes, but in a corpus without cues every kind does.
        let annotated: FxHashSet<Kind> =
            records.iter().flat_map(|record| &record.annotations).flatten().map(|gold| gold.kind).collect();
        let analyze = |record: &Record| {
            let (detector, mut trace) =
                (detectors.get(record.language.as_deref())?, Trace { only_dropped: true, ..Trace::default() });
            let analysis = match traced {
                true => detector.analyze_traced(&record.text, record.questions(), &mut trace),
                false => detector.analyze_targets(&record.text, record.questions()),
            }?;
            Ok((dropped(&analysis, &trace), analysis))
        };
        let results: Vec<_> = records.par_iter().map(analyze).collect::<Result<_, Error>>()?;
        for (number, (record, (dropped, analysis))) in records.iter().zip(results).enumerate() {
            this.judge_dropped(record, &dropped);
            for pair in this.scores.add_and_pair(record, &analysis) {
                if annotated.is_empty() || annotated.contains(&pair.kind) {
                    this.count(record, &analysis, &pair);
                    this.list_mistakes(number, record, &analysis, &pair, &dropped);
                }
            }
            this.judge_targets(number, record, &analysis);
        }
        Ok(this)
    }

    /// Its mistakes that `other`, an evaluation of the same records, does not make.
    pub fn mistakes_not_in(&self, other: &Self) -> Vec<&Mistake> {
        // A missing cue that is now found with a wrong scope is one mistake fixed and one made.
        let known: FxHashSet<_> = other.mistakes.iter().map(|own| (own.record, &own.name, &own.subject)).collect();
        self.mistakes.iter().filter(|own| !known.contains(&(own.record, &own.name, &own.subject))).collect()
    }

    fn judge_dropped(&mut self, record: &Record, dropped: &[Dropped]) {
        let Some(gold) = &record.annotations else { return };
        let cues: Spans = gold.iter().flat_map(|gold| gold.cue.iter().cloned()).collect();
        for (words, rule) in dropped {
            let wanted = meet(words, &cues);
            self.rules.entry(rule.clone()).or_default().cues.add(true, true, !wanted);
        }
    }

    fn count(&mut self, record: &Record, analysis: &Analysis, pair: &Pair) {
        let scopes = pair.layer(0).filter(|_| pair.gold.is_some() && pair.found.is_some());
        let key = |cue: &Spans| (pair.kind, cue.text(&record.text).to_lowercase());
        if let Some(gold) = gold_of(record, pair) {
            let counts = self.cues.entry(key(&gold.cue)).or_default();
            counts.right += usize::from(pair.same_cue());
            counts.missing += usize::from(!pair.same_cue());
            counts.wrong_scope += usize::from(scopes.is_some_and(|[gold, found]| gold != found));
        }
        let Some(finding) = pair.found.as_ref().map(|found| &analysis.findings[found.index]) else { return };
        if !pair.same_cue() {
            self.cues.entry(key(&finding.cue)).or_default().spurious += 1;
        }
        for name in finding.rules.iter().map(|&rule| rule.to_owned()).chain([format!("@{}", finding.class)]) {
            let counts = self.rules.entry(name).or_default();
            counts.cues.add(true, true, pair.same_cue());
            if let Some([gold, found]) = scopes {
                counts.scopes.add_sets(gold, found);
                counts.exact.add(true, true, gold == found);
            }
        }
    }

    fn list_mistakes(&mut self, number: usize, record: &Record, analysis: &Analysis, pair: &Pair, dropped: &[Dropped]) {
        let gold = gold_of(record, pair);
        let finding = pair.found.as_ref().map(|found| &analysis.findings[found.index]);
        let mut add = |name: &str, layer: usize, subject: &Spans, cause: String| {
            let found = finding.map(Annotation::from);
            let sides = [("gold", gold), ("got", found.as_ref())];
            let lines = sides.into_iter().filter_map(|(side, own)| Some((side, marks(own?, layer)))).collect();
            let name = format!("{}.{name}", pair.kind);
            self.mistakes.push(Mistake { record: number, name, subject: subject.clone(), cause, lines });
        };
        match (gold, finding) {
            (Some(gold), Some(finding)) => {
                if !pair.same_cue() {
                    add("cue", 0, &gold.cue, cause(finding));
                }
                for (layer, name) in Annotation::LAYERS.into_iter().enumerate() {
                    if pair.layer(layer).is_some_and(|[gold, found]| gold != found) {
                        add(name, layer, &gold.cue, cause(finding));
                    }
                }
            }
            (Some(gold), None) => {
                let other_kind = gold
                    .cue
                    .iter()
                    .flat_map(|span| around(analysis, span))
                    .find(|finding| meet(&finding.cue, &gold.cue));
                let why = other_kind.map(|other| format!("found as {} {}", other.kind, cause(other))).or_else(|| {
                    dropped
                        .iter()
                        .find(|(words, _)| meet(words, &gold.cue))
                        .map(|(_, rule)| format!("dropped by {rule}"))
                });
                add("missing", 0, &gold.cue, why.unwrap_or_else(|| "-".to_owned()));
            }
            (None, Some(finding)) => add("spurious", 0, &finding.cue, cause(finding)),
            (None, None) => {}
        }
    }

    fn judge_targets(&mut self, number: usize, record: &Record, analysis: &Analysis) {
        for (status, answer) in record.targets.iter().zip(&analysis.targets) {
            for &(kind, holds) in &status.fields {
                let evidence = answer.evidence.iter().find(|evidence| evidence.kind == kind);
                if let Some(evidence) = evidence {
                    let finding = &analysis.findings[evidence.finding];
                    let rules = finding.rules.iter().chain([&evidence.rule]).map(|&rule| rule.to_owned());
                    for name in rules.chain([format!("@{}", finding.class)]) {
                        self.rules.entry(name).or_default().targets.add(true, true, holds);
                    }
                }
                if holds == evidence.is_some() {
                    continue;
                }
                let span = &answer.span;
                let near = around(analysis, &(span.start..span.start + 1));
                let blamed = evidence.map(|evidence| &analysis.findings[evidence.finding]).or_else(|| {
                    near.min_by_key(|near| {
                        (near.kind != kind, near.cue.first().map(|cue| cue.start.abs_diff(span.start)))
                    })
                });
                let subject = Spans::from_iter([span.clone()]);
                let mut marks = blamed.map(|finding| marks(&finding.into(), 0)).unwrap_or_default();
                marks.insert(marks.len().min(1), (subject.clone(), OTHER));
                let cause = blamed.map_or("-".to_owned(), |finding| {
                    let (cue, rule) = (finding.cue.text(&record.text), evidence.map_or("", |evidence| evidence.rule));
                    format!(
                        "{} {} \"{cue}\" {} {rule}",
                        if holds { "near" } else { "by" },
                        finding.kind,
                        cause(finding)
                    )
                });
                let name = format!("target.{}.{}", kind.field(), if holds { "missing" } else { "spurious" });
                self.mistakes.push(Mistake { record: number, name, subject, cause, lines: vec![("got", marks)] });
            }
        }
    }
}

fn dropped(analysis: &Analysis, trace: &Trace) -> Vec<Dropped> {
    let mut dropped = Vec::new();
    for window in &trace.windows {
        for hit in window.hits.iter().filter(|hit| hit.kept) {
            dropped.push((Spans::from_iter([hit.span.clone()]), format!("@{}", hit.classes[0])));
        }
        dropped.extend(window.attempts.iter().map(|tried| (tried.anchor.clone(), tried.rule.to_owned())));
    }
    let cues: FxHashSet<_> = analysis.findings.iter().map(|finding| &finding.cue).collect();
    dropped.retain(|(words, _)| !cues.contains(words));
    dropped
}

/// The findings of the sentences that a span touches.
fn around<'a>(analysis: &'a Analysis, span: &Range<usize>) -> std::slice::Iter<'a, Finding> {
    let rest = &analysis.findings[analysis.findings.partition_point(|own| own.sentence.end <= span.start)..];
    rest[..rest.partition_point(|own| own.sentence.start < span.end)].iter()
}

fn gold_of<'a>(record: &'a Record, pair: &Pair) -> Option<&'a Annotation> {
    record.annotations.as_ref()?.get(pair.gold.as_ref()?.index)
}

fn meet(a: &Spans, b: &Spans) -> bool {
    a.iter().any(|span| b.overlaps(span))
}

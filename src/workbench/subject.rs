//! Holds one claim against a pack's detectors.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use super::claim::Claim;
use super::judge::{self, Difference, Outcome};
use super::sample::Sample;
use crate::engine::trace::Trace;
use crate::{Analysis, Detector};

/// A claim that does not hold.
pub(super) struct Failed {
    pub claim: Claim,
    pub differences: Vec<Difference>,
    pub parsed: bool,
}

/// What is under test: one profile, with or without the parser.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub detectors: &'a Detectors,
    pub parsed: bool,
}

impl Subject<'_> {
    fn detector(&self) -> &Detector {
        self.detectors.parsing.as_ref().filter(|_| self.parsed).unwrap_or(&self.detectors.surface)
    }

    pub fn without_parser(self) -> Self {
        Self { parsed: false, ..self }
    }

    pub fn failed(self, claim: Claim, differences: Vec<Difference>) -> Failed {
        Failed { claim, differences, parsed: self.parsed || self.detectors.parsing.is_none() }
    }

    fn analyze(self, sample: &Sample, trace: Option<&mut Trace>) -> Result<Analysis, Vec<Difference>> {
        self.detectors.texts.update(|count| count + 1);
        let analysis = match trace {
            Some(trace) => self.detector().analyze_traced(&sample.text, sample.questions(), trace),
            None => self.detector().analyze_targets(&sample.text, sample.questions()),
        };
        analysis.map_err(|error| vec![Outcome::Error.with(error)])
    }

    /// The analysis of a claim's text, if the claim holds.
    pub fn judge(self, claim: &Claim) -> Result<Analysis, Box<Failed>> {
        let failed = |differences| Box::new(self.failed(claim.clone(), differences));
        let mut trace = Trace { probe: claim.set.as_ref().and_then(|set| set.probe()), ..Trace::default() };
        let analysis = self.analyze(&claim.sample, Some(&mut trace)).map_err(failed)?;
        let matches = trace.windows.iter().flat_map(|window| &window.attempts).filter(|tried| tried.matched);
        let fired: BTreeSet<_> = matches.map(|tried| tried.rule).collect();
        self.detectors.fired.borrow_mut().extend(&fired);
        if let Some(original) = &claim.same_as {
            return self.compare(original, None, &claim.sample).map_or(Ok(analysis), |failed| Err(failed.into()));
        }
        let mut differences = judge::differences(claim, &analysis, &Vec::from_iter(fired));
        differences.extend(claim.set.as_ref().and_then(|set| set.difference(&claim.sample.text, &trace)));
        if differences.is_empty() { Ok(analysis) } else { Err(failed(differences)) }
    }

    /// Fails if `varied` has another result than `original`, whose analysis may be `known`.
    pub fn compare(self, original: &Sample, known: Option<&Analysis>, varied: &Sample) -> Option<Failed> {
        let changes = || {
            let before = known.cloned().map_or_else(|| self.analyze(original, None), Ok)?;
            let folder = &self.detector().program.lexicon.folder;
            Ok(judge::changes(folder, (&original.text, &before), (&varied.text, &self.analyze(varied, None)?)))
        };
        let differences = Some(changes().unwrap_or_else(|errors| errors)).filter(|changes| !changes.is_empty())?;
        Some(
            self.failed(
                Claim { sample: varied.clone(), same_as: Some(original.clone()), ..Claim::default() },
                differences,
            ),
        )
    }

    pub fn same_trees(self, a: &str, b: &str) -> bool {
        let [a, b] = [a, b].map(|text| {
            let sentences = self.detector().parse(text).unwrap_or_default();
            let words =
                sentences.iter().flat_map(|own| own.tree.words().iter().zip(0..).map(move |word| (&own.tree, word)));
            let described = words.map(|(tree, (word, at))| {
                (word.tag, word.head, word.relation, [tree.subtype(at), tree.lemma(at), tree.features(at)].join(" "))
            });
            described.collect::<Vec<_>>()
        });
        a == b
    }
}

/// The detectors of one profile.
pub(super) struct Detectors {
    /// Absent if the pack has no parser.
    pub parsing: Option<Detector>,
    pub surface: Detector,
    pub fired: RefCell<BTreeSet<&'static str>>,
    pub texts: Cell<usize>,
}

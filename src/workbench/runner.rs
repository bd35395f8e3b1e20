//! Runs a pack's tests in each of their profiles and modes.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::accepted::Accepted;
use super::case::{Case, Claim, PARTS};
use super::invariant::Invariant;
use super::judge::{self, Difference, Outcome};
use super::property::Search;
use super::report::{Failure, Report};
use super::sample::Sample;
use super::{Workbench, position, rules};
use crate::diagnostic::Source;
use crate::dsl::ast::Mode;
use crate::engine::trace::Trace;
use crate::{Analysis, Builder, Detector, Error, ParserChoice};

/// Which tests run, and how hard they search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestOptions {
    /// Only tests whose file, name, rule or text holds this.
    pub filter: Option<String>,
    /// Whether the built-in invariants run over each example that passes.
    pub invariants: bool,
    /// Whether the tests of the packs that it extends run too.
    pub inherited: bool,
    /// The most fillings of each template.
    pub cases: usize,
    /// The same seed generates the same texts.
    pub seed: u64,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self { filter: None, invariants: true, inherited: false, cases: 64, seed: 0 }
    }
}

impl TestOptions {
    /// No text is generated.
    pub(super) fn as_written() -> Self {
        Self { invariants: false, cases: 0, ..Self::default() }
    }
}

/// A claim that does not hold.
pub(super) struct Failed {
    claim: Claim,
    differences: Vec<Difference>,
    parsed: bool,
}

/// The detectors of one profile.
struct Detectors {
    /// Absent if the pack has no parser.
    parsing: Option<Detector>,
    surface: Detector,
    fired: RefCell<BTreeSet<&'static str>>,
    texts: Cell<usize>,
}

/// What is under test: one profile, with or without the parser.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    detectors: &'a Detectors,
    parsed: bool,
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

impl Workbench {
    /// Runs the pack's inline tests, its suites and the invariants.
    ///
    /// # Errors
    /// If the pack or one of its tests has errors. A test that fails is not one: it is in the report.
    pub fn test(&self, options: &TestOptions) -> Result<Report, Error> {
        let (cases, sources) = self.cases(options.inherited)?;
        self.run_cases(cases.iter(), &sources, options)
    }

    /// Runs some of the pack's [`cases`](Self::cases).
    pub(super) fn run_cases<'a>(
        &self,
        cases: impl Iterator<Item = &'a Case>,
        sources: &[Source],
        options: &TestOptions,
    ) -> Result<Report, Error> {
        let mut report = Report { pack: self.name(), ..Report::default() };
        let mut profiles = BTreeMap::from([("default", self.detectors("default", ParserChoice::Builtin)?)]);
        let parser = profiles["default"].parsing.as_ref().and_then(|detector| detector.parser.clone());
        let mut accepted = Accepted::new(self, sources);
        for case in cases {
            let about = [&sources[case.place.file].path, &case.claim.sample.text].into_iter().chain(&case.name);
            if options.filter.as_ref().is_some_and(|filter| !about.into_iter().any(|text| text.contains(filter))) {
                continue;
            }
            let mut failures = Vec::new();
            for profile in case.profiles.iter().map(String::as_str).chain(case.profiles.is_empty().then_some("default"))
            {
                if !profiles.contains_key(profile) {
                    let choice = parser.clone().map_or(ParserChoice::None, ParserChoice::Custom);
                    profiles.insert(profile, self.detectors(profile, choice)?);
                }
                let found = run(case, &profiles[profile], options);
                failures.extend(found.into_iter().map(|(failed, invariant)| (failed, profile, invariant)));
            }
            if let Some(reason) = &case.known {
                if !failures.is_empty() {
                    report.known += 1;
                    continue;
                }
                let differences = vec![Outcome::NowPasses.with(format!("remove `known: {reason}`"))];
                let passes = (Failed { claim: case.claim.clone(), differences, parsed: true }, "default", None);
                failures.extend(Some(passes).filter(|_| !accepted.is_inherited(case.place)));
            }
            let mut failures = Vec::from_iter(failures.into_iter().map(|(failed, profile, invariant)| {
                failure(case, position(sources, case.place), failed, profile, invariant)
            }));
            if accepted.excuses(case, &mut failures) {
                report.accepted += 1;
                continue;
            }
            *if failures.is_empty() { &mut report.passed } else { &mut report.failed } += 1;
            report.failures.extend(failures);
        }
        for stale in accepted.stale().filter(|_| options.inherited && options.filter.is_none()) {
            report.failed += 1;
            report.failures.push(stale);
        }
        for detectors in profiles.into_values() {
            report.texts += detectors.texts.get();
            report.fired.extend(detectors.fired.into_inner());
        }
        let own = rules(&self.pack, self.top()).map(|rule| rule.name.text.clone());
        (report.covered, report.uncovered) = own.partition(|name| report.fired.contains(name.as_str()));
        Ok(report)
    }

    fn detectors(&self, profile: &str, parser: ParserChoice) -> Result<Detectors, Error> {
        let program = self.compile(profile)?;
        let builder = |parser| Builder::default().profile(profile).parser(parser);
        let build = |parser| builder(parser).build_compiled(&self.pack, program.clone());
        let (parsing, surface) = match build(parser)? {
            detector if detector.parser.is_some() => (Some(detector), build(ParserChoice::None)?),
            detector => (None, detector),
        };
        Ok(Detectors { parsing, surface, fired: RefCell::default(), texts: Cell::default() })
    }
}

/// A test's failures in one profile, each with the invariant that it breaks. Both modes often fail
/// alike, so each sort of failure is given for the first only.
fn run(case: &Case, detectors: &Detectors, options: &TestOptions) -> Vec<(Failed, Option<Invariant>)> {
    let modes: &[bool] = match case.mode {
        _ if detectors.parsing.is_none() => &[false],
        Mode::Parsed => &[true],
        Mode::Surface => &[false],
        Mode::Both => &[true, false],
    };
    let mut search = Search::new(options.seed, &case.claim.sample.text);
    let mut results = Vec::new();
    for subject in modes.iter().map(|&parsed| Subject { detectors, parsed }) {
        match subject.judge(&case.claim) {
            Ok(analysis) => results.push((subject, analysis)),
            Err(failed) => return vec![(*failed, None)],
        }
        if let Some(failed) = case.template.as_ref().and_then(|own| search.fillings(subject, own, options.cases)) {
            return vec![(failed, None)];
        }
    }
    let varies = options.invariants && case.known.is_none() && case.claim.same_as.is_none();
    let broken = |invariant| {
        let mut results = results.iter();
        let failed =
            results.find_map(|(subject, result)| search.variations(*subject, invariant, &case.claim.sample, result));
        Some((failed?, Some(invariant)))
    };
    Invariant::ALL
        .into_iter()
        .filter(|invariant| varies && !case.waived.contains(invariant))
        .filter_map(broken)
        .collect()
}

fn failure(case: &Case, position: String, failed: Failed, profile: &str, invariant: Option<Invariant>) -> Failure {
    let Failed { claim, differences, parsed } = failed;
    let settings =
        [("profile", Some(profile).filter(|&name| name != "default")), ("mode", (!parsed).then_some("surface"))];
    let settings = settings.into_iter().filter_map(|(key, value)| Some((key, value?)));
    let invariant = invariant.map(|invariant| format!("invariant {}", invariant.name()));
    let labels = case.name.iter().cloned().chain(settings.clone().map(|(_, value)| value.to_owned()));
    let labels: Vec<_> = labels.chain(invariant.clone()).collect();
    let generated = invariant.is_some() || case.template.is_some() && case.known.is_none() && claim.flaw().is_none();
    let regression = generated.then(|| {
        let mut entry = entry(&claim);
        entry.extend(invariant.map(|name| ("name".to_owned(), name.into())));
        entry.extend(settings.map(|(key, value)| (key.to_owned(), value.into())));
        Value::Object(entry)
    });
    Failure { position, place: case.place, labels, text: claim.sample.text, differences, regression, acceptance: None }
}

/// A claim as a suite writes it.
fn entry(claim: &Claim) -> Map<String, Value> {
    let given = |pairs: Vec<(&str, Value)>| -> Map<_, _> {
        pairs.into_iter().filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.to_owned(), value)).collect()
    };
    let finding = |own: &super::case::Expected| {
        let parts = PARTS.into_iter().zip(own.parts.iter().map(|pieces| json!(pieces)));
        given(parts.chain([("kind", json!(own.kind.map(|kind| kind.name()))), ("rule", json!(own.rule))]).collect())
    };
    given(vec![
        ("text", json!(claim.sample.written())),
        ("same_as", json!(claim.same_as.as_ref().map(Sample::written))),
        ("rule", json!(claim.rule.as_ref().map(|(rule, _)| rule))),
        ("findings", json!(claim.findings.as_ref().map(|list| list.iter().map(finding).collect::<Vec<_>>()))),
    ])
}

//! Runs a pack's tests in each of their profiles and modes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::accepted::Accepted;
use super::case::Case;
use super::claim::{Claim, PARTS};
use super::invariant::Invariant;
use super::judge::Outcome;
use super::property::Search;
use super::report::{Failure, Report};
use super::sample::Sample;
use super::subject::{Detectors, Failed, Subject};
use super::{Workbench, position, rules};
use crate::diagnostic::Source;
use crate::dsl::ast::Mode;
use crate::{Builder, Error, ParserChoice};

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
    let finding = |own: &super::claim::Expected| {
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

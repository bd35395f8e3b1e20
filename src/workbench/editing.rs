//! What `check`, `test` and `explain` find, in the pieces that an editor asks for.

use std::fmt::Write;
use std::ops::Range;

use super::case::Case;
use super::check::as_warnings;
pub(crate) use super::claim::PARTS;
use super::invariant::Invariant;
use super::{Explainer, Failure, Questions, TestOptions, Workbench, quoted, shadows, unscoped};
use crate::diagnostic::{MAX_PROBLEMS, Problem, Source};
use crate::dsl::ast::Mode;
use crate::pack::{Location, Pack};
use crate::{Builder, Diagnostic, Error, ParserChoice, Severity};

/// What came of a pack's tests.
pub(crate) struct Tested {
    /// The tests that fail as they are written.
    pub written: Vec<Diagnostic>,
    /// Those that fail on a generated text, and the rules that no test made fire.
    pub further: Vec<Diagnostic>,
}

/// What may follow `waive`.
pub(crate) fn waivers() -> impl Iterator<Item = &'static str> {
    Invariant::ALL.map(Invariant::name).into_iter().chain(["all"])
}

/// A pack that compiles, with its tests.
pub(crate) struct Checks {
    bench: Workbench,
    cases: Vec<Case>,
    sources: Vec<Source>,
}

impl Checks {
    /// The errors of the rules and of the tests are the `Err`.
    pub fn new(pack: Pack) -> Result<Self, Error> {
        let bench = Workbench::new(pack);
        match (bench.compile("default"), bench.cases(false)) {
            (Ok(_), Ok((cases, sources))) => Ok(Self { bench, cases, sources }),
            (Err(Error::Pack(of_rules)), Err(Error::Pack(of_tests))) => Err(Error::Pack([of_rules, of_tests].concat())),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// The tests of one file that fail as they are written.
    pub fn test_file(&self, file: &Location) -> Result<Vec<Diagnostic>, Error> {
        let number = number_of(file, &self.sources);
        self.failures(self.cases.iter().filter(|case| Some(case.place.file) == number))
    }

    /// The same for all files, for as long as it `is_wanted`.
    pub fn test_as_written(&self, is_wanted: impl Fn() -> bool) -> Result<Vec<Diagnostic>, Error> {
        self.failures(self.cases.iter().take_while(|_| is_wanted()))
    }

    fn failures<'a>(&self, cases: impl Iterator<Item = &'a Case>) -> Result<Vec<Diagnostic>, Error> {
        let report = self.bench.run_cases(cases, &self.sources, &TestOptions::as_written())?;
        Ok(diagnostics(report.failures.iter(), &self.sources))
    }

    /// The warnings of `check` that need no test, and no profile but `default`.
    pub fn warnings(&self) -> Result<Vec<Diagnostic>, Error> {
        let (pack, program) = (&self.bench.pack, self.bench.compile("default")?);
        let mut found = self.bench.oversights(&self.sources);
        found.extend(shadows::own_warnings(pack, &program).chain(unscoped::find(pack)));
        Ok(as_warnings(found, &self.sources))
    }

    /// All that `check` finds without running a test.
    pub fn in_every_profile(&self) -> Result<Vec<Diagnostic>, Error> {
        Ok(self.bench.examine()?.diagnostics().collect())
    }

    /// Runs the tests as `test` does, for as long as it `is_wanted`.
    pub fn test_fully(&self, is_wanted: impl Fn() -> bool) -> Result<Tested, Error> {
        let Self { bench, cases, sources } = self;
        let report = bench.run_cases(cases.iter().take_while(|_| is_wanted()), sources, &TestOptions::default())?;
        let failures = |generated| report.failures.iter().filter(move |own| own.regression.is_some() == generated);
        let mut further = diagnostics(failures(true), sources);
        if bench.pack.settings.language.is_some() {
            further.extend(as_warnings(bench.untested(&report.uncovered).collect(), sources));
        }
        Ok(Tested { written: diagnostics(failures(false), sources), further })
    }

    /// Whether the test that is written at these bytes passes, and then its trees and its result.
    pub fn explain_test(self, file: &Location, span: Range<usize>) -> Result<Option<String>, Error> {
        let Self { bench, cases, sources } = self;
        let number = number_of(file, &sources);
        let is_here = |case: &&Case| {
            Some(case.place.file) == number && case.place.start < span.end && span.start < case.place.end
        };
        let Some(case) = cases.iter().find(is_here) else { return Ok(None) };
        let report = bench.run_cases([case].into_iter(), &sources, &TestOptions::as_written())?;
        let verdict = match (report.failures.first(), &case.known) {
            (Some(failure), _) => message(failure),
            (None, Some(reason)) => format!("this test is known to fail: {reason}"),
            (None, None) => "this test passes".to_owned(),
        };
        let builder = Builder::default()
            .rules(bench.name())
            .profile(case.profiles.first().map_or("default", String::as_str))
            .parser(if case.mode == Mode::Surface { ParserChoice::None } else { ParserChoice::Builtin });
        let (sample, explainer) = (&case.claim.sample, Explainer::over(bench.pack, &builder, &Questions::default())?);
        let explanation = explainer.explain(&sample.text, None, sample.questions().collect())?;
        Ok(Some(format!("{verdict}\n\n{}{explanation}", explanation.trees())))
    }
}

fn number_of(file: &Location, sources: &[Source]) -> Option<usize> {
    sources.iter().position(|source| Location::of_source(&source.path) == *file)
}

fn diagnostics<'a>(failures: impl Iterator<Item = &'a Failure>, sources: &[Source]) -> Vec<Diagnostic> {
    let problems = failures.take(MAX_PROBLEMS).map(|failure| Problem::new(failure.place, message(failure)));
    problems.map(|problem| Diagnostic::new(Severity::Error, problem, sources)).collect()
}

/// Its first line names the first difference, since an editor may show no more.
fn message(failure: &Failure) -> String {
    let mut message = "this test fails".to_owned();
    if !failure.labels.is_empty() {
        _ = write!(message, " ({})", failure.labels.join(", "));
    }
    if failure.regression.is_some() {
        _ = write!(message, " on {}", quoted(&failure.text));
    }
    let differences: Vec<_> =
        failure.differences.iter().map(|own| format!("{}: {}", own.outcome, own.detail)).collect();
    format!("{message}: {}", differences.join("\n"))
}

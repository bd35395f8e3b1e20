//! What `check`, `test` and `explain` find, in the pieces that an editor asks for.

use std::fmt::Write;
use std::ops::Range;

use super::case::Case;
pub(crate) use super::case::PARTS;
use super::{Explainer, Failure, Questions, TestOptions, Workbench, quoted};
use crate::diagnostic::{MAX_PROBLEMS, Problem, Source};
use crate::dsl::ast::Mode;
use crate::pack::Location;
use crate::{Builder, Diagnostic, Error, ParserChoice, Severity};

/// What came of a pack's tests.
pub(crate) struct Tested {
    /// The tests that fail as they are written.
    pub written: Vec<Diagnostic>,
    /// Those that fail on a generated text, and the rules that no test made fire.
    pub further: Vec<Diagnostic>,
}

impl Workbench {
    /// The tests of one file that fail as they are written. The pack's errors are the `Err`.
    pub(crate) fn test_file(&self, file: &Location) -> Result<Vec<Diagnostic>, Error> {
        let (cases, sources) = self.cases(false).map_err(|error| match (error, self.pack.compile(None)) {
            (Error::Pack(of_tests), Err(Error::Pack(of_rules))) => Error::Pack([of_rules, of_tests].concat()),
            (error, _) => error,
        })?;
        let number = number_of(file, &sources);
        let own = cases.iter().filter(|case| Some(case.place.file) == number);
        Ok(diagnostics(self.run_cases(own, &sources, &TestOptions::as_written())?.failures.iter(), &sources))
    }

    /// What `check` finds without running a test.
    pub(crate) fn warnings(&self) -> Result<Vec<Diagnostic>, Error> {
        Ok(self.examine()?.diagnostics().collect())
    }

    /// Runs the tests as `test` does, for as long as it `is_wanted`.
    pub(crate) fn test_while(&self, is_wanted: impl Fn() -> bool) -> Result<Tested, Error> {
        let (cases, sources) = self.cases(false)?;
        let report = self.run_cases(cases.iter().take_while(|_| is_wanted()), &sources, &TestOptions::default())?;
        let failures = |generated| report.failures.iter().filter(move |own| own.regression.is_some() == generated);
        let mut further = diagnostics(failures(true), &sources);
        if self.pack.settings.language.is_some() {
            let untested = self.untested(&report.uncovered).take(MAX_PROBLEMS);
            further.extend(untested.map(|problem| Diagnostic::new(Severity::Warning, problem, &sources)));
        }
        Ok(Tested { written: diagnostics(failures(false), &sources), further })
    }

    /// Whether the test that is written at these bytes passes, and then its trees and its result.
    pub(crate) fn explain_test(self, file: &Location, span: Range<usize>) -> Result<Option<String>, Error> {
        let (cases, sources) = self.cases(false)?;
        let number = number_of(file, &sources);
        let is_here = |case: &&Case| {
            Some(case.place.file) == number && case.place.start < span.end && span.start < case.place.end
        };
        let Some(case) = cases.iter().find(is_here) else { return Ok(None) };
        let report = self.run_cases([case].into_iter(), &sources, &TestOptions::as_written())?;
        let verdict = match (report.failures.first(), &case.known) {
            (Some(failure), _) => message(failure),
            (None, Some(reason)) => format!("this test is known to fail: {reason}"),
            (None, None) => "this test passes".to_owned(),
        };
        let builder = Builder::default()
            .rules(self.name())
            .profile(case.profiles.first().map_or("default", String::as_str))
            .parser(if case.mode == Mode::Surface { ParserChoice::None } else { ParserChoice::Builtin });
        let (sample, explainer) = (&case.claim.sample, Explainer::over(self.pack, &builder, &Questions::default())?);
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

//! The result of a pack's tests.

use std::collections::BTreeSet;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::judge::Difference;
use super::{quoted, suite};
use crate::Error;

const REGRESSIONS: &str = "regressions.yaml";

/// A test that failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// Where it is written, as `path:line`.
    pub position: String,
    /// Its name or rule, its profile, `surface` if it ran without a parser, and the invariant that it broke.
    pub labels: Vec<String>,
    /// The text on which it failed. For a template or an invariant this is the simplest one found.
    pub text: String,
    /// What is not as expected.
    pub differences: Vec<Difference>,
    /// For a text that was generated: a test of it, as an entry of a suite.
    pub(super) regression: Option<Value>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 200;
        let labels = if self.labels.is_empty() { String::new() } else { format!(" ({})", self.labels.join(", ")) };
        let cut = self.text.char_indices().nth(LONGEST).map(|(at, _)| format!("{}…", &self.text[..at]));
        write!(f, "FAIL {}{labels}\n  {}", self.position, quoted(cut.as_ref().unwrap_or(&self.text)))?;
        self.differences
            .iter()
            .try_for_each(|own| write!(f, "\n  {}: {}", own.outcome, own.detail.replace('\n', "\n  ")))
    }
}

/// What came of a pack's tests. It displays as the failures and a line of counts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The pack's folder.
    pub pack: String,
    /// How many tests passed, with their invariants.
    pub passed: usize,
    /// How many tests failed.
    pub failed: usize,
    /// How many known failures still fail.
    pub known: usize,
    /// How many texts were analysed, generated ones included.
    pub texts: usize,
    /// The failures. A test can have one for each profile, mode and invariant.
    pub failures: Vec<Failure>,
    /// The pack's own rules that some test made fire.
    pub covered: Vec<String>,
    /// Its own rules that none did.
    pub uncovered: Vec<String>,
    /// Every rule that fired, inherited ones too.
    pub(super) fired: BTreeSet<&'static str>,
}

impl Report {
    /// Adds the failing texts that were generated to `tests/regressions.yaml` in a pack's folder,
    /// and gives its path if any is new.
    ///
    /// # Errors
    /// If the file cannot be read or written.
    pub fn save_regressions(&self, folder: &Path) -> Result<Option<PathBuf>, Error> {
        let path = folder.join(suite::FOLDER).join(REGRESSIONS);
        let failed = |error| Error::file(&path, error);
        let mut saved = match path.exists() {
            true => fs::read_to_string(&path).map_err(failed)?.trim_end().to_owned() + "\n",
            false => format!("# Failing texts that `negspec test` generated.\nformat: {}\ntests:\n", suite::FORMAT),
        };
        let length = saved.len();
        for regression in self.failures.iter().flat_map(|failure| &failure.regression) {
            // JSON is YAML, and keeps each entry on one line.
            let entry = format!("  - {regression}\n");
            if !saved.contains(entry.trim_end()) {
                saved += &entry;
            }
        }
        if saved.len() == length {
            return Ok(None);
        }
        fs::create_dir_all(folder.join(suite::FOLDER)).and_then(|()| fs::write(&path, saved)).map_err(failed)?;
        Ok(Some(path))
    }

    /// One line of counts.
    pub fn summary(&self) -> String {
        let Self { pack, passed, failed, known, texts, covered, .. } = self;
        let rules = covered.len() + self.uncovered.len();
        let fired = covered.len();
        format!(
            "{pack}: {passed} passed, {failed} failed, {known} known failures; {texts} texts; {fired} of {rules} rules fired"
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.failures.iter().try_for_each(|failure| writeln!(f, "{failure}\n"))?;
        f.write_str(&self.summary())
    }
}

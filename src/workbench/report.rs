//! The result of a pack's tests.

use std::collections::BTreeSet;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::judge::Difference;
use super::suite::Entry;
use super::{quoted, suite};
use crate::Error;
use crate::diagnostic::{Place, Source};
use crate::lexicon::read_yaml;
use crate::pack::Location;

const REGRESSIONS: &str = "regressions.yaml";
const ACCEPTED: &str = "accepted.yaml";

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
    #[cfg_attr(not(feature = "lsp"), allow(dead_code, reason = "only an editor is shown it"))]
    pub(super) place: Place,
    /// For a text that was generated: a test of it, as an entry of a suite.
    pub(super) regression: Option<Value>,
    /// For an inherited test: what would accept it, but for the reason.
    pub(super) acceptance: Option<Entry>,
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
    /// How many inherited tests fail as the pack accepts that they do.
    pub accepted: usize,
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
        let entries = self.failures.iter().flat_map(|failure| failure.regression.clone());
        append(folder, REGRESSIONS, "Failing texts that `negspec test` generated.", "tests", entries)
    }

    /// Accepts the failures of inherited tests as intended, in `tests/accepted.yaml` in a pack's folder, and gives
    /// its path if any is new.
    ///
    /// # Errors
    /// If the file cannot be read or written.
    pub fn save_accepted(&self, folder: &Path, reason: &str) -> Result<Option<PathBuf>, Error> {
        let entries = self.failures.iter().flat_map(|failure| failure.acceptance.clone());
        let entries = entries.map(|entry| json!(Entry { because: reason.to_owned(), ..entry }));
        append(
            folder,
            ACCEPTED,
            "Intended differences from the tests of the packs that this extends.",
            "accept",
            entries,
        )
    }

    /// One line of counts.
    pub fn summary(&self) -> String {
        let Self { pack, passed, failed, known, texts, covered, .. } = self;
        let rules = covered.len() + self.uncovered.len();
        let fired = covered.len();
        let accepted = if self.accepted == 0 { String::new() } else { format!(", {} accepted", self.accepted) };
        format!(
            "{pack}: {passed} passed, {failed} failed, {known} known failures{accepted}; {texts} texts; {fired} of {rules} rules fired"
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.failures.iter().try_for_each(|failure| writeln!(f, "{failure}\n"))?;
        f.write_str(&self.summary())
    }
}

/// Adds the entries that it lacks to the list with which a suite ends, and gives the suite's path if there are any.
fn append(
    folder: &Path,
    name: &str,
    comment: &str,
    list: &str,
    entries: impl Iterator<Item = Value>,
) -> Result<Option<PathBuf>, Error> {
    let path = folder.join(suite::FOLDER).join(name);
    let mut saved = match path.exists() {
        true => Location::Disk(path.clone()).read_source()?.text.trim_end().to_owned() + "\n",
        false => format!("# {comment}\nformat: {}\n{list}:\n", suite::FORMAT),
    };
    let mut last = None;
    for entry in entries {
        // JSON is YAML, and keeps each entry on one line. YAML allows fewer characters unescaped.
        let escaped = |c: char| match c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{FFFE}' | '\u{FFFF}') {
            true => format!("\\u{:04x}", u32::from(c)),
            false => c.to_string(),
        };
        let line = format!("  - {}\n", entry.to_string().chars().map(escaped).collect::<String>());
        if !saved.contains(line.trim_end()) {
            saved += &line;
            last = Some(entry);
        }
    }
    let Some(last) = last else { return Ok(None) };
    let source = Source { path: String::new(), text: saved };
    if !read_yaml::<Value>(0, &source)
        .is_ok_and(|suite| suite[list].as_array().and_then(|own| own.last()) == Some(&last))
    {
        return Err(Error::file(&path, format!("it must end with the list `{list}`, with two spaces before each `-`")));
    }
    let written = fs::create_dir_all(folder.join(suite::FOLDER)).and_then(|()| fs::write(&path, source.text));
    written.map_err(|error| Error::file(&path, error))?;
    Ok(Some(path))
}

//! Differences from inherited tests that a pack's author intends.
//!
//! An entry knows its test by the text, and the difference by what is found. Neither changes when an inherited
//! file is edited or its rules are renamed.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::case::Case;
use super::claim::without_spaces;
use super::judge::Outcome;
use super::report::Failure;
use super::suite::Entry;
use super::{Workbench, position, suite};
use crate::diagnostic::{Place, Source};

struct Tally {
    entry: Entry,
    place: Place,
    /// The text as it is compared.
    key: String,
    /// Whether a test with its text ran, and whether it excused one.
    met: bool,
    used: bool,
}

/// The entries of a pack and of those that it extends, and what a run of the tests has made of them.
pub(super) struct Accepted<'a> {
    bench: &'a Workbench,
    sources: &'a [Source],
    tallies: Vec<Tally>,
}

impl<'a> Accepted<'a> {
    /// `sources` are the pack's, and then its suites.
    pub fn new(bench: &'a Workbench, sources: &'a [Source]) -> Self {
        let entries = (bench.pack.sources.len()..sources.len()).flat_map(|file| suite::accepted(file, &sources[file]));
        let tally = |(entry, place): (Entry, _)| Tally {
            key: without_spaces(&entry.text),
            entry,
            place,
            met: false,
            used: false,
        };
        Self { bench, sources, tallies: entries.map(tally).collect() }
    }

    /// Whether a place is in a pack that this one extends.
    pub fn is_inherited(&self, Place { file, .. }: Place) -> bool {
        let pack = &self.bench.pack;
        if file < pack.sources.len() {
            return file < pack.own_sources;
        }
        let own_suites = pack.folders[self.bench.top()].join(suite::FOLDER).to_string();
        Path::new(&self.sources[file].path).parent() != Some(Path::new(&own_suites))
    }

    /// Whether an inherited test fails, and only as entries say. If not, its first failure gets an entry that would do.
    pub fn excuses(&mut self, case: &Case, failures: &mut [Failure]) -> bool {
        if !self.is_inherited(case.place) {
            return false;
        }
        let mut found: Vec<String> = failures.iter().flat_map(|failure| outline(case, failure)).collect();
        found.sort();
        found.dedup();
        // Saved among the pack's own tests, these could never be accepted.
        failures.iter_mut().for_each(|failure| failure.regression = None);
        let (key, mut open) = (without_spaces(&case.claim.sample.text), found.clone());
        for tally in self.tallies.iter_mut().filter(|tally| tally.key == key) {
            let covers = |difference: &String| tally.entry.gives.as_ref().is_none_or(|own| own.contains(difference));
            open.retain(|difference| !covers(difference));
            (tally.met, tally.used) = (true, tally.used || found.iter().any(covers));
        }
        let Some(first) = failures.first_mut() else { return false };
        let excused = open.is_empty();
        first.acceptance =
            Some(Entry { text: case.claim.sample.text.clone(), because: String::new(), gives: Some(open) });
        excused
    }

    /// A failure for each of the pack's own entries that excused nothing, once all inherited tests have run.
    pub fn stale(&self) -> impl Iterator<Item = Failure> {
        self.tallies.iter().filter(|tally| !tally.used && !self.is_inherited(tally.place)).map(|tally| {
            let reason =
                if tally.met { "its test no longer fails in this way" } else { "no inherited test has this text" };
            Failure {
                position: position(self.sources, tally.place),
                place: tally.place,
                labels: Vec::new(),
                text: tally.entry.text.clone(),
                differences: vec![Outcome::Stale.with(format!("{reason}; delete the entry"))],
                regression: None,
                acceptance: None,
            }
        })
    }
}

/// A failure's differences, each on one line and without the names of classes and rules.
fn outline<'a>(case: &'a Case, failure: &'a Failure) -> impl Iterator<Item = String> {
    static NAMES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r" \(@.*|; (these|none) did.*").expect("it is valid"));
    let invariant = failure.labels.last().filter(|label| label.starts_with("invariant "));
    failure.differences.iter().map(move |difference| match invariant {
        // Which generated text fails depends on the seed.
        Some(invariant) => invariant.clone(),
        None if case.template.is_some() => difference.outcome.to_string(),
        None => {
            let detail = NAMES.replace_all(&difference.detail, "");
            let lines = detail.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
            format!("{}: {}", difference.outcome, lines.collect::<Vec<_>>().join(", "))
        }
    })
}

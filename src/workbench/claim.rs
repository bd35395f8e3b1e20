//! What a test says of a text.

use super::sample::Sample;
use crate::dsl::ast::Mark;
use crate::{Finding, Kind, Spans};

/// The parts of a finding that a test can give, in the order of [`parts`].
pub(crate) const PARTS: [&str; 5] = ["cue", "scope", "event", "focus", "reference"];

pub(super) fn parts(finding: &Finding) -> [&Spans; 5] {
    [&finding.cue, &finding.scope, &finding.event, &finding.focus, &finding.reference]
}

/// A finding as a test gives it. What is not given is not compared.
#[derive(Clone, Debug, Default)]
pub(super) struct Expected {
    pub kind: Option<Kind>,
    /// The pieces of text of each part.
    pub parts: [Option<Vec<String>>; 5],
    pub rule: Option<String>,
}

/// A text, and what must hold for it.
#[derive(Clone, Debug, Default)]
pub(super) struct Claim {
    pub sample: Sample,
    /// All findings of the kinds that they have or, if the list is empty, of every kind.
    pub findings: Option<Vec<Expected>>,
    /// A rule, and whether it must fire or must not.
    pub rule: Option<(String, bool)>,
    /// Another spelling of the text. If there is one, the only claim is that both give the same result.
    pub same_as: Option<Sample>,
    pub set: Option<SetClaim>,
}

impl Claim {
    /// What is wrong with it as a test, whatever the pack does.
    pub fn flaw(&self) -> Option<String> {
        let compares = self.same_as.is_some() || self.set.is_some();
        if self.sample.targets.is_empty() && self.findings.is_none() && self.rule.is_none() && !compares {
            return Some("this test expects nothing: give it a target, a cue or no findings".to_owned());
        }
        let squeezed = without_spaces(&self.sample.text);
        let mut strings = self.findings.iter().flatten().flat_map(|finding| &finding.parts).flatten().flatten();
        let absent = strings.find(|string| !squeezed.contains(&without_spaces(string)))?;
        Some(format!("{} is not in the text of this test", super::quoted(absent)))
    }
}

pub(super) fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// What a test says of a set.
#[derive(Clone, Debug)]
pub(super) enum SetClaim {
    /// The text of the test with its bars, which stand where the rule cuts it or, for asides, on both sides of each.
    Marks {
        rule: String,
        mark: Mark,
        written: String,
    },
    Gives {
        definition: &'static str,
        words: Vec<String>,
    },
}

//! One test, whether it was written inline or in a suite.

use std::collections::BTreeSet;

use super::invariant::Invariant;
use super::sample::Sample;
use super::sets::SetClaim;
use super::template::Template;
use super::{Workbench, inline, suite};
use crate::diagnostic::{Place, Problem, Source};
use crate::dsl::ast::{Item, Mode, Phase};
use crate::{Error, Finding, Kind, Spans};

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

#[derive(Debug)]
pub(super) struct Case {
    pub place: Place,
    pub name: Option<String>,
    /// The claim or, of a template, its first filling.
    pub claim: Claim,
    pub template: Option<Template>,
    pub profiles: Vec<String>,
    pub mode: Mode,
    /// Why it is known to fail.
    pub known: Option<String>,
    pub waived: Vec<Invariant>,
}

impl Workbench {
    /// The pack's tests, with its sources and then those of its suites.
    pub(super) fn cases(&self, inherited: bool) -> Result<(Vec<Case>, Vec<Source>), Error> {
        let (pack, kinds) = (&self.pack, self.pack.settings.kinds());
        let (mut cases, mut sources, mut problems) = (Vec::new(), pack.sources.clone(), Vec::new());
        for layer in if inherited { 0 } else { self.top() }..=self.top() {
            cases.extend(inline::read(pack, layer, &kinds, &mut problems));
            let folder = pack.folders[layer].join(suite::FOLDER);
            for name in suite::names(pack.unsaved.children(&folder)) {
                let source = pack.unsaved.read_source(&folder.join(&name))?;
                cases.extend(suite::read(sources.len(), &source, &kinds, &mut problems));
                sources.push(source);
            }
        }
        let blocks = pack.layers.iter().flat_map(|layer| &layer.items).filter_map(|item| match item {
            Item::Rule(rule) => Some((rule.phase == Phase::Profile, rule.name.text.as_str())),
            _ => None,
        });
        let names: BTreeSet<_> = blocks.chain([(true, "default")]).collect();
        for case in &cases {
            let listed = case.claim.findings.iter().flatten().flat_map(|finding| &finding.rule);
            // The test of a profile's block has that profile for its rule.
            let named = case.claim.rule.iter().map(|(name, _)| name).filter(|name| !names.contains(&(true, name)));
            let used =
                case.profiles.iter().map(|name| (true, name)).chain(named.chain(listed).map(|name| (false, name)));
            for (is_profile, name) in used.filter(|(is_profile, name)| !names.contains(&(*is_profile, name))) {
                let known = names.iter().filter(|(sort, _)| *sort == is_profile).map(|(_, name)| *name);
                problems.push(Problem::unknown(case.place, if is_profile { "profile" } else { "rule" }, name, known));
            }
        }
        if problems.is_empty() { Ok((cases, sources)) } else { Err(Error::pack(problems, &sources)) }
    }
}

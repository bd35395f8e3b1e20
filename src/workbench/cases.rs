//! Gathers a pack's tests, from its rules and its suites.

use std::collections::BTreeSet;

use super::case::Case;
use super::{Workbench, inline, suite};
use crate::Error;
use crate::diagnostic::{Problem, Source};
use crate::dsl::ast::{Item, Phase};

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

//! Finds the rules that can never fire, because an earlier one takes all that they would.

use std::collections::{BTreeMap, BTreeSet};

use super::{Workbench, rules};
use crate::Error;
use crate::diagnostic::Problem;
use crate::dsl::Program;
use crate::dsl::ast::{Item, Phase};
use crate::dsl::ir::Demand;
use crate::dsl::program::{Rule, Statement};
use crate::pack::Pack;

/// The pack's own rules that are shadowed in every profile that has them, and what its compiler warns of.
pub(super) fn find(bench: &Workbench) -> Result<Vec<Problem>, Error> {
    let pack = &bench.pack;
    let profiles = pack.layers.iter().flat_map(|layer| &layer.items).filter_map(|item| match item {
        Item::Rule(block) if block.phase == Phase::Profile => Some(block.name.text.as_str()),
        _ => None,
    });
    let (mut shadowed, mut reachable, mut warnings) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    for profile in profiles.chain(["default"]).collect::<BTreeSet<_>>() {
        let program = bench.compile(profile)?;
        warnings.extend(own_warnings(pack, &program));
        for phase in Phase::OF_CUES.into_iter().filter(|&phase| phase != Phase::Profile) {
            let rules = &program.phases[phase as usize].rules;
            let classes = Classes::new(pack, &program, phase);
            let written: Vec<_> = rules.iter().map(|rule| Written::new(pack, rule)).collect();
            for (at, rule) in written.iter().enumerate() {
                match written[..at].iter().find(|earlier| earlier.shadows(rule, &classes)) {
                    Some(earlier) => drop(shadowed.insert(rule.rule.name, earlier.rule.name)),
                    None => drop(reachable.insert(rule.rule.name)),
                }
            }
        }
    }
    let own = rules(pack, pack.layers.len() - 1).filter(|rule| !reachable.contains(rule.name.text.as_str()));
    let problems = own.filter_map(|rule| {
        let (name, earlier) = (&rule.name, shadowed.get(rule.name.text.as_str())?);
        let problem = Problem::new(name.place, format!("the rule `{}` is shadowed by `{earlier}`", name.text));
        Some(problem.help(format!("`{earlier}` comes first and matches whenever this would; put this before it")))
    });
    Ok(problems.chain(warnings).collect())
}

/// What the compiler warns of in the pack's own files.
pub(super) fn own_warnings(pack: &Pack, program: &Program) -> impl Iterator<Item = Problem> {
    program.warnings.iter().filter(|warning| warning.place.file >= pack.own_sources).cloned()
}

/// For each class, the kinds that its cues can have in a phase, as a bit mask.
struct Classes(Vec<Option<u64>>);

impl Classes {
    fn new(pack: &Pack, program: &Program, phase: Phase) -> Self {
        let declarations = pack.layers.iter().flat_map(|layer| &layer.classes);
        let declared: BTreeMap<_, _> =
            declarations.filter_map(|own| Some((own.name.as_str(), own.kind.as_ref()?))).collect();
        let kinds = program.lexicon.class_names.iter().map(|class| {
            let kind = declared.get(class).and_then(|name| program.kinds.iter().position(|kind| kind.name() == *name));
            // A trigger has no kind until the cue phase is over, and may then have any.
            kind.map(|kind| 1 << kind).or((phase > Phase::Cue).then_some(u64::MAX))
        });
        Self(kinds.collect())
    }
}

struct Written<'a> {
    rule: &'a Rule,
    /// The source of each statement, up to the last that can fail.
    conditions: Vec<Vec<&'a str>>,
}

impl<'a> Written<'a> {
    fn new(pack: &'a Pack, rule: &'a Rule) -> Self {
        let count = rule.statements.iter().rposition(|own| own.demand != Demand::Nothing).map_or(0, |last| last + 1);
        let words = |Statement { place, .. }: &Statement| {
            pack.sources[place.file].text[place.start..place.end].split_whitespace().collect()
        };
        Self { rule, conditions: rule.statements[..count].iter().map(words).collect() }
    }

    fn shadows(&self, later: &Self, Classes(kinds): &Classes) -> bool {
        let has_kinds = |mask: u64| mask & !self.rule.kinds == 0;
        let has_class = |class: &usize| self.rule.classes.contains(class) || kinds[*class].is_some_and(has_kinds);
        has_kinds(later.rule.kinds)
            && later.rule.classes.iter().all(has_class)
            && later.conditions.starts_with(&self.conditions)
    }
}

//! Compiles a pack for one profile: the rules in force, in their order, and then the lexicon.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::assemble::Assembler;
use super::ast::{Phase, Rule, Statement, Subject};
use super::code::Code;
use super::ir::part;
use super::lower::{Lowering, Numbered};
use super::merge::{DEFAULT_PROFILE, Found, Merged, Versions, Written};
use super::program::{PhaseRules, Program};
use crate::diagnostic::{MAX_PROBLEMS, Problem, Source};
use crate::error::Error;
use crate::kind::Kind;
use crate::lexicon::{Classes, Declaration, Inflections};
use crate::text::Folder;

/// Whether something for `only` some profiles, `except` others, applies to one with this lineage.
fn applies<T: AsRef<str>>(lineage: &[&str], only: &[T], except: &[T]) -> bool {
    let any_chosen = |names: &[T]| names.iter().any(|name| lineage.contains(&name.as_ref()));
    (only.is_empty() || any_chosen(only)) && !any_chosen(except)
}

/// The chosen profile, or else `default`, after those that it extends.
fn lineage<'a>(merged: &Merged<'a>, profile: Option<&str>) -> Result<Vec<&'a str>, Error> {
    let profile = profile.unwrap_or(DEFAULT_PROFILE);
    match merged.profiles.get_key_value(profile) {
        Some((profile, _)) => Ok(merged.lineage(profile)),
        None => Err(Error::unknown("profile", profile, merged.profiles.keys().copied())),
    }
}

/// A pack's classes as they are in one profile.
#[cfg(feature = "testing")]
pub(crate) fn classes<'a>(
    layers: &'a [Written],
    sources: &'a [Source],
    kinds: &[Kind],
    profile: Option<&str>,
) -> Result<Classes<'a>, Error> {
    let merged = Merged::new(layers, &mut Found::default());
    let lineage = lineage(&merged, profile)?;
    let class = |(subject, in_force): (&'a Subject, bool)| match subject {
        Subject::Class(name) if in_force => Some(&name.text),
        _ => None,
    };
    let off: FxHashSet<_> = disabled(&merged, &lineage).into_iter().filter_map(class).collect();
    let is_active =
        |class: &Declaration| applies(&lineage, &class.profiles, &class.except) && !off.contains(&class.name);
    Ok(Classes::merge(layers.iter().flat_map(|layer| &layer.classes), kinds, is_active, sources, &mut Vec::new()))
}

/// Checks a whole pack, given from its base layer upwards, and compiles it for one profile.
pub(crate) fn compile(
    layers: &[Written],
    sources: &[Source],
    kinds: Vec<Kind>,
    (folder, inflections): (Folder, &Inflections),
    profile: Option<&str>,
) -> Result<Program, Error> {
    let mut found = Found::default();
    let merged = Merged::new(layers, &mut found);
    let profiles: Vec<&str> = merged.profiles.keys().copied().collect();
    let lineage = lineage(&merged, profile)?;

    let problems = &mut found.problems;
    let declarations = layers.iter().flat_map(|layer| &layer.classes);
    for class in declarations.clone() {
        let unknown = class.profiles.iter().chain(&class.except).filter(|name| !profiles.contains(&name.as_str()));
        for name in unknown.take(MAX_PROBLEMS.saturating_sub(problems.len())) {
            let place = sources[class.place.file].locate(class.place, name);
            problems.push(Problem::unknown(place, "profile", name, profiles.iter().copied()));
        }
    }
    let in_profile = |class: &Declaration| applies(&lineage, &class.profiles, &class.except);
    let mut classes = Classes::merge(declarations, &kinds, in_profile, sources, problems);
    classes.drop_lookalikes();
    let mut lowering = Lowering::new(classes, &merged, &kinds, &lineage, found);
    let disabled = disable(&merged, &lineage, &mut lowering);

    let in_force = |(number, rule)| {
        let in_profile = |own: &Rule| applies(&lineage, &own.only, &own.except);
        (rule, !disabled.contains(&number) && Versions::in_use(rule).all(in_profile))
    };
    let mut rules: Vec<_> = merged.rules.all.iter().enumerate().map(in_force).collect();
    rules.sort_by_key(|(rule, _)| (!rule.in_use().any(|own| own.early), Reverse(rule.layer)));
    lowering.boundaries.extend(rules.iter().filter(|(_, in_force)| *in_force).filter_map(|&(rule, _)| {
        Some((rule.in_use().find_map(Rule::mark).filter(|_| rule.latest().phase == Phase::Boundary)?, rule))
    }));
    let mut blocks: Vec<_> = merged.profiles.values().flatten().collect();
    blocks.sort_by_key(|block| lineage.iter().position(|&name| name == block.name.text));
    let alone = |&rule| Versions { layer: 0, list: vec![rule] };
    let others: Vec<_> = blocks.into_iter().chain(&merged.probes).map(alone).collect();
    let is_chosen = |rule: &Rule| rule.phase == Phase::Probe || lineage.contains(&rule.name.text.as_str());
    rules.extend(others.iter().map(|rule| (rule, is_chosen(rule.latest()))));

    let mut phases: [Vec<_>; Phase::COUNT] = Default::default();
    for (rule, in_force) in rules {
        for (phase, lowered) in lowering.rule(rule).filter(|_| in_force) {
            if phase == Phase::Cue {
                lowered.classes.iter().for_each(|&class| lowering.classes.trigger(class));
            }
            phases[phase as usize].push(lowered);
        }
    }
    let (classes, Numbered { shared, variables, patterns }, Found { mut problems, warnings }) = lowering.finish();
    let lexicon = classes.build(folder, inflections, &mut problems);
    if !problems.is_empty() {
        return Err(Error::pack(problems, sources));
    }
    let read = phases.iter().flatten().fold((1 << part::NAMES.len()) - 1, |read, rule| read | rule.reads);
    let mut assembler = Assembler::new(&shared, variables, classes.len());
    let phases = phases.map(|rules| {
        PhaseRules::new(rules.into_iter().map(|rule| assembler.rule(rule, read)).collect(), classes.len(), kinds.len())
    });
    let parts = merged.parts.iter().copied().map(crate::kind::intern).collect();
    Ok(Program { lexicon, kinds, parts, phases, code: Code { patterns, ..assembler.code }, warnings })
}

/// All that any `disable` names, each with whether that holds in a profile of this lineage.
fn disabled<'a>(merged: &Merged<'a>, lineage: &[&str]) -> Vec<(&'a Subject, bool)> {
    let mut subjects: Vec<(&Subject, bool)> = merged.disabled.iter().map(|&subject| (subject, true)).collect();
    for (name, blocks) in &merged.profiles {
        for (statement, _) in blocks.iter().flat_map(|block| &block.statements) {
            if let Statement::Disable(named) = statement {
                subjects.extend(named.iter().map(|subject| (subject, lineage.contains(name))));
            }
        }
    }
    subjects
}

/// Empties the disabled classes, and gives the numbers of the disabled rules.
fn disable(merged: &Merged, lineage: &[&str], lowering: &mut Lowering) -> FxHashSet<usize> {
    let mut rules = FxHashSet::default();
    for (subject, in_force) in disabled(merged, lineage) {
        match subject {
            _ if lowering.has_given_up() => break,
            Subject::Class(name) => {
                if let Some(class) = lowering.class(name).filter(|_| in_force) {
                    lowering.classes.disable(class);
                }
            }
            Subject::Name(name) => match merged.rules.find(&name.text, merged.layer(name.place)) {
                Some(rule) => rules.extend(in_force.then_some(rule)),
                None => lowering.report(Problem::unknown(name.place, "rule", &name.text, merged.rules.names())),
            },
        }
    }
    rules
}

//! Puts a pack's layers together: overrides, profiles, the order of rules, and then the lexicon.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::assemble::Assembler;
use super::ast::{self, Definition, Item, Name, Phase, Statement, Subject};
use super::ir::part;
use super::lower::Lowering;
use super::program::{PhaseRules, Program};
use crate::analysis::Kind;
use crate::diagnostic::{MAX_PROBLEMS, Problem, Source};
use crate::error::Error;
use crate::lexicon::{Classes, Declaration, Inflections};
use crate::text::Folder;

/// The profile that every pack has.
const DEFAULT_PROFILE: &str = "default";
const MAX_PROFILES: usize = 64;

/// What one folder of a pack holds.
#[derive(Debug, Default)]
pub(crate) struct Written {
    pub classes: Vec<Declaration>,
    pub items: Vec<Item>,
}

pub(super) type Table<'a, T> = IndexMap<&'a str, T, FxBuildHasher>;

/// The items in force, once overrides have replaced what they name.
#[derive(Default)]
struct Merged<'a> {
    definitions: Table<'a, &'a Definition>,
    parts: Vec<&'a str>,
    /// Each rule with the layer that gave it its place.
    rules: Table<'a, (usize, &'a ast::Rule)>,
    profiles: Table<'a, Vec<&'a ast::Rule>>,
    disabled: Vec<&'a Subject>,
}

impl<'a> Merged<'a> {
    fn new(layers: &'a [Written], problems: &mut Vec<Problem>) -> Self {
        let mut merged = Self { parts: part::NAMES.to_vec(), ..Self::default() };
        merged.profiles.insert(DEFAULT_PROFILE, Vec::new());
        for (layer, item) in
            layers.iter().enumerate().flat_map(|(layer, written)| written.items.iter().map(move |item| (layer, item)))
        {
            match item {
                _ if problems.len() >= MAX_PROBLEMS => break,
                Item::Definition(definition) => {
                    problems.extend(clash(&merged.definitions, "definition", &definition.name, definition.overrides));
                    merged.definitions.insert(&definition.name.text, definition);
                }
                Item::Parts(names) => {
                    for name in names {
                        if merged.parts.len() == part::MAX {
                            let message =
                                format!("a pack can have at most {} parts of its own", part::MAX - part::NAMES.len());
                            problems.push(Problem::new(name.place, message));
                        } else if !merged.parts.contains(&name.text.as_str()) {
                            merged.parts.push(&name.text);
                        }
                    }
                }
                Item::Disable(subjects) => merged.disabled.extend(subjects),
                Item::Rule(block) if block.phase == Phase::Profile => {
                    let blocks = merged.profiles.entry(&block.name.text).or_default();
                    if block.overrides {
                        blocks.clear();
                    }
                    blocks.push(block);
                    if merged.profiles.len() > MAX_PROFILES {
                        merged.profiles.pop();
                        problems.push(Problem::new(
                            block.name.place,
                            format!("a pack can have at most {MAX_PROFILES} profiles"),
                        ));
                    }
                }
                Item::Rule(rule) => {
                    problems.extend(clash(&merged.rules, "rule", &rule.name, rule.overrides));
                    merged.rules.entry(&rule.name.text).or_insert((layer, rule)).1 = rule;
                }
                Item::Example(_) => {}
            }
        }
        merged
    }

    /// The profile and those that it extends, the most basic first.
    fn lineage(&self, profile: &'a str) -> Vec<&'a str> {
        let mut lineage = vec![profile];
        while let Some(base) = self
            .profiles
            .get(lineage[0])
            .and_then(|blocks| blocks.iter().rev().find_map(|block| block.extends.as_ref()))
            && !lineage.contains(&base.text.as_str())
        {
            lineage.insert(0, &base.text);
        }
        lineage
    }
}

fn clash<T>(table: &Table<T>, sort: &str, name: &Name, overrides: bool) -> Option<Problem> {
    match (table.contains_key(name.text.as_str()), overrides) {
        (true, false) => Some(
            Problem::new(name.place, format!("there is already a {sort} `{}`", name.text))
                .help("give it another name, or put `override` before it"),
        ),
        (false, true) => Some(Problem::unknown(name.place, sort, &name.text, table.keys().copied())),
        _ => None,
    }
}

/// Whether something for `only` some profiles, `except` others, applies to one with this lineage.
fn applies<T: AsRef<str>>(lineage: &[&str], only: &[T], except: &[T]) -> bool {
    let any_chosen = |names: &[T]| names.iter().any(|name| lineage.contains(&name.as_ref()));
    (only.is_empty() || any_chosen(only)) && !any_chosen(except)
}

/// Checks a whole pack, given from its base layer upwards, and compiles it for one profile.
pub(crate) fn compile(
    layers: &[Written],
    sources: &[Source],
    kinds: Vec<Kind>,
    (folder, inflections): (Folder, &Inflections),
    profile: Option<&str>,
) -> Result<Program, Error> {
    let mut problems = Vec::new();
    let merged = Merged::new(layers, &mut problems);
    let profiles: Vec<&str> = merged.profiles.keys().copied().collect();
    let profile = profile.unwrap_or(DEFAULT_PROFILE);
    let Some(&profile) = profiles.iter().find(|&&name| name == profile) else {
        return Err(Error::unknown("profile", profile, profiles));
    };
    let lineage = merged.lineage(profile);

    let declarations = layers.iter().flat_map(|layer| &layer.classes);
    for class in declarations.clone() {
        let unknown = class.profiles.iter().chain(&class.except).filter(|name| !profiles.contains(&name.as_str()));
        for name in unknown.take(MAX_PROBLEMS.saturating_sub(problems.len())) {
            let place = sources[class.place.file].locate(class.place, name);
            problems.push(Problem::unknown(place, "profile", name, profiles.iter().copied()));
        }
    }
    let in_profile = |class: &Declaration| applies(&lineage, &class.profiles, &class.except);
    let classes = Classes::merge(declarations, &kinds, in_profile, sources, &mut problems);
    let mut lowering =
        Lowering::new(classes, &merged.definitions, &merged.parts, &kinds, (&profiles, &lineage), problems);
    let disabled = disable(&merged, &lineage, &mut lowering);

    let mut rules: Vec<_> = merged.rules.values().collect();
    rules.sort_by_key(|(layer, rule)| (!rule.early, std::cmp::Reverse(*layer)));
    let mut blocks: Vec<_> = merged.profiles.values().flatten().collect();
    blocks.sort_by_key(|block| lineage.iter().position(|&name| name == block.name.text));
    let mut phases: [Vec<_>; Phase::ALL.len()] = Default::default();
    for rule in rules.into_iter().map(|(_, rule)| rule).chain(blocks) {
        let lowered = lowering.rule(rule);
        let name = rule.name.text.as_str();
        let in_force = match rule.phase {
            Phase::Profile => lineage.contains(&name),
            _ => !disabled.contains(name) && applies(&lineage, &rule.only, &rule.except),
        };
        if in_force {
            if rule.phase == Phase::Cue {
                lowered.classes.iter().for_each(|&class| lowering.classes.trigger(class));
            }
            phases[rule.phase as usize].push(lowered);
        }
    }
    let (classes, shared, variables, mut problems) = lowering.finish();
    let lexicon = classes.build(folder, inflections, &mut problems);
    if !problems.is_empty() {
        return Err(Error::pack(problems, sources));
    }
    let read = phases.iter().flatten().fold((1 << part::NAMES.len()) - 1, |read, rule| read | rule.reads);
    let mut assembler = Assembler::new(&shared, variables, classes.len());
    let phases = phases.map(|rules| {
        PhaseRules::new(rules.into_iter().map(|rule| assembler.rule(rule, read)).collect(), classes.len(), kinds.len())
    });
    let parts = merged.parts.iter().copied().map(crate::analysis::intern).collect();
    Ok(Program { lexicon, kinds, parts, phases, code: assembler.code })
}

/// Empties the disabled classes, and gives the names of the disabled rules.
fn disable<'a>(merged: &Merged<'a>, lineage: &[&str], lowering: &mut Lowering) -> FxHashSet<&'a str> {
    let mut subjects: Vec<(&Subject, bool)> = merged.disabled.iter().map(|&subject| (subject, true)).collect();
    for (name, blocks) in &merged.profiles {
        for (statement, _) in blocks.iter().flat_map(|block| &block.statements) {
            if let Statement::Disable(named) = statement {
                subjects.extend(named.iter().map(|subject| (subject, lineage.contains(name))));
            }
        }
    }
    let mut rules = FxHashSet::default();
    for (subject, in_force) in subjects {
        match subject {
            _ if lowering.has_given_up() => break,
            Subject::Class(name) => {
                if let Some(class) = lowering.class(name).filter(|_| in_force) {
                    lowering.classes.disable(class);
                }
            }
            Subject::Name(name) if !merged.rules.contains_key(name.text.as_str()) => {
                lowering.report(Problem::unknown(name.place, "rule", &name.text, merged.rules.keys().copied()));
            }
            Subject::Name(name) => rules.extend(in_force.then_some(name.text.as_str())),
        }
    }
    rules
}

//! Lays a pack's layers over one another: which definitions, rules and profiles a name stands for.
//!
//! `override` replaces a name for every layer. A name that is taken again without it is another thing, which only that
//! layer and those above it see: a pack thus keeps working when one that it extends comes to use the same name.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::ast::{Definition, Item, Name, Phase, Rule, Statement, Subject};
use super::ir::part;
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};
use crate::lexicon::Declaration;

/// The profile that every pack has.
pub(crate) const DEFAULT_PROFILE: &str = "default";
const MAX_PROFILES: usize = 64;

/// What one folder of a pack holds.
#[derive(Debug, Default)]
pub(crate) struct Written {
    pub classes: Vec<Declaration>,
    pub items: Vec<Item>,
    /// The number after that of its last file.
    pub files_end: usize,
    /// How many kinds it knows, with those of the layers below.
    pub kinds: usize,
    /// In a pack of an earlier format, what the built-in definitions that have gone now stand for.
    pub retired: Vec<Definition>,
    /// What was changed in reading such a pack.
    pub warnings: Vec<Problem>,
}

pub(super) type Table<'a, T> = IndexMap<&'a str, T, FxBuildHasher>;

/// A definition or a rule, and then each override of it.
pub(super) struct Versions<'a, T> {
    /// The layer of the first.
    pub layer: usize,
    pub list: Vec<&'a T>,
}

impl<'a, T> Versions<'a, T> {
    pub fn latest(&self) -> &'a T {
        self.list[self.list.len() - 1]
    }
}

impl<'a> Versions<'a, Rule> {
    /// The latest version, and those that it goes on from with `as before`.
    pub fn in_use(&self) -> impl Iterator<Item = &'a Rule> {
        let builds_on = |rule: &Rule| rule.statements.iter().any(|(own, _)| matches!(own, Statement::AsBefore));
        let first = self.list.iter().rposition(|rule| !builds_on(rule)).unwrap_or(0);
        self.list[first..].iter().rev().copied()
    }

    /// The version that says what it is `on`.
    pub fn subjects(&self) -> &'a [Subject] {
        self.list.iter().rev().map(|rule| rule.on.as_slice()).find(|on| !on.is_empty()).unwrap_or_default()
    }

    /// Its statements, with the earlier ones in the place of the first `as before`.
    pub fn statements(&self) -> Vec<&'a (Statement, Place)> {
        let mut statements: Vec<_> = self.latest().statements.iter().collect();
        for earlier in self.in_use().skip(1) {
            if let Some(at) = statements.iter().position(|(own, _)| matches!(own, Statement::AsBefore)) {
                statements.splice(at..=at, &earlier.statements);
            }
        }
        statements
    }
}

/// All the things of one sort, by name.
pub(super) struct Names<'a, T> {
    pub all: Vec<Versions<'a, T>>,
    by_name: Table<'a, Vec<usize>>,
}

impl<T> Default for Names<'_, T> {
    fn default() -> Self {
        Self { all: Vec::new(), by_name: Table::default() }
    }
}

impl<'a, T> Names<'a, T> {
    pub fn names(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.by_name.keys().copied()
    }

    /// The number of what a name means in a layer, if that layer or one below has it.
    pub fn visible(&self, name: &str, layer: usize) -> Option<usize> {
        self.by_name.get(name)?.iter().copied().rfind(|&own| self.all[own].layer <= layer)
    }

    /// The same, or else what a layer above supplies.
    pub fn find(&self, name: &str, layer: usize) -> Option<usize> {
        self.visible(name, layer).or_else(|| self.by_name.get(name)?.first().copied())
    }

    fn add(&mut self, sort: &str, (name, overrides): (&'a Name, bool), layer: usize, item: &'a T, found: &mut Found) {
        let again = || {
            Problem::new(name.place, format!("there is already a {sort} `{}`", name.text))
                .help("give it another name, or put `override` before it")
        };
        match (self.visible(&name.text, layer), overrides) {
            (Some(known), true) => return self.all[known].list.push(item),
            (Some(known), false) if self.all[known].layer == layer => return found.problems.push(again()),
            (Some(_), false) => found.warnings.push(again()),
            (None, true) => found.problems.push(Problem::unknown(name.place, sort, &name.text, self.names())),
            (None, false) => {}
        }
        self.by_name.entry(&name.text).or_default().push(self.all.len());
        self.all.push(Versions { layer, list: vec![item] });
    }
}

/// What is wrong with a pack so far.
#[derive(Default)]
pub(super) struct Found {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Merged<'a> {
    pub layers: &'a [Written],
    pub definitions: Names<'a, Definition>,
    pub rules: Names<'a, Rule>,
    pub probes: Vec<&'a Rule>,
    pub parts: Vec<&'a str>,
    pub profiles: Table<'a, Vec<&'a Rule>>,
    pub disabled: Vec<&'a Subject>,
}

impl<'a> Merged<'a> {
    pub fn new(layers: &'a [Written], found: &mut Found) -> Self {
        let mut merged = Self { layers, parts: part::NAMES.to_vec(), ..Self::default() };
        merged.profiles.insert(DEFAULT_PROFILE, Vec::new());
        found.warnings.extend(layers.iter().flat_map(|layer| &layer.warnings).take(MAX_PROBLEMS).cloned());
        for (layer, item) in
            layers.iter().enumerate().flat_map(|(layer, written)| written.items.iter().map(move |item| (layer, item)))
        {
            match item {
                _ if found.problems.len() >= MAX_PROBLEMS => break,
                Item::Definition(own) => {
                    merged.definitions.add("definition", (&own.name, own.overrides), layer, own, found);
                }
                Item::Parts(names) => names.iter().for_each(|name| found.problems.extend(merged.add_part(name))),
                Item::Disable(subjects) => merged.disabled.extend(subjects),
                Item::Rule(block) if block.phase == Phase::Profile => found.problems.extend(merged.add_block(block)),
                Item::Rule(probe) if probe.phase == Phase::Probe => merged.probes.push(probe),
                Item::Rule(rule) => merged.rules.add("rule", (&rule.name, rule.overrides), layer, rule, found),
                Item::Example(_) => {}
            }
        }
        merged
    }

    fn add_part(&mut self, name: &'a Name) -> Option<Problem> {
        if self.parts.len() == part::MAX {
            let message = format!("a pack can have at most {} parts of its own", part::MAX - part::NAMES.len());
            return Some(Problem::new(name.place, message));
        }
        if !self.parts.contains(&name.text.as_str()) {
            self.parts.push(&name.text);
        }
        None
    }

    fn add_block(&mut self, block: &'a Rule) -> Option<Problem> {
        let blocks = self.profiles.entry(&block.name.text).or_default();
        if block.overrides {
            blocks.clear();
        }
        blocks.push(block);
        (self.profiles.len() > MAX_PROFILES).then(|| {
            self.profiles.pop();
            Problem::new(block.name.place, format!("a pack can have at most {MAX_PROFILES} profiles"))
        })
    }

    /// The layer in which something is written. What a tool asks is in the top one.
    pub fn layer(&self, place: Place) -> usize {
        self.layers.partition_point(|layer| layer.files_end <= place.file).min(self.layers.len() - 1)
    }

    /// What stands in for a name, if it is of a definition that has gone since the format in which it is written.
    pub fn retired(&self, name: &Name) -> Option<&'a Definition> {
        self.layers[self.layer(name.place)].retired.iter().find(|own| own.name.text == name.text)
    }

    /// The profile and those that it extends, the most basic first.
    pub fn lineage(&self, profile: &'a str) -> Vec<&'a str> {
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

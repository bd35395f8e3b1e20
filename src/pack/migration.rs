//! Reads a pack of format 1 as one of today's format.
//!
//! The formats differ only in the names that the built-in packs have. Each of those says in a table what became of its names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashSet;
use serde::Deserialize;

use crate::diagnostic::{Place, Problem, Source};
use crate::dsl::Written;
use crate::dsl::ast::{Item, Name, Statement, Subject};
use crate::lexicon::{Declaration, read_yaml};

/// Where a pack keeps its table.
pub(super) const TABLE: &str = "migrations/1.yaml";
const UPGRADE: &str = "when the pack no longer needs this, write `format: 2` in pack.yaml";

/// What became of the names of format 1.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    /// Each rule that has gone, and its new name if it only moved.
    rules: BTreeMap<String, Option<String>>,
    /// Each set and each path that has gone, with its parameters, and the nearest thing to it.
    definitions: BTreeMap<String, String>,
    paths: BTreeMap<String, String>,
    /// Each class that has gone, and the one that has its words.
    classes: BTreeMap<String, String>,
    /// Names that were free in this pack and those below it, so that a class of one is the user's own.
    new_classes: FxHashSet<String>,
    /// The same for names that were free in the packs over it too.
    new_everywhere: FxHashSet<String>,
}

/// The tables of the packs that have been read so far, and what the packs over them have made of the names.
#[derive(Default)]
pub(super) struct Migration {
    table: Table,
    own_rules: FxHashSet<String>,
    own_definitions: FxHashSet<String>,
}

impl Migration {
    pub fn add_table(&mut self, file: usize, source: &Source) -> Result<(), Problem> {
        let Table { rules, definitions, paths, classes, new_classes, new_everywhere } = read_yaml(file, source)?;
        self.table.rules.extend(rules);
        self.table.definitions.extend(definitions);
        self.table.paths.extend(paths);
        self.table.classes.extend(classes);
        self.table.new_classes = new_classes;
        self.table.new_everywhere.extend(new_everywhere);
        Ok(())
    }

    /// What the retired definitions now stand for, in the rule language.
    pub fn stand_ins(&self) -> Source {
        let sorts = [("define", &self.table.definitions), ("path", &self.table.paths)];
        let lines = sorts.into_iter().flat_map(|(sort, all)| all.iter().map(move |own| (sort, own)));
        let text = lines.map(|(sort, (name, body))| format!("{sort} {name} = {body}\n")).collect();
        Source { path: TABLE.to_owned(), text }
    }

    /// Gives a layer's classes today's names. A class of its own is kept apart from a newer built-in one.
    pub fn rename_classes(&mut self, layer: &mut Written) {
        for Declaration { name, place, .. } in &layer.classes {
            let message = if self.table.new_classes.contains(name) || self.table.new_everywhere.contains(name) {
                self.table.classes.insert(name.clone(), format!("own_{name}"));
                format!("there is now a built-in class `@{name}`, so this one is read as `@own_{name}`")
            } else if let Some(successor) = self.table.classes.get(name) {
                format!("the class `@{name}` is now `@{successor}`")
            } else {
                continue;
            };
            layer.warnings.push(Problem::new(*place, message).help(UPGRADE));
        }
        for class in &mut layer.classes {
            for name in class.include.iter_mut().chain([&mut class.name]) {
                if let Some(successor) = self.table.classes.get(name) {
                    name.clone_from(successor);
                }
            }
        }
    }

    /// A rule file with today's names for its classes.
    pub fn with_classes_renamed(&self, rules: &str) -> String {
        static CLASS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#""(?:\\.|[^"\\])*"|#.*|@(\w+)"#).expect("a valid expression"));
        let renamed = |found: &Captures| match found.get(1).and_then(|name| self.table.classes.get(name.as_str())) {
            Some(successor) => format!("@{successor}"),
            None => found[0].to_owned(),
        };
        CLASS.replace_all(rules, renamed).into_owned()
    }

    /// Points a layer's `override` and `disable` at today's names, and gives it the `stand_ins` that it may read.
    pub fn rename_rules(&mut self, layer: &mut Written, stand_ins: Vec<Item>) {
        let mut retired: Vec<_> = stand_ins
            .into_iter()
            .filter_map(|item| if let Item::Definition(own) = item { Some(own) } else { None })
            .collect();
        retired.retain(|own| !self.own_definitions.contains(&own.name.text));
        let mut warn = |place: Place, message: String| layer.warnings.push(Problem::new(place, message).help(UPGRADE));
        for item in &mut layer.items {
            match item {
                Item::Definition(own) => {
                    let Some(at) = retired.iter().position(|gone| gone.name.text == own.name.text) else { continue };
                    let name = retired.swap_remove(at).name.text;
                    if std::mem::take(&mut own.overrides) {
                        warn(
                            own.name.place,
                            format!("no built-in rule reads `{name}` now, so this changes only yours"),
                        );
                    }
                    self.own_definitions.insert(name);
                }
                Item::Rule(rule) => {
                    for (statement, _) in &mut rule.statements {
                        if let Statement::Disable(subjects) = statement {
                            self.disable(subjects, &mut warn);
                        }
                    }
                    if rule.overrides && !self.follow(&mut rule.name, "so this is a rule of your own", &mut warn) {
                        rule.overrides = false;
                    }
                    if !rule.overrides {
                        self.own_rules.insert(rule.name.text.clone());
                    }
                }
                Item::Disable(subjects) => self.disable(subjects, &mut warn),
                Item::Parts(_) | Item::Example(_) => {}
            }
        }
        layer.retired = retired;
    }

    fn disable(&self, subjects: &mut Vec<Subject>, warn: &mut impl FnMut(Place, String)) {
        subjects.retain_mut(|subject| match subject {
            Subject::Name(rule) => self.follow(rule, "so this disables nothing", warn),
            Subject::Class(_) => true,
        });
    }

    /// Gives a rule's name today's spelling, and says whether there still is such a rule.
    fn follow(&self, Name { text, place }: &mut Name, otherwise: &str, warn: &mut impl FnMut(Place, String)) -> bool {
        match self.table.rules.get(text).filter(|_| !self.own_rules.contains(text)) {
            Some(Some(successor)) => {
                warn(*place, format!("the rule `{text}` is now `{successor}`"));
                text.clone_from(successor);
            }
            Some(None) => {
                warn(*place, format!("the built-in rule `{text}` has gone, {otherwise}"));
                return false;
            }
            None => {}
        }
        true
    }
}

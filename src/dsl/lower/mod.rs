//! Checks one rule at a time and resolves its names, within the limits on a pack's size.

mod definition;
pub(super) mod features;
mod path;
mod pattern;
mod rule;
mod sequence;
pub(super) mod set;
mod structure;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ast::{self, Defined, Definition, Level, Mark, Name};
use super::ir::{Basis, Expr, Shared, Variable};
use super::merge::{Found, Merged, Versions};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};
use crate::kind::Kind;
use crate::lexicon::{ClassId, Classes, KindId};
use crate::text::{Regexes, WordPattern};
use definition::Key;

/// The most operations in one rule, and in one pack, once definitions and counted repeats are written out.
const MAX_RULE_SIZE: usize = 10_000;
const MAX_PACK_SIZE: usize = 2_000_000;
/// How deep operations may nest, definitions included.
const MAX_DEPTH: usize = 120;

/// What a lowered set reads, and how deep it nests.
#[derive(Clone, Copy, Default)]
struct Footprint {
    basis: Basis,
    /// A bit mask over parts.
    parts: u32,
    depth: usize,
    /// It reads the sentence's structure, of which a boundary rule sees less than other rules do.
    staged: bool,
}

/// A shared set's key and, if the set reads the structure, the stage for which it is kept.
type StagedKey = (Key, Option<Option<Level>>);

/// What a rule's variable, or a parameter, stands for.
#[derive(Clone, Copy)]
enum Local<'a> {
    Variable(Variable),
    /// A shared definition, which is then evaluated only if the parameter is read.
    Defined(&'a Name, &'a Definition),
}

/// What checked rules refer to by number.
pub(super) struct Numbered {
    pub shared: Vec<Shared>,
    /// How many there are.
    pub variables: usize,
    pub patterns: Vec<WordPattern>,
}

pub(super) struct Lowering<'a> {
    pub classes: Classes<'a>,
    /// The boundary rules that are in force.
    pub boundaries: Vec<(Mark, &'a Versions<'a, ast::Rule>)>,
    merged: &'a Merged<'a>,
    kinds: &'a [Kind],
    lineage: &'a [&'a str],
    found: Found,
    regexes: Regexes,
    /// The expressions for words, as they are written.
    patterns: IndexMap<&'a str, WordPattern>,
    used: FxHashSet<*const Definition>,
    /// The definitions being inlined.
    open: Vec<&'a Definition>,
    /// The rule's variables so far, or the parameters of the definition being inlined.
    locals: Vec<(&'a str, Local<'a>)>,
    /// The parts that the rule has bound so far.
    rebound: Vec<(usize, Variable)>,
    /// The rule being lowered.
    rule: Place,
    /// The level of the boundary rule being lowered.
    stage: Option<Level>,
    in_pattern: bool,
    /// The path being lowered links two words of a pattern.
    in_link: bool,
    variables: usize,
    shared: Vec<Shared>,
    shared_by_key: FxHashMap<StagedKey, (usize, Footprint)>,
    /// That of the shared definition being lowered.
    footprint: Footprint,
    size: usize,
    size_before_rule: usize,
    depth: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(
        classes: Classes<'a>,
        merged: &'a Merged<'a>,
        kinds: &'a [Kind],
        lineage: &'a [&'a str],
        found: Found,
    ) -> Self {
        Self {
            classes,
            boundaries: Vec::new(),
            merged,
            kinds,
            lineage,
            found,
            regexes: Regexes::default(),
            patterns: IndexMap::new(),
            used: FxHashSet::default(),
            open: Vec::new(),
            locals: Vec::new(),
            rebound: Vec::new(),
            rule: Place::default(),
            stage: None,
            in_pattern: false,
            in_link: false,
            variables: 0,
            shared: Vec::new(),
            shared_by_key: FxHashMap::default(),
            footprint: Footprint::default(),
            size: 0,
            size_before_rule: 0,
            depth: 0,
        }
    }

    /// Checks the definitions that no rule used, and gives the classes, what the rules refer to by number, and all problems.
    pub fn finish(mut self) -> (Classes<'a>, Numbered, Found) {
        for definition in self.merged.definitions.all.iter().map(Versions::latest) {
            if !self.used.contains(&std::ptr::from_ref(definition)) {
                self.start(definition.name.place);
                match &definition.body {
                    Defined::Path(_) => drop(self.named_path(&definition.name)),
                    Defined::Set { parameters, .. } => {
                        let arguments = parameters.iter().map(|_| (Expr::All, None)).collect();
                        self.inline_set((&definition.name, definition), arguments);
                    }
                }
            }
        }
        let patterns = self.patterns.into_values().collect();
        (self.classes, Numbered { shared: self.shared, variables: self.variables, patterns }, self.found)
    }

    fn warn(&mut self, problem: Problem) {
        if self.found.warnings.len() < MAX_PROBLEMS && !self.found.warnings.contains(&problem) {
            self.found.warnings.push(problem);
        }
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.has_given_up() && !self.found.problems.contains(&problem) {
            self.found.problems.push(problem);
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.found.problems.len() >= MAX_PROBLEMS
    }

    pub fn class(&mut self, name: &Name) -> Option<ClassId> {
        if self.has_given_up() {
            return None;
        }
        self.classes.find(&name.text, name.place).map_err(|problem| self.report(problem)).ok()
    }

    fn kind(&mut self, name: &Name) -> KindId {
        self.kinds.iter().position(|kind| kind.name() == name.text).unwrap_or_else(|| {
            let problem = Problem::unknown(name.place, "kind", &name.text, self.kinds.iter().map(|kind| kind.name()));
            let is_class = self.classes.find(&name.text, name.place).is_ok();
            self.report(if is_class {
                problem.help(format!("did you mean the class `@{}`?", name.text))
            } else {
                problem
            });
            0
        })
    }

    fn profile(&mut self, name: &Name) -> bool {
        let profiles = &self.merged.profiles;
        if !profiles.contains_key(name.text.as_str()) {
            self.report(Problem::unknown(name.place, "profile", &name.text, profiles.keys().copied()));
        }
        self.lineage.contains(&name.text.as_str())
    }

    fn variable(&mut self) -> Variable {
        self.variables += 1;
        self.variables - 1
    }

    fn start(&mut self, rule: Place) {
        (self.rule, self.size_before_rule, self.stage) = (rule, self.size, None);
        self.locals.clear();
        self.rebound.clear();
        self.footprint = Footprint::default();
    }

    /// Counts the names that an operation keeps a copy of, since it may be written out many times.
    fn weigh<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) {
        const BYTES_OF_OPERATION: usize = 128;
        self.size +=
            names.into_iter().map(|name| size_of::<String>() + name.text.len()).sum::<usize>() / BYTES_OF_OPERATION;
    }

    /// Lowers one more operation with `lower`, unless that would pass a limit.
    fn within_limits<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.has_given_up() {
            return None;
        }
        let limits = [
            (self.size - self.size_before_rule, MAX_RULE_SIZE, "operations in a rule"),
            (self.size, MAX_PACK_SIZE, "operations in a pack"),
            (self.depth, MAX_DEPTH, "levels of nesting"),
        ];
        if let Some((_, limit, what)) = limits.into_iter().find(|(count, limit, _)| count >= limit) {
            let message = format!("with its definitions written out, this passes the limit of {limit} {what}");
            self.report(Problem::new(self.rule, message).help("bind what repeats once, with `let`"));
            return None;
        }
        self.size += 1;
        self.depth += 1;
        self.footprint.depth = self.footprint.depth.max(self.depth);
        let lowered = lower(self);
        self.depth -= 1;
        Some(lowered)
    }
}

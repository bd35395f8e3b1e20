//! Checks one rule at a time and resolves its names, within the limits on a pack's size.

mod path;
mod set;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ast::{self, Defined, Definition, Name, Phase, Subject};
use super::compile::Table;
use super::ir::{Basis, Demand, Effects, Expr, Rule, Shared, Statement, Variable, part};
use crate::analysis::{Kind, intern};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};
use crate::layout::Reach;
use crate::lexicon::{ClassId, Classes, KindId};
use crate::text::Regexes;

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
}

/// What a rule's variable, or a parameter, stands for.
#[derive(Clone, Copy)]
enum Local<'a> {
    Variable(Variable),
    /// A shared definition, which is then evaluated only if the parameter is read.
    Defined(&'a Name),
}

pub(super) struct Lowering<'a> {
    pub classes: Classes<'a>,
    definitions: &'a Table<'a, &'a Definition>,
    parts: &'a [&'a str],
    kinds: &'a [Kind],
    profiles: &'a [&'a str],
    lineage: &'a [&'a str],
    problems: Vec<Problem>,
    regexes: Regexes,
    used: FxHashSet<&'a str>,
    /// The definitions being inlined.
    open: Vec<&'a str>,
    /// The rule's variables so far, or the parameters of the definition being inlined.
    locals: Vec<(&'a str, Local<'a>)>,
    /// The parts that the rule has bound so far.
    rebound: Vec<(usize, Variable)>,
    /// The rule being lowered.
    rule: Place,
    variables: usize,
    shared: Vec<Shared>,
    shared_by_name: FxHashMap<&'a str, (usize, Footprint)>,
    /// That of the shared definition being lowered.
    footprint: Footprint,
    size: usize,
    size_before_rule: usize,
    depth: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(
        classes: Classes<'a>,
        definitions: &'a Table<'a, &'a Definition>,
        parts: &'a [&'a str],
        kinds: &'a [Kind],
        (profiles, lineage): (&'a [&'a str], &'a [&'a str]),
        problems: Vec<Problem>,
    ) -> Self {
        Self {
            classes,
            definitions,
            parts,
            kinds,
            profiles,
            lineage,
            problems,
            regexes: Regexes::default(),
            used: FxHashSet::default(),
            open: Vec::new(),
            locals: Vec::new(),
            rebound: Vec::new(),
            rule: Place::default(),
            variables: 0,
            shared: Vec::new(),
            shared_by_name: FxHashMap::default(),
            footprint: Footprint::default(),
            size: 0,
            size_before_rule: 0,
            depth: 0,
        }
    }

    /// Checks the definitions that no rule used, and gives the classes, the shared sets, the number of
    /// variables and all problems.
    pub fn finish(mut self) -> (Classes<'a>, Vec<Shared>, usize, Vec<Problem>) {
        for definition in self.definitions.values() {
            if !self.used.contains(definition.name.text.as_str()) {
                self.start(definition.name.place);
                match &definition.body {
                    Defined::Path(_) => drop(self.named_path(&definition.name)),
                    Defined::Set { parameters, .. } => {
                        self.inline_set(&definition.name, parameters.iter().map(|_| (Expr::All, None)).collect());
                    }
                }
            }
        }
        (self.classes, self.shared, self.variables, self.problems)
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.has_given_up() && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.problems.len() >= MAX_PROBLEMS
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
        if !self.profiles.contains(&name.text.as_str()) {
            self.report(Problem::unknown(name.place, "profile", &name.text, self.profiles.iter().copied()));
        }
        self.lineage.contains(&name.text.as_str())
    }

    fn variable(&mut self) -> Variable {
        self.variables += 1;
        self.variables - 1
    }

    fn start(&mut self, rule: Place) {
        (self.rule, self.size_before_rule) = (rule, self.size);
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

    /// Lowers a definition's body, which sees its `parameters` and the parts, but no variables.
    fn inline<T>(
        &mut self,
        name: &'a Name,
        parameters: Vec<(&'a str, Local<'a>)>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if let Some(first) = self.open.iter().position(|&open| open == name.text) {
            let circle = format!("{} -> {}", self.open[first..].join(" -> "), name.text);
            let problem = Problem::new(name.place, format!("`{}` is defined by itself: {circle}", name.text));
            self.report(problem.help("repeat a path with `*` or `+`"));
            return None;
        }
        self.used.insert(&name.text);
        self.open.push(&name.text);
        let locals = std::mem::replace(&mut self.locals, parameters);
        let lowered = lower(self);
        self.locals = locals;
        self.open.pop();
        Some(lowered)
    }

    pub fn rule(&mut self, rule: &'a ast::Rule) -> Rule {
        self.start(rule.name.place);
        for name in rule.only.iter().chain(&rule.except).chain(&rule.extends) {
            self.profile(name);
        }
        let kinds = if rule.on.is_empty() { u64::MAX } else { 0 };
        let mut lowered = Rule {
            name: intern(&rule.name.text),
            classes: Vec::new(),
            kinds,
            reads: 0,
            statements: Vec::new(),
            effects: Effects::default(),
        };
        for subject in &rule.on {
            match subject {
                Subject::Class(name) => lowered.classes.extend(self.class(name)),
                Subject::Name(name) if name.text == "any" => lowered.kinds = u64::MAX,
                Subject::Name(name) => lowered.kinds |= 1 << self.kind(name),
            }
        }
        for (statement, place) in &rule.statements {
            self.check_phase(statement, rule.phase, *place);
            self.statement(statement, *place, &mut lowered);
        }
        // What a target rule binds is its own: it does not change the finding.
        if rule.phase != Phase::Target {
            lowered.effects.parts = self.rebound.clone();
        }
        lowered.reads = self.footprint.parts;
        lowered.effects.rejects |= rule.phase == Phase::Veto;
        lowered
    }

    fn check_phase(&mut self, statement: &ast::Statement, phase: Phase, place: Place) {
        use Phase::{Cue, Profile, Scope, Target};
        use ast::Statement::*;
        let allowed: &[Phase] = match statement {
            Let { .. } | Guard { .. } => return,
            Join(_) | Absorb(_) => &[Cue, Scope],
            Kind(_) => &[Cue, Scope, Profile, Target],
            Drop => &[Cue, Scope, Profile],
            Reach(_) => &[Scope],
            Cancel(_) | Ignore => &[Target],
            Disable(_) => &[Profile],
        };
        if !allowed.contains(&phase) {
            let names: Vec<_> = allowed.iter().map(|phase| format!("`{}`", phase.name())).collect();
            let problem = Problem::new(place, format!("this statement cannot stand in a `{}` rule", phase.name()));
            self.report(problem.help(format!("it belongs in {}", names.join(" or "))));
        }
    }

    fn statement(&mut self, statement: &'a ast::Statement, place: Place, rule: &mut Rule) {
        let mut evaluate = |this: &mut Self, value: Expr, demand: Demand| {
            let variable = this.variable();
            rule.statements.push(Statement { value, variable, demand, place });
            variable
        };
        match statement {
            ast::Statement::Let { name, value, required } => {
                let value = self.expr(value);
                let variable = evaluate(self, value, if *required { Demand::NonEmpty } else { Demand::Nothing });
                match self.parts.iter().position(|&part| part == name.text) {
                    Some(part) => self.rebound.push((part, variable)),
                    None => self.locals.push((&name.text, Local::Variable(variable))),
                }
            }
            ast::Statement::Guard { condition, wanted } => {
                let condition = self.expr(condition);
                evaluate(self, condition, if *wanted { Demand::NonEmpty } else { Demand::Empty });
            }
            ast::Statement::Join(words) | ast::Statement::Absorb(words) => {
                let words = self.expr(words);
                let variable = evaluate(self, words, Demand::Nothing);
                if matches!(statement, ast::Statement::Join(_)) {
                    let cue = Expr::Sum(vec![(true, self.part(part::CUE)), (true, Expr::Variable(variable))]);
                    let cue = evaluate(self, cue, Demand::Nothing);
                    self.rebound.push((part::CUE, cue));
                }
                rule.effects.absorbed.push(variable);
            }
            ast::Statement::Kind(name) => rule.effects.kind = Some(self.kind(name)),
            ast::Statement::Cancel(name) => rule.effects.cancelled |= 1 << self.kind(name),
            ast::Statement::Reach(name) => match Reach::NAMES.into_iter().find(|(known, _)| *known == name.text) {
                Some((_, reach)) => rule.effects.reach = Some(reach),
                None => {
                    self.report(Problem::unknown(name.place, "reach", &name.text, Reach::NAMES.map(|(known, _)| known)))
                }
            },
            ast::Statement::Drop | ast::Statement::Ignore => rule.effects.rejects = true,
            ast::Statement::Disable(_) => {}
        }
    }
}

//! Finds the definition that a name stands for, and writes it out or shares its value.

use std::mem::{replace, take};

use super::pattern::Purpose;
use super::rule::Written;
use super::{Footprint, Local, Lowering, MAX_DEPTH};
use crate::diagnostic::Problem;
use crate::dsl::ast::{self, Defined, Definition, Level, Name, Phase};
use crate::dsl::ir::{Expr, Match, Rule, Shared, Step};

/// What a shared set is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Definition(*const Definition),
    /// The words that the boundary rules of a level mark.
    Marked(Level),
}

impl<'a> Lowering<'a> {
    /// In an override, its own name is what it overrides.
    pub(super) fn definition(&self, name: &Name) -> Option<&'a Definition> {
        if let Some(stand_in) = self.merged.retired(name) {
            return Some(stand_in);
        }
        let definitions = &self.merged.definitions;
        let versions = &definitions.all[definitions.find(&name.text, self.merged.layer(name.place))?];
        let own = self.open.last().and_then(|&open| versions.list.iter().position(|&own| std::ptr::eq(own, open)));
        Some(own.and_then(|at| at.checked_sub(1)).map_or(versions.latest(), |earlier| versions.list[earlier]))
    }

    /// Lowers a definition's body, which sees its `parameters` and the parts, but no variables.
    pub(super) fn inline<T>(
        &mut self,
        (name, definition): (&Name, &'a Definition),
        parameters: Vec<(&'a str, Local<'a>)>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if let Some(first) = self.open.iter().position(|&open| std::ptr::eq(open, definition)) {
            let circle: Vec<_> = self.open[first..].iter().map(|open| open.name.text.as_str()).collect();
            let circle = format!("{} -> {}", circle.join(" -> "), name.text);
            let problem = Problem::new(name.place, format!("`{}` is defined by itself: {circle}", name.text));
            self.report(problem.help("repeat a path with `*` or `+`"));
            return None;
        }
        if self.merged.retired(name).is_some() {
            let message = format!("`{}` is no longer built in, and is read as the nearest thing that is", name.text);
            self.warn(
                Problem::new(name.place, message).help("`negspec diff` shows what a rewrite of the rule changes"),
            );
        }
        self.used.insert(definition);
        self.open.push(definition);
        let locals = replace(&mut self.locals, parameters);
        let lowered = lower(self);
        self.locals = locals;
        self.open.pop();
        Some(lowered)
    }

    /// A set that is lowered once, unless this rule has rebound a part that it reads.
    pub(super) fn shared(&mut self, key: Key, lower: impl Fn(&mut Self) -> Expr) -> Expr {
        let known = [None, Some(self.stage)].into_iter().find_map(|stage| self.shared_by_key.get(&(key, stage)));
        let (index, own) = known.copied().unwrap_or_else(|| {
            let outer = (take(&mut self.rebound), take(&mut self.footprint));
            let value = lower(self);
            let own = Footprint { depth: self.footprint.depth.saturating_sub(self.depth), ..self.footprint };
            (self.rebound, self.footprint) = outer;
            self.shared.push(Shared { value, uses: 0 });
            self.shared_by_key.insert((key, own.staged.then_some(self.stage)), (self.shared.len() - 1, own));
            (self.shared.len() - 1, own)
        });
        if self.rebound.iter().any(|(part, _)| own.parts >> part & 1 == 1) || self.depth + own.depth > MAX_DEPTH {
            return lower(self);
        }
        let Footprint { basis, parts, depth, staged } = self.footprint;
        self.footprint = Footprint {
            basis: basis.max(own.basis),
            parts: parts | own.parts,
            depth: depth.max(self.depth + own.depth),
            staged: staged || own.staged,
        };
        // A pattern may take a link or a test several times.
        self.shared[index].uses += 1 + usize::from(self.in_pattern);
        Expr::Shared(index, own.basis)
    }

    pub(super) fn share(&mut self, name: &'a Name, definition: &'a Definition) -> Expr {
        self.shared(Key::Definition(definition), |this| this.inline_set((name, definition), Vec::new()))
    }

    /// An argument's value and, if that is a shared definition, which.
    pub(super) fn argument(&mut self, argument: &'a ast::Expr) -> (Expr, Option<Local<'a>>) {
        match (self.expr(argument), argument) {
            (value @ Expr::Shared(..), ast::Expr::Name(name)) => {
                let defined = || Some(Local::Defined(name, self.definition(name)?));
                (value, self.local(&name.text).or_else(defined))
            }
            (value, _) => (value, None),
        }
    }

    pub(super) fn inline_set(
        &mut self,
        (name, definition): (&'a Name, &'a Definition),
        arguments: Vec<(Expr, Option<Local<'a>>)>,
    ) -> Expr {
        let problem = match &definition.body {
            Defined::Set { parameters, statements, body } if parameters.len() == arguments.len() => {
                let (mut bound, mut locals) = (Vec::new(), Vec::new());
                for (parameter, (value, defined)) in parameters.iter().zip(arguments) {
                    let local = defined.unwrap_or_else(|| {
                        let variable = self.variable();
                        bound.push((variable, value));
                        Local::Variable(variable)
                    });
                    locals.push((parameter.text.as_str(), local));
                }
                let lower = |this: &mut Self| match statements.as_slice() {
                    [] => this.expr(body),
                    _ => this.block(&Vec::from_iter(statements), None, Some(body)),
                };
                let body = self.inline((name, definition), locals, lower).unwrap_or(Expr::Nothing);
                return if bound.is_empty() { body } else { Expr::Bind(bound, body.into()) };
            }
            Defined::Set { parameters, .. } => {
                let names: Vec<_> = parameters.iter().map(|name| name.text.as_str()).collect();
                Problem::new(name.place, format!("wrong number of arguments for `{}`", name.text))
                    .help(format!("it takes ({})", names.join(", ")))
            }
            Defined::Path(_) => Problem::new(name.place, format!("`{}` is a path, not a set", name.text))
                .help(format!("say where it starts, as in `anchor {0}`, or test `[has {0}]`", name.text)),
        };
        self.report(problem);
        Expr::Nothing
    }

    /// The `value`, or else that of the last statement, if all the statements hold.
    pub(super) fn block(
        &mut self,
        statements: &[Written<'a>],
        phase: Option<Phase>,
        value: Option<&'a ast::Expr>,
    ) -> Expr {
        let mut rule = Rule::default();
        self.statements(statements, (phase, Purpose::Sentence), value, &mut rule);
        let last = rule.statements.last().map_or(Expr::Nothing, |last| Expr::Variable(last.variable));
        let (value, output) = (value.map_or(last, |value| self.expr(value)), self.variable());
        let steps = rule.statements.into_iter().map(|own| Step::Bind(own.variable, own.value, own.demand));
        let steps = steps.chain([Step::Collect(output, value)]).collect();
        let plan = Match { outputs: vec![output], alternatives: vec![steps], first_only: true };
        Expr::Bind(vec![(self.variable(), Expr::Match(plan.into()))], Expr::Variable(output).into())
    }
}

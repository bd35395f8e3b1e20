//! Finds the words that a sentence must have for a rule to match, so that most rules need not be run.

use rustc_hash::FxHashMap;

use crate::dsl::code::{ALL, NOTHING, Slot, class_slot, flag_slot};
use crate::dsl::ir::{
    Context, Demand, Expr, Function, Lookup, Order, Path, Property, Query, Rule, Shared, Step, Test, Variable,
};
use crate::dsl::program::{CHOICES, NEEDS, Needs};

/// Lists of classes and flags. A set is empty unless each list has one with a word.
type Lists = Vec<Vec<Slot>>;

pub(super) struct Finder<'a> {
    definitions: &'a [Shared],
    /// It supposes that there is no parser, and that the sentence may have any word. It then finds only `NOTHING`.
    unparsed: bool,
    shared: FxHashMap<usize, Lists>,
    variables: FxHashMap<Variable, Lists>,
}

/// What several sets need between them. Short lists come first, as they rule out the most.
fn all(each: impl IntoIterator<Item = Lists>) -> Lists {
    let mut lists: Lists = each.into_iter().flatten().collect();
    lists.sort_by(|a, b| (a.len(), b).cmp(&(b.len(), a)));
    lists.dedup();
    lists.truncate(2 * NEEDS);
    lists
}

/// What at least one of several sets needs.
fn any(each: impl IntoIterator<Item = Lists>) -> Lists {
    let mut each: Vec<Lists> = each.into_iter().collect();
    if each.len() == 1 {
        return each.swap_remove(0);
    }
    let shortest: Option<Lists> = each.into_iter().map(|lists| lists.into_iter().next()).collect();
    let joined = |lists: Lists| {
        let mut list = lists.concat();
        list.dedup();
        list
    };
    shortest.map(joined).filter(|list| (1..=CHOICES).contains(&list.len())).into_iter().collect()
}

impl<'a> Finder<'a> {
    pub fn new(definitions: &'a [Shared]) -> Self {
        Self { definitions, unparsed: false, shared: FxHashMap::default(), variables: FxHashMap::default() }
    }

    /// Whether a rule can match only where there is a tree.
    pub fn needs_tree(&self, rule: &Rule) -> bool {
        Self { unparsed: true, ..Self::new(self.definitions) }.rule(rule)[0][0] == NOTHING
    }

    /// What a set needs that only a parser can fill.
    fn tree(&self) -> Lists {
        if self.unparsed { vec![vec![NOTHING]] } else { Vec::new() }
    }

    fn query(&self, query: &Query) -> Lists {
        match query {
            Query::Down(_)
            | Query::Up(_)
            | Query::Link { .. }
            | Query::Tags(_)
            | Query::Feature(..)
            | Query::Lemma(_) => self.tree(),
            Query::Same(Property::Lemma | Property::Tag | Property::Feature(_)) => self.tree(),
            _ => Vec::new(),
        }
    }

    pub fn rule(&mut self, rule: &Rule) -> Needs {
        self.variables.clear();
        let required = rule.statements.iter().map(|statement| {
            let lists = self.set(&statement.value);
            self.variables.insert(statement.variable, lists.clone());
            if statement.demand == Demand::NonEmpty { lists } else { Vec::new() }
        });
        let mut needs = [[ALL; CHOICES]; NEEDS];
        for (need, list) in needs.iter_mut().zip(all(required)) {
            *need = std::array::from_fn(|at| list[at % list.len()]);
        }
        needs
    }

    fn set(&mut self, expr: &Expr) -> Lists {
        match expr {
            Expr::Class(_) | Expr::Flagged(_) if self.unparsed => Vec::new(),
            Expr::Context(Context::Parsed) => self.tree(),
            Expr::Apply(Function::Lookup(Lookup::Tree | Lookup::Node | Lookup::Head), _) if self.unparsed => {
                self.tree()
            }
            Expr::Class(class) => vec![vec![class_slot(*class)]],
            Expr::Flagged(flag) => vec![vec![flag_slot(*flag)]],
            Expr::Variable(variable) => self.variables.get(variable).cloned().unwrap_or_default(),
            Expr::Shared(number, _) => self.shared.get(number).cloned().unwrap_or_else(|| {
                let lists = self.set(&self.definitions[*number].value);
                self.shared.entry(*number).or_insert(lists).clone()
            }),
            Expr::Nothing | Expr::All | Expr::Part(_) | Expr::Target | Expr::Context(_) => Vec::new(),
            Expr::Apply(Function::Order(Order::Before | Order::After) | Function::Lookup(Lookup::Rank(_)), _) => {
                Vec::new()
            }
            Expr::Apply(_, value) | Expr::If { value, wanted: false, .. } => self.set(value),
            Expr::If { value, condition, wanted: true } => all([self.set(value), self.set(condition)]),
            Expr::Bind(arguments, body) => {
                for (variable, argument) in arguments {
                    let lists = self.set(argument);
                    self.variables.insert(*variable, lists);
                }
                self.set(body)
            }
            Expr::Match(plan) => {
                let lists = any(plan.alternatives.iter().map(|steps| self.steps(steps)));
                self.variables.extend(plan.outputs.iter().map(|&output| (output, lists.clone())));
                lists
            }
            Expr::Walk(start, path) => all([self.set(start), self.path(path)]),
            Expr::Intersection(sets) => all(sets.iter().map(|set| self.set(set))),
            Expr::Sum(terms) => match terms.split_first() {
                Some(((_, first), rest)) if rest.iter().all(|(added, _)| !added) => self.set(first),
                _ => any(terms.iter().filter(|(added, _)| *added).map(|(_, term)| self.set(term))),
            },
            Expr::Else(options) => any(options.iter().map(|option| self.set(option))),
        }
    }

    fn steps(&mut self, steps: &[Step]) -> Lists {
        all(steps.iter().map(|step| match step {
            Step::Bind(variable, value, demand) => {
                let lists = self.set(value);
                self.variables.insert(*variable, lists.clone());
                if *demand == Demand::NonEmpty { lists } else { Vec::new() }
            }
            Step::Each(..) | Step::Collect(..) | Step::Matched => Vec::new(),
        }))
    }

    fn path(&mut self, path: &Path) -> Lists {
        match path {
            Path::Edge(query) => self.query(query),
            Path::Filter(test) => self.test(test),
            Path::Sequence(steps) => all(steps.iter().map(|step| self.path(step))),
            Path::Either(paths) => any(paths.iter().map(|path| self.path(path))),
            _ => Vec::new(),
        }
    }

    fn test(&mut self, test: &Test) -> Lists {
        match test {
            Test::Member(set) => self.set(set),
            Test::Has(path) => self.path(path),
            Test::All(tests) => all(tests.iter().map(|test| self.test(test))),
            Test::Any(tests) => any(tests.iter().map(|test| self.test(test))),
            Test::Ask(query) => self.query(query),
            Test::Not(_) => Vec::new(),
        }
    }
}

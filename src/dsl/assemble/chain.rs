//! Turns paths, tests, intersections and differences into operations. All are chains of steps that lead from an empty
//! set to an empty set, so the rest of a chain can be skipped once nothing is left.

use super::{Assembler, copy};
use crate::dsl::code::{ALL, Action, NOTHING, Slot, Then, When};
use crate::dsl::ir::{Expr, Path, Query, Test};

enum Step<'a> {
    /// Keeps the words that are in a set, or those that are not. With a direction, it first steps to the adjacent word.
    Keep {
        forward: Option<bool>,
        set: &'a Expr,
        wanted: bool,
    },
    /// Keeps the words that these steps do not keep.
    Without(Vec<Step<'a>>),
    Ask(&'a Query),
    Has(&'a Path),
    Run(bool, Vec<Step<'a>>, Option<u16>),
    /// The union of what these lead to.
    Either(Vec<Vec<Step<'a>>>),
    Star(Vec<Step<'a>>),
}

fn keep(set: &Expr, wanted: bool) -> Step<'_> {
    Step::Keep { forward: None, set, wanted }
}

/// The steps that keep the words which are in a set, or those which are not. A set that tests words is not found in
/// full: only the words that have come so far are tested, and with none of them the sentence is not parsed.
fn kept(set: &Expr, wanted: bool) -> Vec<Step<'_>> {
    if !tests_words(set) {
        return vec![keep(set, wanted)];
    }
    let steps = match set {
        Expr::Walk(start, Path::Filter(test)) => kept(start, true).into_iter().chain(passing(test, true)).collect(),
        Expr::Intersection(sets) => sets.iter().flat_map(|set| kept(set, true)).collect(),
        Expr::Sum(terms) => terms.iter().fold(vec![keep(&Expr::Nothing, true)], |mut steps, (added, term)| {
            if *added {
                return vec![Step::Either(vec![steps, kept(term, true)])];
            }
            steps.extend(kept(term, false));
            steps
        }),
        _ => vec![keep(set, true)],
    };
    if wanted { steps } else { vec![Step::Without(steps)] }
}

/// Whether a set is made by asking the parser or an expression about single words.
fn tests_words(set: &Expr) -> bool {
    fn asks(test: &Test) -> bool {
        match test {
            Test::Member(set) => tests_words(set),
            Test::Ask(_) | Test::Has(_) => true,
            Test::Not(test) => asks(test),
            Test::All(tests) | Test::Any(tests) => tests.iter().any(asks),
        }
    }
    match set {
        Expr::Walk(start, Path::Filter(test)) => asks(test) || tests_words(start),
        Expr::Intersection(sets) => sets.iter().any(tests_words),
        Expr::Sum(terms) => terms.iter().any(|(_, term)| tests_words(term)),
        _ => false,
    }
}

/// Adds a step to a chain, as part of the step before if that only moves to the adjacent word.
fn then<'a>(mut steps: Vec<Step<'a>>, step: Step<'a>) -> Vec<Step<'a>> {
    match (steps.last_mut(), step) {
        (
            Some(Step::Keep { set: own @ Expr::All, wanted: own_wanted @ true, .. }),
            Step::Keep { forward: None, set, wanted },
        ) => (*own, *own_wanted) = (set, wanted),
        (_, step) => steps.push(step),
    }
    steps
}

fn steps_of(path: &Path) -> Vec<Step<'_>> {
    vec![match path {
        Path::Filter(test) => return passing(test, true),
        Path::Sequence(paths) => return paths.iter().flat_map(steps_of).fold(Vec::new(), then),
        Path::Edge(query) => Step::Ask(query),
        Path::Next | Path::Prev => {
            Step::Keep { forward: Some(matches!(path, Path::Next)), set: &Expr::All, wanted: true }
        }
        Path::Either(paths) => Step::Either(paths.iter().map(steps_of).collect()),
        Path::Optional(path) => Step::Either(vec![Vec::new(), steps_of(path)]),
        Path::Run { forward, test, most } => Step::Run(*forward, passing(test, true), *most),
        Path::Star(path) => Step::Star(steps_of(path)),
    }]
}

/// The steps that keep the words for which a test has the `wanted` answer.
fn passing(test: &Test, wanted: bool) -> Vec<Step<'_>> {
    match (test, wanted) {
        (Test::Not(test), _) => passing(test, !wanted),
        (Test::Member(set), _) => kept(set, wanted),
        (Test::Ask(query), true) => vec![Step::Ask(query)],
        (Test::Has(path), true) => vec![Step::Has(path)],
        (Test::All(tests), true) | (Test::Any(tests), false) => {
            tests.iter().flat_map(|test| passing(test, wanted)).collect()
        }
        (Test::All(tests) | Test::Any(tests), _) if tests.len() == 1 => passing(&tests[0], wanted),
        _ => vec![Step::Without(passing(test, !wanted))],
    }
}

/// The set that an expression starts from, and the steps that it then takes.
fn unchain(expr: &Expr) -> (&Expr, Vec<Step<'_>>) {
    let (first, later) = match expr {
        Expr::Walk(start, path) => (&**start, steps_of(path)),
        Expr::Intersection(sets) => match sets.split_first() {
            Some((first, rest)) => (first, rest.iter().flat_map(|set| kept(set, true)).collect()),
            None => (&Expr::All, Vec::new()),
        },
        _ => return (expr, Vec::new()),
    };
    let (start, steps) = unchain(first);
    (start, later.into_iter().fold(steps, then))
}

impl Assembler<'_> {
    pub(super) fn narrowed(&mut self, expr: &Expr, to: Slot) -> Slot {
        let (start, steps) = unchain(expr);
        let start = self.value(start, to);
        self.afresh(|this| this.chain(start, &steps, to))
    }

    pub(super) fn sum(&mut self, terms: &[(bool, Expr)], to: Slot) -> Slot {
        terms.chunk_by(|(one, _), (next, _)| !one && !next).fold(NOTHING, |words, terms| match terms {
            [(true, term)] if words == NOTHING => self.value(term, to),
            [(true, term)] => self.operate(Action::Or, words, term, to),
            _ => self.chain(words, &terms.iter().flat_map(|(_, term)| kept(term, false)).collect::<Vec<_>>(), to),
        })
    }

    /// Assembles a path that shares no visited words with a star around it.
    fn afresh(&mut self, assemble: impl FnOnce(&mut Self) -> Slot) -> Slot {
        let outer = self.visited.take();
        let result = assemble(self);
        self.visited = outer;
        result
    }

    fn chain(&mut self, from: Slot, steps: &[Step], to: Slot) -> Slot {
        let (mut words, mut branches) = (from, Vec::new());
        let first = self.ops.len();
        for step in steps {
            if words == NOTHING {
                break;
            }
            let (start, before) = (self.ops.len(), words);
            words = self.step(before, step, to);
            // A query of its own does nothing with an empty set.
            if self.ops.len() > start + 1 && Self::is_costly(&self.ops[start..]) && before != ALL {
                branches.push((start, before));
            }
        }
        if branches.first().is_none_or(|&(start, _)| start > first)
            && from != ALL
            && self.ops.len() > first + 1
            && Self::is_costly(&self.ops[first..])
        {
            branches.insert(0, (first, from));
        }
        let skip = |result, (start, tested)| self.skip(start, copy(tested, to), When::Empty, result);
        branches.into_iter().rev().fold(words, skip)
    }

    fn step(&mut self, from: Slot, step: &Step, to: Slot) -> Slot {
        match step {
            Step::Keep { forward: None, set, wanted: true } if from == ALL => self.invariant(set, to),
            Step::Keep { forward, set, wanted } => self.with_spare(to, |this, spare| {
                let action = match (forward, wanted) {
                    (None, true) => Action::And,
                    (None, false) => Action::Minus,
                    (Some(true), true) => Action::NextIn,
                    (Some(true), false) => Action::NextOutside,
                    (Some(false), true) => Action::PrevIn,
                    (Some(false), false) => Action::PrevOutside,
                };
                let set = this.invariant(set, spare);
                this.combine(action, to, from, set)
            }),
            Step::Without(steps) => self.with_spare(to, |this, spare| {
                let kept = this.chain(from, steps, spare);
                this.combine(Action::Minus, to, from, kept)
            }),
            Step::Ask(query @ Query::Regex(_)) => {
                self.remembered(from, to, |this, fresh, to| this.ask((*query).clone(), fresh, to))
            }
            Step::Ask(query) => self.ask((*query).clone(), from, to),
            Step::Has(path) => self.remembered(from, to, |this, fresh, to| this.has(fresh, &steps_of(path), to)),
            Step::Run(forward, test, most) => self.with_spare(to, |this, spare| {
                let allowed = this.chain(ALL, test, spare);
                this.change(from, Then::Spread { forward: *forward, most: most.unwrap_or(0), through: allowed }, to)
            }),
            Step::Either(chains) => self.with_spare(to, |this, union| {
                let mut words = NOTHING;
                for (at, steps) in chains.iter().enumerate() {
                    let to = if at + 1 == chains.len() { to } else { union };
                    words = this.with_spare(to, |this, spare| {
                        let reached = this.chain(from, steps, spare);
                        this.combine(Action::Or, to, words, reached)
                    });
                }
                words
            }),
            Step::Star(steps) => self.star(from, steps, to),
        }
    }

    /// Assembles a loop, after the operations that empty what it remembers, unless an outer loop does that.
    fn looping(
        &mut self,
        slots: fn(&mut Self) -> &mut Option<Vec<Slot>>,
        assemble: impl FnOnce(&mut Self) -> Slot,
    ) -> Slot {
        let (start, outermost) = (self.ops.len(), slots(self).is_none());
        slots(self).get_or_insert_default();
        let result = assemble(self);
        let own = slots(self).take_if(|_| outermost).unwrap_or_default();
        self.ops.splice(start..start, own.into_iter().map(|to| copy(NOTHING, to)));
        result
    }

    pub(super) fn repeat(&mut self, start: usize, pending: Slot) {
        self.branch(pending, When::Filled, Then::Jump(start as i32 - self.ops.len() as i32 - 1));
    }

    /// Stars inside a star keep their visited words for all its turns, so that nesting costs nothing.
    fn star(&mut self, from: Slot, steps: &[Step], to: Slot) -> Slot {
        let visited = self.slot();
        let turns = |this: &mut Self, frontier| {
            this.visited.get_or_insert_default().push(visited);
            this.emit(Action::Minus, frontier, from, visited);
            this.settle(NOTHING, to);
            let start = this.ops.len();
            this.emit(Action::Or, visited, visited, frontier);
            this.emit(Action::Or, to, to, frontier);
            let reached = this.chain(frontier, steps, frontier);
            this.emit(Action::Minus, frontier, reached, visited);
            this.repeat(start, frontier);
            to
        };
        self.looping(
            |this| &mut this.memos,
            |this| this.looping(|this| &mut this.visited, |this| this.with_spare(to, turns)),
        )
    }

    fn has(&mut self, from: Slot, steps: &[Step], to: Slot) -> Slot {
        let turns = |this: &mut Self, spares: &[Slot]| {
            let (pending, word, spare) = (spares[0], spares[1], spares[2]);
            this.settle(from, pending);
            this.settle(NOTHING, to);
            let start = this.ops.len();
            this.emit(Action::First, word, pending, pending);
            this.emit(Action::Minus, pending, pending, word);
            let reached = this.afresh(|this| this.chain(word, steps, spare));
            this.emit(Action::If, word, word, reached);
            this.emit(Action::Or, to, to, word);
            this.repeat(start, pending);
            to
        };
        self.looping(|this| &mut this.memos, |this| this.with_spares(3, to, turns))
    }

    /// The value of a set, which a loop around it evaluates only once.
    fn invariant(&mut self, set: &Expr, to: Slot) -> Slot {
        use Expr::*;
        if self.memos.is_none()
            || matches!(set, All | Target | Variable(_) | Part(_) | Class(_) | Flagged(_) | Shared(..))
        {
            return self.value(set, to);
        }
        self.remembered(ALL, to, |this, _, to| {
            let outer = this.memos.take();
            let value = this.value(set, to);
            this.memos = outer;
            value
        })
    }

    /// Those of the words `from` that pass. In a loop, `test` gets only the words that it has not seen.
    fn remembered(&mut self, from: Slot, to: Slot, test: impl FnOnce(&mut Self, Slot, Slot) -> Slot) -> Slot {
        if self.memos.is_none() {
            return test(self, from, to);
        }
        let (asked, passed) = (self.slot(), self.slot());
        self.memos.get_or_insert_default().extend([asked, passed]);
        self.with_spare(to, |this, fresh| {
            this.emit(Action::Minus, fresh, from, asked);
            let start = this.ops.len();
            this.emit(Action::Or, asked, asked, fresh);
            let result = test(this, fresh, fresh);
            this.emit(Action::Or, passed, passed, result);
            this.skip(start, copy(fresh, fresh), When::Empty, fresh);
            this.emit(Action::And, to, from, passed)
        })
    }
}

//! Turns checked rules into operations.
//!
//! A method that is given a slot `to` may use it for its result, and returns the slot that holds the result: a stored
//! set needs no operation. Cheap operands are always evaluated, since a mispredicted branch costs more than they do.
//! Costly ones are skipped when they cannot matter, above all those that need the parser.

mod chain;
mod fuse;
mod needs;
mod pattern;

use std::mem::take;
use std::rc::Rc;

use smallvec::SmallVec;

use super::code::{
    ALL, Action, Code, NOTHING, Op, PARTS, Slot, TARGET, Then, UNREAD, WATCHED, When, class_slot, flag_slot,
};
use super::ir::{self, Basis, Demand, Expr, Function, Order, Query, Shared};
use super::program::{Rule, Statement};

/// The most operations that are not worth a branch to skip them.
const CHEAP: usize = 6;

/// The entry of a definition that has only been copied to its uses.
const UNPLACED: usize = usize::MAX;

/// A shared definition's operations, and the slot of its value.
type Body = (Rc<[Op]>, Slot);

pub(super) struct Assembler<'a> {
    pub code: Code,
    /// The operations of the rule or definition at hand. Jumps are relative, so a skip can be inserted afterwards.
    ops: Vec<Op>,
    definitions: &'a [Shared],
    needs: needs::Finder<'a>,
    bodies: Vec<Option<Body>>,
    variables: Vec<Slot>,
    /// Slots that held a passing value, and can hold another.
    spare: Vec<Slot>,
    /// Inside a loop, the slots that remember the answers of tests, to be emptied before the outermost loop.
    memos: Option<Vec<Slot>>,
    /// The same for the words that each star of a path has visited.
    visited: Option<Vec<Slot>>,
}

impl<'a> Assembler<'a> {
    pub fn new(definitions: &'a [Shared], variables: usize, classes: usize) -> Self {
        Self {
            code: Code {
                slots: class_slot(classes) as usize,
                shared: vec![UNPLACED; definitions.len()],
                ..Code::default()
            },
            ops: Vec::new(),
            definitions,
            needs: needs::Finder::new(definitions),
            bodies: vec![None; definitions.len()],
            variables: vec![NOTHING; variables],
            spare: Vec::new(),
            memos: None,
            visited: None,
        }
    }

    /// `read` has a bit for each part that a finding shows or some rule reads. The others are found only for onlookers.
    pub fn rule(&mut self, rule: ir::Rule, read: u32) -> Rule {
        let needs = self.needs.rule(&rule);
        let is_search = rule.statements.iter().any(|statement| statement.capture.is_some());
        let needs_tree = is_search && self.needs.needs_tree(&rule);
        let ir::Rule { name, classes, kinds, basis, reads, statements, effects, .. } = rule;
        let own: Vec<Slot> = statements.iter().map(|_| self.borrow()).collect();
        let mut assembled = Vec::new();
        for (ir::Statement { value, variable, demand, place, capture }, &to) in statements.into_iter().zip(&own) {
            let (start, mut slot) = (self.ops.len(), self.value(&value, to));
            let is_unread = effects.parts.iter().any(|&(part, own)| own == variable && read >> part & 1 == 0);
            if is_unread && demand == Demand::Nothing {
                slot = self.skip(start, copy(WATCHED, to), When::Empty, slot);
            }
            self.variables[variable] = slot;
            let fail = Then::Fail(assembled.len() as u32);
            match demand {
                Demand::NonEmpty => self.branch(slot, When::Empty, fail),
                Demand::Empty => self.branch(slot, When::Filled, fail),
                Demand::Nothing => {}
            }
            assembled.push(Statement { slot, demand, place, capture });
        }
        self.branch(NOTHING, When::Always, Then::Match);
        self.spare.extend(own);
        let effects = effects.moved(|variable| self.variables[variable]);
        let entry = self.place();
        Rule {
            name,
            classes,
            kinds,
            needs,
            needs_tree,
            basis,
            reads_finding: reads != 0,
            entry,
            statements: assembled,
            effects,
        }
    }

    /// Moves the finished operations into the code, and gives the place of the first.
    fn place(&mut self) -> usize {
        let entry = self.code.ops.len();
        self.code.ops.extend(fuse::copies(take(&mut self.ops)));
        entry
    }

    /// A slot that nothing else uses.
    fn slot(&mut self) -> Slot {
        self.code.slots += 1;
        self.code.slots as Slot - 1
    }

    fn borrow(&mut self) -> Slot {
        self.spare.pop().unwrap_or_else(|| self.slot())
    }

    /// Lends `then` a slot for a passing value. A result that is left there moves to `to`.
    fn with_spare(&mut self, to: Slot, then: impl FnOnce(&mut Self, Slot) -> Slot) -> Slot {
        self.with_spares(1, to, |this, spares| then(this, spares[0]))
    }

    fn with_spares(&mut self, count: usize, to: Slot, then: impl FnOnce(&mut Self, &[Slot]) -> Slot) -> Slot {
        let spares: SmallVec<[Slot; 4]> = (0..count).map(|_| self.borrow()).collect();
        let result = then(self, &spares);
        self.spare.extend(&spares);
        if spares.contains(&result) { self.settle(result, to) } else { result }
    }

    fn emit(&mut self, action: Action, to: Slot, a: Slot, b: Slot) -> Slot {
        self.ops.push(Op::new(action, to, a, b));
        to
    }

    fn branch(&mut self, tested: Slot, when: When, then: Then) {
        self.ops.push(Op { when, then, ..copy(tested, UNREAD) });
    }

    /// Changes a set in a way that no [`Action`] does. Each such way leads from an empty set to an empty set, but `After`.
    fn change(&mut self, from: Slot, then: Then, to: Slot) -> Slot {
        self.ops.push(Op {
            when: if then == Then::After { When::Always } else { When::Filled },
            then,
            ..copy(from, to)
        });
        to
    }

    /// Like [`Self::emit`], with no operation if a constant decides the result.
    fn combine(&mut self, action: Action, to: Slot, a: Slot, b: Slot) -> Slot {
        use Action::*;
        match (action, a, b) {
            (And, ALL, other) | (Or, NOTHING, other) => other,
            (And | If, _, ALL) | (Or | Minus | Unless, _, NOTHING) => a,
            (And | If, _, NOTHING) | (Minus | Unless, _, ALL) | (And | Minus | If | Unless, NOTHING, _) => NOTHING,
            _ => self.emit(action, to, a, b),
        }
    }

    fn settle(&mut self, value: Slot, to: Slot) -> Slot {
        if value == to { to } else { self.emit(Action::Or, to, value, NOTHING) }
    }

    fn ask(&mut self, query: Query, from: Slot, to: Slot) -> Slot {
        self.code.queries.push(query);
        self.change(from, Then::Ask(self.code.queries.len() as u32 - 1), to)
    }

    fn is_costly(ops: &[Op]) -> bool {
        ops.len() > CHEAP || ops.iter().any(|op| matches!(op.then, Then::Ask(_) | Then::Share(..) | Then::Jump(..0)))
    }

    /// Skips the operations from `start` on, which gave `result`, depending on what `test` puts in their slot.
    fn skip(&mut self, start: usize, test: Op, when: When, result: Slot) -> Slot {
        self.settle(result, test.to);
        self.ops.insert(start, Op { when, then: Then::Jump((self.ops.len() - start) as i32), ..test });
        test.to
    }

    fn value(&mut self, expr: &Expr, to: Slot) -> Slot {
        match expr {
            Expr::Nothing => NOTHING,
            Expr::All => ALL,
            Expr::Target => TARGET,
            Expr::Variable(variable) => self.variables[*variable],
            Expr::Part(part) => PARTS + *part as Slot,
            Expr::Class(class) => class_slot(*class),
            Expr::Flagged(flag) => flag_slot(*flag),
            Expr::Context(context) => self.ask(Query::Context(context.clone()), ALL, to),
            Expr::Shared(number, basis) => self.share(*number, *basis),
            Expr::Apply(function, argument) => {
                let argument = self.value(argument, to);
                match function {
                    Function::Order(Order::Before) => self.emit(Action::Before, to, argument, argument),
                    Function::Order(Order::First) => self.emit(Action::First, to, argument, argument),
                    Function::Order(Order::After) => self.change(argument, Then::After, to),
                    Function::Order(Order::Last) => self.change(argument, Then::Last, to),
                    Function::Lookup(lookup) => self.ask(Query::Apply(*lookup), argument, to),
                }
            }
            Expr::Bind(arguments, body) => self.with_spares(arguments.len(), to, |this, spares| {
                for ((variable, argument), &spare) in arguments.iter().zip(spares) {
                    this.variables[*variable] = this.value(argument, spare);
                }
                this.value(body, to)
            }),
            Expr::Walk(..) | Expr::Intersection(_) => self.narrowed(expr, to),
            Expr::Sum(terms) => self.sum(terms, to),
            Expr::Match(plan) => self.matched(plan),
            Expr::If { value, condition, wanted } => self.with_spare(to, |this, spare| {
                let condition = this.value(condition, spare);
                if condition == if *wanted { NOTHING } else { ALL } {
                    return NOTHING;
                }
                let (start, value) = (this.ops.len(), this.value(value, to));
                let action = if *wanted { Action::If } else { Action::Unless };
                match condition > ALL && Self::is_costly(&this.ops[start..]) {
                    true => this.skip(start, Op::new(action, to, ALL, condition), When::Empty, value),
                    false => this.combine(action, to, value, condition),
                }
            }),
            Expr::Else(options) => options.iter().fold(NOTHING, |found, option| match found {
                NOTHING => self.value(option, to),
                _ => self.with_spare(to, |this, spare| {
                    let (start, other) = (this.ops.len(), this.value(option, spare));
                    if Self::is_costly(&this.ops[start..]) {
                        return this.skip(start, copy(found, to), When::Filled, other);
                    }
                    let other = this.combine(Action::Unless, spare, other, found);
                    this.combine(Action::Or, to, found, other)
                }),
            }),
        }
    }

    /// Combines a set with the value of `operand`.
    fn operate(&mut self, action: Action, from: Slot, operand: &Expr, to: Slot) -> Slot {
        self.with_spare(to, |this, spare| {
            let operand = this.value(operand, spare);
            this.combine(action, to, from, operand)
        })
    }

    /// A definition's operations are copied to each use, unless keeping its value would save work.
    fn share(&mut self, number: usize, basis: Basis) -> Slot {
        let Shared { value, uses } = &self.definitions[number];
        let outer = (take(&mut self.ops), take(&mut self.spare), self.memos.take(), self.visited.take());
        let (ops, result) = self.bodies[number].clone().unwrap_or_else(|| {
            let to = self.slot();
            let result = self.value(value, to);
            self.bodies[number].insert((take(&mut self.ops).into(), result)).clone()
        });
        let copied = !Self::is_costly(&ops) || *uses == 1 && outer.2.is_none();
        if !copied && self.code.shared[number] == UNPLACED {
            self.ops.extend(ops.iter());
            self.branch(NOTHING, When::Always, Then::Return(number as u32));
            self.code.shared[number] = self.place();
        }
        (self.ops, self.spare, self.memos, self.visited) = outer;
        match copied {
            true => self.ops.extend(ops.iter()),
            false => self.branch(NOTHING, When::Always, Then::Share(basis, number as u32)),
        }
        result
    }
}

fn copy(from: Slot, to: Slot) -> Op {
    Op::new(Action::Or, to, from, NOTHING)
}

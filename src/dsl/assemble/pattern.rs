//! Turns the steps of a planned pattern into operations.

use super::Assembler;
use crate::dsl::code::{ALL, Action, NOTHING, Slot, Then, When};
use crate::dsl::ir::{Demand, Expr, Match, Query, Step, Variable};

impl Assembler<'_> {
    /// Its outputs are read by what comes after it, so they have slots of their own.
    pub(super) fn matched(&mut self, plan: &Match) -> Slot {
        // What a loop around it remembers would not hold from one of its own turns to the next.
        let outer = (self.memos.take(), self.visited.take());
        let found = self.slot();
        self.settle(NOTHING, found);
        for &output in &plan.outputs {
            self.variables[output] = self.slot();
            self.settle(NOTHING, self.variables[output]);
        }
        let mut exits = Vec::new();
        for (number, steps) in plan.alternatives.iter().enumerate() {
            if plan.first_only && number > 0 {
                exits.push(self.exit(found, When::Filled));
            }
            self.steps(steps, found);
        }
        self.land(exits);
        (self.memos, self.visited) = outer;
        found
    }

    fn steps(&mut self, steps: &[Step], found: Slot) {
        let (mut exits, mut borrowed) = (Vec::new(), Vec::new());
        for step in steps {
            match step {
                Step::Bind(variable, value, demand) => {
                    let to = self.borrow();
                    borrowed.push(to);
                    let slot = self.value(value, to);
                    self.variables[*variable] = slot;
                    match demand {
                        Demand::NonEmpty if slot != ALL => exits.push(self.exit(slot, When::Empty)),
                        Demand::Empty => exits.push(self.exit(slot, When::Filled)),
                        _ => {}
                    }
                }
                Step::Each(variable, words, steps) => self.each(*variable, words, steps, found),
                Step::Collect(output, words) => {
                    let output = self.variables[*output];
                    self.with_spare(output, |this, spare| {
                        let words = this.value(words, spare);
                        this.emit(Action::Or, output, output, words)
                    });
                }
                Step::Matched => drop(self.settle(ALL, found)),
            }
        }
        self.land(exits);
        self.spare.extend(borrowed);
    }

    fn each(&mut self, variable: Variable, words: &Expr, steps: &[Step], found: Slot) {
        let (pending, word) = (self.borrow(), self.borrow());
        let words = self.value(words, pending);
        self.settle(words, pending);
        let start = self.ops.len();
        self.variables[variable] = self.ask(Query::Turn, pending, word);
        let exit = self.exit(word, When::Empty);
        self.steps(steps, found);
        self.emit(Action::Minus, pending, pending, word);
        self.repeat(start, pending);
        self.land(vec![exit]);
        self.spare.extend([pending, word]);
    }

    /// A jump whose end is not yet known.
    fn exit(&mut self, tested: Slot, when: When) -> usize {
        self.branch(tested, when, Then::Jump(0));
        self.ops.len() - 1
    }

    fn land(&mut self, exits: Vec<usize>) {
        for exit in exits {
            self.ops[exit].then = Then::Jump((self.ops.len() - exit - 1) as i32);
        }
    }
}

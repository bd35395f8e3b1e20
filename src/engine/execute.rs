//! Runs a rule's operations over the current window.
//!
//! Every operation takes a whole set at once, stars never visit a word twice, and costly tests in
//! loops remember their answers. So a rule costs at most its size times the square of the window's length.
//!
//! A processor cannot predict which of many operations comes next, and a wrong guess costs five times what one does.
//! So all are one [`Formula`] with different numbers in it.

use std::hint::black_box;

use super::WordSet;
use super::machine::{Kept, Machine, State};
use super::set::Formula;
use crate::dsl::code::{Action, Code, Then};

const fn formula(action: Action) -> Formula {
    use Action::*;
    const fn mask(set: bool) -> u64 {
        (set as u64).wrapping_neg()
    }
    Formula {
        forward: matches!(action, NextIn | NextOutside) as u64,
        back: matches!(action, PrevIn | PrevOutside) as u64,
        decrement: matches!(action, Before | First) as u64,
        widen: mask(matches!(action, If | Unless)),
        invert: mask(matches!(action, Or | Minus | NextOutside | PrevOutside | Unless | Before)),
        flip: mask(matches!(action, Or | First)),
    }
}

static FORMULAS: [Formula; Action::ALL.len()] = {
    let (mut formulas, mut at) = ([formula(Action::And); Action::ALL.len()], 0);
    while at < formulas.len() {
        formulas[Action::ALL[at] as usize] = formula(Action::ALL[at]);
        at += 1;
    }
    formulas
};

impl<const N: usize> Machine<'_, N> {
    /// Runs the rule that starts at `at`, and gives the number of the statement that failed, if one did.
    #[inline]
    pub(super) fn execute(&mut self, mut at: usize) -> Option<usize> {
        let code = &self.program.code;
        loop {
            at = self.state.compute(code, at);
            let op = &code.ops[at - 1];
            match op.then {
                Then::Ask(query) => {
                    let words = self.ask(&code.queries[query as usize], self.state.window.sets[op.to as usize]);
                    self.state.window.sets[op.to as usize] = words;
                }
                Then::Fail(statement) => return Some(statement as usize),
                _ => return None,
            }
        }
    }
}

impl<const N: usize> State<N> {
    /// Runs operations up to one that asks a query or ends the rule, and gives the place after it.
    #[inline(never)]
    fn compute(&mut self, code: &Code, mut at: usize) -> usize {
        let (all, sets, ops) = (self.window.all, self.window.sets.as_mut_slice(), code.ops.as_slice());
        loop {
            let op = &ops[at];
            at += 1;
            let words = sets[op.a as usize].combine(sets[op.b as usize], all, &FORMULAS[op.action as usize]);
            sets[op.to as usize] = words;
            if op.when as u8 & (2 - u8::from(words.is_empty())) == 0 {
                continue;
            }
            // The commonest cases get branches of their own. `black_box` keeps them from becoming one table of jumps.
            if let Then::Jump(by) = op.then {
                at = at.wrapping_add_signed(by as isize);
                continue;
            }
            if let Then::Share(basis, number) = *black_box(&op.then) {
                let (kept, epoch) = (&mut self.shared[number as usize], self.epochs[basis as usize]);
                if kept.epoch != epoch {
                    *kept = Kept { epoch, resume: at };
                    at = code.shared[number as usize];
                }
                continue;
            }
            match *black_box(&op.then) {
                Then::Return(number) => at = self.shared[number as usize].resume,
                Then::After => sets[op.to as usize] = all - WordSet::below(words.end()),
                Then::Last => sets[op.to as usize] = WordSet::single(words.end() - 1),
                Then::Spread { forward, most, through } => {
                    let allowed = sets[through as usize];
                    sets[op.to as usize] = match (forward, most) {
                        (true, 0) => words.spread(true, allowed),
                        (false, 0) => words.spread(false, allowed),
                        _ => words.spread_by(most, forward, allowed),
                    };
                }
                _ => return at,
            }
        }
    }
}

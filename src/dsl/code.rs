//! Rules as the engine runs them: flat lists of operations over numbered sets of words.

use serde::{Deserialize, Serialize};

use super::ir::{Basis, Query, part};
use crate::lexicon::ClassId;
use crate::text::{Flags, WordPattern};

/// The number of a set. The engine fills the first ones, and the rest hold what rules compute.
pub(crate) type Slot = u32;

pub(crate) const NOTHING: Slot = 0;
pub(crate) const ALL: Slot = 1;
pub(crate) const TARGET: Slot = 2;
/// Takes the results that nothing reads.
pub(crate) const UNREAD: Slot = 3;
/// All words while a trace or a model looks on, and otherwise none.
pub(crate) const WATCHED: Slot = 4;
pub(crate) const PARTS: Slot = 5;
pub(crate) const FLAGS: Slot = PARTS + part::MAX as Slot;
pub(crate) const CLASSES: Slot = FLAGS + Flags::all().bits().ilog2() + 1;

pub(crate) const fn flag_slot(flag: Flags) -> Slot {
    FLAGS + flag.bits().trailing_zeros()
}

pub(crate) const fn class_slot(class: ClassId) -> Slot {
    CLASSES + class as Slot
}

/// What an operation makes of the sets `a` and `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Action {
    And,
    Or,
    Minus,
    /// The words after those of `a` that are in `b`, or that are not; and the same before them.
    NextIn,
    NextOutside,
    PrevIn,
    PrevOutside,
    /// `a`, if `b` has words, or if it has none.
    If,
    Unless,
    /// These take the same set as `a` and `b`.
    Before,
    First,
}

impl Action {
    pub const ALL: [Self; 11] = {
        use Action::*;
        [And, Or, Minus, NextIn, NextOutside, PrevIn, PrevOutside, If, Unless, Before, First]
    };
}

/// When an operation goes on to do more, as a bit for an empty result and one for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum When {
    Never = 0,
    Empty = 1,
    Filled = 2,
    Always = 3,
}

/// What it then does. Those that change the result take it as their argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Then {
    /// Moves by so many more operations.
    Jump(i32),
    /// Evaluates a shared definition, unless its basis is unchanged since the last time.
    Share(Basis, u32),
    /// Ends that definition.
    Return(u32),
    After,
    Last,
    /// Adds what the result reaches through the words of a slot, in at most so many steps or, with 0, in any number.
    Spread {
        forward: bool,
        most: u16,
        through: Slot,
    },
    /// Asks the query of this number.
    Ask(u32),
    /// The rule fails at the statement of this number.
    Fail(u32),
    Match,
}

/// Every operation has this one shape, so that most need no branch.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Op {
    pub action: Action,
    pub to: Slot,
    pub a: Slot,
    pub b: Slot,
    pub when: When,
    pub then: Then,
}

impl Op {
    pub fn new(action: Action, to: Slot, a: Slot, b: Slot) -> Self {
        Self { action, to, a, b, when: When::Never, then: Then::Jump(0) }
    }
}

#[derive(Debug, Default, Deserialize, Serialize)]
pub(crate) struct Code {
    pub ops: Vec<Op>,
    pub queries: Vec<Query>,
    pub patterns: Vec<WordPattern>,
    /// The first operation of each shared definition.
    pub shared: Vec<usize>,
    /// How many sets it uses.
    pub slots: usize,
}

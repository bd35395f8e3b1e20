//! The columns that say more of a target than its status. Every output that is a table of targets has them.

use super::answer::Answer;
use super::table::{Cell, CellType, Column};
use crate::Assertion;
use crate::formats::Detectors;

type Fill = dyn for<'a> Fn(&Answer<'a>, &'a Assertion) -> Cell<'a> + Send + Sync;

/// A column, and what a target has in it.
pub(super) struct Detail {
    pub column: Column,
    fill: Box<Fill>,
}

impl Detail {
    #[allow(dead_code, reason = "no column is listed yet")]
    fn new(
        name: impl Into<String>,
        holds: CellType,
        fill: impl for<'a> Fn(&Answer<'a>, &'a Assertion) -> Cell<'a> + Send + Sync + 'static,
    ) -> Self {
        Self { column: Column::new(name, holds), fill: Box::new(fill) }
    }

    pub fn of<'a>(&self, answer: &Answer<'a>, target: &'a Assertion) -> Cell<'a> {
        (self.fill)(answer, target)
    }
}

/// The details that these detectors give, in the order of their columns.
pub(super) fn details(_detectors: &Detectors) -> Vec<Detail> {
    Vec::new()
}

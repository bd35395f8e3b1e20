//! The columns that say more of a target than its status. Every output that is a table of targets has them.

use super::table::{Cell, CellType, Column};
use crate::formats::Detectors;
use crate::formats::answer::Answer;
use crate::json::term_field_name;
use crate::{Assertion, Doubt, Sign, details};

type Fill = dyn for<'a> Fn(&Answer<'a>, &'a Assertion) -> Cell<'a> + Send + Sync;

/// A column, and what a target has in it.
pub(super) struct Detail {
    pub column: Column,
    fill: Box<Fill>,
}

impl Detail {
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
pub(super) fn details(detectors: &Detectors) -> Vec<Detail> {
    let column = |detail: details::Detail| match detail.is_flag() {
        true => {
            Detail::new(detail.name(), CellType::Boolean, move |_, target| Cell::Boolean(target.details.has(detail)))
        }
        false => Detail::new(detail.name(), CellType::Text, move |_, target| match target.details.has(detail) {
            true => Vec::from_iter(target.details.values(detail)).join("|").into(),
            false => Cell::Empty,
        }),
    };
    let mut columns: Vec<_> = details::Detail::beside(&detectors.kinds()).map(column).collect();
    if detectors.gives_doubt() {
        let score = |doubt: Doubt| Cell::Number(doubt.into());
        let reasons = |doubt: Doubt| Vec::from_iter(doubt.reasons().map(Sign::name)).join("|").into();
        columns.push(Detail::new("doubt", CellType::Number, move |_, target| target.doubt.map_or(Cell::Empty, score)));
        columns
            .push(Detail::new("doubt_reasons", CellType::Text, move |_, own| own.doubt.map_or(Cell::Empty, reasons)));
    }
    columns
}

/// A column for each of the terms' fields. One whose name is `taken` by another column gets a prefix.
pub(super) fn term_fields(detectors: &Detectors, taken: impl Fn(&str) -> bool) -> impl Iterator<Item = Detail> {
    detectors.term_fields().map(move |field| {
        let (name, field) = (term_field_name(field, &taken), field.to_owned());
        Detail::new(name, CellType::Text, move |_, target| target.fields.get(&field).into())
    })
}

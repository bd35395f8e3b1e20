//! The table of CheXpert's labeller: a row for each report, and 1, 0, -1 or nothing for each observation.

use super::Page;
use super::table::{Cell, CellType, Column, Row, TableFormat};
use crate::formats::answer::Answer;
use crate::{Conclusion, Error, TermSet, Verdict};

/// The observations that have terms, in the order of their columns.
fn observations() -> impl Iterator<Item = &'static str> {
    TermSet::PATHOLOGIES[..12].iter().copied().chain(["Support Devices"])
}

fn columns() -> impl Iterator<Item = Column> {
    let labels = [TermSet::NO_FINDING].into_iter().chain(observations());
    [Column::text("Reports")].into_iter().chain(labels.map(|label| Column::new(label, CellType::Integer)))
}

pub(super) fn head() -> Page {
    TableFormat::Csv.head(columns().collect())
}

pub(super) fn answer(answer: &Answer<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
    // A list without an observation would find every report clear of it.
    let is_known = |label: &&str| answer.detector.terms.as_ref().is_some_and(|terms| terms.labels.contains(*label));
    if let Some(label) = observations().find(|label| !is_known(label)) {
        return Err(Error::Options(format!("no term has the label `{label}`, which CheXpert's table needs")));
    }
    let Some(summary) = answer.summary.filter(|_| answer.origins.is_empty()) else {
        return Err(Error::Limit("the text is too long for one report; give a table with a row for each".to_owned()));
    };
    let mut row = Row::new(out, TableFormat::Csv);
    row.text(answer.text()).cell(&summary.has_no_finding().then_some(1).into());
    observations().fold(&mut row, |row, label| row.cell(&value(summary.get(label)))).end();
    Ok(())
}

/// A row of empty cells, so that the later reports keep their places.
pub(super) fn failure(out: &mut Vec<u8>) {
    Row::new(out, TableFormat::Csv).pad(columns().count()).end();
}

fn value(conclusion: &Conclusion) -> Cell<'static> {
    match conclusion.answer {
        Verdict::Present => Cell::Integer(1),
        Verdict::Uncertain => Cell::Integer(-1),
        _ if conclusion.counts().any(|(verdict, count)| verdict == Verdict::Absent && count > 0) => Cell::Integer(0),
        _ => Cell::Empty,
    }
}

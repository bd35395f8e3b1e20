//! Answers for documents and for groups of them, such as the notes of a patient.

mod course;
mod dates;
mod fields;
mod grouper;
mod groups;
mod note;
mod table;

use std::sync::Arc;

pub use course::Course;
pub use dates::DateOrder;
pub(crate) use fields::{Level, Value};
pub(crate) use grouper::{Grouper, Notes};
pub use groups::{Group, Groups};
pub use note::Note;
pub use table::AnswerTable;

use super::Detectors;
use crate::{Detector, Error, Positive};

/// How an [`Annotator`](super::Annotator) sums up. `wide` and `group_by` each ask for a summary.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AnswerOptions {
    /// What counts as present besides a plain affirmation.
    pub positive: Positive,
    /// Whether a table has a row for each document or group, with columns for each label.
    pub wide: bool,
    /// Sums up the records of each group, and writes the groups in the place of the records.
    pub group_by: Option<Grouping>,
}

/// The columns that put notes into groups, and in the order of time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grouping {
    /// The column or field that names a note's group.
    pub column: String,
    /// The one with its date.
    pub date_column: Option<String>,
    /// How to read `01/02/2024`. Without it, the other dates of the input must show that.
    pub date_order: Option<DateOrder>,
}

impl Grouping {
    /// Groups by a column, without dates.
    pub fn by(column: impl Into<String>) -> Self {
        Self { column: column.into(), date_column: None, date_order: None }
    }
}

/// A detector that has the terms, even if the options leave the language to each record.
pub(crate) fn with_terms(detectors: &Detectors) -> Result<Arc<Detector>, Error> {
    detectors.get(None).or_else(|_| detectors.get(Some(crate::language::AUTO)))
}

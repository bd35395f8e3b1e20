//! Answers for a document as Python objects, and for the groups of a table as Arrow columns.

use std::num::NonZero;

use negspec::formats::plumbing::AnswerTable;
use negspec::formats::{AnswerOptions, Grouping, Note, Problem};
use negspec::{Certainty, Conclusion, Error, Id, Positive, Quote, Summary};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyType};

use crate::analysis::TYPES;
use crate::arrow_in::{self, Row};
use crate::arrow_stream::{self, ArrowColumns};
use crate::detector::Detector;
use crate::errors::{InputError, building};
use crate::{arrow_out, batch};

static ANSWER: PyOnceLock<Py<PyType>> = PyOnceLock::new();
/// The groups in each batch of the result.
const BATCH: usize = 1024;

pub fn positive(detector: &Detector, names: &[String]) -> PyResult<Positive> {
    Positive::new(names, detector.own.kinds()).map_err(building)
}

/// A `negspec.Answer` for each label.
pub fn by_label<'py>(py: Python<'py>, summary: &Summary, detector: &Detector) -> PyResult<Bound<'py, PyDict>> {
    let answers = PyDict::new(py);
    for (label, own) in summary.conclusions(&detector.own) {
        let Conclusion { status, answer, family, allergy, relatives, kinds, .. } = own;
        let kinds: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
        let counts = own.counts().map(|(verdict, count)| (verdict.name(), count)).into_py_dict(py)?;
        let [sentence, of_family] =
            [own.quote(), own.family_quote()].map(|quote| quote.map(|own: &Quote| &*own.sentence));
        let [answer, family, allergy] = [answer, family, allergy].map(|verdict| verdict.name());
        let certainty = own.certainty.map(Certainty::name);
        let fields = (status.name(), answer, certainty, kinds, family, relatives, allergy, counts, sentence, of_family);
        answers.set_item(label, ANSWER.import(py, TYPES, "Answer")?.call1(fields)?)?;
    }
    Ok(answers)
}

/// Sums up the batches of a table by group, for `negspec.arrow.summarize`.
#[pyclass(module = "negspec._native")]
pub struct Groups {
    detector: Py<Detector>,
    grouping: Grouping,
    positive: Positive,
    table: AnswerTable,
    keep_going: bool,
    own: negspec::formats::Groups,
    /// How many have been taken in.
    rows: usize,
}

#[pymethods]
impl Groups {
    #[new]
    fn new(
        detector: Py<Detector>,
        column: String,
        date_column: Option<String>,
        date_order: Option<&str>,
        wide: bool,
        positive: Vec<String>,
        keep_going: bool,
    ) -> PyResult<Self> {
        let (mut options, mut grouping) = (AnswerOptions::default(), Grouping::by(column));
        grouping.date_column = date_column;
        grouping.date_order = date_order.map(str::parse).transpose().map_err(building)?;
        (options.wide, options.group_by) = (wide, Some(grouping.clone()));
        let table = AnswerTable::new(&options, &detector.get().own, keep_going);
        let table = table.map_err(|error| building(Error::Options(as_keywords(error))))?;
        let positive = self::positive(detector.get(), &positive)?;
        Ok(Self { detector, grouping, positive, table, keep_going, own: Default::default(), rows: 0 })
    }

    /// `keys` has the strings `group` and, if there are any, `id` and `date` for each row of `table`, which is as
    /// `arrow_columns` takes it.
    fn add(
        &mut self,
        keys: &Bound<'_, PyAny>,
        table: &Bound<'_, PyAny>,
        threads: Option<NonZero<usize>>,
    ) -> PyResult<()> {
        let (batches, keys) = (arrow_stream::import(table)?, arrow_stream::import(keys)?);
        let rows = arrow_stream::rows(self.detector.get(), &batches)?;
        let column = |name| {
            let cells = keys.iter().map(|batch| arrow_in::optional(batch, name)).collect::<Result<Vec<_>, _>>();
            cells.map(|cells| cells.concat()).map_err(PyTypeError::new_err)
        };
        let (groups, ids, dates) = (column("group")?, column("id")?, column("date")?);
        let group = |at: usize| self.grouping.group(groups[at].unwrap_or("")).map_err(as_keywords);
        let chunks = batch::in_chunks(table.py(), rows.iter().map(|row| row.text.len()), threads, |chunk| {
            let note = |at: usize| self.note(&rows[at], group(at)?, ids[at], dates[at], self.rows + at);
            chunk.map(|at| note(at).map_err(|message| (group(at).ok(), message))).collect::<Vec<_>>()
        })?;
        for note in chunks.into_iter().flatten() {
            match note.map_err(|(group, message)| (group, format!("row {}: {message}", self.rows))) {
                Ok(note) => self.own.add("", note).map_err(misdated)?,
                Err((group, message)) if self.keep_going => self.own.fail(group, message),
                Err((_, message)) => return Err(InputError::new_err(message)),
            }
            self.rows += 1;
        }
        Ok(())
    }

    fn finish(&mut self) -> PyResult<ArrowColumns> {
        let mut groups = std::mem::take(&mut self.own).finish().map_err(misdated)?.peekable();
        let (columns, detector, mut batches) = (self.table.group_columns(), &self.detector.get().own, Vec::new());
        while groups.peek().is_some() {
            let some: Vec<_> = groups.by_ref().take(BATCH).collect();
            let rows: Vec<_> = some.iter().flat_map(|group| self.table.group_rows(group, detector)).collect();
            batches.push(arrow_out::table(&columns, &rows).into());
        }
        Ok(ArrowColumns::new(arrow_out::table(&columns, &[]).into(), batches))
    }
}

impl Groups {
    fn note(&self, row: &Row<'_>, group: Id, id: Option<&str>, date: Option<&str>, at: usize) -> Result<Note, String> {
        let analysis = arrow_stream::answer(self.detector.get(), row)?.analysis;
        let summary = Summary::counting(row.text, &analysis, &self.positive);
        self.table.check(&summary).map_err(as_keywords)?;
        let id = id.map_or_else(|| Id::from(&*at.to_string()), Id::from);
        self.grouping.note(group, &id, date.unwrap_or(""), summary, at).map_err(as_keywords)
    }
}

/// A message with the command's options spelt as Python has them.
fn as_keywords(message: impl ToString) -> String {
    message.to_string().replace("--date-order", "date_order").replace("--wide", "wide=True")
}

fn misdated(problem: Problem) -> PyErr {
    InputError::new_err(format!("row {}: {}", problem.line.unwrap_or(0), as_keywords(problem.message)))
}

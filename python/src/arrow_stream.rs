//! Arrow batches in and out, without copies, through the
//! [PyCapsule interface](https://arrow.apache.org/docs/format/CDataInterface/PyCapsuleInterface.html).

use std::ffi::CStr;
use std::num::NonZero;

use arrow_array::ffi_stream::{FFI_ArrowArrayStream, RecordBatchStreamReader};
use arrow_array::{RecordBatch, RecordBatchIterator};
use arrow_schema::SchemaRef;
use negspec::formats::AnswerOptions;
use negspec::formats::plumbing::AnswerTable;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arrow_in::{self, Row};
use crate::arrow_out::{self, Answer, Layout};
use crate::detector::Detector;
use crate::errors::{InputError, building};
use crate::{answers, batch};
use negspec::Offsets;

const STREAM: &CStr = c"arrow_array_stream";

/// Columns of results, which any Arrow library can take.
#[pyclass(frozen, module = "negspec._native")]
pub struct ArrowColumns {
    schema: SchemaRef,
    batches: Vec<RecordBatch>,
}

impl ArrowColumns {
    /// `empty` has the columns, for when there is no batch.
    pub fn new(empty: RecordBatch, batches: Vec<RecordBatch>) -> Self {
        Self { schema: empty.schema(), batches }
    }
}

#[pymethods]
impl ArrowColumns {
    #[pyo3(signature = (requested_schema=None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        // The interface lets a producer keep its own schema.
        drop(requested_schema);
        let batches = RecordBatchIterator::new(self.batches.clone().into_iter().map(Ok), self.schema.clone());
        PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(batches)), STREAM)
    }
}

/// The results for a table whose first column is the text, and which may have `lang`, `targets` and `refused`.
#[pyfunction]
#[pyo3(signature = (detector, table, summary, keep_going, threads, positive=Vec::new()))]
pub fn arrow_columns(
    detector: &Detector,
    table: &Bound<'_, PyAny>,
    summary: bool,
    keep_going: bool,
    threads: Option<NonZero<usize>>,
    positive: Vec<String>,
) -> PyResult<ArrowColumns> {
    let batches = import(table)?;
    let rows = rows(detector, &batches)?;
    let positive = answers::positive(detector, &positive)?;
    let answers = AnswerTable::new(&AnswerOptions::default(), &detector.own, false).map_err(building)?;
    let summary = summary.then_some((&answers, &positive));
    let term_fields = &Vec::from_iter(detector.all.term_fields());
    let (kinds, doubt) = (detector.own.kinds(), detector.recipe.options.doubt);
    let layout = Layout { kinds, term_fields, doubt, summary, errors: keep_going };
    let chunks = batch::in_chunks(table.py(), rows.iter().map(|row| row.text.len()), threads, |chunk| {
        let answers: Vec<_> = rows[chunk.clone()].iter().map(|row| answer(detector, row)).collect();
        match chunk.zip(&answers).find_map(|(index, answer)| Some((index, answer.as_ref().err()?))) {
            Some((index, message)) if !keep_going => Err(format!("row {index}: {message}")),
            _ => Ok(arrow_out::columns(&answers, layout)),
        }
    })?;
    let batches = chunks.into_iter().collect::<Result<_, _>>().map_err(InputError::new_err)?;
    Ok(ArrowColumns::new(arrow_out::columns(&[], layout), batches))
}

/// The rows of some batches, unless their script shows that they are not in their language.
pub fn rows<'a>(detector: &Detector, batches: &'a [RecordBatch]) -> PyResult<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    for batch in batches {
        rows.extend(arrow_in::rows(batch).map_err(PyTypeError::new_err)?);
    }
    batch::check_script(rows.iter().map(|row| (row.lang.or(detector.own.language()), row.text)))?;
    Ok(rows)
}

pub fn answer<'a>(detector: &Detector, row: &Row<'a>) -> Result<Answer<'a>, String> {
    row.refused.map_or(Ok(()), Err)?;
    let detector = detector.all.get(row.lang).map_err(|error| error.to_string())?;
    let targets = row.targets.as_ref().ok_or("a target has a missing or negative offset")?;
    let analysis = batch::analyze(&detector, row.text, targets)?;
    Ok(Answer { text: row.text, points: Offsets::code_points(row.text), detector, analysis })
}

#[expect(unsafe_code, reason = "a capsule is a raw pointer")]
pub fn import(table: &Bound<'_, PyAny>) -> PyResult<Vec<RecordBatch>> {
    let capsule = table.call_method0("__arrow_c_stream__")?.cast_into::<PyCapsule>()?;
    let pointer = capsule.pointer_checked(Some(STREAM))?;
    // SAFETY: the interface reserves this name for a capsule that points to a valid stream, and `capsule` is still
    // alive. `from_raw` moves the stream out and leaves a released one, as the capsule's destructor expects.
    let reader = unsafe { RecordBatchStreamReader::from_raw(pointer.as_ptr().cast()) };
    reader.and_then(Iterator::collect).map_err(|error| InputError::new_err(error.to_string()))
}

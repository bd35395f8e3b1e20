//! Files in and out as the command has them, and the flat table as Python's own values.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use negspec::Positive;
use negspec::formats::plumbing::{Cell, Column, ManifestFile};
use negspec::formats::{
    Annotator, ClinicalOptions, Destination, Folder, Grouping, Input, InputFormat, Manifest, Notice, OutputFormat,
    ReadOptions, RunError,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::detector::Detector;
use crate::errors::{InputError, OptionError};

/// How often the GIL is taken to look for Ctrl-C.
const LOOK: Duration = Duration::from_millis(100);

/// The keywords that were given, which are the command's options.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub input: Option<String>,
    text_column: Option<String>,
    encoding: Option<String>,
    sheet: Option<String>,
    ignore_pictures: bool,
    max_record_mib: Option<usize>,
    output: Option<String>,
    subject_column: Option<String>,
    first_id: Option<u32>,
    summary: bool,
    group_by: Option<String>,
    date_column: Option<String>,
    date_order: Option<String>,
    wide: bool,
    pub positive: Vec<String>,
    keep_going: bool,
    threads: Option<NonZero<usize>>,
}

impl Options {
    pub fn read(&self) -> PyResult<ReadOptions> {
        let mut read = ReadOptions::default();
        read.text_column = self.text_column.clone().unwrap_or(read.text_column);
        read.encoding = self.encoding.as_ref().map(|name| name.parse()).transpose().map_err(refused)?;
        read.record_limit = self.max_record_mib.map_or(read.record_limit, |limit| limit.clamp(1, 256) << 20);
        (read.sheet, read.ignore_pictures, read.warn) = (self.sheet.clone(), self.ignore_pictures, warn);
        Ok(read)
    }
}

#[derive(FromPyObject)]
pub enum Source {
    /// As JSON Lines.
    Records(String),
    Paths(Vec<PathBuf>),
}

/// The JSON of a detector's manifest.
#[pyfunction]
pub fn manifest(detector: &Detector) -> PyResult<String> {
    Ok(detector.recipe.replay(|builder| Manifest::of(&builder))?.to_json())
}

/// Annotates the source. Gives the number of records analysed, the errors of the others and, without `out`, the rows.
#[pyfunction]
pub fn run_files<'py>(
    py: Python<'py>,
    detector: &Detector,
    source: Source,
    out: Option<PathBuf>,
    options: &str,
    manifest_file: Option<PathBuf>,
) -> PyResult<(usize, Vec<String>, Vec<Bound<'py, PyDict>>)> {
    let given: Map<String, Value> = serde_json::from_str(options).map_err(refused)?;
    let options: Options = serde_json::from_value(given.clone().into()).map_err(refused)?;
    let inputs = inputs(source, choice(&options.input, "input")?)?;
    let annotator = annotator(detector, options, out.as_deref())?;
    let is_wanted = manifest_file.is_some() || out.is_some() && annotator.format.has_manifest();
    let manifest = is_wanted.then(|| described(detector, given)).transpose()?;
    let beside = manifest_file.map(|path| ManifestFile::create(&path, out.as_deref(), &inputs));
    let beside = beside.transpose().map_err(raised)?;

    let mut table = Table::default();
    let (totals, errors) = interruptible(py, &annotator, |notify| {
        let destination = match &out {
            Some(path) => Destination::at(path, annotator.format)?,
            None => Destination::rows(|columns, cells| table.add(columns, cells)),
        };
        annotator.run(inputs, destination.with_manifest(manifest.clone()), notify)
    })?;
    beside.zip(manifest).map(|(file, manifest)| file.commit(&manifest)).transpose()?;
    Ok((totals.analysed, errors, table.into_dicts(py)?))
}

/// Makes a run of the annotator without the GIL, which Ctrl-C stops. Gives its result and the errors of bad records.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    annotator: &Annotator,
    run: impl FnOnce(&mut dyn FnMut(Notice<'_>)) -> Result<T, RunError> + Send,
) -> PyResult<(T, Vec<String>)> {
    let (mut errors, mut interrupt, mut looked) = (Vec::new(), None, Instant::now());
    let mut notify = |notice: Notice<'_>| match notice {
        Notice::Failed(problem) => errors.push(problem.to_string()),
        _ if looked.elapsed() < LOOK || interrupt.is_some() => {}
        _ => {
            (interrupt, looked) = (Python::attach(|py| py.check_signals()).err(), Instant::now());
            annotator.stop.store(interrupt.is_some(), Ordering::Relaxed);
        }
    };
    let outcome = py.detach(|| run(&mut notify));
    interrupt.map_or(Ok(()), Err)?;
    Ok((outcome.map_err(raised)?, errors))
}

fn raised(error: RunError) -> PyErr {
    match error {
        RunError::Input(problem) => InputError::new_err(problem.to_string()),
        RunError::Output(error) if error.kind() == io::ErrorKind::InvalidInput => refused(error),
        RunError::Output(error) => error.into(),
    }
}

pub fn refused(cause: impl ToString) -> PyErr {
    OptionError::new_err(cause.to_string())
}

pub fn choice<T: ValueEnum>(name: &Option<String>, what: &str) -> PyResult<Option<T>> {
    let known = || {
        Vec::from_iter(T::value_variants().iter().flat_map(|own| Some(own.to_possible_value()?.get_name().to_owned())))
    };
    let parse = |name: &String| {
        T::from_str(name, true).map_err(|_| refused(format!("`{what}` is one of {}", known().join(", "))))
    };
    name.as_ref().map(parse).transpose()
}

pub fn warn(message: &str) {
    // Where warnings are errors, a thread of the run has nobody to raise one to.
    let _ = Python::attach(|py| py.import("warnings")?.call_method1("warn", (message,)).map(drop));
}

pub fn inputs(source: Source, format: Option<InputFormat>) -> PyResult<Vec<Input>> {
    let paths = match source {
        Source::Records(lines) => return Ok(vec![Input::text("records", lines).with_format(InputFormat::Jsonl)]),
        Source::Paths(paths) => paths,
    };
    let mut inputs = Vec::new();
    for path in paths {
        path.metadata().map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
        inputs.extend(Folder::inputs(&path, format, warn).map_err(|problem| raised(problem.into()))?);
    }
    Ok(inputs)
}

pub fn annotator(detector: &Detector, options: Options, out: Option<&Path>) -> PyResult<Annotator> {
    let format = match out {
        Some(path) => {
            let named = choice(&options.output, "output")?.or(OutputFormat::of_path(path));
            if !OutputFormat::suits(named, path) {
                return Err(refused(format!("{} is not named for the format that it would have", path.display())));
            }
            named.unwrap_or(OutputFormat::Jsonl)
        }
        None => OutputFormat::Parquet,
    };
    let mut annotator = Annotator::new(detector.all.clone(), format);
    let Annotator { read, answers, clinical, .. } = &mut annotator;
    *read = options.read()?;
    *clinical = ClinicalOptions::for_file(out);
    (clinical.subject_column, clinical.first_id) = (options.subject_column, options.first_id.unwrap_or(1));
    answers.positive = Positive::new(&options.positive, detector.own.kinds()).map_err(refused)?;
    (answers.wide, answers.group_by) = (options.wide, options.group_by.map(Grouping::by));
    if let Some(grouping) = &mut answers.group_by {
        (grouping.date_column, grouping.date_order) = (options.date_column, choice(&options.date_order, "date_order")?);
    }
    (annotator.summary, annotator.keep_going, annotator.threads) =
        (options.summary, options.keep_going, options.threads);
    Ok(annotator)
}

/// The detector's manifest, with the keywords of the call as the command would name them.
fn described(detector: &Detector, given: Map<String, Value>) -> PyResult<Manifest> {
    let mut manifest = detector.recipe.replay(|builder| Manifest::of(&builder))?;
    for (name, value) in given.into_iter().filter(|(name, _)| name != "threads") {
        let shown = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let value =
            value.as_array().map_or_else(|| shown(&value), |all| Vec::from_iter(all.iter().map(shown)).join(","));
        manifest.options.insert(name.replace('_', "-"), value);
    }
    Ok(manifest)
}

/// The rows of the flat table that are a mention or an error, held until the GIL is back.
#[derive(Default)]
struct Table {
    names: Vec<String>,
    /// The columns `target_start` and `error`.
    telling: Vec<usize>,
    cells: Vec<Cell<'static>>,
}

impl Table {
    fn add(&mut self, columns: &[Column], cells: &[Cell<'_>]) -> io::Result<()> {
        if self.names.is_empty() {
            self.names = columns.iter().map(|column| column.name.clone()).collect();
            self.telling =
                (0..columns.len()).filter(|&at| matches!(&*columns[at].name, "target_start" | "error")).collect();
        }
        if self.telling.iter().any(|&at| cells[at] != Cell::Empty) {
            self.cells.extend(cells.iter().cloned().map(Cell::into_owned));
        }
        Ok(())
    }

    fn into_dicts(self, py: Python<'_>) -> PyResult<Vec<Bound<'_, PyDict>>> {
        let names: Vec<_> = self.names.iter().map(|name| PyString::new(py, name)).collect();
        let (mut cells, mut rows) = (self.cells.into_iter(), Vec::new());
        while cells.len() > 0 {
            let row = PyDict::new(py);
            for (name, cell) in names.iter().zip(cells.by_ref()) {
                let value = match cell {
                    Cell::Empty => Ok(py.None()),
                    Cell::Text(text) => text.into_py_any(py),
                    Cell::Integer(value) => value.into_py_any(py),
                    Cell::Number(value) => value.into_py_any(py),
                    Cell::Boolean(value) => value.into_py_any(py),
                };
                row.set_item(name, value?)?;
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

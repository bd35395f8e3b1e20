//! The loop of `negspec.review`: sample, score, learn.

use std::io::Write;
use std::path::PathBuf;

use negspec::Error;
use negspec::formats::Detectors;
use negspec::formats::plumbing::OutputFile;
use negspec::gold::Record;
use negspec::learn::{self, InduceOptions};
use negspec::review::{self, Order, Review, ReviewOptions, SampleOptions, Suite};
use pyo3::prelude::*;
use serde_json::json;

use crate::detector::Detector;
use crate::errors::{InputError, building};
use crate::files::{self, Source, choice, interruptible, refused, warn};

/// The reviewed files, the notes that they may name, and the keywords for reading both as JSON.
#[derive(FromPyObject)]
pub struct Sheets(Vec<PathBuf>, Option<Source>, String);

impl Sheets {
    fn options(self) -> PyResult<(Vec<PathBuf>, ReviewOptions, Vec<String>)> {
        let (given, mut options) =
            (serde_json::from_str::<files::Options>(&self.2).map_err(refused)?, ReviewOptions::default());
        options.read = given.read()?;
        options.notes = self.1.map(|notes| files::inputs(notes, None)).transpose()?.unwrap_or_default();
        Ok((self.0, options, given.positive))
    }

    fn records(self, py: Python<'_>) -> PyResult<Vec<Record>> {
        let (paths, options, _) = self.options()?;
        py.detach(|| review::read_gold(&paths, &options, warn)).map_err(failed)
    }
}

fn failed(error: Error) -> PyErr {
    match &error {
        Error::File { path, .. } if path.exists() => InputError::new_err(error.to_string()),
        Error::Gold(_) | Error::Limit(_) => InputError::new_err(error.to_string()),
        _ => building(error),
    }
}

/// Writes a sheet. Gives the numbers of its rows, of the mentions and of the records, and the errors of bad records.
#[pyfunction]
pub fn sample(
    py: Python<'_>,
    detector: &Detector,
    source: Source,
    out: PathBuf,
    options: &str,
    how: (usize, String, u64, bool),
) -> PyResult<(usize, usize, usize, Vec<String>)> {
    let (size, by, seed, blind) = how;
    let options: files::Options = serde_json::from_str(options).map_err(refused)?;
    let inputs = files::inputs(source, choice(&options.input, "input")?)?;
    let (mut annotator, mut how) = (files::annotator(detector, options, None)?, SampleOptions::default());
    (how.size, how.order, how.seed, how.blind) = (size, choice(&Some(by), "by")?.unwrap_or_default(), seed, blind);
    if how.order == Order::Doubt {
        annotator.detectors = detector.recipe.replay(|builder| Detectors::new(builder.doubt(true)))?;
    }
    let (drawn, errors) =
        interruptible(py, &annotator, |notify| review::sample(&annotator, inputs, &out, &how, notify))?;
    Ok((drawn.rows, drawn.mentions, drawn.records.analysed, errors))
}

/// The report as JSON, with its mistakes and the table that the command prints.
#[pyfunction]
pub fn evaluate(py: Python<'_>, detector: &Detector, sheets: Sheets) -> PyResult<String> {
    let (paths, options, positive) = sheets.options()?;
    let positive = negspec::Positive::new(&positive, detector.own.kinds()).map_err(refused)?;
    let score = || Review::read(&paths, &options.with_labels_of(&detector.all))?.score(&detector.all, &positive);
    let report = py.detach(score).map_err(failed)?;
    let mut json = report.to_json();
    (json["mistakes"], json["table"]) = (json!(report.mistakes), report.to_string().into());
    Ok(json.to_string())
}

/// Writes a model. Gives as JSON whether it beats the rules, and the figures of both.
#[pyfunction]
pub fn train(py: Python<'_>, detector: &Detector, sheets: Sheets, out: PathBuf) -> PyResult<String> {
    let (records, mut file) = (sheets.records(py)?, OutputFile::create(&out)?);
    let training =
        py.detach(|| detector.recipe.replay(|builder| Ok(learn::train(&builder, &records))))?.map_err(failed)?;
    file.write_all(&training.model.to_bytes())?;
    file.commit()?;
    let [rules, learnt] = [&training.rules, &training.learnt].map(|scores| scores.to_json());
    Ok(json!({"beats_rules": training.beats_rules(), "held_out": training.held_out, "rules": rules, "learnt": learnt})
        .to_string())
}

/// Writes a pack, and gives the numbers of its cues, pseudo-cues, stops and scope rules.
#[pyfunction]
pub fn induce(
    py: Python<'_>,
    sheets: Sheets,
    out: PathBuf,
    how: (Option<String>, String, bool, bool, usize),
) -> PyResult<[usize; 4]> {
    let (lang, profile, extend, tests, min_count) = how;
    let records = sheets.records(py)?;
    let language = lang.or_else(|| records.iter().find_map(|record| record.language.clone()));
    let mut options = InduceOptions::new(&language.ok_or_else(|| refused("the gold names no language; give `lang`"))?);
    (options.profile, options.extend, options.tests, options.min_count) = (profile, extend, tests, min_count);
    let pack = py.detach(|| learn::induce(&options, &records)).map_err(failed)?;
    pack.save(&out).map_err(failed)?;
    let [cues, pseudo_cues, rules] = pack.sizes;
    Ok([cues, pseudo_cues, pack.stops, rules])
}

/// Writes a suite, and gives the numbers of its tests, of its known failures and of the mentions left out.
#[pyfunction]
pub fn save_tests(py: Python<'_>, detector: &Detector, sheets: Sheets, out: PathBuf) -> PyResult<[usize; 3]> {
    let (records, profile) = (sheets.records(py)?, detector.recipe.options.profile.as_deref());
    let suite = py.detach(|| Suite::new(&records, &detector.own, profile)).map_err(failed)?;
    suite.save(&out).map_err(failed)?;
    Ok([suite.tests, suite.known, suite.left_out])
}

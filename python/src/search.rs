//! `negspec.Search`.

use std::num::NonZero;
use std::slice;

use negspec::formats::plumbing::excerpt;
use negspec::{Match, Pattern};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyString};

use crate::analysis::TYPES;
use crate::batch;
use crate::detector::Detector;
use crate::errors::{InputError, building};
use negspec::Offsets;

/// Finds a pattern of the rule language in texts, with the classes, definitions, parser and terms of a detector.
///
/// With `lemmas`, each capture also has its lemma. It is immutable: share it between threads.
#[pyclass(frozen, module = "negspec")]
pub struct Search {
    own: negspec::Search,
    detector: Py<Detector>,
    /// The pattern, as it was given.
    #[pyo3(get)]
    pattern: String,
    /// The names that a match can have, without their `$`.
    #[pyo3(get)]
    names: Vec<String>,
    lemmas: bool,
}

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (detector, pattern, lemmas=false))]
    fn new(py: Python<'_>, detector: Py<Detector>, pattern: String, lemmas: bool) -> PyResult<Self> {
        let read = Pattern::new(&pattern).map_err(building)?;
        let read = if lemmas { read.with_lemmas() } else { read };
        let own = py.detach(|| detector.get().recipe.replay(|builder| negspec::Search::new(&builder, &read)))?;
        Ok(Self { own, detector, pattern, names: read.names().to_vec(), lemmas })
    }

    /// The matches in a text, sentence by sentence and in the order of their captures.
    fn find<'py>(&self, py: Python<'py>, text: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
        batch::check_script([(self.detector.get().own.language(), text)])?;
        let matches = py.detach(|| self.own.find(text)).map_err(|error| InputError::new_err(error.to_string()))?;
        convert(py, text, &matches)
    }

    /// The matches of each text, found without the GIL on `threads` threads or else on all cores.
    #[pyo3(signature = (texts, *, threads=None))]
    fn find_batch<'py>(
        &self,
        texts: &Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
    ) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
        if texts.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("give a list of texts, or call find for one"));
        }
        let py = texts.py();
        let texts: Vec<PyBackedStr> = texts.try_iter()?.map(|text| text?.extract()).collect::<PyResult<_>>()?;
        batch::check_script(texts.iter().map(|text| (self.detector.get().own.language(), &**text)))?;
        let sizes = texts.iter().map(|text| text.len());
        let found = batch::in_rounds(py, sizes, threads, |round| self.own.find_batch(&texts[round]))?;
        let results = found.into_iter().zip(&texts).enumerate().map(|(index, (matches, text))| {
            convert(py, text, &matches.map_err(|error| InputError::new_err(format!("text {index}: {error}")))?)
        });
        results.collect()
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Py<Detector>, &str, bool) {
        (self.detector.clone_ref(py), &self.pattern, self.lemmas)
    }
}

/// The named tuples of `negspec._types`, with offsets in code points.
fn convert<'py>(py: Python<'py>, text: &str, matches: &[Match]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if matches.is_empty() {
        return Ok(Vec::new());
    }
    let (types, points) = (py.import(TYPES)?, Offsets::code_points(text));
    let (make_match, make_capture) = (types.getattr("Match")?, types.getattr("Capture")?);
    let each = |found: &Match| {
        let (captures, sentence) = (PyDict::new(py), points.of_bytes(&found.sentence));
        for own in &found.captures {
            let (span, words) = (points.of_bytes(&own.span), excerpt(text, slice::from_ref(&own.span)));
            captures.set_item(own.name, make_capture.call1((span.start, span.end, words, &own.lemma))?)?;
        }
        make_match.call1((captures, (sentence.start, sentence.end)))
    };
    matches.iter().map(each).collect()
}

//! `negspec.Polarity`.

use std::path::PathBuf;

use negspec::sentiment::{self, ScoredWord};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping};

use crate::analysis::{Analysis, TYPES};
use crate::errors::building;

/// Words and phrases with their values, from a mapping or a file. A pickle holds the entries themselves.
///
/// A negation makes a negative value 0, and lowers a positive one by `shift`: by default, 0.8 of the strongest value.
#[pyclass(frozen, module = "negspec")]
pub struct Polarity {
    own: sentiment::Polarity,
    entries: Vec<(String, f64)>,
    shift: Option<f64>,
}

#[pymethods]
impl Polarity {
    #[new]
    #[pyo3(signature = (lexicon, shift=None))]
    fn new(lexicon: &Bound<'_, PyAny>, shift: Option<f64>) -> PyResult<Self> {
        let entries: Vec<(String, f64)> = match lexicon.extract::<PathBuf>() {
            Ok(path) => negspec::formats::read_polarity(&path).map_err(building)?,
            Err(_) => lexicon.cast::<PyMapping>()?.items()?.extract()?,
        };
        let own = sentiment::Polarity::new(entries.iter().map(|(phrase, value)| (phrase, *value))).map_err(building)?;
        let own = shift.into_iter().try_fold(own, sentiment::Polarity::with_shift).map_err(building)?;
        Ok(Self { own, entries, shift })
    }

    /// Scores an analysed text, shifting negated words and leaving out speculated ones.
    fn score(&self, py: Python<'_>, analysis: &Analysis) -> PyResult<Py<PyAny>> {
        let (view, types) = (analysis.view(py)?, py.import(TYPES)?);
        let (score, scored_word) = (self.own.score(view.text, &analysis.own), types.getattr("ScoredWord")?);
        let word = |own: &ScoredWord| scored_word.call1((view.word(&own.word)?, own.prior, own.value));
        let words = score.words.iter().map(word).collect::<PyResult<Vec<_>>>()?;
        Ok(types.call_method1("Sentiment", (score.total.mean(), words))?.unbind())
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyDict>, Option<f64>)> {
        Ok((self.entries.clone().into_py_dict(py)?, self.shift))
    }
}

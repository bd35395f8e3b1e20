//! `negspec.Detector`.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use negspec::Target;
use negspec::formats::Detectors;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::analysis::Analysis;
use crate::batch;
use crate::errors::{InputError, OptionError};
use crate::recipe::{Options, Recipe, State};

/// For a shorter text, taking the GIL back could cost more than the analysis.
const WORTH_RELEASING: usize = 1000;

/// Finds cues, scopes and the status of targets. It is immutable: share it between threads.
///
/// The options are those of the command. `terms` is a file, a mapping from labels to lists of terms, or a list of terms
/// or of rows such as `{"term": "fever", "code": "R50.9"}`. `sections` keeps only what stands in those categories of
/// section, and `doubt` gives each target a `Doubt`.
/// A pickle holds the rules, model and terms themselves, so it works on a machine without their files.
#[pyclass(frozen, module = "negspec")]
pub struct Detector {
    pub recipe: Recipe,
    pub own: Arc<negspec::Detector>,
    /// For tables whose rows name their language.
    pub all: Detectors,
}

#[pymethods]
impl Detector {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    #[pyo3(signature = (lang=None, *, profile=None, preset=None, rules=None, model=None, terms=None, exact_terms=false, term_set=None, sections=None, doubt=false, parser="builtin"))]
    fn new(
        py: Python<'_>,
        lang: Option<String>,
        profile: Option<String>,
        preset: Option<String>,
        rules: Option<PathBuf>,
        model: Option<PathBuf>,
        terms: Option<&Bound<'_, PyAny>>,
        exact_terms: bool,
        term_set: Option<String>,
        sections: Option<&Bound<'_, PyAny>>,
        doubt: bool,
        parser: &str,
    ) -> PyResult<Self> {
        let terms = terms.map(crate::terms::extract).transpose()?;
        let (sections, parser) = (sections.map_or(Ok(Vec::new()), extract_names)?, parser.to_owned());
        let options =
            Options { lang, profile, preset, rules, model, terms, exact_terms, term_set, sections, doubt, parser };
        let (recipe, all) = py.detach(|| Recipe::record(options))?;
        Self::assemble(recipe, all)
    }

    /// The code of its language or `auto`, unless its pack is for none in particular.
    #[getter]
    fn lang(&self) -> Option<&str> {
        if self.own.is_auto() { Some("auto") } else { self.own.language() }
    }

    /// The code of the language that a text is read in: under `auto` the one that is found, and otherwise its own.
    fn lang_of(&self, text: &str) -> PyResult<Option<&str>> {
        Ok(self.own.for_text(text).map_err(|error| InputError::new_err(error.to_string()))?.language())
    }

    /// The kinds that it can find: the standard ones, then its pack's own.
    #[getter]
    fn kinds(&self) -> Vec<&'static str> {
        self.own.kinds().iter().map(|kind| kind.name()).collect()
    }

    /// Finds the cues and scopes in a text, the status of each target, and the mentions of the detector's terms.
    ///
    /// A target is `(start, end)`, `(start, end, label)` or `{"span": (start, end), "label": label}`.
    #[pyo3(signature = (text, targets=None))]
    fn analyze(
        this: &Bound<'_, Self>,
        text: &Bound<'_, PyString>,
        targets: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Analysis> {
        let (detector, content) = (&this.get().own, text.to_str()?);
        let targets = targets.map_or(Ok(Vec::new()), extract_targets)?;
        batch::check_script([(detector.language(), content)])?;
        let work = || batch::analyze(detector, content, &targets);
        let result = if content.len() < WORTH_RELEASING { work() } else { this.py().detach(work) };
        Ok(Analysis::new(this, text, targets.len(), result.map_err(InputError::new_err)?))
    }

    /// Analyses many texts without the GIL, on `threads` threads or else on all cores.
    ///
    /// `targets` has a list of targets, or None, for each text. With `keep_going`, a text that cannot be analysed
    /// gives an `InputError` in its place, instead of raising it.
    #[pyo3(signature = (texts, targets=None, *, threads=None, keep_going=false))]
    fn analyze_batch<'py>(
        this: &Bound<'py, Self>,
        texts: &Bound<'py, PyAny>,
        targets: Option<&Bound<'py, PyAny>>,
        threads: Option<NonZero<usize>>,
        keep_going: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let (py, detector) = (this.py(), &this.get().own);
        if texts.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("give a list of texts, or call analyze for one"));
        }
        let texts: Vec<_> = texts.try_iter()?.collect::<PyResult<_>>()?;
        let targets: Option<Vec<_>> = targets.map(|lists| lists.try_iter()?.collect::<PyResult<_>>()).transpose()?;
        if let Some(lists) = targets.as_ref().map(Vec::len).filter(|&lists| lists != texts.len()) {
            return Err(InputError::new_err(format!("there are {} texts, but {lists} lists of targets", texts.len())));
        }
        let job = |index: usize| -> PyResult<(&str, Vec<Target>)> {
            let own = targets.as_ref().map_or(Ok(Vec::new()), |lists| extract_targets(&lists[index]))?;
            let text = texts[index].cast::<PyString>()?.to_str()?;
            Ok((text, batch::in_bytes(text, &own).map_err(|error| InputError::new_err(error.to_string()))?))
        };
        // An empty text stands in for one that is refused.
        let refusal = |error: PyErr| (Some(error.value(py).to_string()), ("", Vec::new()));
        let (refusals, jobs): (Vec<_>, Vec<_>) =
            (0..texts.len()).map(|index| job(index).map_or_else(refusal, |job| (None, job))).unzip();
        batch::check_script(jobs.iter().map(|(text, _)| (detector.language(), *text)))?;

        let sizes = jobs.iter().map(|(text, _)| text.len());
        let analyses = batch::in_rounds(py, sizes, threads, |round| detector.analyze_batch_targets(&jobs[round]))?;
        let results = PyList::empty(py);
        for (index, (refusal, analysis)) in refusals.into_iter().zip(analyses).enumerate() {
            let result = refusal.map_or_else(|| analysis.map_err(|error| error.to_string()), Err);
            match result.map_err(|message| InputError::new_err(format!("text {index}: {message}"))) {
                Ok(analysis) => {
                    results.append(Analysis::new(this, texts[index].cast()?, jobs[index].1.len(), analysis))?
                }
                Err(error) if keep_going => results.append(error.into_value(py))?,
                Err(error) => return Err(error),
            }
        }
        Ok(results)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (State,))> {
        Ok((this.get_type().getattr("_restore")?, (this.get().recipe.state()?,)))
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, state: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        /// A worker is sent the same detector with each of its tasks.
        static LAST: Mutex<Option<Py<Detector>>> = Mutex::new(None);
        let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let recipe = Recipe::from_state(state)?;
        if let Some(known) = last().as_ref().filter(|known| known.get().recipe == recipe) {
            return Ok(known.clone_ref(py));
        }
        let all = py.detach(|| recipe.replay(Detectors::new))?;
        let detector = Py::new(py, Self::assemble(recipe, all)?)?;
        *last() = Some(detector.clone_ref(py));
        Ok(detector)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let Options { profile, preset, rules, term_set, sections, doubt, parser, .. } = &self.recipe.options;
        let rules = rules.as_ref().map(|folder| folder.display().to_string());
        let parser = Some(parser.clone()).filter(|parser| parser != "builtin");
        let mut shown = format!("Detector({}", self.lang().into_bound_py_any(py)?.repr()?);
        for (name, value) in
            [("profile", profile), ("preset", preset), ("rules", &rules), ("term_set", term_set), ("parser", &parser)]
        {
            if let Some(value) = value {
                shown += &format!(", {name}={}", PyString::new(py, value).repr()?);
            }
        }
        if !sections.is_empty() {
            shown += &format!(", sections={}", PyList::new(py, sections)?.repr()?);
        }
        Ok(shown + if *doubt { ", doubt=True)" } else { ")" })
    }
}

impl Detector {
    fn assemble(recipe: Recipe, all: Detectors) -> PyResult<Self> {
        let unnamed = |_| OptionError::new_err(format!("give a language: auto, {}", negspec::languages().join(", ")));
        Ok(Self { recipe, own: all.get(None).map_err(unnamed)?, all })
    }
}

/// A collection of names, or one string with commas as the command takes it.
fn extract_names(names: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    match names.cast::<PyString>() {
        Ok(names) => Ok(names.to_str()?.split(',').map(str::to_owned).collect()),
        Err(_) => names.try_iter()?.map(|name| name?.extract()).collect(),
    }
}

fn extract_targets(targets: &Bound<'_, PyAny>) -> PyResult<Vec<Target>> {
    if targets.is_none() {
        return Ok(Vec::new());
    }
    let target = |target: PyResult<Bound<'_, PyAny>>| {
        let (start, end, label) = target_parts(&target?).map_err(|_| {
            PyTypeError::new_err(
                "a target is (start, end) or (start, end, label); to find words, give Detector `terms`",
            )
        })?;
        match (usize::try_from(start), usize::try_from(end)) {
            (Ok(start), Ok(end)) => Ok(Target { span: start..end, label }),
            _ => Err(InputError::new_err(format!("the target [{start}, {end}] has a negative offset"))),
        }
    };
    targets.try_iter()?.map(target).collect()
}

fn target_parts(target: &Bound<'_, PyAny>) -> PyResult<(i64, i64, Option<String>)> {
    let py = target.py();
    if let Ok(pair) = target.cast::<PyTuple>()
        && pair.len() == 2
    {
        return Ok((pair.get_borrowed_item(0)?.extract()?, pair.get_borrowed_item(1)?.extract()?, None));
    }
    let (start, end, label) = match target.cast::<PyDict>() {
        Ok(fields) => {
            let label = fields.get_item(intern!(py, "label"))?;
            match fields.get_item(intern!(py, "span"))? {
                Some(span) => (span.get_item(0)?, span.get_item(1)?, label),
                None => (target.get_item("start")?, target.get_item("end")?, label),
            }
        }
        Err(_) => {
            (target.get_item(0)?, target.get_item(1)?, (target.len()? > 2).then(|| target.get_item(2)).transpose()?)
        }
    };
    Ok((start.extract()?, end.extract()?, label.map_or(Ok(None), |label| label.extract())?))
}

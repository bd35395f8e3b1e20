//! `negspec.Analysis`. Its parts become Python objects only when they are asked for.

use std::ops::Range;
use std::slice;

use negspec::formats::plumbing::excerpt;
use negspec::formats::to_html;
use negspec::sentiment::{self, Word};
use negspec::{Assertion, Certainty, Details, Doubt, Finding, Kind, Section, Sign, Summary};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};

use crate::answers;
use crate::detector::Detector;
use negspec::Offsets;

static FINDING: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static TARGET: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static EVIDENCE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static DETAILS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static DOUBT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static SECTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static WORD: PyOnceLock<Py<PyType>> = PyOnceLock::new();
pub const TYPES: &str = "negspec._types";

/// All that a detector found in a text. Offsets index `text`.
#[pyclass(frozen, module = "negspec")]
pub struct Analysis {
    /// The text that was analysed.
    #[pyo3(get)]
    text: Py<PyString>,
    detector: Py<Detector>,
    /// How many of the targets were given.
    given: usize,
    pub own: negspec::Analysis,
    findings: PyOnceLock<Py<PyList>>,
    targets: PyOnceLock<Py<PyList>>,
}

#[pymethods]
impl Analysis {
    /// The cues with their scopes, in text order.
    #[getter]
    fn findings(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        self.findings.get_or_try_init(py, || self.view(py)?.list(&self.own.findings, View::finding))
    }

    /// The given targets in their order, then the mentions of the detector's terms in text order.
    #[getter]
    fn targets(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        self.targets.get_or_try_init(py, || self.view(py)?.list(&self.own.targets, View::target))
    }

    /// The sentences, lines and list items.
    #[getter]
    fn sentences(&self, py: Python<'_>) -> PyResult<Vec<(usize, usize)>> {
        Ok(self.view(py)?.spans(&self.own.sentences))
    }

    /// The sections under the headers that the pack knows, in text order.
    #[getter]
    fn sections(&self, py: Python<'_>) -> PyResult<Py<PyList>> {
        self.view(py)?.list(&self.own.sections, View::section)
    }

    /// What the text says of each label: "present", "absent", "uncertain", "not_mentioned" and so on.
    #[getter]
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (summary, entries) = (Summary::of(self.text.to_str(py)?, &self.own), PyDict::new(py));
        for (label, presence) in summary.entries(&self.detector.get().own) {
            entries.set_item(label, presence.name())?;
        }
        Ok(entries)
    }

    /// For each label an `Answer`: whether the patient has it, the family's answer, counts and the deciding sentence.
    ///
    /// `positive` names what also counts as present: a grade of doubt, `historical`, or a pack's own kinds.
    #[pyo3(signature = (*, positive=Vec::new()))]
    fn answers<'py>(&self, py: Python<'py>, positive: Vec<String>) -> PyResult<Bound<'py, PyDict>> {
        let (detector, text) = (self.detector.get(), self.text.to_str(py)?);
        answers::by_label(py, &Summary::counting(text, &self.own, &answers::positive(detector, &positive)?), detector)
    }

    /// Each word, and whether it is negated or speculated.
    #[getter]
    fn words(&self, py: Python<'_>) -> PyResult<Py<PyList>> {
        let view = self.view(py)?;
        view.list(&sentiment::words(view.text, &self.own), View::word)
    }

    /// The text with `_NEG` after each negated word, and `_SPEC` after each speculated one.
    #[getter]
    fn marked(&self, py: Python<'_>) -> PyResult<String> {
        Ok(sentiment::mark(self.text.to_str(py)?, &self.own))
    }

    /// The object that the command writes as a line of JSON, without an `id`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let report = self.detector.get().own.report(self.text.to_str(py)?, &self.own);
        let json = serde_json::to_string(&report).map_err(std::io::Error::from)?;
        let fields = py.import("json")?.call_method1("loads", (json,))?;
        fields.del_item("id")?;
        Ok(fields)
    }

    /// The highlighted text as a piece of HTML, which is also how a notebook shows it.
    fn to_html(&self, py: Python<'_>) -> PyResult<String> {
        Ok(to_html(&self.detector.get().own, self.text.to_str(py)?, &self.own))
    }

    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        self.to_html(py)
    }

    /// Does not show the text, which may end up in a log.
    fn __repr__(&self) -> String {
        format!("<Analysis findings={} targets={}>", self.own.findings.len(), self.own.targets.len())
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.own == other.own && self.text.to_str(py)? == other.text.to_str(py)?)
    }

    /// Is pickled as the call that made it: analysing a text takes about as long as unpickling its results would.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let view = self.view(py)?;
        let asked = |target: &Assertion| {
            let (start, end) = view.span(&target.span);
            (start, end, target.label.clone())
        };
        let targets: Vec<_> = self.own.targets[..self.given].iter().map(asked).collect();
        (self.detector.getattr(py, "analyze")?, (&self.text, targets)).into_bound_py_any(py)
    }
}

impl Analysis {
    pub fn new(
        detector: &Bound<'_, Detector>,
        text: &Bound<'_, PyString>,
        given: usize,
        own: negspec::Analysis,
    ) -> Self {
        let (text, detector) = (text.clone().unbind(), detector.clone().unbind());
        Self { text, detector, given, own, findings: PyOnceLock::new(), targets: PyOnceLock::new() }
    }

    pub fn view<'a>(&'a self, py: Python<'a>) -> PyResult<View<'a>> {
        let text = self.text.to_str(py)?;
        Ok(View { py, text, points: Offsets::code_points(text) })
    }
}

/// Makes the named tuples of `negspec._types`, with their fields in the order that they have there.
pub struct View<'a> {
    py: Python<'a>,
    pub text: &'a str,
    points: Offsets<'a>,
}

impl<'a> View<'a> {
    fn list<T>(&self, items: &[T], each: fn(&Self, &T) -> PyResult<Bound<'a, PyAny>>) -> PyResult<Py<PyList>> {
        let items: Vec<_> = items.iter().map(|item| each(self, item)).collect::<PyResult<_>>()?;
        Ok(PyList::new(self.py, items)?.unbind())
    }

    fn span(&self, bytes: &Range<usize>) -> (usize, usize) {
        let Range { start, end } = self.points.of_bytes(bytes);
        (start, end)
    }

    fn spans(&self, spans: &[Range<usize>]) -> Vec<(usize, usize)> {
        spans.iter().map(|span| self.span(span)).collect()
    }

    fn finding(&self, finding: &Finding) -> PyResult<Bound<'a, PyAny>> {
        let Finding { kind, cue, scope, event, focus, reference, sentence, class, rules, confidence, .. } = finding;
        let (cue_text, scope_text) = (excerpt(self.text, cue), excerpt(self.text, scope));
        let [cue, scope, event, focus, reference] = [cue, scope, event, focus, reference].map(|part| self.spans(part));
        let (kind, sentence, rules) = (kind.name(), self.span(sentence), &rules[..]);
        let fields =
            (kind, cue_text, scope_text, cue, scope, event, focus, reference, sentence, class, rules, confidence);
        FINDING.import(self.py, TYPES, "Finding")?.call1(fields)
    }

    pub fn word(&self, word: &Word) -> PyResult<Bound<'a, PyAny>> {
        let ((start, end), text) = (self.span(&word.span), &self.text[word.span.clone()]);
        WORD.import(self.py, TYPES, "Word")?.call1((start, end, text, word.negated, word.speculated))
    }

    fn target(&self, target: &Assertion) -> PyResult<Bound<'a, PyAny>> {
        let reason = |evidence: &negspec::Evidence| {
            EVIDENCE.import(self.py, TYPES, "Evidence")?.call1((evidence.kind.name(), evidence.finding, evidence.rule))
        };
        let evidence = PyTuple::new(self.py, target.evidence.iter().map(reason).collect::<PyResult<Vec<_>>>()?)?;
        let ((start, end), label) = (self.span(&target.span), &target.label);
        let text = excerpt(self.text, slice::from_ref(&target.span));
        let [negated, uncertain, historical, hypothetical, other] = Kind::STANDARD.map(|kind| target.is(kind));
        let sure = target.confidence;
        let fields = (start, end, label, text, negated, uncertain, historical, hypothetical, other, evidence, sure);
        let made = TARGET.import(self.py, TYPES, "Target")?.call1(fields)?;
        // The class has the default of each attribute, which is all that most targets need.
        if target.details != Details::default() {
            made.setattr(intern!(self.py, "details"), self.details(&target.details)?)?;
        }
        if let Some(doubt) = target.doubt {
            made.setattr(intern!(self.py, "doubt"), self.doubt(doubt)?)?;
        }
        let columns = Vec::from_iter(target.fields.iter());
        if !columns.is_empty() {
            made.setattr(intern!(self.py, "_columns"), columns)?;
        }
        Ok(made)
    }

    fn details(&self, details: &Details) -> PyResult<Bound<'a, PyAny>> {
        let (relatives, certainty) =
            (PyTuple::new(self.py, &details.relatives)?, details.certainty.map(Certainty::name));
        let fields = (details.section, relatives, certainty, details.allergy, details.reported);
        DETAILS.import(self.py, TYPES, "Details")?.call1(fields)
    }

    fn doubt(&self, doubt: Doubt) -> PyResult<Bound<'a, PyAny>> {
        let reasons = PyTuple::new(self.py, Vec::from_iter(doubt.reasons().map(Sign::name)))?;
        DOUBT.import(self.py, TYPES, "Doubt")?.call1((f64::from(doubt), reasons))
    }

    fn section(&self, section: &Section) -> PyResult<Bound<'a, PyAny>> {
        let fields = (section.category, self.span(&section.header), self.span(&section.span));
        SECTION.import(self.py, TYPES, "Section")?.call1(fields)
    }
}

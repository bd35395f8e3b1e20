//! An analysis with its text, as the command writes it.

use std::ops::Range;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Detector;
use crate::analysis::{Analysis, Assertion};
use crate::json::{self, Setting};
use crate::kind::Kind;
use crate::offsets::{Offsets, Unit};

/// Serialises as the line that `negspec annotate --output jsonl` writes for a text.
///
/// ```
/// let detector = negspec::Detector::builder().language("fr").terms(["œdème"]).build()?;
/// let text = "Pas d'œdème.";
/// let analysis = detector.analyze(text)?;
/// let json = serde_json::to_value(detector.report(text, &analysis).id("n1"))?;
/// assert_eq!(json["targets"][0]["span"], serde_json::json!([6, 11]));
/// assert_eq!(json["targets"][0]["negated"], true);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Report<'a, Id = ()> {
    id: Id,
    detector: &'a Detector,
    text: &'a str,
    analysis: &'a Analysis,
    offsets: Offsets<'a>,
}

impl Detector {
    /// One of its analyses, ready to be serialised with a null `id` and offsets in code points.
    pub fn report<'a>(&'a self, text: &'a str, analysis: &'a Analysis) -> Report<'a> {
        let detector = self.for_text(text).unwrap_or(self);
        Report { id: (), detector, text, analysis, offsets: Offsets::code_points(text) }
    }

    /// What the mention of a term is [written](json::mention) with.
    pub(crate) fn term_columns(&self) -> (&[Kind], bool) {
        (self.kinds(), self.terms.as_ref().is_some_and(|terms| terms.has_codes))
    }
}

impl<'a, Id> Report<'a, Id> {
    /// Gives it an `id`, such as a string or a number.
    pub fn id<New: Serialize>(self, id: New) -> Report<'a, New> {
        let Self { detector, text, analysis, offsets, .. } = self;
        Report { id, detector, text, analysis, offsets }
    }

    /// Counts its offsets in another unit.
    pub fn offsets(self, unit: Unit) -> Self {
        Self { offsets: Offsets::new(self.text, unit), ..self }
    }
}

impl<Id> Setting for Report<'_, Id> {
    fn locate(&self, bytes: &Range<usize>) -> Range<usize> {
        self.offsets.of_bytes(bytes)
    }

    fn kinds(&self) -> &[Kind] {
        self.detector.kinds()
    }

    fn describe<M: SerializeMap>(&self, number: usize, target: &Assertion, map: &mut M) -> Result<(), M::Error> {
        if number < self.analysis.given {
            return Ok(());
        }
        json::mention(self.text, target, self.detector.term_columns(), map)
    }
}

impl<Id: Serialize> Serialize for Report<'_, Id> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        json::optional(&mut map, "lang", self.detector.language())?;
        map.serialize_entry("text", self.text)?;
        json::results(self.analysis, self, &mut map)?;
        map.end()
    }
}

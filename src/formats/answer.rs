//! What a writer is given.

use std::borrow::Cow;
use std::ops::Range;

use crate::Offsets;
use crate::formats::read::{Field, Record};
use crate::formats::sentiment::Sentiment;
use crate::text::excerpt;
pub(crate) use crate::text::{PIECES, WHOLE, window};
use crate::{Analysis, Assertion, Detector, Finding, Summary};

/// Where in its document the text from a byte onwards stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub byte: usize,
    pub point: usize,
}

impl Origin {
    /// Bytes of a text as code points of its document.
    #[inline]
    pub fn locate(origins: &[Self], points: &Offsets<'_>, bytes: &Range<usize>) -> Range<usize> {
        let own = points.of_bytes(bytes);
        let Some(origin) = origins.iter().rfind(|origin| origin.byte <= bytes.start) else { return own };
        let start = origin.point + own.start - points.of_byte(origin.byte);
        start..start + own.len()
    }
}

/// A record with its analysis.
pub(crate) struct Answer<'a> {
    pub record: &'a Record<'a>,
    pub detector: &'a Detector,
    pub analysis: &'a Analysis,
    pub points: Offsets<'a>,
    /// Empty, unless the record is one of several parts of a document. Then the last is where the
    /// part starts, and the text before that holds cues from earlier parts.
    pub origins: &'a [Origin],
    /// That of the whole document, if it was asked for and the document ends here.
    pub summary: Option<&'a Summary>,
    pub sentiment: Sentiment,
}

impl<'a> Answer<'a> {
    pub fn whole(record: &'a Record<'a>, detector: &'a Detector, analysis: &'a Analysis) -> Self {
        Self {
            record,
            detector: detector.for_text(&record.text).unwrap_or(detector),
            analysis,
            points: Offsets::code_points(&record.text),
            origins: &[],
            summary: None,
            sentiment: Sentiment::default(),
        }
    }

    /// The text that the analysis indexes.
    pub fn text(&self) -> &'a str {
        &self.record.text
    }

    /// The byte at which the record's own text starts.
    pub fn start(&self) -> usize {
        self.origins.last().map_or(0, |origin| origin.byte)
    }

    /// Whether earlier parts of the document have been written.
    pub fn continues(&self) -> bool {
        self.origins.last().is_some_and(|origin| origin.point > 0)
    }

    #[inline]
    pub fn locate(&self, bytes: &Range<usize>) -> Range<usize> {
        Origin::locate(self.origins, &self.points, bytes)
    }

    pub fn lang(&self) -> Option<&str> {
        self.record.lang.as_deref().or(self.detector.language())
    }

    pub fn excerpt(&self, ranges: &[Range<usize>]) -> Cow<'a, str> {
        excerpt(self.text(), ranges)
    }

    /// The sentence in which a target starts.
    pub fn sentence_of(&self, target: &Assertion) -> Option<&'a Range<usize>> {
        let sentences = &self.analysis.sentences;
        sentences.get(sentences.partition_point(|sentence| sentence.end <= target.span.start))
    }

    /// The findings that decided a target.
    pub fn reasons(&self, target: &'a Assertion) -> impl Iterator<Item = &'a Finding> + Clone {
        target.evidence.iter().filter_map(|evidence| self.analysis.findings.get(evidence.finding))
    }
}

/// A target's status in words, such as `negated, other experiencer`.
pub(crate) fn status(target: &Assertion) -> String {
    let fields: Vec<_> = target.evidence.iter().map(|evidence| evidence.kind.field()).collect();
    if fields.is_empty() { "affirmed".to_owned() } else { fields.join(", ").replace('_', " ") }
}

/// The name under which a field is carried through: its own, unless the output has another use for that.
pub(crate) fn carried_name<'a>(name: &'a str, siblings: &[Field<'_>], taken: impl Fn(&str) -> bool) -> Cow<'a, str> {
    if !taken(name) {
        return name.into();
    }
    let mut name = format!("input_{name}");
    while siblings.iter().any(|sibling| sibling.name == name) {
        name.insert_str(0, "input_");
    }
    name.into()
}

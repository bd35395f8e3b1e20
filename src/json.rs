//! Results as JSON, or in any other format that serde writes. The command's lines are made of these.

use std::borrow::Cow;
use std::ops::Range;
use std::slice;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::analysis::{Analysis, Assertion, Evidence, Finding};
use crate::details::Detail;
use crate::doubt::Sign;
use crate::kind::Kind;
use crate::matches::{Capture, Match};
use crate::text::{Spans, excerpt};

/// What the writing of a result needs beside the result.
pub(crate) trait Setting {
    /// The offsets that are written for some bytes.
    fn locate(&self, bytes: &Range<usize>) -> Range<usize>;

    /// The kinds that every target has a field for.
    fn kinds(&self) -> &[Kind];

    /// Writes what the target of this number has between its label and its status.
    fn describe<M: SerializeMap>(&self, number: usize, target: &Assertion, map: &mut M) -> Result<(), M::Error>;

    #[inline]
    fn span(&self, bytes: &Range<usize>) -> [usize; 2] {
        let Range { start, end } = self.locate(bytes);
        [start, end]
    }

    fn spans(&self, spans: &[Range<usize>]) -> impl Serialize {
        Items(spans.iter().map(|span| self.span(span)))
    }
}

/// That of a result without its text or its detector.
struct Alone;

impl Setting for Alone {
    fn locate(&self, bytes: &Range<usize>) -> Range<usize> {
        bytes.clone()
    }

    fn kinds(&self) -> &[Kind] {
        &Kind::STANDARD
    }

    fn describe<M: SerializeMap>(&self, _: usize, target: &Assertion, map: &mut M) -> Result<(), M::Error> {
        term_fields(target, self.kinds(), map)
    }
}

/// An array of an iterator's items.
pub(crate) struct Items<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Items<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// An object of an iterator's pairs.
pub(crate) struct Entries<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Entries<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

/// Writes a field, unless it has no value.
pub(crate) fn optional<M: SerializeMap>(
    map: &mut M,
    name: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| map.serialize_entry(name, &value))
}

/// Writes the fields `annotations` and `targets`.
pub(crate) fn results<M: SerializeMap>(
    analysis: &Analysis,
    setting: &impl Setting,
    map: &mut M,
) -> Result<(), M::Error> {
    map.serialize_entry("annotations", &Items(analysis.findings.iter().map(|finding| FindingIn(finding, setting))))?;
    let targets = analysis.targets.iter().enumerate().map(|(number, target)| TargetIn(number, target, setting));
    map.serialize_entry("targets", &Items(targets))
}

/// Describes the mention of a term. If any term `has_codes`, each mention has that field.
pub(crate) fn mention<M: SerializeMap>(
    text: &str,
    target: &Assertion,
    (kinds, has_codes): (&[Kind], bool),
    map: &mut M,
) -> Result<(), M::Error> {
    map.serialize_entry("text", &excerpt(text, slice::from_ref(&target.span)))?;
    term_fields(target, kinds, map)?;
    optional(map, "code", (has_codes && target.fields.code().is_none()).then_some(()))
}

fn term_fields<M: SerializeMap>(target: &Assertion, kinds: &[Kind], map: &mut M) -> Result<(), M::Error> {
    let taken = |name: &str| {
        matches!(name, "span" | "label" | "text" | "confidence" | "doubt" | "doubt_reasons") || is_status(name, kinds)
    };
    target.fields.iter().try_for_each(|(name, value)| map.serialize_entry(&term_field_name(name, taken), value))
}

/// Whether a name is that of a field that every target has after its description.
pub(crate) fn is_status(name: &str, kinds: &[Kind]) -> bool {
    name == "evidence"
        || Detail::ALL.iter().any(|detail| detail.name() == name)
        || kinds.iter().any(|kind| kind.field() == name)
}

/// The name under which a term's field is written.
pub(crate) fn term_field_name(name: &str, taken: impl Fn(&str) -> bool) -> Cow<'_, str> {
    if taken(name) { format!("term_{name}").into() } else { name.into() }
}

struct FindingIn<'a, T>(&'a Finding, &'a T);

impl<T: Setting> Serialize for FindingIn<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(finding, setting), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("kind", &finding.kind)?;
        map.serialize_entry("cue", &setting.spans(&finding.cue))?;
        map.serialize_entry("scope", &setting.spans(&finding.scope))?;
        for (name, spans) in [("event", &finding.event), ("focus", &finding.focus), ("reference", &finding.reference)] {
            optional(&mut map, name, (!spans.is_empty()).then(|| setting.spans(spans)))?;
        }
        map.serialize_entry("sentence", &setting.span(&finding.sentence))?;
        map.serialize_entry("class", finding.class)?;
        map.serialize_entry("rules", &finding.rules[..])?;
        optional(&mut map, "confidence", finding.confidence)?;
        map.end()
    }
}

struct TargetIn<'a, T>(usize, &'a Assertion, &'a T);

impl<T: Setting> Serialize for TargetIn<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (&Self(number, target, setting), mut map) = (self, serializer.serialize_map(None)?);
        let kinds = setting.kinds();
        map.serialize_entry("span", &setting.span(&target.span))?;
        optional(&mut map, "label", target.label.as_ref())?;
        setting.describe(number, target, &mut map)?;
        kinds.iter().try_for_each(|&kind| map.serialize_entry(kind.field(), &target.is(kind)))?;
        for own in target.evidence.iter().filter(|own| !kinds.contains(&own.kind)) {
            map.serialize_entry(own.kind.field(), &true)?;
        }
        for detail in
            Detail::beside(kinds).filter(|detail| target.evidence.iter().all(|own| own.kind.field() != detail.name()))
        {
            let value = target.details.values(detail).next();
            match detail {
                Detail::Relatives => map.serialize_entry(detail.name(), &target.details.relatives),
                _ if detail.is_flag() => map.serialize_entry(detail.name(), &value.is_some()),
                _ => map.serialize_entry(detail.name(), &value),
            }?;
        }
        optional(&mut map, "confidence", target.confidence)?;
        optional(&mut map, "doubt", target.doubt.map(|doubt| doubt.score))?;
        optional(&mut map, "doubt_reasons", target.doubt.map(|doubt| Items(doubt.reasons())))?;
        map.serialize_entry("evidence", &target.evidence[..])?;
        map.end()
    }
}

/// The command's `annotations` and `targets`, in bytes. A [`Report`](crate::Report) has the rest of its line, and its offsets.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        results(self, &Alone, &mut map)?;
        map.end()
    }
}

/// One of the command's `annotations`, in bytes.
impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FindingIn(self, &Alone).serialize(serializer)
    }
}

/// One of the command's `targets`, in bytes.
impl Serialize for Assertion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TargetIn(0, self, &Alone).serialize(serializer)
    }
}

impl Serialize for Evidence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("annotation", &self.finding)?;
        map.serialize_entry("rule", self.rule)?;
        map.end()
    }
}

/// The `captures`, any `lemmas` and the `sentence` of one of the lines of `negspec search`, in bytes.
impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (captures, mut map) = (self.captures.iter(), serializer.serialize_map(None)?);
        let lemmas = captures.clone().filter_map(|Capture { name, lemma, .. }| Some((name, lemma.as_ref()?)));
        map.serialize_entry("captures", &Entries(captures.map(|own| (own.name, Alone.span(&own.span)))))?;
        optional(&mut map, "lemmas", lemmas.clone().next().map(|_| Entries(lemmas)))?;
        map.serialize_entry("sentence", &Alone.span(&self.sentence))?;
        map.end()
    }
}

/// A list of `[start, end]`.
impl Serialize for Spans {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Alone.spans(self).serialize(serializer)
    }
}

impl Serialize for Sign {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

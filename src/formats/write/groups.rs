//! Answers in JSON Lines and on a screen, and groups in every format that has a place for them.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::json;
use super::pretty::{BOLD, DIM, PLAIN, Screen};
use super::{Destination, OutputFormat, Page, TableWriter};
use crate::formats::answers::{AnswerTable, Group, Level, Value};
use crate::formats::read;
use crate::json::{Entries, optional};
use crate::{Conclusion, Detector, Id, Summary, Verdict};

/// The bytes that are handed on at a time.
const PAGE: usize = 128 << 10;

pub(crate) fn write(
    groups: impl Iterator<Item = Group>,
    table: &AnswerTable,
    detector: &Detector,
    format: OutputFormat,
    mut destination: Destination<'_>,
) -> io::Result<()> {
    if let Some(format) = format.table() {
        let mut writer = TableWriter::new(destination, format, table.group_columns());
        for group in groups {
            table.group_rows(&group, detector).try_for_each(|row| writer.row(row))?;
        }
        return writer.finish();
    }
    let mut page = Page::default();
    for group in groups {
        match format {
            OutputFormat::Pretty => Screen { out: &mut page.bytes, colour: destination.colour }.group(&group, detector),
            _ => json::line(&Line { group: &group, table, detector }, &mut page.bytes),
        }
        if page.bytes.len() >= PAGE {
            destination.write(std::mem::take(&mut page))?;
        }
    }
    destination.finish(page)
}

struct Line<'a> {
    group: &'a Group,
    table: &'a AnswerTable,
    detector: &'a Detector,
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (&Self { group, table, detector }, mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry(&table.group, &group.id.as_ref().map(as_read))?;
        map.serialize_entry("notes", &group.notes)?;
        optional(&mut map, "failed", group.error.as_ref().map(|_| group.failed))?;
        optional(&mut map, "error", group.error.as_ref())?;
        if group.notes > 0 {
            summary(&group.summary, detector, (table.level, Some(group)), &mut map)?;
        }
        map.end()
    }
}

/// Writes the fields `summary` and `answers`.
pub(super) fn summary<M: SerializeMap>(
    summary: &Summary,
    detector: &Detector,
    (level, group): (Level, Option<&Group>),
    map: &mut M,
) -> Result<(), M::Error> {
    let conclusions = summary.conclusions(detector);
    map.serialize_entry("summary", &Entries(conclusions.clone().map(|(label, own)| (label, own.status.name()))))?;
    let answer = |(label, conclusion)| {
        let course = group.and_then(|group| group.course(label));
        let values = level.fields().map(move |(name, get)| (name, get(conclusion, course)));
        (label, Entries(values.filter(|(_, value)| is_filled(value))))
    };
    map.serialize_entry("answers", &Entries(conclusions.map(answer)))
}

fn is_filled(value: &Value<'_>) -> bool {
    match value {
        Value::Text(text) => text.is_some(),
        Value::Names(names) => !names.is_empty(),
        Value::Id(id) => id.is_some(),
        Value::Counts(own) => own.answer != Verdict::NotMentioned,
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(serializer),
            Self::Names(names) => names.serialize(serializer),
            Self::Id(id) => id.map(as_read).serialize(serializer),
            Self::Counts(own) => serializer
                .collect_map(own.counts().filter(|(_, count)| *count > 0).map(|(own, count)| (own.name(), count))),
        }
    }
}

fn as_read(id: &Id) -> read::Value<'_> {
    if id.is_number { read::Value::Json(id.as_str()) } else { read::Value::Text(id.as_str().into()) }
}

impl Screen<'_> {
    fn group(&mut self, group: &Group, detector: &Detector) {
        self.put(BOLD, &format!("# {}", group.id.as_ref().map_or("no known group", Id::as_str)));
        self.put(DIM, &format!("  (notes: {})", group.notes)).end_line();
        if let Some(error) = &group.error {
            self.put(BOLD, &format!("  failed: {}", group.failed)).put(PLAIN, &format!("  {error}")).end_line();
        }
        match group.notes {
            0 => _ = self.end_line(),
            _ => self.summary(&group.summary, detector, Some(group)),
        }
    }

    /// A line for each label.
    pub(super) fn summary(&mut self, summary: &Summary, detector: &Detector, group: Option<&Group>) {
        for (label, conclusion) in summary.conclusions(detector) {
            self.put(PLAIN, &format!("  {:18}{label}", spoken(conclusion.answer)));
            let mut notes = remarks(conclusion, spoken);
            if let Some(course) = group.and_then(|group| group.course(label)) {
                notes.push(format!("latest: {}, {}", spoken(course.latest()), course.latest_date()));
            }
            if !notes.is_empty() {
                self.put(DIM, &format!("  ({})", notes.join("; ")));
            }
            self.end_line();
        }
        self.end_line();
    }
}

fn spoken(verdict: Verdict) -> String {
    verdict.name().replace('_', " ")
}

/// What a person should know beside the answer, such as `family: present`.
pub(super) fn remarks(conclusion: &Conclusion, word: fn(Verdict) -> String) -> Vec<String> {
    let kinds = conclusion.kinds.iter().map(|kind| kind.name().replace('_', " "));
    let mut remarks: Vec<_> =
        conclusion.certainty.map(|grade| grade.name().to_owned()).into_iter().chain(kinds).collect();
    if conclusion.family != Verdict::NotMentioned {
        remarks.push(format!("family: {}", word(conclusion.family)));
    }
    if !conclusion.relatives.is_empty() {
        remarks.push(format!("in: {}", conclusion.relatives.join(", ").replace('_', " ")));
    }
    if conclusion.allergy != Verdict::NotMentioned {
        remarks.push(format!("allergy: {}", word(conclusion.allergy)));
    }
    remarks
}

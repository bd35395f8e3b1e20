//! Answers in JSON Lines and on a screen, and groups in every format that has a place for them.

use std::io;

use super::json_lines::Json;
use super::pretty::{BOLD, DIM, PLAIN, Screen};
use super::{Destination, OutputFormat, Page, TableWriter};
use crate::formats::answers::{AnswerTable, Course, Group, Level, Value};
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
            _ => Json(&mut page.bytes).group(&group, table, detector),
        }
        if page.bytes.len() >= PAGE {
            destination.write(std::mem::take(&mut page))?;
        }
    }
    destination.finish(page)
}

impl Json<'_> {
    fn group(&mut self, group: &Group, table: &AnswerTable, detector: &Detector) {
        self.raw("{").string(&table.group).raw(":");
        match &group.id {
            Some(id) => self.id(id),
            None => self.raw("null"),
        };
        self.raw(",\"notes\":").number(group.notes);
        if let Some(error) = &group.error {
            self.raw(",\"failed\":").number(group.failed).raw(",\"error\":").string(error);
        }
        if group.notes > 0 {
            self.summary(&group.summary, detector, table.level, Some(group));
        }
        self.raw("}\n");
    }

    /// The fields `summary` and `answers`.
    pub(super) fn summary(&mut self, summary: &Summary, detector: &Detector, level: Level, group: Option<&Group>) {
        self.raw(",\"summary\":").join("{", summary.entries(detector), "}", |json, (label, presence)| {
            json.string(label).raw(":").string(presence.name());
        });
        self.raw(",\"answers\":").join("{", summary.conclusions(detector), "}", |json, (label, conclusion)| {
            json.string(label).raw(":").conclusion(conclusion, level, group.and_then(|group| group.course(label)));
        });
    }

    /// Leaves out the fields that are empty.
    fn conclusion(&mut self, conclusion: &Conclusion, level: Level, course: Option<&Course>) {
        let values = level.fields().map(|(name, get)| (name, get(conclusion, course)));
        let filled = values.filter(|(_, value)| match value {
            Value::Text(text) => text.is_some(),
            Value::Names(names) => !names.is_empty(),
            Value::Id(id) => id.is_some(),
            Value::Counts(own) => own.answer != Verdict::NotMentioned,
        });
        self.join("{", filled, "}", |json, (name, value)| {
            json.string(name).raw(":");
            match value {
                Value::Text(text) => json.string(&text.unwrap_or_default()),
                Value::Names(names) => json.join("[", names, "]", |json, name| _ = json.string(name)),
                Value::Id(id) => id.into_iter().fold(json, Self::id),
                Value::Counts(own) => {
                    json.join("{", own.counts().filter(|(_, count)| *count > 0), "}", |json, (verdict, count)| {
                        json.string(verdict.name()).raw(":").number(count);
                    })
                }
            };
        });
    }

    fn id(&mut self, id: &Id) -> &mut Self {
        if id.is_number { self.raw(id.as_str()) } else { self.string(id.as_str()) }
    }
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

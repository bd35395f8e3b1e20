//! Builds the Arrow columns of results.

use negspec::Offsets;
use std::collections::HashSet;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use arrow_array::{
    ArrayRef, BooleanArray, Float32Array, Float64Array, Int64Array, ListArray, RecordBatch, StringArray, StructArray,
};
use arrow_buffer::{NullBuffer, OffsetBuffer};
use arrow_schema::Field;
use negspec::formats::plumbing::{AnswerTable, Cell, CellType, Column, excerpt};
use negspec::{
    Analysis, Assertion, Certainty, Details, Detector, Doubt, Evidence, Fields, Finding, Kind, Positive, Sign, Spans,
    Summary,
};

/// A row that was analysed.
pub struct Answer<'a> {
    pub text: &'a str,
    pub points: Offsets<'a>,
    pub detector: Arc<Detector>,
    pub analysis: Analysis,
}

/// Which columns there are.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub kinds: &'a [Kind],
    /// The names of the terms' fields.
    pub term_fields: &'a [&'a str],
    pub doubt: bool,
    pub summary: Option<(&'a AnswerTable, &'a Positive)>,
    pub errors: bool,
}

/// The results of a row that failed are null, so that none passes for "nothing is denied".
pub fn columns(rows: &[Result<Answer<'_>, String>], layout: Layout<'_>) -> RecordBatch {
    let answers = || rows.iter().map(|row| row.as_ref().ok());
    let mut columns = vec![
        ("annotations", lists(answers().map(|row| row.map(|row| with(row, &row.analysis.findings))), findings)),
        (
            "targets",
            lists(answers().map(|row| row.map(|row| with(row, &row.analysis.targets))), |all| targets(all, layout)),
        ),
    ];
    if let Some((answer_table, positive)) = layout.summary {
        let summaries: Vec<_> =
            answers().map(|row| row.map(|row| (row, Summary::counting(row.text, &row.analysis, positive)))).collect();
        let entries = summaries.iter().map(|row| row.as_ref().map(|(row, summary)| summary.entries(&row.detector)));
        let summary = lists(entries, |all| {
            structs(vec![
                ("label", strings(all.iter().map(|(label, _)| Some(label)))),
                ("status", strings(all.iter().map(|(_, presence)| Some(presence.name())))),
            ])
        });
        let rows = summaries.iter().map(|row| row.as_ref().map(|(row, own)| answer_table.rows(own, &row.detector)));
        let answers = lists(rows, |rows| Arc::new(table(&answer_table.columns(), rows)));
        columns.extend([("summary", summary), ("answers", answers)]);
    }
    if layout.errors {
        columns.push(("error", strings(rows.iter().map(|row| row.as_ref().err()))));
    }
    fields(columns).into()
}

/// Rows of texts and whole numbers as columns.
pub fn table(columns: &[Column], rows: &[Vec<Cell<'_>>]) -> StructArray {
    let array = |at: usize, holds: CellType| -> ArrayRef {
        let cells = rows.iter().map(|row| &row[at]);
        match holds {
            CellType::Integer => {
                let numbers = cells.map(|cell| if let Cell::Integer(number) = cell { Some(*number) } else { None });
                Arc::new(numbers.collect::<Int64Array>())
            }
            _ => strings(cells.map(|cell| if let Cell::Text(text) = cell { Some(text) } else { None })),
        }
    };
    fields(columns.iter().enumerate().map(|(at, column)| (&*column.name, array(at, column.holds))).collect())
}

/// A part of an analysis, with the row that it belongs to.
type Of<'a, T> = (&'a Answer<'a>, &'a T);

fn with<'a, T>(row: &'a Answer<'a>, items: &'a [T]) -> impl Iterator<Item = Of<'a, T>> {
    items.iter().map(move |item| (row, item))
}

fn findings(all: &[Of<'_, Finding>]) -> ArrayRef {
    let part = |part: fn(&Finding) -> &Spans| {
        lists(all.iter().map(|(row, own)| Some(with(row, part(own)))), |spans| structs(edges(spans.iter().copied())))
    };
    structs(vec![
        ("kind", strings(all.iter().map(|(_, own)| Some(own.kind.name())))),
        ("cue_text", strings(all.iter().map(|(row, own)| Some(excerpt(row.text, &own.cue))))),
        ("scope_text", strings(all.iter().map(|(row, own)| Some(excerpt(row.text, &own.scope))))),
        ("cue", part(|own| &own.cue)),
        ("scope", part(|own| &own.scope)),
        ("event", part(|own| &own.event)),
        ("focus", part(|own| &own.focus)),
        ("reference", part(|own| &own.reference)),
        ("sentence", structs(edges(all.iter().map(|&(row, own)| (row, &own.sentence))))),
        ("cue_class", strings(all.iter().map(|(_, own)| Some(own.class)))),
        ("rules", names(all.iter().map(|(_, own)| Some(own.rules.iter().copied())))),
        ("confidence", Arc::new(all.iter().map(|(_, own)| own.confidence).collect::<Float32Array>())),
    ])
}

fn targets(all: &[Of<'_, Assertion>], layout: Layout<'_>) -> ArrayRef {
    let mut columns = edges(all.iter().map(|&(row, own)| (row, &own.span)));
    columns.push(("label", strings(all.iter().map(|(_, own)| own.label.as_ref()))));
    columns.push(("text", strings(all.iter().map(|(row, own)| Some(excerpt(row.text, slice::from_ref(&own.span)))))));
    for &kind in layout.kinds {
        columns.push((kind.field(), flags(all.iter().map(|(_, own)| own.is(kind)))));
    }
    columns.push(("evidence", lists(all.iter().map(|(_, own)| Some(own.evidence.iter())), evidence)));
    columns.push(("confidence", Arc::new(all.iter().map(|(_, own)| own.confidence).collect::<Float32Array>())));
    columns.push(("details", details(all.iter().map(|(_, own)| &own.details))));
    if layout.doubt {
        columns.push(("doubt", doubts(all.iter().map(|(_, own)| own.doubt))));
    }
    if !layout.term_fields.is_empty() {
        let field = |name| strings(all.iter().map(|(_, own)| own.fields.get(name)));
        columns.push(("code", field(Fields::CODE)));
        columns.push(("fields", structs(layout.term_fields.iter().map(|&name| (name, field(name))).collect())));
    }
    // A pack's own kind comes first, and keeps its field.
    let mut taken = HashSet::new();
    columns.retain(|(name, _)| taken.insert(*name));
    structs(columns)
}

fn details<'a>(all: impl Iterator<Item = &'a Details> + Clone) -> ArrayRef {
    structs(vec![
        ("section", strings(all.clone().map(|own| own.section))),
        ("relatives", names(all.clone().map(|own| Some(own.relatives.iter().copied())))),
        ("certainty", strings(all.clone().map(|own| own.certainty.map(Certainty::name)))),
        ("allergy", flags(all.clone().map(|own| own.allergy))),
        ("reported", flags(all.map(|own| own.reported))),
    ])
}

fn doubts(all: impl Iterator<Item = Option<Doubt>> + Clone) -> ArrayRef {
    structs(vec![
        ("score", Arc::new(all.clone().map(|own| own.map(f64::from)).collect::<Float64Array>())),
        ("reasons", names(all.map(|own| Some(own?.reasons().map(Sign::name))))),
    ])
}

fn evidence(all: &[&Evidence]) -> ArrayRef {
    structs(vec![
        ("kind", strings(all.iter().map(|own| Some(own.kind.name())))),
        ("annotation", numbers(all.iter().map(|own| own.finding))),
        ("rule", strings(all.iter().map(|own| Some(own.rule)))),
    ])
}

fn edges<'a>(spans: impl Iterator<Item = Of<'a, Range<usize>>> + Clone) -> Vec<(&'static str, ArrayRef)> {
    vec![
        ("start", numbers(spans.clone().map(|(row, span)| row.points.of_byte(span.start)))),
        ("end", numbers(spans.map(|(row, span)| row.points.of_byte(span.end)))),
    ]
}

/// Signed, as Spark has no other integers.
fn numbers(values: impl Iterator<Item = usize>) -> ArrayRef {
    Arc::new(Int64Array::from_iter_values(values.map(|value| value as i64)))
}

fn flags(values: impl Iterator<Item = bool>) -> ArrayRef {
    Arc::new(values.map(Some).collect::<BooleanArray>())
}

fn names(all: impl Iterator<Item = Option<impl Iterator<Item = &'static str>>>) -> ArrayRef {
    lists(all, |names| strings(names.iter().map(Some)))
}

fn strings(values: impl Iterator<Item = Option<impl AsRef<str>>>) -> ArrayRef {
    Arc::new(values.collect::<StringArray>())
}

fn fields(columns: Vec<(&str, ArrayRef)>) -> StructArray {
    let field =
        |(name, column): (&str, ArrayRef)| (Arc::new(Field::new(name, column.data_type().clone(), true)), column);
    columns.into_iter().map(field).collect::<Vec<_>>().into()
}

fn structs(columns: Vec<(&str, ArrayRef)>) -> ArrayRef {
    Arc::new(fields(columns))
}

/// A column of lists, the items of all of which `build` makes into one array.
fn lists<T>(
    lists: impl Iterator<Item = Option<impl Iterator<Item = T>>>,
    build: impl FnOnce(&[T]) -> ArrayRef,
) -> ArrayRef {
    let (mut items, mut lengths, mut valid) = (Vec::new(), Vec::new(), Vec::new());
    for list in lists {
        let before = items.len();
        valid.push(list.is_some());
        items.extend(list.into_iter().flatten());
        lengths.push(items.len() - before);
    }
    let values = build(&items);
    let field = Arc::new(Field::new_list_field(values.data_type().clone(), true));
    Arc::new(ListArray::new(field, OffsetBuffer::from_lengths(lengths), values, Some(NullBuffer::from(valid))))
}

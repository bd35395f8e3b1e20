//! Builds the Arrow columns of results.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use arrow_array::{ArrayRef, BooleanArray, Float32Array, Int64Array, ListArray, RecordBatch, StringArray, StructArray};
use arrow_buffer::{NullBuffer, OffsetBuffer};
use arrow_schema::Field;
use negspec::formats::{AnswerTable, Cell, CellType, CodePoints, Column, excerpt};
use negspec::{Analysis, Assertion, Detector, Evidence, Finding, Kind, Positive, Spans, Summary};

/// A row that was analysed.
pub struct Answer<'a> {
    pub text: &'a str,
    pub points: CodePoints<'a>,
    pub detector: Arc<Detector>,
    pub analysis: Analysis,
}

/// Which columns there are.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub kinds: &'a [Kind],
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
    let rules = lists(all.iter().map(|(_, own)| Some(own.rules.iter())), |rules| strings(rules.iter().map(Some)));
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
        ("rules", rules),
        ("confidence", Arc::new(all.iter().map(|(_, own)| own.confidence).collect::<Float32Array>())),
    ])
}

fn targets(all: &[Of<'_, Assertion>], layout: Layout<'_>) -> ArrayRef {
    let mut columns = edges(all.iter().map(|&(row, own)| (row, &own.span)));
    columns.push(("label", strings(all.iter().map(|(_, own)| own.label.as_ref()))));
    columns.push(("text", strings(all.iter().map(|(row, own)| Some(excerpt(row.text, slice::from_ref(&own.span)))))));
    for &kind in layout.kinds {
        columns.push((kind.field(), Arc::new(all.iter().map(|(_, own)| Some(own.is(kind))).collect::<BooleanArray>())));
    }
    columns.push(("evidence", lists(all.iter().map(|(_, own)| Some(own.evidence.iter())), evidence)));
    columns.push(("confidence", Arc::new(all.iter().map(|(_, own)| own.confidence).collect::<Float32Array>())));
    structs(columns)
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

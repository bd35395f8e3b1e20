//! Gold as JSON Lines: what `annotate` writes, with offsets in code points.

use std::ops::Range;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Annotation, Record, Status};
use crate::formats::CodePoints;
use crate::{Kind, Spans, Target};

type Pairs = Vec<[usize; 2]>;

#[derive(Deserialize)]
struct Line {
    id: Option<Value>,
    lang: Option<String>,
    text: String,
    tokens: Option<Pairs>,
    annotations: Option<Vec<WrittenAnnotation>>,
    targets: Option<Vec<WrittenTarget>>,
}

#[derive(Deserialize)]
struct WrittenAnnotation {
    kind: String,
    cue: Pairs,
    scope: Option<Pairs>,
    event: Option<Pairs>,
    focus: Option<Pairs>,
    reference: Option<Pairs>,
}

#[derive(Deserialize)]
struct WrittenTarget {
    span: [usize; 2],
    label: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

pub(super) fn read(text: &str) -> Result<Vec<Record>, String> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.map(|(line, number)| record(line, number).map_err(|reason| format!("line {number}: {reason}"))).collect()
}

fn record(line: &str, number: usize) -> Result<Record, String> {
    let line: Line =
        serde_json::from_str(line).map_err(|error| error.to_string().replace("line 1 column", "column"))?;
    let points = CodePoints::new(&line.text);
    let ranges = |pairs: Pairs| -> Result<Vec<Range<usize>>, String> {
        let filled = pairs.into_iter().filter(|[start, end]| start != end);
        filled.map(|[start, end]| super::bytes(&points, start..end)).collect()
    };
    let layer = |pairs: Option<Pairs>| pairs.map(|pairs| ranges(pairs).map(Spans::from_iter)).transpose();
    let annotation = |written: WrittenAnnotation| -> Result<Annotation, String> {
        Ok(Annotation {
            kind: Kind::named(&written.kind.trim().to_lowercase()),
            cue: ranges(written.cue)?.into_iter().collect(),
            scope: layer(written.scope)?,
            event: layer(written.event)?,
            focus: layer(written.focus)?,
            reference: layer(written.reference)?,
        })
    };
    let status = |WrittenTarget { span: [start, end], label, others }| -> Result<Status, String> {
        let mut fields = Vec::new();
        for (name, value) in &others {
            match (Kind::STANDARD.into_iter().find(|kind| kind.field() == name), value) {
                (standard, &Value::Bool(holds)) => fields.push((standard.unwrap_or_else(|| Kind::named(name)), holds)),
                (None, _) | (_, Value::Null) => {}
                (Some(_), _) => return Err(format!("a target's `{name}` must be true or false")),
            }
        }
        Ok(Status { target: Target { span: points.target(start..end)?, label }, fields })
    };
    let mut tokens = ranges(line.tokens.unwrap_or_default())?;
    tokens.sort_by_key(|token| (token.start, token.end));
    Ok(Record {
        id: match line.id {
            Some(Value::String(id)) => id,
            Some(other) => other.to_string(),
            None => format!("line {number}"),
        },
        tokens,
        annotations: line.annotations.map(|list| list.into_iter().map(annotation).collect()).transpose()?,
        targets: line.targets.into_iter().flatten().map(status).collect::<Result<_, _>>()?,
        language: line.lang,
        text: line.text,
    })
}

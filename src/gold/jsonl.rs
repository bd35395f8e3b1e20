//! Gold as JSON Lines: what `annotate` writes, with offsets in code points.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Annotation, Record, Status, tick};
use crate::Offsets;
use crate::details::Detail;
use crate::formats::read::{Field, GivenTarget};
use crate::{Kind, Spans, Target};

type Pairs = Vec<[usize; 2]>;

#[derive(Deserialize)]
#[serde(expecting = "an object with a `text`")]
struct Line<'a> {
    id: Option<Value>,
    lang: Option<String>,
    text: String,
    tokens: Option<Pairs>,
    annotations: Option<Vec<WrittenAnnotation>>,
    #[serde(borrow)]
    targets: Option<Vec<GivenTarget<'a>>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a `kind` and a `cue`")]
struct WrittenAnnotation {
    kind: String,
    cue: Pairs,
    scope: Option<Pairs>,
    event: Option<Pairs>,
    focus: Option<Pairs>,
    reference: Option<Pairs>,
}

/// Reads objects, each on a line or spread over several, or arrays of them.
pub(super) fn read(text: &str) -> Result<Vec<Record>, String> {
    let (mut records, mut passed, mut number) = (Vec::new(), 0, 1);
    // Files joined end to end each bring their own byte order mark.
    let text = if text.contains("\n\u{feff}") { &text.replace("\n\u{feff}", "\n") } else { text };
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| format!("line {}: {}", error.line(), unquoted(&error)))?;
        for object in serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]) {
            let start = object.get().as_ptr().addr() - text.as_ptr().addr();
            number += text[std::mem::replace(&mut passed, start)..start].matches('\n').count();
            records.push(record(object.get(), number).map_err(|reason| format!("line {number}: {reason}"))?);
        }
    }
    Ok(records)
}

/// Serde's message without the value that it quotes, which may be a record's text.
fn unquoted(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    match message.rsplit_once(", expected ").filter(|_| error.is_data()) {
        Some((_, wanted)) => format!("expected {wanted} at column {}", error.column()),
        None => format!("{message} at column {}", error.column()),
    }
}

/// Later messages quote a kind or a language, so a text must not pass for one.
fn check_name(field: &str, name: &str) -> Result<(), String> {
    let is_name = name.len() <= 40 && !name.trim().contains(char::is_whitespace);
    if is_name { Ok(()) } else { Err(format!("`{field}` must be one word")) }
}

/// A target in any form that `annotate` takes, with the statuses among its fields.
pub(crate) fn status(
    GivenTarget { span, label, fields }: GivenTarget<'_>,
    points: &Offsets<'_>,
) -> Result<Status, String> {
    // `annotate` writes a pack's own kinds before the details, whose flags are no statuses.
    let details = fields.iter().position(|field| field.name == Detail::Section.name()).unwrap_or(usize::MAX);
    let mut judged = Vec::new();
    for (at, Field { name, value }) in fields.iter().enumerate() {
        let (shown, is_detail) = (value.shown(), at > details && Detail::ALL.iter().any(|own| own.name() == name));
        match Kind::STANDARD.into_iter().find(|kind| kind.field() == name) {
            Some(kind) if !shown.is_empty() => {
                judged.push((kind, tick(&shown).ok_or_else(|| format!("a target's `{name}` must be true or false"))?));
            }
            None if !is_detail && value.string().is_none() => {
                judged.extend(shown.parse().ok().map(|holds: bool| (Kind::declared(name), holds)))
            }
            _ => {}
        }
    }
    Ok(Status {
        target: Target { span: points.target(span).map_err(|error| error.to_string())?, label },
        fields: judged,
    })
}

fn record(line: &str, number: usize) -> Result<Record, String> {
    let line: Line = serde_json::from_str(line).map_err(|error| unquoted(&error))?;
    check_name("lang", line.lang.as_deref().unwrap_or(""))?;
    let points = Offsets::code_points(&line.text);
    let ranges = |pairs: Pairs| -> Result<Vec<Range<usize>>, String> {
        let filled = pairs.into_iter().filter(|[start, end]| start != end);
        filled.map(|[start, end]| super::bytes(&points, start..end)).collect()
    };
    let layer = |pairs: Option<Pairs>| pairs.map(|pairs| ranges(pairs).map(Spans::from_iter)).transpose();
    let annotation = |written: WrittenAnnotation| -> Result<Annotation, String> {
        check_name("kind", &written.kind)?;
        Ok(Annotation {
            kind: Kind::declared(&written.kind.trim().to_lowercase()),
            cue: ranges(written.cue)?.into_iter().collect(),
            scope: layer(written.scope)?,
            event: layer(written.event)?,
            focus: layer(written.focus)?,
            reference: layer(written.reference)?,
        })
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
        targets: line.targets.into_iter().flatten().map(|own| status(own, &points)).collect::<Result<_, _>>()?,
        language: line.lang,
        text: line.text,
        weight: None,
    })
}

//! JSON Lines. Values stay where they are in the batch, and are written back as they came.

use std::borrow::Cow;
use std::fmt;
use std::io::BufRead;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::decode::{self, INVALID, Stream};
use super::record::{Field, GivenTarget, Raw, Value};
use super::{Content, Reader};
use crate::formats::problem::Flaw;

pub(super) const BAD_TARGETS: &str =
    r#"`targets` must be a list such as [{"span": [3, 8], "label": "symptom"}], with offsets in whole numbers from 0"#;

pub(super) struct LineReader {
    stream: Stream,
    limit: usize,
    line: usize,
    /// The start of a line whose end has not been read.
    unfinished: Vec<u8>,
    /// Whether the rest of a refused line is still to come.
    skipping: bool,
}

impl LineReader {
    pub fn new(stream: Stream, limit: usize) -> Self {
        Self { stream, limit, line: 1, unfinished: Vec::new(), skipping: false }
    }
}

impl Reader for LineReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        if std::mem::take(&mut self.skipping) {
            self.stream.skip_until(b'\n')?;
            self.line += 1;
        }
        let mut bytes = std::mem::take(&mut self.unfinished);
        loop {
            let buffer = self.stream.fill_buf().map_err(|error| Flaw::at(self.line, error.to_string()))?;
            let (read, last_feed) = (buffer.len(), memchr::memrchr(b'\n', buffer));
            let (whole, rest) = buffer.split_at(last_feed.map_or(read, |at| at + 1));
            bytes.extend_from_slice(whole);
            self.unfinished.extend_from_slice(rest);
            self.stream.consume(read);
            if read == 0 || last_feed.is_some() {
                let line = self.line;
                self.line += decode::line_feeds(&bytes);
                return Ok((!bytes.is_empty()).then_some(Content::Lines(Lines { line, bytes, places: Vec::new() })));
            } else if bytes.trim_ascii_end().len() > self.limit || bytes.len() > 2 * self.limit {
                self.skipping = true;
                return Ok(Some(Content::Bad(Flaw::too_large(self.line, "record", self.limit))));
            }
        }
    }
}

/// Whole lines, and the number of the first.
#[derive(Default)]
pub(crate) struct Lines {
    line: usize,
    pub(super) bytes: Vec<u8>,
    /// The line and the number of each record, if the file did not have one on each line.
    places: Vec<(usize, usize)>,
}

impl Lines {
    /// Moves a record here, as a line.
    pub(super) fn push(&mut self, record: &mut Vec<u8>, line: usize, number: usize) {
        self.bytes.append(record);
        self.bytes.push(b'\n');
        self.places.push((line, number));
    }

    pub(super) fn records(&self, limit: usize) -> impl Iterator<Item = Raw<'_>> {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', &self.bytes).chain([self.bytes.len()]);
        ends.zip(self.line..).filter_map(move |(end, line)| {
            let (line, number) = self.places.get(line - self.line).copied().unwrap_or((line, line));
            let bytes = &self.bytes[std::mem::replace(&mut start, end + 1)..end];
            // Files joined end to end each bring their own byte order mark.
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_end();
            let mut raw = Raw { line, number, ..Raw::default() };
            raw.fault = match simdutf8::basic::from_utf8(bytes) {
                _ if bytes.len() > limit => Some(Flaw::too_large(line, "record", limit).message),
                Ok("") => return None,
                Ok(json) => parse(json, self.places.is_empty(), &mut raw).err(),
                Err(_) => Some(INVALID.to_owned()),
            };
            Some(raw)
        })
    }
}

fn parse<'a>(json: &'a str, as_written: bool, raw: &mut Raw<'a>) -> Result<(), String> {
    if !json.trim_start().starts_with('{') {
        return Err(r#"not JSON Lines: each line must be one object, such as {"text": "No fever."}"#.to_owned());
    }
    let mut parser = serde_json::Deserializer::from_str(json);
    parser.deserialize_map(raw).and_then(|()| parser.end()).map_err(|error| {
        // Serde's messages about data quote it; those about syntax do not.
        if error.is_data() {
            return BAD_TARGETS.to_owned();
        }
        let (message, rest) = (error.to_string(), json.get(error.column().saturating_sub(1)..).unwrap_or(""));
        let cause = match rest.starts_with("NaN") || rest.starts_with("Infinity") {
            true => "JSON has no NaN or Infinity; write null, as pandas's `to_json` does",
            false => message.split(" at line ").next().unwrap_or(""),
        };
        let place = if as_written { format!("at column {}", error.column()) } else { "in this record".to_owned() };
        format!("not valid JSON {place}: {cause}")
    })
}

#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

fn field<'a, M: MapAccess<'a>>(name: Cow<'a, str>, map: &mut M) -> Result<Field<'a>, M::Error> {
    Ok(Field { name, value: Value::Json(map.next_value::<&RawValue>()?.get()) })
}

impl<'a> Visitor<'a> for &mut Raw<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(Name(name)) = map.next_key()? {
            if name.eq_ignore_ascii_case("targets") {
                self.targets.extend(map.next_value::<Option<Vec<_>>>()?.into_iter().flatten());
            } else {
                self.fields.push(field(name, &mut map)?);
            }
        }
        Ok(())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for GivenTarget<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TargetVisitor)
    }
}

/// A whole number from 0, which pandas may have written as `3.0`.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Offset(usize);

impl TryFrom<f64> for Offset {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        Some(Self(number as usize)).filter(|whole| whole.0 as f64 == number).ok_or("not an offset")
    }
}

/// Reads `{"span": [3, 8]}`, `{"start": 3, "end": 8}` or `[3, 8]`.
struct TargetVisitor;

impl<'a> Visitor<'a> for TargetVisitor {
    type Value = GivenTarget<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a target")
    }

    fn visit_seq<S: de::SeqAccess<'a>>(self, mut items: S) -> Result<Self::Value, S::Error> {
        let (Offset(start), Offset(end)) =
            items.next_element()?.zip(items.next_element()?).ok_or_else(|| de::Error::custom("span"))?;
        Ok(GivenTarget { span: start..end, label: items.next_element()?.flatten(), fields: Vec::new() })
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let (mut start, mut end, mut label, mut fields) = (None, None, None, Vec::new());
        while let Some(Name(name)) = map.next_key()? {
            match &*name {
                "span" => (start, end) = map.next_value()?,
                "start" => start = map.next_value()?,
                "end" => end = map.next_value()?,
                "label" => label = Some(field(name, &mut map)?.value.shown().into_owned()),
                _ => fields.push(field(name, &mut map)?),
            }
        }
        let (Offset(start), Offset(end)) = start.zip(end).ok_or_else(|| de::Error::missing_field("span"))?;
        Ok(GivenTarget { span: start..end, label: label.filter(|label| !label.is_empty()), fields })
    }
}

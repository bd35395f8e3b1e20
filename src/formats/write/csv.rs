//! A table for a spreadsheet: a row for each target, finding or label.

use std::borrow::Cow;
use std::ops::Range;
use std::slice;

use super::answer::{Answer, PIECES, WHOLE, carried_name, window};
use super::json_lines::Json;
use crate::formats::Problem;
use crate::formats::read::{Field, Value, same_name};
use crate::formats::sentiment::{Sentiment, rounded};
use crate::{Assertion, Error, Finding, Kind, Spans};

const TARGET: [&str; 4] = ["target", "target_start", "target_end", "label"];
const FINDING: [&str; 9] =
    ["kind", "cue", "cue_spans", "scope", "scope_spans", "rules", "sentence", "sentence_start", "sentence_end"];
/// The last of the results, when there is a learnt model.
const CONFIDENCE: &str = "confidence";
const SUMMARY: [&str; 2] = ["label", "status"];
/// Holds, as JSON, the fields that have no column: those of targets, and those that the first record lacks.
const OTHER: &str = "other_fields";
/// The most that a record's own cells may add to its rows after the first, beyond [`WHOLE`] bytes in each.
pub(super) const MAX_REPEATED: usize = 64 << 20;

pub(crate) struct Table {
    separator: u8,
    kinds: Vec<Kind>,
    carried: Vec<String>,
    /// The columns between the carried ones and [`OTHER`].
    results: Vec<&'static str>,
    summary: bool,
    sentiment: bool,
    errors: bool,
}

impl Table {
    pub fn new(
        separator: u8,
        kinds: Vec<Kind>,
        carried: Vec<String>,
        summary: bool,
        errors: bool,
        learnt: bool,
    ) -> Self {
        let mut results = match summary {
            true => SUMMARY.to_vec(),
            false => TARGET.into_iter().chain(kinds.iter().map(|kind| kind.field())).chain(FINDING).collect(),
        };
        results.extend((learnt && !summary).then_some(CONFIDENCE));
        Self { separator, kinds, carried, results, summary, sentiment: false, errors }
    }

    /// If there are any of these columns, they replace the others, and each record has one row.
    pub fn show_sentiment(&mut self, columns: Vec<&'static str>) {
        if !columns.is_empty() {
            (self.results, self.sentiment) = (columns, true);
        }
    }

    fn row<'a>(&self, out: &'a mut Vec<u8>) -> Row<'a> {
        Row::new(out, self.separator)
    }

    pub fn head(&self, out: &mut Vec<u8>) {
        let fields: Vec<_> =
            self.carried.iter().map(|name| Field { name: name.into(), value: Value::Number(0) }).collect();
        let taken =
            |name: &str| ["id", "lang", OTHER, "error"].iter().chain(&self.results).any(|own| same_name(own, name));
        let mut row = self.row(out);
        row.text("id").text("lang");
        self.carried.iter().for_each(|name| _ = row.text(&carried_name(name, &fields, taken)));
        self.results.iter().chain(&[OTHER]).chain(self.errors.then_some(&"error")).for_each(|name| _ = row.text(name));
        row.end();
    }

    pub fn failure(&self, id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
        let mut row = self.row(out);
        row.text(&id.map(Value::shown).unwrap_or_default()).pad(3 + self.carried.len() + self.results.len());
        row.text(&problem.to_string()).end();
    }

    pub fn answer(&self, answer: &Answer<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
        let Answer { record, analysis, .. } = answer;
        let (mut shared, mut others) = (vec![None; self.carried.len()], Vec::new());
        for (index, field) in record.fields.iter().enumerate() {
            let in_place = self.carried.get(index).is_some_and(|name| *name == field.name).then_some(index);
            match in_place.or_else(|| self.carried.iter().position(|name| same_name(name, &field.name))) {
                Some(column) if shared[column].is_none() => shared[column] = Some(field.value.shown()),
                _ => others.push(field),
            }
        }
        shared.splice(0..0, [Some(record.id.shown()), answer.lang().map(Cow::Borrowed)]);
        let size = shared.iter().flatten().map(|cell| cell.len()).sum::<usize>() + other_fields(&others, &[]).len();
        self.check_repeats(answer, size)?;
        let mut write = |results: &dyn Fn(&mut Row<'_>), of_target: &[Field<'_>]| {
            let mut row = self.row(out);
            shared.iter().for_each(|cell| _ = row.text(cell.as_deref().unwrap_or("")));
            results(&mut row);
            row.pad(shared.len() + self.results.len()).text(&other_fields(&others, of_target));
            row.pad(shared.len() + self.results.len() + 1 + usize::from(self.errors)).end();
        };
        let mut rows = 0;
        if self.sentiment {
            let Sentiment { marked, total, .. } = &answer.sentiment;
            let scores = total.iter().flat_map(|total| [rounded(total.mean()).to_string(), total.count.to_string()]);
            let cells: Vec<_> = marked.iter().cloned().chain(scores).collect();
            if !cells.is_empty() {
                write(&|row| cells.iter().for_each(|cell| _ = row.text(cell)), &[]);
            }
            return Ok(());
        } else if self.summary {
            let Some(summary) = answer.summary else { return Ok(()) };
            for (label, presence) in summary.entries(answer.detector) {
                write(&|row| _ = row.text(label).text(presence.name()), &[]);
                rows += 1;
            }
        } else if analysis.targets.is_empty() {
            for finding in &analysis.findings {
                let results = |row: &mut Row<'_>| {
                    row.pad(row.cells + TARGET.len() + self.kinds.len());
                    row.findings(answer, &[finding], &[]).sentence(answer, &finding.sentence, finding.cue.first());
                    self.confidence(row, finding.confidence);
                };
                write(&results, &[]);
                rows += 1;
            }
        } else {
            for (index, target) in analysis.targets.iter().enumerate() {
                write(
                    &|row| self.target(row, answer, target),
                    record.targets.get(index).map_or(&[], |own| &own.fields),
                );
                rows += 1;
            }
        }
        if rows == 0 && (self.summary || !answer.continues()) {
            write(&|_| {}, &[]);
        }
        Ok(())
    }

    /// Refuses a record whose cells of this size would make the table grow with the square of the input.
    fn check_repeats(&self, answer: &Answer<'_>, size: usize) -> Result<(), Error> {
        let rows = match answer.summary {
            _ if self.sentiment || size <= WHOLE => return Ok(()),
            Some(summary) => summary.entries(answer.detector).count(),
            None if answer.analysis.targets.is_empty() => answer.analysis.findings.len(),
            None => answer.analysis.targets.len(),
        };
        if (size - WHOLE).saturating_mul(rows.saturating_sub(1)) <= MAX_REPEATED {
            return Ok(());
        }
        Err(Error::Limit(format!(
            "repeating the record's other fields in its {rows} rows would take more than {} MiB, the limit; \
             leave out the long ones, or write JSON Lines",
            MAX_REPEATED >> 20
        )))
    }

    fn target(&self, row: &mut Row<'_>, answer: &Answer<'_>, target: &Assertion) {
        row.text(&answer.excerpt(slice::from_ref(&target.span))).range(answer, &target.span);
        row.text(target.label.as_deref().unwrap_or(""));
        self.kinds.iter().for_each(|&kind| _ = row.text(if target.is(kind) { "true" } else { "false" }));
        let deciding: Vec<_> = target.evidence.iter().map(|evidence| evidence.rule).collect();
        row.findings(answer, &answer.reasons(target).collect::<Vec<_>>(), &deciding);
        let sentences = &answer.analysis.sentences;
        if let Some(sentence) = sentences.get(sentences.partition_point(|sentence| sentence.end <= target.span.start)) {
            row.sentence(answer, sentence, Some(&target.span));
        }
        self.confidence(row, target.confidence);
    }

    fn confidence(&self, row: &mut Row<'_>, confidence: Option<f32>) {
        if let Some(confidence) = confidence {
            row.pad(1 + self.carried.len() + self.results.len()).text(&confidence.to_string());
        }
    }
}

/// The spans or, if they are too many to repeat in each row, one from the first to the last.
fn outline(spans: &Spans) -> Vec<Range<usize>> {
    match &spans[..] {
        [first, .., last] if spans.len() > PIECES => std::iter::once(first.start..last.end).collect(),
        few => few.to_vec(),
    }
}

fn other_fields(of_record: &[&Field<'_>], of_target: &[Field<'_>]) -> String {
    if of_record.is_empty() && of_target.is_empty() {
        return String::new();
    }
    let fields = of_record.iter().map(|&field| ("", field)).chain(of_target.iter().map(|field| ("target.", field)));
    let mut bytes = Vec::new();
    Json(&mut bytes).join("{", fields, "}", |json, (prefix, field)| {
        json.string(&format!("{prefix}{}", field.name)).raw(":").value(&field.value);
    });
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(super) struct Row<'a> {
    out: &'a mut Vec<u8>,
    separator: u8,
    cells: usize,
}

impl<'a> Row<'a> {
    pub fn new(out: &'a mut Vec<u8>, separator: u8) -> Self {
        Self { out, separator, cells: 0 }
    }

    pub fn text(&mut self, cell: &str) -> &mut Self {
        if self.cells > 0 {
            self.out.push(self.separator);
        }
        self.cells += 1;
        // Some spreadsheets cut at semicolons and tabs too.
        let special = |byte: u8| (byte == b'"') | (byte == b',') | (byte == b';') | (byte < b' ');
        let quotes = if cell.bytes().fold(false, |any, byte| any | special(byte)) { "\"" } else { "" };
        self.out.extend_from_slice(quotes.as_bytes());
        if is_formula(cell) {
            self.out.push(b'\'');
        }
        let cell = if !quotes.is_empty() && cell.contains('"') { &cell.replace('"', "\"\"") } else { cell };
        self.out.extend_from_slice(cell.as_bytes());
        self.out.extend_from_slice(quotes.as_bytes());
        self
    }

    /// Adds empty cells until there are this many.
    pub fn pad(&mut self, cells: usize) -> &mut Self {
        (self.cells..cells).for_each(|_| _ = self.text(""));
        self
    }

    pub fn range(&mut self, answer: &Answer<'_>, bytes: &Range<usize>) -> &mut Self {
        let Range { start, end } = answer.locate(bytes);
        self.text(itoa::Buffer::new().format(start)).text(itoa::Buffer::new().format(end))
    }

    /// The cells from `kind` to `rules`. Bars divide several findings, each of which may have a `deciding` rule.
    fn findings(&mut self, answer: &Answer<'_>, findings: &[&Finding], deciding: &[&str]) -> &mut Self {
        if findings.is_empty() {
            return self.pad(self.cells + 6);
        }
        self.text(&findings.iter().map(|finding| finding.kind.name()).collect::<Vec<_>>().join(" | "));
        let parts: [fn(&Finding) -> &Spans; 2] = [|finding| &finding.cue, |finding| &finding.scope];
        for part in parts {
            self.text(&findings.iter().map(|finding| answer.excerpt(part(finding))).collect::<Vec<_>>().join(" | "));
            let spans: Vec<_> = findings.iter().flat_map(|finding| outline(part(finding))).collect();
            let mut json = Vec::new();
            Json(&mut json).spans(answer, &spans);
            self.text(&String::from_utf8_lossy(&json));
        }
        let rules = findings.iter().enumerate().map(|(index, finding)| {
            finding.rules.iter().chain(deciding.get(index)).copied().collect::<Vec<_>>().join(" ")
        });
        self.text(&rules.collect::<Vec<_>>().join(" | "))
    }

    pub fn sentence(&mut self, answer: &Answer<'_>, sentence: &Range<usize>, focus: Option<&Range<usize>>) {
        let shown = window(answer.text(), sentence, focus);
        self.text(&answer.text()[shown.clone()]).range(answer, &shown);
    }

    pub fn end(&mut self) {
        self.out.push(b'\n');
    }
}

/// Whether a spreadsheet would run the cell. A signed number is only a number.
fn is_formula(cell: &str) -> bool {
    match cell.trim_start().strip_prefix(['+', '-', '＋', '－']) {
        Some(rest) => !is_magnitude(rest.trim_end_matches(' ')),
        None => cell.trim_start().starts_with(['=', '@', '＝', '＠']) || cell.starts_with(['\t', '\r']),
    }
}

/// Whether this is a number without its sign, such as `1,5`, `1.5e-05`, `20%` or `Inf`, or is nothing.
fn is_magnitude(text: &str) -> bool {
    let digits = text.strip_suffix('%').unwrap_or(text).replace([',', '\u{a0}', '\u{202f}'], "");
    digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        || !digits.starts_with(['+', '-']) && digits.parse::<f64>().is_ok()
}

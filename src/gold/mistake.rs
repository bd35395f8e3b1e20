//! One difference from the gold, and how it is shown.

use std::fmt::Write;
use std::ops::Range;

use super::{Annotation, Record};
use crate::formats::printable;
use crate::{Finding, Spans};

/// A cue that is missing, spurious or wrong in one layer, or one wrong field of a target.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The index of its record.
    pub record: usize,
    /// Its sort, such as `negation.scope`, `speculation.missing` or `target.negated.spurious`.
    pub name: String,
    /// The cue or the target.
    pub subject: Spans,
    /// The class and the rules that are behind it.
    pub cause: String,
    pub(super) lines: Vec<(&'static str, Marks)>,
}

/// Spans to mark in a text, the outermost first, each with its brackets.
pub(super) type Marks = Vec<(Spans, [&'static str; 2])>;

/// The marks of a cue and its scope, and of one more layer if `layer` is not the scope.
pub(super) fn marks(annotation: &Annotation, layer: usize) -> Marks {
    let layers = annotation.layers();
    let all = [
        (layers[0], ["[[", "]]"]),
        (layers[layer].filter(|_| layer > 0), OTHER),
        (Some(&annotation.cue), ["<<", ">>"]),
    ];
    all.into_iter().filter_map(|(spans, brackets)| Some((spans?.clone(), brackets))).collect()
}

/// The brackets of a target, event, focus or reference.
pub(super) const OTHER: [&str; 2] = ["{{", "}}"];

/// A finding's class and rules.
pub(super) fn cause(finding: &Finding) -> String {
    format!("@{} {}", finding.class, finding.rules.join(" "))
}

impl Mistake {
    /// One line that gives its sort, subject, cause and record.
    pub fn heading(&self, records: &[Record]) -> String {
        let Record { id, text, .. } = &records[self.record];
        one_line(&format!("{}  \"{}\"  {}  ({id})", self.name, self.subject.text(text), self.cause.trim()))
    }

    /// The heading, and the gold and the prediction marked in the text, with `context` characters
    /// on each side: `<<cue>>`, `[[scope]]`, and `{{…}}` for a target or the layer that is wrong.
    pub fn display(&self, records: &[Record], context: usize) -> String {
        let text = &records[self.record].text;
        let marked = self.lines.iter().flat_map(|(_, marks)| marks).flat_map(|(spans, _)| spans.iter());
        let start = marked.clone().map(|span| span.start).min().unwrap_or(0);
        let end = marked.map(|span| span.end).max().unwrap_or(0);
        let start = text[..start].char_indices().rev().take(context).last().map_or(start, |(at, _)| at);
        let end = text[end..].char_indices().nth(context).map_or(text.len(), |(at, _)| end + at);
        let mut shown = self.heading(records);
        for (side, marks) in &self.lines {
            let _ = write!(shown, "\n  {side:4}  {}", one_line(&mark(text, start..end, marks)));
        }
        shown
    }
}

fn mark(text: &str, shown: Range<usize>, marks: &Marks) -> String {
    let mut edges = Vec::new();
    for (depth, (spans, [open, close])) in (1..).zip(marks) {
        edges.extend(spans.iter().flat_map(|span| [(span.start, depth, *open), (span.end, -depth, *close)]));
    }
    edges.sort_unstable();
    let (mut marked, mut from) = (String::from(if shown.start > 0 { "…" } else { "" }), shown.start);
    for (at, _, bracket) in edges {
        marked.extend([&text[from..at], bracket]);
        from = at;
    }
    marked + &text[from..shown.end] + if shown.end < text.len() { "…" } else { "" }
}

/// Spells out line breaks and the other characters that would act on a terminal.
fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

//! A stretch of text on one line, with brackets around its cues, scopes and targets.

use std::ops::Range;

use super::printable;
use crate::Spans;

/// Spans to mark in a text, the outermost first, each with its brackets.
pub(crate) type Marks = Vec<(Spans, [&'static str; 2])>;

pub(crate) const CUE: [&str; 2] = ["<<", ">>"];
pub(crate) const SCOPE: [&str; 2] = ["[[", "]]"];
/// The brackets of a target, event, focus or reference.
pub(crate) const OTHER: [&str; 2] = ["{{", "}}"];

/// Of a longer stretch between two brackets, only this many bytes are shown, half from each end.
const LONGEST: usize = 400;

/// The bytes from the first mark to the last.
pub(crate) fn hull<'a>(marks: impl IntoIterator<Item = &'a Marks>) -> Option<Range<usize>> {
    let spans = marks.into_iter().flatten().flat_map(|(spans, _)| spans.iter().cloned());
    spans.reduce(|hull, span| hull.start.min(span.start)..hull.end.max(span.end))
}

/// The `shown` bytes, which hold all the marks, with `context` more characters on each side.
pub(crate) fn mark(text: &str, shown: Range<usize>, context: usize, marks: &Marks) -> String {
    let start = text[..shown.start].char_indices().rev().take(context).last().map_or(shown.start, |(at, _)| at);
    let end = text[shown.end..].char_indices().nth(context).map_or(text.len(), |(at, _)| shown.end + at);
    let mut edges = Vec::new();
    for (depth, (spans, [open, close])) in (1..).zip(marks) {
        edges.extend(spans.iter().flat_map(|span| [(span.start, depth, *open), (span.end, -depth, *close)]));
    }
    edges.sort_unstable();
    edges.push((end, 0, if end < text.len() { "…" } else { "" }));
    let (mut marked, mut from) = (String::from(if start > 0 { "…" } else { "" }), start);
    for (at, _, bracket) in edges {
        if at - from > LONGEST.max(4 * context) {
            marked.extend([&text[from..text.floor_char_boundary(from + LONGEST / 2)], " … "]);
            from = text.ceil_char_boundary(at - LONGEST / 2);
        }
        marked.extend([&text[from..at], bracket]);
        from = at;
    }
    marked
}

/// Spells out line breaks and the other characters that would act on a terminal.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

//! One difference from the gold, and how it is shown.

use std::fmt::Write;

use super::{Annotation, Record};
use crate::formats::marks::{CUE, Marks, OTHER, SCOPE, hull, mark, one_line};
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

/// The marks of a cue and its scope, and of one more layer if `layer` is not the scope.
pub(super) fn marks(annotation: &Annotation, layer: usize) -> Marks {
    let layers = annotation.layers();
    let all = [(layers[0], SCOPE), (layers[layer].filter(|_| layer > 0), OTHER), (Some(&annotation.cue), CUE)];
    all.into_iter().filter_map(|(spans, brackets)| Some((spans?.clone(), brackets))).collect()
}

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
        let marked = hull(self.lines.iter().map(|(_, marks)| marks)).unwrap_or_default();
        let mut shown = self.heading(records);
        for (side, marks) in &self.lines {
            let _ = write!(shown, "\n  {side:4}  {}", one_line(&mark(text, marked.clone(), context, marks)));
        }
        shown
    }
}

//! The report's names for statuses.

use crate::{Assertion, Kind, Verdict};

/// The report has one word for each idea: the one that a target's status has.
pub(super) fn word(verdict: Verdict) -> String {
    match verdict {
        Verdict::Present => "affirmed".to_owned(),
        Verdict::Absent => tag(Kind::NEGATION),
        other => other.name().replace('_', " "),
    }
}

pub(super) fn tag(kind: Kind) -> String {
    kind.field().replace('_', " ")
}

/// The names of a target's kinds, separated by spaces, or `affirmed`.
pub(super) fn kinds(target: &Assertion) -> String {
    let names: Vec<_> = target.evidence.iter().map(|evidence| evidence.kind.name()).collect();
    if names.is_empty() { word(Verdict::Present) } else { names.join(" ") }
}

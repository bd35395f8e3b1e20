//! One difference between two packs' answers. It serializes as a line of `negspec diff --output jsonl`.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::formats::marks::one_line;

/// What has changed. A finding that differs in several ways has the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Sort {
    /// A finding is new.
    Gained,
    /// A finding is gone.
    Lost,
    /// A finding has another kind.
    Kind,
    /// A finding has another scope.
    Scope,
    /// A finding's cue has other words, and shares some with the old one.
    Cue,
    /// A finding has another event.
    Event,
    /// A finding has another focus.
    Focus,
    /// A finding has another reference.
    Reference,
    /// A target has another status, or only one pack finds this mention of a term.
    Target,
}

impl Sort {
    /// Its name in the output.
    pub fn name(self) -> &'static str {
        ["gained", "lost", "kind", "scope", "cue", "event", "focus", "reference", "target"][self as usize]
    }
}

impl Serialize for Sort {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A finding or a target on which two packs differ. It displays as the two marked texts.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The record's id as the input has it: a string, a number or any other JSON.
    #[serde(rename = "id")]
    pub(super) json_id: Box<RawValue>,
    /// The record's id.
    #[serde(skip)]
    pub id: String,
    /// What has changed.
    #[serde(rename = "change")]
    pub sort: Sort,
    /// How, such as `negation wider` or `affirmed -> negated`.
    pub detail: String,
    /// The rule or `@class` behind it, or `old -> new` if the packs use different ones.
    pub rule: String,
    /// The answer of the pack that is compared against.
    pub before: Version,
    /// The answer of the changed pack.
    pub after: Version,
    /// Its cue is in an earlier part of the document.
    #[serde(skip)]
    pub(super) continued: bool,
}

impl Change {
    /// Its sort and detail, such as `scope negation wider`.
    pub fn title(&self) -> String {
        format!("{} {}", self.sort.name(), self.detail)
    }

    pub(super) fn cue_start(&self) -> Option<usize> {
        let finding = self.after.annotation.as_ref().or(self.before.annotation.as_ref());
        finding.filter(|_| self.sort != Sort::Target)?.cue.first().map(|[start, _]| *start)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [id, before, after] = [&self.id, &self.before.marked, &self.after.marked].map(|text| one_line(text));
        write!(f, "- {before}  ({id})\n+ {after}")
    }
}

/// One pack's answer. Offsets are code points of the record, as in `annotate`'s output.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Version {
    /// The text around it, with `<<cue>>`, `[[scope]]`, and `{{…}}` for the target or the other part that changed.
    pub marked: String,
    /// The finding, if the change is of one and this pack has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub annotation: Option<Annotation>,
    /// The target, if the change is of one and this pack has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Status>,
}

/// A [`Finding`](crate::Finding), in code points of its record.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Annotation {
    /// The name of its kind.
    pub kind: &'static str,
    /// The start and end of each piece of its cue.
    pub cue: Vec<[usize; 2]>,
    /// Those of its scope.
    pub scope: Vec<[usize; 2]>,
    /// Those of its event.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub event: Vec<[usize; 2]>,
    /// Those of its focus.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub focus: Vec<[usize; 2]>,
    /// Those of its reference.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reference: Vec<[usize; 2]>,
    /// The lexicon class of its cue.
    pub class: &'static str,
    /// The rules that made it.
    pub rules: Vec<&'static str>,
}

/// A target with its status.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// Its start and end, in code points of its record.
    pub span: [usize; 2],
    /// Its entity type, or the label of its term.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The fields that hold, such as `negated`. It is empty for a target that is affirmed.
    pub status: Vec<&'static str>,
}

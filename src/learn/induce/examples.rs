//! The gold's sentences as a suite, for a user who asks for them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::scopes::words;
use crate::gold::{Annotation, Record};
use crate::learn::train::corpus::{annotations, same_cue};
use crate::{Analysis, Finding, Kind, Spans};

/// For each induced rule and class, the shortest record on which it fires and all is right.
pub(super) fn suite(profile: &str, records: &[Record], analyses: &[Analysis], kinds: &[Kind]) -> Option<String> {
    let mut shortest = BTreeMap::<&str, usize>::new();
    let findings = |number: usize| analyses[number].findings.iter().filter(|finding| kinds.contains(&finding.kind));
    for (number, record) in records.iter().enumerate() {
        let is_right = |finding: &Finding| {
            let words = |scope| words(record, scope, &finding.cue);
            let fits = |gold: &&Annotation| gold.kind == finding.kind && same_cue(record, &gold.cue, &finding.cue);
            let gold = annotations(record).iter().find(fits);
            gold.is_some_and(|gold| gold.scope.as_ref().is_none_or(|scope| words(scope) == words(&finding.scope)))
        };
        if findings(number).count() == annotations(record).len() && findings(number).all(is_right) {
            let names = findings(number).flat_map(|finding| finding.rules.iter().chain([&finding.class]));
            for name in names.filter(|name| name.starts_with("induced_")) {
                let known = shortest.entry(name).or_insert(number);
                if record.text.len() < records[*known].text.len() {
                    *known = number;
                }
            }
        }
    }
    let mut chosen: Vec<usize> = shortest.into_values().collect();
    chosen.sort_unstable();
    chosen.dedup();
    let test = |&number: &usize| {
        let text = &records[number].text;
        let pieces = |spans: &Spans| spans.iter().map(|span| &text[span.clone()]).collect::<Vec<_>>();
        let claim =
            |own: &Finding| json!({"kind": own.kind.name(), "cue": pieces(&own.cue), "scope": pieces(&own.scope)});
        json!({"text": text, "findings": findings(number).map(claim).collect::<Vec<_>>()})
    };
    let tests: Vec<Value> = chosen.iter().map(test).collect();
    let suite = json!({"format": 1, "profile": profile, "waive": ["all"], "tests": tests});
    let text = serde_yaml::to_string(&suite).ok().filter(|_| !chosen.is_empty())?;
    Some(format!(
        "# These sentences are copied from the annotated texts. Share them only if those may be shared.\n{text}"
    ))
}

//! negspacy's term sets: four lists of phrases.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde_json::value::RawValue;

use super::spacy::Matcher;
use super::trigger::{Behaviour, Direction, Triggers};
use super::{Log, line_finder};
use crate::diagnostic::suggest;

/// Pseudo phrases come first, since they cancel the same phrase in another list.
const LISTS: [(&str, Direction); 4] = [
    ("pseudo_negations", Direction::Pseudo),
    ("preceding_negations", Direction::Forward),
    ("following_negations", Direction::Backward),
    ("termination", Direction::Terminate),
];

pub(super) fn read(text: &str, language: &str, triggers: &mut Triggers, log: &mut Log) -> Result<(), String> {
    let malformed = |error| format!("not a negspacy term set, which is a JSON object of four lists: {error}");
    let outer: IndexMap<String, &RawValue> = serde_json::from_str(text).map_err(malformed)?;
    let line_of = line_finder(text);
    let lists = match outer.get("neg_termset") {
        Some(inner) => {
            for (key, value) in outer.iter().filter(|(key, value)| *key != "neg_termset" && value.get() != "null") {
                log.rule(line_of(value.get()), |_| Err(format!("the option `{key}` is not part of a term set")));
            }
            serde_json::from_str(inner.get()).map_err(malformed)?
        }
        None => outer,
    };
    let known = LISTS.map(|(key, _)| key);
    if let Some(key) = lists.keys().find(|key| !known.contains(&key.as_str())) {
        return Err(format!("a negspacy term set has no list `{key}`; {}", suggest(key, known)));
    }
    let items =
        |key: &str| lists.get(key).map_or(Ok(Vec::new()), |list| serde_json::from_str::<Vec<&RawValue>>(list.get()));
    let phrase = |item: &RawValue| serde_json::from_str::<String>(item.get()).map(|phrase| phrase.to_lowercase());
    let phrases = |key: &str| items(key).into_iter().flatten().flat_map(phrase).collect::<FxHashSet<_>>();
    let both_ways = &phrases("preceding_negations") & &phrases("following_negations");
    for (key, direction) in LISTS {
        if direction == Direction::Terminate {
            triggers.start_pass();
        }
        for item in items(key).map_err(|_| format!("`{key}` is not a list"))? {
            log.rule(line_of(item.get()), |warnings| {
                let phrase = phrase(item).map_err(|_| "a phrase must be a string")?;
                let two_sided = direction.gives_cue() && both_ways.contains(&phrase);
                let behaviour =
                    Behaviour::new("negation", if two_sided { Direction::Bidirectional } else { direction });
                triggers.add(&[behaviour], Matcher::new(language, direction).phrase(&phrase), warnings)
            });
        }
    }
    Ok(())
}

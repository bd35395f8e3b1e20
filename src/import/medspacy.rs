//! medspaCy's rule files, as JSON, and the ConText rules in them.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::sections::Headers;
use super::spacy::Matcher;
use super::spacy::rule::{entries, parse};
use super::trigger::{Behaviour, Direction, Labels, Triggers};
use super::{Log, line_finder};

#[derive(Deserialize)]
#[serde(expecting = "an object with `context_rules` or `section_rules`")]
struct File<'a> {
    #[serde(borrow)]
    context_rules: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    section_rules: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule, with a `literal` and a `category`")]
struct Rule {
    literal: String,
    category: String,
    pattern: Option<Value>,
    direction: Option<String>,
    max_scope: Option<Value>,
    max_targets: Option<Value>,
    allowed_types: Option<Vec<String>>,
    excluded_types: Option<Vec<String>>,
    #[serde(rename = "metadata")]
    _metadata: Option<IgnoredAny>,
}

pub(super) fn read(
    text: &str,
    language: &str,
    (triggers, headers): (&mut Triggers, &mut Headers),
    log: &mut Log,
) -> Result<(), String> {
    const REFUSAL: &str = "not medspaCy's rules, which are a JSON object with `context_rules` or `section_rules`";
    let file: File = serde_json::from_str(text).map_err(|error| format!("{REFUSAL}: {error}"))?;
    if file.context_rules.is_none() && file.section_rules.is_none() {
        return Err(REFUSAL.to_owned());
    }
    headers.read(text, &file.section_rules.unwrap_or_default(), language, log);
    let line_of = line_finder(text);
    let rules = file.context_rules.iter().flatten().map(|raw| (line_of(raw.get()), parse::<Rule>(raw)));
    let mut rules: Vec<_> = rules.collect();
    // Where two rules match the same words, a token pattern wins over a literal.
    rules.sort_by_key(|(_, rule)| !rule.as_ref().is_ok_and(|rule| rule.pattern.as_ref().is_some_and(Value::is_array)));
    let earlier = (log.skipped.len(), log.warnings.len());
    for (line, rule) in rules {
        log.rule(line, |warnings| {
            let rule = rule?;
            let behaviour = rule.behaviour()?;
            let entries =
                entries(&rule.literal, rule.pattern.as_ref(), Matcher::new(language, behaviour.direction), warnings)?;
            triggers.add(&[behaviour], entries, warnings)
        });
    }
    log.skipped[earlier.0..].sort_by_key(|problem| problem.line);
    log.warnings[earlier.1..].sort_by_key(|problem| problem.line);
    Ok(())
}

impl Rule {
    fn behaviour(&self) -> Result<Behaviour, String> {
        let direction = self.direction.as_deref().map_or(Some(Direction::Bidirectional), Direction::named);
        let direction =
            direction.ok_or("the direction is none of FORWARD, BACKWARD, BIDIRECTIONAL, TERMINATE and PSEUDO")?;
        let sorted = |labels: &[String]| {
            let labels: std::collections::BTreeSet<_> = labels.iter().map(|label| label.to_uppercase()).collect();
            labels.into_iter().collect()
        };
        let labels = match (&self.allowed_types, &self.excluded_types) {
            (Some(_), Some(_)) => return Err("a rule cannot have both `allowed_types` and `excluded_types`".to_owned()),
            (Some(allowed), None) => Labels::Only(sorted(allowed)),
            (None, Some(excluded)) => Labels::Except(sorted(excluded)),
            (None, None) => Labels::Any,
        };
        let limit = |key: &str, value: &Option<Value>| {
            let count = |value: &Value| match value.as_f64() {
                Some(count) if count >= 1.0 && count.fract() == 0.0 => Ok(count.min(u32::MAX.into()) as usize),
                _ => Err(format!("`{key}` must be a whole number above 0, without quotes")),
            };
            value.as_ref().filter(|_| direction.gives_cue()).map(count).transpose()
        };
        let (window, most_targets) = (limit("max_scope", &self.max_scope)?, limit("max_targets", &self.max_targets)?);
        Ok(Behaviour { window, most_targets, labels, ..Behaviour::new(&self.category, direction) })
    }
}

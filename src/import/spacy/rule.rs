//! What medspaCy's context rules and section rules have in common.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Matcher, text_regex};
use crate::import::trigger::Entries;

/// One rule of a file.
pub(in crate::import) fn parse<T: DeserializeOwned>(raw: &RawValue) -> Result<T, String> {
    let reason = |error: serde_json::Error| error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    serde_json::from_str(raw.get()).map_err(reason)
}

/// What a rule matches: its pattern, or else its literal.
pub(in crate::import) fn entries(
    literal: &str,
    pattern: Option<&Value>,
    matcher: Matcher,
    warnings: &mut Vec<String>,
) -> Result<Entries, String> {
    match pattern {
        None => {
            if literal.contains(r"\w") {
                warnings.push(r"`\w` in a literal is no wildcard, here or in medspaCy".to_owned());
            }
            Ok(matcher.phrase(literal))
        }
        Some(Value::String(regex)) => text_regex(regex),
        Some(Value::Array(tokens)) => matcher.pattern(tokens, warnings),
        Some(_) => Err("a pattern is a string or a list".to_owned()),
    }
}

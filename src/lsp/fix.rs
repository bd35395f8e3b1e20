//! Quick fixes: a problem that suggests another name offers to put it in.

use std::sync::LazyLock;

use gen_lsp_types::Diagnostic;
use regex::Regex;
use serde_json::{Value, json};

use super::index::Question;
use super::lines::Lines;

/// The code actions for the diagnostics that the editor has at the cursor.
pub(super) fn fixes(Question { text, document, .. }: &Question, diagnostics: &Value) -> Vec<Value> {
    static SUGGESTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)`([^`]+)`.*did you mean `([^`]+)`\?").expect("it is valid"));
    let lines = Lines::new(text);
    let fix = |sent: &Value| {
        let (_, [written, meant]) = SUGGESTION.captures(sent["message"].as_str()?)?.extract();
        let diagnostic = serde_json::from_value::<Diagnostic>(sent.clone()).ok()?;
        // A problem in a suite is marked at its test, so the name may stand further on.
        let from = lines.byte(diagnostic.range.start);
        let is_letter = |own: char| own.is_alphanumeric() || own == '_';
        let is_whole =
            |&at: &usize| !text[..at].ends_with(is_letter) && !text[at + written.len()..].starts_with(is_letter);
        let start = text[from..].lines().next()?.match_indices(written).map(|(at, _)| from + at).find(is_whole)?;
        let edit = json!({"range": lines.range(&(start..start + written.len())), "newText": meant});
        Some(json!({
            "title": format!("Change `{written}` to `{meant}`"),
            "kind": "quickfix",
            "diagnostics": [sent],
            "edit": {"changes": {document.uri.0.as_str(): [edit]}},
        }))
    };
    diagnostics.as_array().into_iter().flatten().filter(|own| own["source"] == "negspec").filter_map(fix).collect()
}

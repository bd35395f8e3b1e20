//! Writes users' words into rules, so that they stay words.

/// A phrase as a form that matches just that phrase.
pub(crate) fn literal(phrase: &str) -> String {
    let words = phrase.split_whitespace().collect::<Vec<_>>().join(" ");
    escaped(&words, &['\\', '{', '}', '[', ']', '*'])
}

pub(crate) fn escaped(text: &str, special: &[char]) -> String {
    text.chars().flat_map(|c| special.contains(&c).then_some('\\').into_iter().chain([c])).collect()
}

/// A string of the rule language.
pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", escaped(text, &['\\', '"']).replace('\n', r"\n"))
}

/// Whether YAML or an editor would not show a character as it is.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Text that stays inside a comment of one line.
pub(crate) fn comment(text: &str) -> String {
    text.chars().take(400).map(|c| if is_unprintable(c) { ' ' } else { c }).collect()
}

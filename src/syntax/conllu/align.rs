//! Finds the bytes of tokens and words that come without offsets.

use std::ops::Range;

/// The spans of `tokens`, if they spell `text` apart from its white space.
pub(super) fn locate<'a>(text: &str, tokens: impl IntoIterator<Item = &'a str>) -> Option<Vec<Range<usize>>> {
    let mut letters = text.char_indices().filter(|(_, letter)| !letter.is_whitespace());
    let mut spans = Vec::new();
    for token in tokens {
        let mut span: Option<Range<usize>> = None;
        for wanted in token.chars().filter(|letter| !letter.is_whitespace()) {
            let (at, _) = letters.next().filter(|&(_, letter)| letter == wanted)?;
            span = Some(span.map_or(at, |span| span.start)..at + wanted.len_utf8());
        }
        spans.push(span?);
    }
    letters.next().is_none().then_some(spans)
}

/// The spans of a token's words: a piece each if their letters add up to it, else all of it.
pub(in crate::syntax) fn divide(text: &str, token: Range<usize>, forms: &[&str]) -> Vec<Range<usize>> {
    let written = &text[token.clone()];
    if forms.iter().map(|form| form.chars().count()).sum::<usize>() != written.chars().count() {
        return vec![token; forms.len()];
    }
    let (mut letters, mut end) = (written.chars(), token.start);
    let piece = |form: &&str| {
        let start = end;
        end += letters.by_ref().take(form.chars().count()).map(char::len_utf8).sum::<usize>();
        start..end
    };
    forms.iter().map(piece).collect()
}

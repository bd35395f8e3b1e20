//! What de-identification leaves in the place of a name or a date.

use super::edits::Rewriter;
use super::{WORDS, leading};

/// A placeholder counts as one name, whatever words and marks describe it.
const NAME: &str = "Xx";
/// The longest placeholder, in bytes.
const LONGEST: usize = 100;

/// Replaces `[**Last Name 12**]` and `**NAME[AAA BBB]`. A shifted date, `[**2150-3-1**]`, stays a date.
pub(super) fn replace_starred(out: &mut Rewriter) {
    let text = out.source;
    for (at, _) in text.match_indices("**") {
        if at < out.done() {
            continue;
        }
        let rest = &text[at + 2..text.floor_char_boundary(at + 2 + LONGEST)];
        if at > out.done() && text[..at].ends_with('[') {
            let Some((inside, _)) = rest.split_once("**]").filter(|(inside, _)| !inside.contains('[')) else {
                continue;
            };
            let (start, end) = (at + 2, at + 2 + inside.len());
            if inside.contains(char::is_alphabetic) || inside.trim().is_empty() {
                out.replace(at - 1..end + 3, NAME);
            } else {
                out.replace(at - 1..start, "");
                out.replace(end..end + 3, "");
            }
            continue;
        }
        let label = leading(rest, LONGEST, |byte| byte.is_ascii_uppercase() || *byte == b'-');
        if label > 1
            && rest[label..].starts_with('[')
            && let Some(close) = rest.find(']')
        {
            out.replace(at..at + 3 + close, NAME);
        }
    }
}

/// Replaces the `<PERSON>` or `<DATE_TIME>` at `at`, if there is one.
pub(super) fn replace_tag(at: usize, out: &mut Rewriter) -> Option<()> {
    let rest = &out.source[at + 1..];
    let length = leading(rest, LONGEST, |byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
    let first = rest[..length].split('_').next().filter(|_| rest[length..].starts_with('>'))?;
    WORDS.placeholders.iter().any(|known| known == first).then(|| out.replace(at..at + length + 2, NAME))
}

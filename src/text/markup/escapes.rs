//! The escapes of programming languages, HL7, RTF, spreadsheets and terminals.

use super::edits::Rewriter;
use super::lines::past_line_end;
use super::{WORDS, leading};

/// How far a path is followed to either side of a backslash, in bytes.
const MAX_PATH: usize = 64;

/// Reads the backslashes of one text.
#[derive(Default)]
pub(super) struct Backslashes {
    /// Whether the text has an `\n` that can only be a line break, once that is known.
    escaped: Option<bool>,
    /// HL7's `\H\` has come, and its `\N\` has not.
    highlighted: bool,
}

impl Backslashes {
    /// Replaces the escape at `at`, if there is one.
    pub fn read(&mut self, at: usize, out: &mut Rewriter) -> Option<()> {
        let text = out.source;
        let (length, read) = self.hl7(text, at).or_else(|| self.program(text, at))?;
        let end = if read == "\n" { past_line_end(text, at + length) } else { at + length };
        out.replace(at..end, &read);
        Some(())
    }

    /// The length and the meaning of an escape of HL7 version 2, which stands between two backslashes.
    fn hl7(&mut self, text: &str, at: usize) -> Option<(usize, String)> {
        let rest = &text[at + 1..];
        let length = leading(rest, MAX_PATH, |byte| byte.is_ascii_alphanumeric() || b".+- ".contains(byte));
        let (code, after) = (&rest[..length], rest[length..].strip_prefix('\\')?);
        // In `F\C\N\V` the backslashes are slashes.
        let among_initials = || {
            let mut before = text[..at].chars().rev();
            before.next().is_some_and(char::is_uppercase)
                && !before.next().is_some_and(char::is_alphabetic)
                && after.starts_with(char::is_uppercase)
        };
        let read = match code.trim_end_matches(|c: char| c.is_ascii_digit() || "+- ".contains(c)) {
            ".br" | ".BR" | ".ce" => "\n",
            ".sp" => "\n\n",
            ".sk" => " ",
            ".in" | ".ti" | ".fi" | ".nf" => "",
            _ if code.len() > 1 => return Some((length + 2, hexadecimal(code.strip_prefix('X')?)?)),
            _ if among_initials() || follows_drive(text, at) && !after.contains('\\') => return None,
            "H" if after.get(..after.floor_char_boundary(8 * MAX_PATH))?.contains("\\N\\") => {
                self.highlighted = true;
                ""
            }
            "N" if std::mem::take(&mut self.highlighted) => "",
            "F" => "|",
            "S" => "^",
            "T" => "&",
            "R" => "~",
            "E" => "\\",
            _ => return None,
        };
        Some((length + 2, read.to_owned()))
    }

    /// The same for an escape of JSON, Python, SQL or RTF. The backslash may be doubled.
    fn program(&mut self, text: &str, at: usize) -> Option<(usize, String)> {
        let slashes = leading(&text[at..], 2, |byte| *byte == b'\\');
        let rest = &text[at + slashes..];
        let word = &rest[..leading(rest, MAX_PATH, u8::is_ascii_alphabetic)];
        let mut escaped = || *self.escaped.get_or_insert_with(|| has_plain_break(text));
        let (length, read) = match word.as_bytes() {
            [] if rest.starts_with('"') && escaped() => (1, '"'),
            [b'u', ..] => (5, code_point(rest.get(1..5)?)?),
            [b'x', ..] if rest.starts_with("xa0") => (3, ' '),
            _ if in_path(text, at) => return None,
            b"par" | b"line" => (word.len() + usize::from(rest[word.len()..].starts_with(' ')), '\n'),
            b"tab" => (3, '\t'),
            [b'n' | b'r' | b't', b'a'..=b'z', ..] if is_slashed_word(rest) => return None,
            [b'n', b'a'..=b'z', ..] if follows_drive(text, at) && !escaped() => return None,
            [b'r' | b't', b'a'..=b'z', ..] if !escaped() => return None,
            [b'n', ..] => (1, '\n'),
            [b'r', ..] => (1, '\r'),
            [b't', ..] => (1, '\t'),
            _ => return None,
        };
        Some((slashes + length, read.to_string()))
    }
}

/// Whether a text has an `\n` that is in no path and starts no word.
fn has_plain_break(text: &str) -> bool {
    let is_plain = |at: usize| !follows_drive(text, at) && !in_path(text, at) && !is_slashed_word(&text[at + 1..]);
    text.match_indices("\\n").any(|(at, _)| is_plain(at))
}

/// Whether the backslash before this is a slash, as in `vomiting\nausea`.
fn is_slashed_word(rest: &str) -> bool {
    let starts = |start: &String| match start.strip_suffix(' ') {
        Some(word) => rest.strip_prefix(word).is_some_and(|after| !after.starts_with(char::is_alphabetic)),
        None => rest.starts_with(start),
    };
    WORDS.after_backslash.iter().any(starts)
}

/// Whether a drive such as `C:` ends at `at`. The `A:` and `P:` of a note look the same.
fn follows_drive(text: &str, at: usize) -> bool {
    let mut before = text[..at].chars().rev();
    before.next() == Some(':')
        && before.next().is_some_and(|c| c.is_ascii_alphabetic())
        && !before.next().is_some_and(char::is_alphanumeric)
}

/// Whether the backslash at `at` is in a path: one that starts with a drive or a server, and has a file's
/// extension or a backslash that is no escape.
fn in_path(text: &str, at: usize) -> bool {
    let bytes = text.as_bytes();
    let start = at - bytes[..at].iter().rev().take(MAX_PATH).take_while(|byte| byte.is_ascii_graphic()).count();
    let end = at + leading(&text[at..], MAX_PATH, u8::is_ascii_graphic);
    let Some(root) = text[start..end].find('\\').map(|first| start + first) else { return false };
    let on_drive = follows_drive(text, root);
    if !(on_drive || root == start && text[root..].starts_with("\\\\")) {
        return false;
    }
    let path = &text[root..end];
    let is_folder = |name: &str| !name.is_empty() && !name.starts_with(['n', 'r', 't']);
    let names = || path.split('\\').filter(|name| !name.is_empty());
    // In `A:\nNo fever` a line starts after the `n`.
    let is_lower_case = |name: &str| name.as_bytes().get(1).is_none_or(|byte| !byte.is_ascii_uppercase());
    // What follows the end of a sentence or a file's name is no part of the path.
    let earlier = &text[root..at];
    !earlier.contains('.')
        && (earlier.split('\\').any(is_folder) && is_lower_case(&text[at + 1..])
            || names().all(is_lower_case)
                && (names().any(is_folder) || on_drive && names().filter(|name| name.len() > 1).nth(1).is_some()))
}

/// The character of four hexadecimal digits.
fn code_point(digits: &str) -> Option<char> {
    let all_digits = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| all_digits)?)
}

/// The text of bytes in hexadecimal, which are UTF-8 or else Latin-1.
fn hexadecimal(digits: &str) -> Option<String> {
    let byte = |at: usize| u8::try_from(code_point(digits.get(at..at + 2)?)?).ok();
    let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    Some(String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()))
}

/// Reads Excel's `_x000D_` and its like.
pub(super) fn decode_spreadsheet(out: &mut Rewriter) {
    const LENGTH: usize = "_x000D_".len();
    let text = out.source;
    for at in memchr::memchr_iter(b'_', text.as_bytes()) {
        let code = text.get(at + 1..at + LENGTH).filter(|_| at >= out.done());
        if let Some(read) = code.and_then(|code| code_point(code.strip_prefix(['x', 'X'])?.strip_suffix('_')?)) {
            out.replace(at..at + LENGTH, read.encode_utf8(&mut [0; 4]));
        }
    }
}

/// Drops a terminal's codes for colour and weight, whose last letter would join the next word.
pub(super) fn remove_colours(out: &mut Rewriter) {
    const MAX_PARAMETERS: usize = 64;
    let text = out.source;
    for at in memchr::memmem::find_iter(text.as_bytes(), "\x1B[") {
        let end = at + 2 + leading(&text[at + 2..], MAX_PARAMETERS, |byte| matches!(byte, b'0'..=b';'));
        if text[end..].starts_with(['m', 'K']) {
            out.replace(at..end + 1, "");
        }
    }
}

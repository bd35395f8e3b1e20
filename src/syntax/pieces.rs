//! Cuts a sentence that is too long to parse at once.

use std::ops::Range;

/// The most bytes in a piece. Parsing takes some hundreds of bytes of memory for each.
pub(super) const LONGEST_PIECE: usize = 16 << 10;

/// The pieces of a span of `text`, cut at white space where there is any.
pub(crate) fn pieces(text: &str, mut rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let (start, longest) = (rest.start, text.floor_char_boundary(rest.start + LONGEST_PIECE));
        rest.start = match rest.len() {
            0 => return None,
            1..=LONGEST_PIECE => rest.end,
            _ => text[start..longest].rfind(char::is_whitespace).filter(|&at| at > 0).map_or(longest, |at| start + at),
        };
        Some(start..rest.start)
    })
}

//! Bounds what is quoted of a long sentence.

use std::borrow::Cow;
use std::ops::Range;

/// A stretch that is written beside each finding is whole up to this many bytes.
pub(crate) const WHOLE: usize = 2000;
/// Of a longer one this many are written, or the output would grow with the square of the input.
pub(crate) const CUT: usize = 200;

/// A stretch in more pieces than this is long, like one of more than [`WHOLE`] bytes.
pub(crate) const PIECES: usize = 64;

/// A sentence or, if it is very long, the part of it around `focus`.
pub(crate) fn window(text: &str, sentence: &Range<usize>, focus: Option<&Range<usize>>) -> Range<usize> {
    if sentence.len() <= WHOLE {
        return sentence.clone();
    }
    let middle = focus.unwrap_or(sentence).start.clamp(sentence.start, sentence.end);
    let start = text.ceil_char_boundary(middle.saturating_sub(CUT / 2).max(sentence.start));
    start..text.floor_char_boundary((start + CUT).min(sentence.end))
}

/// The pieces of `text` in these byte ranges, joined by spaces. Over 2,000 bytes, it is the start and an ellipsis.
pub fn excerpt<'a>(text: &'a str, ranges: &[Range<usize>]) -> Cow<'a, str> {
    let mut pieces = ranges.iter().filter_map(|range| text.get(range.clone()));
    if ranges.len() > PIECES || pieces.clone().map(str::len).sum::<usize>() > WHOLE {
        let first = pieces.next().unwrap_or("");
        format!("{}…", &first[..first.floor_char_boundary(CUT)]).into()
    } else if ranges.len() > 1 {
        pieces.collect::<Vec<_>>().join(" ").into()
    } else {
        pieces.next().unwrap_or("").into()
    }
}

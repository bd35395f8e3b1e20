//! Bounds what is quoted of a long sentence.

use std::ops::Range;

/// A stretch that is written beside each finding is whole up to this many bytes.
pub(crate) const WHOLE: usize = 2000;
/// Of a longer one this many are written, or the output would grow with the square of the input.
pub(crate) const CUT: usize = 200;

/// A sentence or, if it is very long, the part of it around `focus`.
pub(crate) fn window(text: &str, sentence: &Range<usize>, focus: Option<&Range<usize>>) -> Range<usize> {
    if sentence.len() <= WHOLE {
        return sentence.clone();
    }
    let middle = focus.unwrap_or(sentence).start.clamp(sentence.start, sentence.end);
    let start = text.ceil_char_boundary(middle.saturating_sub(CUT / 2).max(sentence.start));
    start..text.floor_char_boundary((start + CUT).min(sentence.end))
}

//! Takes what was found in a cleaned text back to the offsets of the caller's.

use std::ops::Range;

use crate::analysis::Analysis;
use crate::engine::trace::Trace;
use crate::syntax::ParsedSentence;
use crate::text::{Cleaned, Spans};

/// A result that holds offsets.
pub(super) trait Restore {
    /// Makes them those of `original`, the text that was cleaned.
    fn restore(&mut self, cleaned: &Cleaned, original: &str);
}

impl Restore for () {
    fn restore(&mut self, _: &Cleaned, _: &str) {}
}

impl Restore for Range<usize> {
    fn restore(&mut self, cleaned: &Cleaned, _: &str) {
        *self = cleaned.original(self);
    }
}

impl<T: Restore> Restore for Vec<T> {
    fn restore(&mut self, cleaned: &Cleaned, original: &str) {
        self.iter_mut().for_each(|item| item.restore(cleaned, original));
    }
}

impl Restore for Spans {
    fn restore(&mut self, cleaned: &Cleaned, _: &str) {
        *self = self.iter().map(|range| cleaned.original(range)).collect();
    }
}

impl Restore for ParsedSentence {
    fn restore(&mut self, cleaned: &Cleaned, original: &str) {
        *self = self.moved(cleaned.text(), original, |range| cleaned.original(range));
    }
}

impl Restore for Analysis {
    fn restore(&mut self, cleaned: &Cleaned, _: &str) {
        self.move_spans(|span| cleaned.original(span));
    }
}

impl Restore for Trace {
    fn restore(&mut self, cleaned: &Cleaned, original: &str) {
        for window in &mut self.windows {
            window.units.restore(cleaned, original);
            window.parse.iter_mut().for_each(|parse| parse.restore(cleaned, original));
            window.hits.iter_mut().for_each(|hit| hit.span.restore(cleaned, original));
            for attempt in &mut window.attempts {
                attempt.anchor.restore(cleaned, original);
                attempt.values.iter_mut().for_each(|(_, value)| value.restore(cleaned, original));
            }
        }
    }
}

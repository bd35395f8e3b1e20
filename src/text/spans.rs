//! Discontinuous stretches of text.

use std::ops::{Deref, Range};

use smallvec::SmallVec;

/// Sorted, disjoint byte ranges of a text. More than one means a discontinuous cue or scope.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spans(SmallVec<[Range<usize>; 2]>);

impl Spans {
    /// The pieces of `text` that the ranges cover, joined by spaces.
    pub fn text(&self, text: &str) -> String {
        let pieces: Vec<&str> = self.iter().filter_map(|range| text.get(range.clone())).collect();
        pieces.join(" ")
    }

    /// Whether any range shares a byte with `range`.
    pub fn overlaps(&self, range: &Range<usize>) -> bool {
        self.get(self.partition_point(|own| own.end <= range.start)).is_some_and(|own| own.start < range.end)
    }

    /// Adds a range that starts no earlier than the last one.
    pub(crate) fn push(&mut self, range: Range<usize>) {
        match self.0.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => self.0.push(range),
        }
    }

    /// Adds later ranges, closing the gap to them if it is only white space.
    pub(crate) fn append(&mut self, later: impl IntoIterator<Item = Range<usize>>, text: &str) {
        for mut range in later {
            if let Some(last) = self.last()
                && text.get(last.end..range.start).is_some_and(|gap| gap.trim_start().is_empty())
            {
                range.start = last.end;
            }
            self.push(range);
        }
    }
}

impl Deref for Spans {
    type Target = [Range<usize>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl FromIterator<Range<usize>> for Spans {
    /// Sorts the ranges and merges those that touch.
    fn from_iter<I: IntoIterator<Item = Range<usize>>>(ranges: I) -> Self {
        let mut ranges: SmallVec<[_; 4]> = ranges.into_iter().collect();
        ranges.sort_by_key(|range| range.start);
        let mut spans = Self::default();
        ranges.into_iter().for_each(|range| spans.push(range));
        spans
    }
}

//! Replaces stretches of a text, and remembers where they were.

use std::ops::Range;

/// The end of a range that an offset is, which decides on which side of removed text it falls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Start,
    End,
}

struct Edit {
    old: Range<usize>,
    new: Range<usize>,
}

/// The replacements of one pass, in text order.
pub(super) struct Edits(Vec<Edit>);

impl Edits {
    /// The old place of a new offset. Inside a replacement it goes byte by byte, so that ranges stay disjoint.
    pub fn back(&self, at: usize, side: Side) -> usize {
        let begun = self.0.partition_point(|edit| edit.new.start < at + usize::from(side == Side::Start));
        match self.0[..begun].last() {
            Some(Edit { old, new }) if at >= new.end => old.end + (at - new.end),
            Some(Edit { old, new }) => old.start + (at - new.start),
            None => at,
        }
    }

    /// The new place of an old offset.
    pub fn forth(&self, at: usize) -> usize {
        match self.last_before(at) {
            Some(Edit { old, new }) if at >= old.end => new.end + (at - old.end),
            Some(Edit { old, new }) => new.end.min(new.start + (at - old.start)),
            None => at,
        }
    }

    /// The new place of an old range, with every replacement that it cuts.
    pub fn cover(&self, range: &Range<usize>) -> Range<usize> {
        let cut = |at: usize| self.last_before(at).filter(|edit| at < edit.old.end);
        let start = cut(range.start).map_or_else(|| self.forth(range.start), |edit| edit.new.start);
        start..cut(range.end).map_or_else(|| self.forth(range.end), |edit| edit.new.end)
    }

    fn last_before(&self, at: usize) -> Option<&Edit> {
        self.0[..self.0.partition_point(|edit| edit.old.start < at)].last()
    }
}

/// Writes a text anew from left to right. It allocates nothing until something is replaced.
pub(super) struct Rewriter<'a> {
    pub source: &'a str,
    written: String,
    edits: Vec<Edit>,
    copied: usize,
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, written: String::new(), edits: Vec::new(), copied: 0 }
    }

    /// Where the last replacement ended in the source.
    pub fn done(&self) -> usize {
        self.edits.last().map_or(0, |edit| edit.old.end)
    }

    /// The new text that comes before an offset of the source.
    pub fn before(&mut self, at: usize) -> &str {
        self.written.push_str(&self.source[self.copied..at]);
        self.copied = at;
        &self.written
    }

    /// Replaces a range that lies after all earlier ones with something no longer. Unless that is one character or
    /// white space, the range must start with as many ASCII bytes.
    pub fn replace(&mut self, old: Range<usize>, with: &str) {
        debug_assert!(with.len() <= old.len());
        let start = self.before(old.start).len();
        self.written.push_str(with);
        self.copied = old.end;
        self.edits.push(Edit { old, new: start..self.written.len() });
    }

    /// The new text, if it differs.
    pub fn finish(mut self) -> Option<(String, Edits)> {
        if self.edits.is_empty() {
            return None;
        }
        self.before(self.source.len());
        Some((self.written, Edits(self.edits)))
    }
}

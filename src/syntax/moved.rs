//! Lays a parse over another spelling of its text.

use std::ops::Range;

use super::ParsedSentence;

impl ParsedSentence {
    /// The parse of a sentence of `old`, at the places in `new` that `place` gives. Its words keep their forms.
    pub(crate) fn moved(&self, old: &str, new: &str, place: impl Fn(&Range<usize>) -> Range<usize>) -> Self {
        let mut moved = Self { span: place(&self.span), tree: self.tree.clone() };
        let (start, end) = (moved.span.start, moved.span.end);
        let (old, new) = (old.get(self.span.clone()).unwrap_or(""), &new[start..end]);
        for (index, word) in self.tree.words.iter().enumerate() {
            let at = |offset: usize| self.span.start.saturating_add(offset);
            let span = place(&(at(word.span.start)..at(word.span.end)));
            moved.tree.words[index].span = span.start.clamp(start, end) - start..span.end.clamp(start, end) - start;
            moved.tree.respell(index, new, self.tree.form(index, old), self.tree.details[index].joined);
        }
        moved
    }
}

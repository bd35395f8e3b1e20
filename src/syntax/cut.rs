//! Cuts a tree, for a parser that has taken a header and its list for one sentence.

use std::ops::Range;

use super::tree::{EnhancedEdge, Stored};
use super::{ParsedSentence, Relation, Tag, Tree, Word};

impl ParsedSentence {
    /// Its parts, if it is cut before the words that start at these bytes of the text, which are in order.
    pub(crate) fn cut(&self, starts: impl Iterator<Item = usize>) -> Vec<Self> {
        let (words, offset) = (self.tree.words(), self.span.start);
        let (mut parts, mut first, mut start) = (Vec::new(), 0, 0);
        for at in starts.map(|at| at - offset) {
            let next = words.partition_point(|word| word.span.start < at);
            // A written token stays whole.
            if first < next && next < words.len() && words[next - 1].span.end <= at {
                parts.push(Self { span: offset + start..offset + at, tree: self.tree.part(first..next, start) });
                (first, start) = (next, at);
            }
        }
        parts.push(Self { span: offset + start..self.span.end, tree: self.tree.part(first..words.len(), start) });
        parts
    }
}

impl Tree {
    /// The tree of some of the words, with spans that count from the byte `start`.
    ///
    /// Of the words that lose their head, the first that is no punctuation becomes the root, and the others its dependents.
    fn part(&self, kept: Range<usize>, start: usize) -> Self {
        let own_head = |word: usize| self.words[word].head.filter(|head| kept.contains(head));
        let orphans = kept.clone().filter(|&word| own_head(word).is_none());
        let root = orphans.min_by_key(|&word| matches!(self.words[word].tag, Tag::Punct | Tag::X));
        let mut tree = Self { layer: self.layer, ..Self::default() };
        for index in kept.clone() {
            let (word, details) = (&self.words[index], self.details[index]);
            let mut details = details.copied(&self.strings, &mut tree.strings);
            let head = own_head(index).or(root).filter(|_| root != Some(index));
            let relation = match (head, word.head) {
                (None, _) => Relation::Root,
                (_, None) => Relation::Parataxis,
                _ => word.relation,
            };
            if relation != word.relation {
                details.subtype = Stored::default();
            }
            let span = word.span.start - start..word.span.end - start;
            tree.words.push(Word { span, tag: word.tag, head: head.map(|head| head - kept.start), relation });
            tree.details.push(details);
        }
        let [first, end] =
            [kept.start, kept.end].map(|word| self.enhanced.partition_point(|edge| edge.dependent < word));
        for (number, edge) in (first..end).zip(&self.enhanced[first..]).filter(|(_, edge)| kept.contains(&edge.head)) {
            let (head, dependent) = (edge.head - kept.start, edge.dependent - kept.start);
            let subtype = tree.strings.store(self.enhanced_subtype(number));
            tree.enhanced.push(EnhancedEdge { head, dependent, subtype, ..*edge });
        }
        tree
    }
}

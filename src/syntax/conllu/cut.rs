//! Cuts a tree, for a parser that has taken a header and its list for one sentence.

use std::ops::Range;

use crate::syntax::tree::EnhancedEdge;
use crate::syntax::{GivenWord, Tag, Tree, TreeError};

impl Tree {
    /// The tree of the words that lie in these bytes of `sentence`, with spans that start from there.
    ///
    /// Of the words that lose their head, the first that is no punctuation becomes the root, and the others its dependents.
    pub(crate) fn cut(&self, sentence: &str, bytes: Range<usize>) -> Result<Self, TreeError> {
        let words = self.words();
        let [first, end] = [bytes.start, bytes.end].map(|edge| words.partition_point(|word| word.span.start < edge));
        let own_head = |word: usize| words[word].head.filter(|head| (first..end).contains(head));
        let orphans = (first..end).filter(|&word| own_head(word).is_none());
        let root = orphans.min_by_key(|&word| words[word].tag == Tag::Punct);
        let (text, mut tree) = (&sentence[bytes.clone()], Self::default());
        for (index, word) in (first..end).zip(&words[first..]) {
            let head = own_head(index).or(root).filter(|_| root != Some(index));
            let relation = match (head, word.head) {
                (None, _) => "root".to_owned(),
                (_, None) => "parataxis".to_owned(),
                _ => format!("{}:{}", word.relation.name(), self.subtype(index)),
            };
            let given = GivenWord {
                span: word.span.start - bytes.start..word.span.end - bytes.start,
                tag: word.tag.name(),
                head: head.map(|head| head - first),
                relation: &relation,
                lemma: self.lemma(index),
                features: self.features(index),
            };
            tree.push_given(text, &given)?;
            tree.respell(index - first, text, self.form(index, sentence), self.details[index].joined);
        }
        for (number, edge) in self.enhanced().iter().enumerate() {
            if [edge.head, edge.dependent].iter().all(|word| (first..end).contains(word)) {
                let (head, dependent) = (edge.head - first, edge.dependent - first);
                let subtype = tree.strings.store(self.enhanced_subtype(number));
                tree.enhanced.push(EnhancedEdge { head, dependent, subtype, ..*edge });
            }
        }
        tree.layer = self.layer;
        Ok(tree)
    }
}

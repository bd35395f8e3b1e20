//! One sentence's dependency tree.

use std::ops::Range;

use super::signature::Signature;
use super::{Relation, Tag};

/// How much of a tree is filled in. Each layer includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Words and their tags.
    Tags,
    /// Heads and relations.
    Heads,
    /// Lemmas and features.
    Morphology,
}

/// A syntactic word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Its bytes in the sentence. The words of a contraction may share their span.
    pub span: Range<usize>,
    /// Its part of speech.
    pub tag: Tag,
    /// The index of its head among the words, counted from 0; none for the root.
    pub head: Option<usize>,
    /// Its relation to its head.
    pub relation: Relation,
}

/// A piece of a tree's own strings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stored {
    start: u32,
    end: u32,
}

/// What a tree knows of a word besides [`Word`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Details {
    /// Empty when the word is spelt as its span is.
    pub form: Stored,
    pub subtype: Stored,
    pub lemma: Stored,
    pub features: Stored,
    /// Whether it belongs to the same written token as the word before.
    pub joined: bool,
}

impl Details {
    /// The same details, for another tree.
    pub(super) fn copied(self, from: &Strings, to: &mut Strings) -> Self {
        let [form, subtype, lemma, features] =
            [self.form, self.subtype, self.lemma, self.features].map(|stored| to.store(from.get(stored)));
        Self { form, subtype, lemma, features, joined: self.joined }
    }
}

/// An edge of the enhanced graph, as another parser gave it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EnhancedEdge {
    pub head: usize,
    pub dependent: usize,
    pub relation: Relation,
    pub(super) subtype: Stored,
}

/// A tree's strings, end to end, so that refilling it allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Strings(String);

impl Strings {
    #[inline]
    pub(super) fn store(&mut self, text: &str) -> Stored {
        let start = self.0.len() as u32;
        self.0.push_str(text);
        Stored { start, end: self.0.len() as u32 }
    }

    #[inline]
    fn get(&self, stored: Stored) -> &str {
        self.0.get(stored.start as usize..stored.end as usize).unwrap_or("")
    }
}

/// The words of a sentence in text order, with their heads. It holds no cycle.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub(super) words: Vec<Word>,
    pub(super) layer: Option<Layer>,
    pub(super) details: Vec<Details>,
    pub(super) strings: Strings,
    /// In the order of their dependents.
    pub(super) enhanced: Vec<EnhancedEdge>,
    /// What the built-in parser's first layer leaves for its later ones.
    pub(super) signatures: Vec<Signature>,
}

impl Tree {
    /// Empties the tree and keeps its memory.
    pub fn clear(&mut self) {
        self.words.clear();
        self.details.clear();
        self.strings.0.clear();
        self.signatures.clear();
        self.enhanced.clear();
        self.layer = None;
    }

    /// The last layer that is filled in.
    pub fn layer(&self) -> Option<Layer> {
        self.layer
    }

    /// The words.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// A word's form: its span of `sentence` or, in a contraction, its full spelling.
    #[inline]
    pub fn form<'a>(&'a self, word: usize, sentence: &'a str) -> &'a str {
        match self.detail(word, |details| details.form) {
            "" => self.words.get(word).and_then(|word| sentence.get(word.span.clone())).unwrap_or(""),
            form => form,
        }
    }

    /// The subtype of a word's relation, such as `pass`, or nothing.
    #[inline]
    pub fn subtype(&self, word: usize) -> &str {
        self.detail(word, |details| details.subtype)
    }

    /// A word's lemma.
    #[inline]
    pub fn lemma(&self, word: usize) -> &str {
        self.detail(word, |details| details.lemma)
    }

    /// A word's features as CoNLL-U writes them, such as `Mood=Ind|Tense=Past`, or nothing.
    #[inline]
    pub fn features(&self, word: usize) -> &str {
        self.detail(word, |details| details.features)
    }

    /// The values that a word has for a feature, with commas between them.
    pub(crate) fn feature(&self, word: usize, name: &str) -> Option<&str> {
        values(self.features(word), name)
    }

    pub(crate) fn has_feature(&self, word: usize, name: &str, value: &str) -> bool {
        has_feature(self.features(word), name, value)
    }

    /// The enhanced graph that came with the tree, if one did.
    pub(crate) fn enhanced(&self) -> &[EnhancedEdge] {
        &self.enhanced
    }

    pub(crate) fn enhanced_subtype(&self, edge: usize) -> &str {
        self.strings.get(self.enhanced[edge].subtype)
    }

    /// Adds the tree of a piece that starts at this byte. Its root stands beside `root`, or becomes it.
    pub(super) fn append(&mut self, piece: &Self, offset: usize, root: &mut Option<usize>) {
        let first = self.words.len();
        for (word, details) in piece.words.iter().zip(&piece.details) {
            let (head, relation) = match (word.head, *root) {
                (Some(head), _) => (Some(first + head), word.relation),
                (None, Some(root)) => (Some(root), Relation::Parataxis),
                (None, None) => (root.replace(self.words.len()), Relation::Root),
            };
            self.words.push(Word {
                span: offset + word.span.start..offset + word.span.end,
                tag: word.tag,
                head,
                relation,
            });
            self.details.push(details.copied(&piece.strings, &mut self.strings));
        }
    }

    /// The written tokens, each as the indices of its words.
    pub(super) fn tokens(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.details.chunk_by(|_, next| next.joined).map(move |words| {
            end += words.len();
            end - words.len()..end
        })
    }

    #[inline]
    fn detail(&self, word: usize, field: impl Fn(&Details) -> Stored) -> &str {
        self.details.get(word).map_or("", |details| self.strings.get(field(details)))
    }
}

fn values<'a>(features: &'a str, name: &str) -> Option<&'a str> {
    features.split('|').find_map(|feature| feature.strip_prefix(name)?.strip_prefix('='))
}

/// Whether features, as CoNLL-U writes them, give `name` this value.
pub(crate) fn has_feature(features: &str, name: &str, value: &str) -> bool {
    values(features, name).is_some_and(|values| values.split(',').any(|own| own == value))
}

/// A sentence of a text, with its dependency tree.
#[derive(Clone, Debug)]
pub struct ParsedSentence {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Its tree, whose spans count from the start of the sentence.
    pub tree: Tree,
}

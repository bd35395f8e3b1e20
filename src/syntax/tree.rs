//! One sentence's dependency tree.

use std::ops::Range;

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

/// The words of a sentence in text order, with their heads. It holds no cycle.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    words: Vec<Word>,
    layer: Option<Layer>,
    details: Vec<[String; 3]>,
}

impl Tree {
    /// Empties the tree and keeps its memory.
    pub fn clear(&mut self) {
        self.words.clear();
        self.details.clear();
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

    /// The subtype of a word's relation, such as `pass`, or nothing.
    pub fn subtype(&self, word: usize) -> &str {
        self.details.get(word).map_or("", |details| &details[0])
    }

    /// A word's lemma.
    pub fn lemma(&self, word: usize) -> &str {
        self.details.get(word).map_or("", |details| &details[1])
    }

    /// A word's features as CoNLL-U writes them, such as `Mood=Ind|Tense=Past`, or nothing.
    pub fn features(&self, word: usize) -> &str {
        self.details.get(word).map_or("", |details| &details[2])
    }
}

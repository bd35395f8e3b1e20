//! Trees from another parser's output, checked on the way in.

use std::ops::Range;

use super::tree::Details;
use super::{Layer, Relation, Tag, Tree, Word};

/// One word as another parser describes it. An empty string or `_` means unknown.
#[derive(Clone, Debug, Default)]
pub struct GivenWord<'a> {
    /// Its bytes in the sentence. The words of a contraction may share their span.
    pub span: Range<usize>,
    /// Its universal part-of-speech tag, such as `NOUN`.
    pub tag: &'a str,
    /// The index of its head among the words, counted from 0; none for the root.
    pub head: Option<usize>,
    /// Its universal relation, such as `nsubj` or `nsubj:pass`.
    pub relation: &'a str,
    /// Its lemma.
    pub lemma: &'a str,
    /// Its features, such as `Mood=Ind|Tense=Past`.
    pub features: &'a str,
}

/// Why some words are no tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("word at index {word}: {problem}")]
pub struct TreeError {
    /// The index of the word at fault, counted from 0.
    pub word: usize,
    /// What is wrong with it.
    pub problem: String,
}

impl Tree {
    /// Builds the tree of `sentence` from another parser's words.
    ///
    /// ```
    /// use negspec::syntax::{GivenWord, Relation, Tree};
    ///
    /// let words = [
    ///     GivenWord { span: 0..2, tag: "DET", head: Some(1), relation: "det", ..Default::default() },
    ///     GivenWord { span: 3..8, tag: "NOUN", head: None, relation: "root", ..Default::default() },
    /// ];
    /// let tree = Tree::from_words("No fever", words)?;
    /// assert_eq!(tree.words()[0].relation, Relation::Det);
    /// # Ok::<(), negspec::syntax::TreeError>(())
    /// ```
    ///
    /// # Errors
    /// Names a word whose span is empty, out of order or not in `sentence`, whose tag or relation
    /// is not one of UD v2, or whose head is out of range or leads round in a cycle.
    pub fn from_words<'a>(sentence: &str, words: impl IntoIterator<Item = GivenWord<'a>>) -> Result<Self, TreeError> {
        let mut tree = Self::default();
        for word in words {
            tree.push_given(sentence, &word)?;
        }
        tree.check_heads()?;
        tree.layer = Some(Layer::Morphology);
        Ok(tree)
    }

    pub(super) fn push_given(&mut self, sentence: &str, given: &GivenWord) -> Result<(), TreeError> {
        let fault = |problem| TreeError { word: self.words.len(), problem };
        let span = given.span.clone();
        let Some(written) = sentence.get(span.clone()).filter(|written| !written.is_empty()) else {
            return Err(fault(format!("the span {span:?} is empty, outside the sentence or inside a character")));
        };
        let previous = self.words.last().map(|word| &word.span);
        let joined = previous == Some(&span);
        if !joined && previous.is_some_and(|previous| span.start < previous.end) {
            return Err(fault(format!("the span {span:?} starts before the previous word ends")));
        }
        let tag = match known(given.tag) {
            // spaCy makes words of extra white space.
            "" | "SPACE" => Tag::X,
            name => Tag::from_name(&name.to_ascii_uppercase())
                .ok_or_else(|| fault(format!("`{name}` is not a part-of-speech tag of UD v2")))?,
        };
        let label = known(given.relation).to_ascii_lowercase();
        let (name, subtype) = label.split_once(':').unwrap_or((&label, ""));
        let relation = match name {
            "" if given.head.is_none() => Relation::Root,
            "" => Relation::Dep,
            name => Relation::from_name(name).ok_or_else(|| {
                fault(format!("`{name}` is not a relation of UD v2; use a parser trained on Universal Dependencies"))
            })?,
        };
        let details = Details {
            subtype: self.strings.store(subtype),
            lemma: match known(given.lemma) {
                "" => self.strings.store(&written.to_lowercase()),
                lemma => self.strings.store(lemma),
            },
            features: self.strings.store(known(given.features)),
            joined,
            ..Details::default()
        };
        self.words.push(Word { span, tag, head: given.head, relation });
        self.details.push(details);
        Ok(())
    }

    /// Gives a word its own form, and says whether it is in the same token as the word before.
    pub(super) fn respell(&mut self, word: usize, sentence: &str, form: &str, joined: bool) {
        let differs = sentence[self.words[word].span.clone()] != *form;
        self.details[word].form = self.strings.store(if differs { form } else { "" });
        self.details[word].joined = joined;
    }

    pub(super) fn check_heads(&self) -> Result<(), TreeError> {
        let count = self.words.len();
        if let Some(word) = self.words.iter().position(|word| word.head.is_some_and(|head| head >= count)) {
            return Err(TreeError {
                word,
                problem: format!("its head is out of range: the sentence has {count} words"),
            });
        }
        // Each climb stops at a word that an earlier climb has cleared, so the check is linear.
        let mut reached_from = vec![usize::MAX; count];
        for start in 0..count {
            let mut next = Some(start);
            while let Some(word) = next.filter(|&word| reached_from[word] >= start) {
                if reached_from[word] == start {
                    return Err(TreeError { word, problem: "its heads form a cycle".into() });
                }
                reached_from[word] = start;
                next = self.words[word].head;
            }
        }
        Ok(())
    }
}

fn known(field: &str) -> &str {
    if field == "_" { "" } else { field }
}

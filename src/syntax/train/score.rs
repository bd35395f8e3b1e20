//! Measures a parser on raw text against a treebank.

use std::fmt;

use crate::syntax::ParseError;
use crate::syntax::conllu::Sentence;
use crate::syntax::{Layer, Parser, Tree};

/// F1 scores from 0 to 100. A word counts only if its span is right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores {
    /// Words.
    pub words: f64,
    /// Universal tags.
    pub tags: f64,
    /// Whole bundles of features.
    pub features: f64,
    /// Lemmas.
    pub lemmas: f64,
    /// Heads: the unlabelled attachment score.
    pub unlabelled: f64,
    /// Heads with their relations, subtypes aside: the labelled attachment score.
    pub labelled: f64,
}

impl Scores {
    /// Parses the text of each sentence and compares the trees.
    ///
    /// # Errors
    /// Gives the parser's reason if it fails.
    pub fn measure(parser: &dyn Parser, sentences: &[Sentence]) -> Result<Self, ParseError> {
        let (mut right, mut total, mut tree) = ([0_u32; 6], 0, Tree::default());
        for sentence in sentences {
            let gold = sentence.tree();
            tree.clear();
            parser.parse(sentence.text(), Layer::Morphology, &mut tree)?;
            total += gold.words().len() + tree.words().len();
            let partners = partners(&tree, gold);
            for (at, word) in tree.words().iter().enumerate() {
                let Some(partner) = partners[at] else {
                    continue;
                };
                let wanted = &gold.words()[partner];
                let attached = word.head.map(|head| partners[head]) == wanted.head.map(Some);
                let checks = [
                    true,
                    word.tag == wanted.tag,
                    tree.features(at) == gold.features(partner),
                    tree.lemma(at) == gold.lemma(partner),
                    attached,
                    attached && word.relation == wanted.relation,
                ];
                for (right, passed) in right.iter_mut().zip(checks) {
                    *right += u32::from(passed);
                }
            }
        }
        let [words, tags, features, lemmas, unlabelled, labelled] =
            right.map(|right| 200.0 * f64::from(right) / total.max(1) as f64);
        Ok(Self { words, tags, features, lemmas, unlabelled, labelled })
    }
}

/// For each word of `tree`, the word of `gold` with the same span.
fn partners(tree: &Tree, gold: &Tree) -> Vec<Option<usize>> {
    let mut candidates = gold.words().iter().enumerate().peekable();
    let partners = tree.words().iter().map(|word| {
        while candidates.next_if(|(_, other)| other.span.start < word.span.start).is_some() {}
        candidates.next_if(|(_, other)| other.span == word.span).map(|(at, _)| at)
    });
    partners.collect()
}

impl fmt::Display for Scores {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { words, tags, features, lemmas, unlabelled, labelled } = self;
        write!(
            formatter,
            "words {words:.2}  UPOS {tags:.2}  features {features:.2}  lemmas {lemmas:.2}  UAS {unlabelled:.2}  LAS {labelled:.2}"
        )
    }
}

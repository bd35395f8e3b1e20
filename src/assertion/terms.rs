//! Finds the mentions of a list of terms.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::analysis::Assertion;
use crate::error::Error;
use crate::layout::Sentence;
use crate::text::{Flags, Folder, Phrases, Tokens};

/// The most tokens in a term.
const MAX_TOKENS: usize = 128;

/// A word or phrase to look for, without regard to case, accents or spacing.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Term {
    /// How it is written.
    pub text: String,
    /// The label of its mentions. Synonyms share one.
    pub label: String,
}

impl Term {
    /// A term and the label of its mentions.
    pub fn new(text: impl Into<String>, label: impl Into<String>) -> Self {
        Self { text: text.into(), label: label.into() }
    }
}

impl From<&str> for Term {
    /// A term that is its own label.
    fn from(text: &str) -> Self {
        Self::new(text, text)
    }
}

type Labels = SmallVec<[u32; 2]>;

pub(crate) struct Terms {
    pub labels: IndexSet<String, FxBuildHasher>,
    phrases: Phrases<Labels>,
}

impl Terms {
    pub fn new(terms: &[Term], folder: &Folder, proclitics: &[String]) -> Result<Self, Error> {
        let (mut labels, mut phrases) = (IndexSet::default(), Phrases::<Labels>::default());
        let mut tokens = Tokens::default();
        for (number, term) in terms.iter().enumerate() {
            tokens.read(&term.text[..term.text.floor_char_boundary(Tokens::MAX_TEXT)], folder);
            if tokens.list.len() > MAX_TOKENS {
                return Err(Error::Limit(format!("term {} has more than {MAX_TOKENS} words, the limit", number + 1)));
            }
            let label =
                labels.get_index_of(&term.label).unwrap_or_else(|| labels.insert_full(term.label.clone()).0) as u32;
            if let Some(known) = phrases.entry(&tokens).filter(|known| !known.contains(&label)) {
                known.push(label);
            }
        }
        for proclitic in proclitics {
            let mut folded = String::new();
            folder.fold(proclitic, &mut folded);
            phrases.proclitics.push(folded);
        }
        Ok(Self { labels, phrases })
    }

    /// Adds the leftmost longest mentions, one for each label. None crosses a line break that ends a sentence.
    pub fn find(
        &self,
        tokens: &Tokens,
        mut sentences: &[Sentence],
        words: &mut Vec<u32>,
        mentions: &mut Vec<Assertion>,
    ) {
        let mut last: Range<usize> = 0..0;
        let mut before_last = mentions.len();
        self.phrases.scan(tokens, words, |found, labels| {
            if labels.is_empty() || found.start != last.start && found.start < last.end {
                return;
            }
            while sentences.first().is_some_and(|sentence| sentence.tokens.end <= found.start) {
                sentences = &sentences[1..];
            }
            let mut later = sentences.iter().skip(1).take_while(|sentence| sentence.tokens.start < found.end);
            if later.any(|sentence| tokens.list[sentence.tokens.start].is(Flags::LINE_START)) {
                return;
            }
            if found.start == last.start {
                mentions.truncate(before_last);
            }
            before_last = mentions.len();
            let mention = |&label: &u32| Assertion {
                span: tokens.span(&found),
                label: Some(self.labels[label as usize].clone()),
                evidence: SmallVec::new(),
                confidence: None,
            };
            mentions.extend(labels.iter().map(mention));
            last = found;
        });
    }
}

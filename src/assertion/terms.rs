//! Finds the mentions of a list of terms.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

use crate::analysis::Assertion;
use crate::error::Error;
use crate::layout::Sentence;
use crate::pack::Settings;
use crate::text::{Cleaned, Flags, Folder, Phrases, Token, Tokens, Words};

/// The most tokens in a term.
const MAX_TOKENS: usize = 128;

/// A word or phrase to look for, without regard to case, accents, hyphens or spacing.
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
    /// For each common word, the labels of the terms that are spelt as it is, with whether they are in capitals.
    /// "All" is no mention of `ALL`, nor "año" of `ano`.
    common: FxHashMap<String, Vec<(u32, bool)>>,
}

/// A word in lower case, with its accents.
fn spelling(word: &str) -> String {
    if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase().nfc().collect() }
}

impl Terms {
    pub fn new(terms: &[Term], folder: &Folder, settings: &Settings) -> Result<Self, Error> {
        let (mut labels, mut phrases) = (IndexSet::default(), Phrases::<Labels>::default());
        phrases.opens_compounds = true;
        let mut common: FxHashMap<_, _> =
            settings.common_words.iter().map(|word| (spelling(word), Vec::new())).collect();
        let mut tokens = Tokens::default();
        for (number, term) in terms.iter().enumerate() {
            let cleaned = Cleaned::new(&term.text[..term.text.floor_char_boundary(Tokens::MAX_TEXT)]);
            let text = cleaned.text();
            tokens.read(text, folder);
            if tokens.list.len() > MAX_TOKENS {
                return Err(Error::Limit(format!("term {} has more than {MAX_TOKENS} words, the limit", number + 1)));
            }
            let label =
                labels.get_index_of(&term.label).unwrap_or_else(|| labels.insert_full(term.label.clone()).0) as u32;
            if let [word] = tokens.list[..]
                && let Some(alike) = common.get_mut(&spelling(&text[word.range()]))
            {
                alike.push((label, word.is(Flags::UPPER)));
            }
            if let Some(known) = phrases.entry(&tokens).filter(|known| !known.contains(&label)) {
                known.push(label);
            }
        }
        for proclitic in &settings.proclitics {
            let mut folded = String::new();
            folder.fold(proclitic, &mut folded);
            phrases.proclitics.push(folded);
        }
        Ok(Self { labels, phrases, common })
    }

    /// Adds the leftmost longest mentions, one for each label. None crosses a line break that ends a sentence.
    pub fn find(
        &self,
        text: &str,
        tokens: &Tokens,
        mut sentences: &[Sentence],
        words: &mut Words,
        mentions: &mut Vec<Assertion>,
    ) {
        let mut last: Range<usize> = 0..0;
        let mut before_last = mentions.len();
        self.phrases.scan(tokens, words, |found, labels| {
            if labels.is_empty()
                || mentions.len() > Assertion::MAX
                || found.start != last.start && found.start < last.end
            {
                return;
            }
            let own = (found.len() == 1).then(|| self.labels_of_common_word(text, &tokens.list[found.start])).flatten();
            let labels = own.as_ref().unwrap_or(labels);
            if labels.is_empty() {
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
            let mention = |&label: &u32| Assertion::new(tokens.span(&found), Some(self.labels[label as usize].clone()));
            mentions.extend(labels.iter().map(mention));
            last = found;
        });
    }

    fn labels_of_common_word(&self, text: &str, word: &Token) -> Option<Labels> {
        let alike = self.common.get(&spelling(&text[word.range()]))?;
        let fitting = alike.iter().filter(|(_, capitals)| !capitals || word.is(Flags::UPPER));
        let mut labels: Labels = fitting.map(|&(label, _)| label).collect();
        labels.sort_unstable();
        labels.dedup();
        Some(labels)
    }
}

//! Scopes for sentiment analysis: words marked as negated or speculated, and scores that respect them.
//!
//! ```
//! use negspec::sentiment::{self, Polarity};
//!
//! let text = "The food was not good.";
//! let analysis = negspec::Detector::new("en")?.analyze(text)?;
//! assert_eq!(sentiment::mark(text, &analysis), "The food was not good_NEG.");
//!
//! let polarity = Polarity::new([("good", 3.0), ("awful", -5.0)])?;
//! assert_eq!(polarity.score(text, &analysis).total.mean(), -1.0);
//! # Ok::<(), negspec::Error>(())
//! ```

mod polarity;
mod table;

use std::ops::Range;

pub use polarity::{Polarity, Score, ScoredWord, Total};
#[cfg(feature = "formats")]
pub(crate) use table::entries;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::Cleaned;
use crate::{Analysis, Kind};

/// A word, and the scopes that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Whether it is in the scope of a negation.
    pub negated: bool,
    /// Whether it is in the scope of a hedge or a condition.
    pub speculated: bool,
}

/// Each word of a text, by Unicode's word boundaries, with what the text's analysis says of it. Markup is no word.
pub fn words(text: &str, analysis: &Analysis) -> Vec<Word> {
    let cleaned = Cleaned::new(text);
    let words = cleaned.text().unicode_word_indices();
    place(words.map(|(start, word)| cleaned.original(&(start..start + word.len()))), analysis)
}

/// The text with `_NEG` after each negated word, and `_SPEC` after each speculated one.
pub fn mark(text: &str, analysis: &Analysis) -> String {
    let (mut marked, mut copied) = (String::with_capacity(text.len()), 0);
    for Word { span, negated, speculated } in words(text, analysis) {
        marked.extend([
            &text[copied..span.end],
            if negated { "_NEG" } else { "" },
            if speculated { "_SPEC" } else { "" },
        ]);
        copied = span.end;
    }
    marked + &text[copied..]
}

/// Finds the scopes that each span is in. The spans are in order, and do not overlap.
fn place(spans: impl Iterator<Item = Range<usize>>, analysis: &Analysis) -> Vec<Word> {
    let mut words: Vec<_> = spans.map(|span| Word { span, negated: false, speculated: false }).collect();
    for finding in &analysis.findings {
        let negates = match finding.kind {
            Kind::NEGATION => true,
            Kind::SPECULATION | Kind::HYPOTHETICAL => false,
            _ => continue,
        };
        for range in finding.scope.iter() {
            let first = words.partition_point(|word| word.span.end <= range.start);
            let inside = words[first..].iter_mut().take_while(|word| word.span.start < range.end);
            // "Unhappy" is not negated by its own prefix.
            for word in inside.filter(|word| !finding.cue.overlaps(&word.span)) {
                word.negated |= negates;
                word.speculated |= !negates;
            }
        }
    }
    words
}

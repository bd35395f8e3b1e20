//! Scores a text against a polarity lexicon, in the way of SO-CAL.

use std::ops::{AddAssign, Range};

use super::{Word, place};
use crate::text::{Cleaned, Flags, Folder, Phrases, Tokens, Words};
use crate::{Analysis, Error};

/// SO-CAL shifts by 4 on a scale that ends at 5.
const SHIFT_OF_SCALE: f64 = 0.8;
/// The longest entry, in bytes.
const MAX_ENTRY: usize = 256;
/// The largest value or shift, so that no sum overflows.
const MAX_VALUE: f64 = 1e12;

#[derive(Clone, Copy)]
struct Entry {
    value: f64,
    /// It has no space inside, so that `:)` does not match `: )`.
    solid: bool,
}

/// Words and phrases, each with a value: positive for good and negative for bad.
pub struct Polarity {
    entries: Phrases<Option<Entry>>,
    folder: Folder,
    shift: f64,
}

/// A word or phrase of the lexicon, found in a text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredWord {
    /// Where it is, and the scopes that it is in.
    pub word: Word,
    /// Its value in the lexicon.
    pub prior: f64,
    /// Its value here: shifted if it is positive and negated, and 0 if it is negative and negated, or speculated.
    pub value: f64,
}

/// The values of a text's words, summed up. Totals of several texts can be added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Total {
    /// The sum of the values.
    pub sum: f64,
    /// How many words count, which speculated ones do not.
    pub count: usize,
}

impl Total {
    /// The score: the mean value, or 0 if no word counts.
    pub fn mean(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}

impl AddAssign for Total {
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }
}

/// A text's sentiment.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The words of the lexicon that it holds, in order.
    pub words: Vec<ScoredWord>,
    /// What they come to.
    pub total: Total,
}

impl Polarity {
    /// A lexicon of these entries, matched without regard to case or accents. Of two that are alike, the last counts.
    ///
    /// # Errors
    /// If there is none, one is longer than 256 bytes, or a value is not a number within ±10¹².
    pub fn new(entries: impl IntoIterator<Item = (impl AsRef<str>, f64)>) -> Result<Self, Error> {
        let (folder, mut tokens) = (Folder::new(Default::default(), Vec::new()), Tokens::default());
        let (mut phrases, mut scale) = (Phrases::default(), None::<f64>);
        for ((phrase, value), number) in entries.into_iter().zip(1usize..) {
            let phrase = phrase.as_ref().trim();
            if phrase.len() > MAX_ENTRY || !(-MAX_VALUE..=MAX_VALUE).contains(&value) {
                let limits = format!("at most {MAX_ENTRY} bytes, and a value within ±{MAX_VALUE:e}");
                return Err(Error::Limit(format!("entry {number} of the polarity lexicon must have {limits}")));
            }
            tokens.read(Cleaned::new(phrase).text(), &folder);
            if let Some(entry) = phrases.entry(&tokens) {
                *entry = Some(Entry { value, solid: !phrase.contains(char::is_whitespace) });
                scale = Some(scale.unwrap_or(0.0).max(value.abs()));
            }
        }
        let scale = scale.ok_or_else(|| Error::Options("the polarity lexicon is empty".to_owned()))?;
        Ok(Self { entries: phrases, folder, shift: scale * SHIFT_OF_SCALE })
    }

    /// Sets how far a negation lowers a positive value. The default is 0.8 of the strongest value.
    ///
    /// # Errors
    /// If it is negative, or not a number up to 10¹².
    pub fn with_shift(self, shift: f64) -> Result<Self, Error> {
        match (0.0..=MAX_VALUE).contains(&shift) {
            true => Ok(Self { shift, ..self }),
            false => Err(Error::Options(format!("the shift must be a number from 0 to {MAX_VALUE:e}"))),
        }
    }

    /// Scores a text, given its analysis.
    pub fn score(&self, text: &str, analysis: &Analysis) -> Score {
        self.score_from(0, text, analysis)
    }

    /// Scores the text from a byte onwards.
    pub(crate) fn score_from(&self, start: usize, text: &str, analysis: &Analysis) -> Score {
        let mut found = self.find(&text[..text.floor_char_boundary(Tokens::MAX_TEXT)]);
        found.retain(|(span, _)| span.start >= start);
        let mut total = Total::default();
        let words = place(found.iter().map(|(span, _)| span.clone()), analysis).into_iter().zip(&found);
        let scored = |(word, &(_, prior)): (Word, &(_, f64))| {
            let value = match word {
                Word { speculated: true, .. } => 0.0,
                Word { negated: true, .. } if prior > 0.0 => prior - self.shift,
                // "No problem" is no praise.
                Word { negated: true, .. } => 0.0,
                _ => prior,
            };
            total += Total { sum: value, count: usize::from(!word.speculated) };
            ScoredWord { word, prior, value }
        };
        Score { words: words.map(scored).collect(), total }
    }

    /// The leftmost longest entries in a text, with their values. Markup is no part of one.
    fn find(&self, text: &str) -> Vec<(Range<usize>, f64)> {
        let (mut tokens, mut found) = (Tokens::default(), Vec::<(Range<usize>, f64)>::new());
        let cleaned = Cleaned::new(text);
        tokens.read(cleaned.text(), &self.folder);
        let glued = |token: usize| tokens.list.get(token).is_some_and(|token| token.is(Flags::GLUED));
        // "Won't" does not hold "won".
        let contracted =
            |end: usize| tokens.symbol(end) == Some(b'\'') && glued(end + 1) && tokens.folded(end + 1) == b"t";
        self.entries.scan(&tokens, &mut Words::default(), |range, entry| {
            let Some(Entry { value, solid }) = *entry else { return };
            if solid && !(range.start + 1..range.end).all(glued) || contracted(range.end) {
                return;
            }
            let span = cleaned.original(&tokens.span(&range));
            found.pop_if(|(last, _)| last.start == span.start);
            if found.last().is_none_or(|(last, _)| last.end <= span.start) {
                found.push((span, value));
            }
        });
        found
    }
}

//! Sentiment analysis of files: the lexicon's, and what an annotator adds to each record.

use std::path::Path;

use super::read::whole_file;
use super::{CellType, Column};
use crate::sentiment::{Polarity, ScoredWord, Total, entries, mark};
use crate::{Analysis, Error};

/// Reads the entries of a polarity lexicon from a file, gzipped or not, in the format that [`Polarity`] parses.
///
/// # Errors
/// If the file cannot be read, is larger than 64 MiB, or has a line that is no entry.
pub fn read_polarity(path: &Path) -> Result<Vec<(String, f64)>, Error> {
    entries(&whole_file(path, 64)?).map_err(|reason| Error::file(path, reason))
}

/// What to write of each record's sentiment. A table then has one row for each record.
#[derive(Default)]
pub struct SentimentOptions {
    /// Whether to write the text with its negated and speculated words marked.
    pub marked: bool,
    /// The lexicon to score the text against.
    pub polarity: Option<Polarity>,
}

/// What was asked for, of one record or of one part of a long document.
#[derive(Default)]
pub(crate) struct Sentiment {
    pub marked: Option<String>,
    pub words: Option<Vec<ScoredWord>>,
    /// That of the whole document, if it ends here.
    pub total: Option<Total>,
}

impl SentimentOptions {
    /// The columns of a table, none if nothing is asked for.
    pub(super) fn columns(&self) -> Vec<Column> {
        let scores = [Column::new("sentiment", CellType::Number), Column::new("sentiment_count", CellType::Integer)];
        let scores = self.polarity.is_some().then_some(scores).into_iter().flatten();
        self.marked.then(|| Column::text("marked")).into_iter().chain(scores).collect()
    }

    /// The sentiment of a text from `start` on, which is added to the document's `total`.
    pub(super) fn of(&self, text: &str, start: usize, analysis: &Analysis, total: &mut Total, last: bool) -> Sentiment {
        let score = self.polarity.as_ref().map(|polarity| polarity.score_from(start, text, analysis));
        score.iter().for_each(|score| *total += score.total);
        Sentiment {
            // No scope lies before `start`, so marking leaves that much as it is.
            marked: self.marked.then(|| mark(text, analysis).split_off(start)),
            total: (last && score.is_some()).then_some(*total),
            words: score.map(|score| score.words),
        }
    }
}

/// A value without the noise of binary fractions.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9 + 0.0
}

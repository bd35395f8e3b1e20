//! Why a sentence could not be read.

use std::io;

/// Why a sentence could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The stream failed, or is not UTF-8.
    #[error("line {line}: {source}")]
    Io {
        /// The line being read, counted from 1.
        line: usize,
        /// The failure.
        source: io::Error,
    },
    /// A sentence is past the reader's limit.
    #[error("line {line}: the sentence is longer than the limit of {limit} bytes")]
    TooLong {
        /// The line on which it starts, counted from 1.
        line: usize,
        /// The limit.
        limit: usize,
    },
    /// The text is not CoNLL-U, or describes no tree.
    #[error("line {line}: {problem}")]
    Invalid {
        /// The line at fault, counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
}

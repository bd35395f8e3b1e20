//! What is wrong with an input, and where.

use std::borrow::Cow;
use std::{fmt, io};

/// A record or a file that cannot be used. Its message never quotes a record's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The name of the input.
    pub input: String,
    /// The line on which the record starts, counted from 1.
    pub line: Option<usize>,
    /// What is wrong, and what to do about it.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}: line {line}: {}", self.input, self.message),
            None => write!(f, "{}: {}", self.input, self.message),
        }
    }
}

impl std::error::Error for Problem {}

/// A [`Problem`] as a reader sees it, before it is tied to its input.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub line: Option<usize>,
    pub message: String,
}

impl Flaw {
    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    /// A record, which `what` names, of more than `limit` bytes.
    pub fn too_large(line: usize, what: &str, limit: usize) -> Self {
        let limit = limit as f64 / f64::from(1 << 20);
        Self::at(line, format!("the {what} is larger than {limit} MiB, the limit; --max-record-mib raises it"))
    }

    pub fn of(self, input: &str) -> Problem {
        Problem { input: input.to_owned(), line: self.line, message: self.message }
    }
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::whole(error.to_string())
    }
}

/// Says that a format was left out of this build. Its cargo feature has its name.
pub(crate) fn unbuilt(format: &str) -> String {
    format!("this negspec was built without {format}; build it with the cargo feature `{}`", format.to_lowercase())
}

/// Text that is safe on a terminal: control characters, other than line breaks and tabs, are spelt as in JSON.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if !text.contains(acts) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if acts(c) { safe.push_str(&format!("\\u{:04x}", u32::from(c))) } else { safe.push(c) }
    }
    safe.into()
}

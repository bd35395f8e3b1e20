//! What can go wrong.

use std::ops::Range;
use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, MAX_PROBLEMS, Problem, Severity, Source};

/// Why a detector could not be built, or a text not be analysed. No message quotes the text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A pack has errors: all that were found.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))]
    Pack(Vec<Diagnostic>),
    /// A language, profile or preset that does not exist.
    #[error("unknown {sort} `{}`; {suggestion}", name.escape_debug())]
    Unknown {
        /// What was asked for, such as `language`.
        sort: &'static str,
        /// The name that was given.
        name: String,
        /// A close name, or the known ones.
        suggestion: String,
    },
    /// Options that are incomplete or do not go together.
    #[error("{0}")]
    Options(String),
    /// A file that could not be read or used.
    #[error("{}: {reason}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A target that is empty, lies outside its text or cuts a character in two.
    #[error("the target at bytes {span:?} is empty, outside its text of {length} bytes, or inside a character")]
    Target {
        /// The target.
        span: Range<usize>,
        /// The length of the text.
        length: usize,
    },
    /// The same for a target that [`Offsets`](crate::Offsets) was to convert.
    #[error("the target [{}, {}] {}", span.start, span.end, misfit(span, *length))]
    Offsets {
        /// The target, in the unit in which it was given.
        span: Range<usize>,
        /// The length of the text in that unit.
        length: usize,
    },
    /// A learnt model that was trained over another language, profile, pack or choice of parser.
    #[error("the model was trained {0}; use the same options, or train it again")]
    Model(String),
    /// An encoder that could not be trained, or could not read a sentence.
    #[error("the encoder failed: {0}")]
    Encoder(String),
    /// Annotated texts that cannot be learnt from.
    #[error("{0}")]
    Gold(String),
    /// A text whose language was to be found, and is none of the built-in ones. This is its name.
    #[error("the text seems to be in {0}, for which there is no built-in pack; name its language if that is wrong")]
    Language(String),
    /// Input past a stated limit.
    #[error("{0}")]
    Limit(String),
    /// A sentence that could not be parsed, or a given parse that does not fit its text.
    #[error("cannot parse: {0}")]
    Parse(String),
}

fn misfit(span: &Range<usize>, length: usize) -> String {
    match span {
        _ if span.is_empty() => "is empty; its end is exclusive and must follow its start".to_owned(),
        _ if span.end > length => format!("is outside its text of {length} characters"),
        _ => "cuts a character in two".to_owned(),
    }
}

impl Error {
    /// The report ends once it quotes so many bytes, which only a file without line breaks comes to.
    const MAX_QUOTED: usize = 1 << 20;

    pub(crate) fn pack(mut problems: Vec<Problem>, sources: &[Source]) -> Self {
        problems.sort();
        problems.dedup();
        let diagnostics = problems.into_iter().take(MAX_PROBLEMS).scan(0, |quoted, problem| {
            let diagnostic =
                (*quoted < Self::MAX_QUOTED).then(|| Diagnostic::new(Severity::Error, problem, sources))?;
            *quoted += diagnostic.quoted();
            Some(diagnostic)
        });
        Self::Pack(diagnostics.collect())
    }

    pub(crate) fn unknown<'a>(sort: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Unknown { sort, name: name.to_owned(), suggestion: crate::diagnostic::suggest(name, known) }
    }

    pub(crate) fn file(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        Self::File { path: path.into(), reason: reason.to_string() }
    }
}

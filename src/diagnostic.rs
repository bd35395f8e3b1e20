//! Problems in a pack's files, shown as a compiler shows them.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

/// The most problems reported at once. Checking stops there, since each costs a search for its place and a suggestion.
pub(crate) const MAX_PROBLEMS: usize = 200;

/// A stretch of one of a pack's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(crate) struct Place {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

/// A problem that is not yet tied to the text of its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Problem {
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// A name that is not among the `known` ones of its sort.
    pub fn unknown<'a>(place: Place, sort: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(place, format!("unknown {sort} `{name}`")).help(suggest(name, known))
    }
}

/// Names the closest of the `known` names or, if none is close, lists some.
pub(crate) fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 12;
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    known.dedup();
    let typed: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let distance = |other: &&&str| strsim::damerau_levenshtein(&typed, &other.to_lowercase());
    match known.iter().min_by_key(distance) {
        None => "none is defined".to_owned(),
        Some(closest)
            if distance(&closest) <= (typed.chars().count() + 1) / 3 && typed.len() > 2 || distance(&closest) == 0 =>
        {
            format!("did you mean `{closest}`?")
        }
        Some(_) if known.len() > LISTED => format!("known: {}, ...", known[..LISTED].join(", ")),
        Some(_) => format!("known: {}", known.join(", ")),
    }
}

/// The text of one of a pack's files.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// Where `needle` first stands at or after `from`, which is the place itself if it does not.
    /// YAML values carry no positions, so problems in them are located by their text.
    pub fn locate(&self, from: Place, needle: &str) -> Place {
        match self.text.get(from.start..).and_then(|rest| rest.find(needle)) {
            Some(at) => Place { start: from.start + at, end: from.start + at + needle.len(), ..from },
            None => from,
        }
    }
}

/// How bad a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The pack does not load.
    Error,
    /// The pack loads, but probably does not do what its author meant.
    Warning,
}

/// A problem in a pack, with its place. It displays with the source line and a suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it stops the pack from loading.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The file.
    pub path: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    source_line: String,
    marked: Range<usize>,
}

impl Diagnostic {
    /// The bytes of its source that it shows.
    pub(crate) fn quoted(&self) -> usize {
        self.source_line.len()
    }

    /// Its line up to the marked words, and those words.
    #[cfg(feature = "lsp")]
    pub(crate) fn marked(&self) -> (&str, &str) {
        (&self.source_line[..self.marked.start], &self.source_line[self.marked.clone()])
    }

    pub(crate) fn new(severity: Severity, problem: Problem, sources: &[Source]) -> Self {
        let Source { path, text } = &sources[problem.place.file];
        let start = text.floor_char_boundary(problem.place.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(problem.place.end.clamp(start, line_end));
        Self {
            severity,
            message: problem.message,
            help: problem.help,
            path: path.clone(),
            line: text[..line_start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            source_line: text[line_start..line_end].to_owned(),
            marked: start - line_start..end - line_start,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let snippet = Snippet::source(&self.source_line)
            .path(&self.path)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let group = level.primary_title(&self.message).element(snippet).elements(help);
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

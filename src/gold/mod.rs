//! Annotated corpora: reads them, and scores a detector against them. All offsets are bytes.

mod attribute;
mod bioscope;
mod brat;
mod cleaned;
mod evaluation;
mod jsonl;
mod mistake;
mod score;
mod sem;
mod standoff;
mod tick;

use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

pub use evaluation::{CueCounts, Evaluation, RuleCounts};
pub(crate) use jsonl::status;
pub use mistake::Mistake;
pub use score::{Scores, Tally};
pub(crate) use tick::{CHECK_MARKS, TICKS, tick};

use crate::Offsets;
use crate::formats::read::whole_file;
use crate::text::{Folder, Tokens};
use crate::{Error, Finding, Kind, Spans, Target};

/// The largest gold file once unpacked, in MiB.
pub(crate) const MAX_FILE: usize = 1024;

/// A text with its annotations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Its name in the corpus.
    pub id: String,
    /// The code of its language, if the corpus gives it.
    pub language: Option<String>,
    /// The text.
    pub text: String,
    /// The units that scopes are scored on: the corpus's own, or else words and single symbols.
    pub tokens: Vec<Range<usize>>,
    /// All of its cues, unless the corpus does not annotate cues.
    pub annotations: Option<Vec<Annotation>>,
    /// The mentions whose status is annotated.
    pub targets: Vec<Status>,
    /// How many records it stands for, if it is from a sample in which not all were as likely to be drawn.
    pub weight: Option<f64>,
}

/// A cue. A layer is `None` where the corpus leaves it open.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    /// What the cue does.
    pub kind: Kind,
    /// The words or affixes that signal it.
    pub cue: Spans,
    /// The words that it affects, without the cue.
    pub scope: Option<Spans>,
    /// The event or property that is denied.
    pub event: Option<Spans>,
    /// The part that is most directly denied.
    pub focus: Option<Spans>,
    /// What it is about, where that lies outside the scope.
    pub reference: Option<Spans>,
}

impl Annotation {
    /// The names of the layers, in the order of [`layers`](Self::layers).
    pub const LAYERS: [&str; 4] = ["scope", "event", "focus", "reference"];

    /// The scope, event, focus and reference.
    pub fn layers(&self) -> [Option<&Spans>; 4] {
        [&self.scope, &self.event, &self.focus, &self.reference].map(Option::as_ref)
    }
}

/// The parts of `spans` that lie outside `cue`, without white space at their edges.
fn outside(spans: &Spans, cue: &Spans, text: &str) -> Spans {
    let starts = [0].into_iter().chain(cue.iter().map(|span| span.end));
    let gaps = starts.zip(cue.iter().map(|span| span.start).chain([text.len()]));
    let parts = gaps.flat_map(|(start, end)| spans.iter().map(move |span| span.start.max(start)..span.end.min(end)));
    let trimmed = parts.filter_map(|part| {
        let words = text.get(part.clone())?;
        Some(part.end - words.trim_start().len()..part.start + words.trim_end().len())
    });
    trimmed.collect()
}

impl From<&Finding> for Annotation {
    fn from(finding: &Finding) -> Self {
        let [scope, event, focus, reference] =
            [&finding.scope, &finding.event, &finding.focus, &finding.reference].map(|layer| Some(layer.clone()));
        Self { kind: finding.kind, cue: finding.cue.clone(), scope, event, focus, reference }
    }
}

/// A target with the fields that the corpus annotates.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// The mention.
    pub target: Target,
    /// Each annotated kind, and whether it holds.
    pub fields: Vec<(Kind, bool)>,
}

impl Record {
    /// The questions that it puts to a detector.
    pub fn questions(&self) -> impl Iterator<Item = Target> {
        self.targets.iter().map(|status| status.target.clone())
    }
}

/// Reads gold: a brat `.ann` file or a folder of them, or else JSON Lines, BioScope XML or
/// *SEM 2012 columns, plain or gzipped.
///
/// # Errors
/// If the file cannot be read, is malformed or has no records. The message gives the line.
pub fn read(path: &Path) -> Result<Vec<Record>, Error> {
    read_noting(path, |_| {})
}

/// Like [`read`], and tells `note` of annotations that are left out because their meaning is not known.
///
/// # Errors
/// As for [`read`].
pub fn read_noting(path: &Path, note: impl FnMut(&str)) -> Result<Vec<Record>, Error> {
    let mut records = if path.is_dir() || brat::is_annotation(path) {
        brat::read(path, note)?
    } else {
        let text = read_text(path)?;
        let read = match text.trim_start().chars().next() {
            Some('{' | '[') => jsonl::read,
            Some('<') => bioscope::read,
            _ => sem::read,
        };
        read(&text).map_err(|reason| Error::file(path, reason))?
    };
    if records.is_empty() {
        return Err(Error::file(path, "it has no records"));
    }
    for record in records.iter_mut().filter(|record| record.tokens.is_empty() && record.annotations.is_some()) {
        record.tokens = tokenize(&record.text).map_err(|reason| Error::file(path, reason))?;
    }
    Ok(records)
}

fn read_text(path: &Path) -> Result<String, Error> {
    whole_file(path, MAX_FILE)
}

/// The bytes of a span that is given in code points.
fn bytes(points: &Offsets, span: Range<usize>) -> Result<Range<usize>, String> {
    points.target(span).map_err(|reason| reason.to_string().replacen("target", "span", 1))
}

fn tokenize(text: &str) -> Result<Vec<Range<usize>>, String> {
    static FOLDER: LazyLock<Folder> = LazyLock::new(|| Folder::new(Default::default(), Vec::new()));
    if text.len() > Tokens::MAX_TEXT {
        return Err(format!("a text is longer than {} MiB, the limit", Tokens::MAX_TEXT >> 20));
    }
    let mut tokens = Tokens::default();
    tokens.read(text, &FOLDER);
    Ok(tokens.list.iter().map(|token| token.range()).collect())
}

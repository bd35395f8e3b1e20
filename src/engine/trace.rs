//! A record of everything that the engine tried, for `explain` and for rule coverage.

use std::ops::Range;

use crate::diagnostic::Place;
use crate::dsl::ast::Phase;
use crate::lexicon::Role;
use crate::syntax::ParsedSentence;
use crate::text::Spans;

#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// Whether to parse every window in full, and keep its tree.
    pub keep_trees: bool,
    /// Whether to keep nothing but the pseudo-cues, and the attempts that dropped a cue.
    pub only_dropped: bool,
    /// The name of a [probe](crate::dsl::probe) to run: for each cue if it reads one, and otherwise once.
    /// An expression also runs for each target.
    pub probe: Option<&'static str>,
    pub windows: Vec<WindowTrace>,
}

/// One sentence, or one part of a very long one.
#[derive(Debug, Default)]
pub(crate) struct WindowTrace {
    pub units: Vec<Range<usize>>,
    pub parse: Option<ParsedSentence>,
    pub hits: Vec<HitTrace>,
    pub attempts: Vec<Attempt>,
    /// Where a model overruled the rules, and why.
    pub revisions: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct HitTrace {
    pub span: Range<usize>,
    /// A form that a rule quotes is a class too, named with its quotes.
    pub classes: Vec<&'static str>,
    pub role: Role,
    /// False if it lost to an overlapping hit.
    pub kept: bool,
}

/// One rule tried on one cue, and in the target phase on one target.
#[derive(Debug)]
pub(crate) struct Attempt {
    pub phase: Phase,
    pub rule: &'static str,
    /// Empty if the cue is in an earlier window.
    pub anchor: Spans,
    /// An index into the analysis's targets.
    pub target: Option<usize>,
    /// Each statement that ran, with its value. If the rule did not match, the last one failed.
    pub values: Vec<(Place, Spans)>,
    pub matched: bool,
    /// It matched, and so dropped the cue or kept it from the target.
    pub rejected: bool,
}

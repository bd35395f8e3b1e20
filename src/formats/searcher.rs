//! Streams inputs through a search, and writes its matches or counts them.

use std::cmp::Reverse;
use std::num::NonZero;

use rustc_hash::FxHashMap;

use super::read::Batches;
use super::write::{Matches, Page, SearchFormat, Writer};
use super::{Annotator, Destination, Detectors, Input, Notice, OutputFormat, ReadOptions, RunError, Totals};
use crate::{Builder, Error, Pattern};

/// Searches files of any size, in parallel. The output is in the order of the input, whatever the threads.
///
/// ```
/// use negspec::formats::{Destination, Input, SearchFormat, Searcher};
///
/// let pattern = negspec::Pattern::new(r#"words "no" $next"#)?;
/// let searcher = Searcher::new(negspec::Detector::builder().language("en"), pattern, SearchFormat::Csv)?;
/// let (input, mut output) = (Input::text("note", "No rash. No fever, no rash."), Vec::new());
/// searcher.counting(&["next"])?.run(vec![input], Destination::stream(&mut output), |_| {})?;
/// assert_eq!(output, b"count,next\n2,rash\n1,fever\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Searcher {
    /// Its detectors look for the pattern.
    annotator: Annotator,
    pattern: Pattern,
    format: SearchFormat,
    context: usize,
    counted: Vec<String>,
}

impl Searcher {
    /// The columns of text on each side of a match in a concordance line, unless others are chosen.
    pub const CONTEXT: usize = 40;

    /// A searcher with the default options. A record that names its language is searched with that language's pack.
    ///
    /// # Errors
    /// As for [`Search::new`](crate::Search::new).
    pub fn new(builder: Builder, pattern: Pattern, format: SearchFormat) -> Result<Self, Error> {
        let annotator = Annotator::new(Detectors::new(builder.searching(&pattern))?, OutputFormat::Jsonl);
        Ok(Self { annotator, pattern, format, context: Self::CONTEXT, counted: Vec::new() })
    }

    /// How to read, on how many threads, and whether a bad record is passed over: as for an [`Annotator`].
    #[must_use]
    pub fn reading(self, read: ReadOptions, threads: Option<NonZero<usize>>, keep_going: bool) -> Self {
        Self { annotator: Annotator { read, threads, keep_going, ..self.annotator }, ..self }
    }

    /// The columns of text on each side of a match in a concordance line.
    #[must_use]
    pub fn with_context(self, context: usize) -> Self {
        Self { context, ..self }
    }

    /// Writes, instead of the matches, how often these names have each combination of words, the commonest first.
    /// Words count in lower case or, if the pattern asks for lemmas, by those.
    ///
    /// # Errors
    /// If the pattern lacks one of the names.
    pub fn counting(self, names: &[impl AsRef<str>]) -> Result<Self, Error> {
        let known = self.pattern.names();
        let find = |name: &str| {
            let found = known.iter().find(|own| *own == name.trim().trim_start_matches('$'));
            found.cloned().ok_or_else(|| Error::unknown("name", name, known.iter().map(String::as_str)))
        };
        let counted = names.iter().map(|name| find(name.as_ref())).collect::<Result<_, _>>()?;
        Ok(Self { counted, ..self })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn detectors(&self) -> &Detectors {
        &self.annotator.detectors
    }

    /// Searches the inputs, and gives the numbers of records and of matches.
    /// A file as `destination` appears only if this succeeds.
    ///
    /// # Errors
    /// As for [`Annotator::run`].
    pub fn run(
        &self,
        inputs: Vec<Input>,
        mut destination: Destination<'_>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<(Totals, usize), RunError> {
        destination.spare(&inputs)?;
        let Self { annotator, format, context, .. } = self;
        let layout = Matches::new(&self.pattern, *format, *context, &self.counted, &destination);
        let writer = Writer::Matches(layout.clone());
        destination.begin(writer.head());
        let (mut counts, mut matches) = (FxHashMap::<Vec<String>, usize>::default(), 0);
        let take = |mut page: Page| {
            page.counted.drain(..).for_each(|words| *counts.entry(words).or_default() += 1);
            matches += page.matches;
            destination.write(page)
        };
        let batches = Batches::new(inputs, &annotator.read);
        let totals = annotator.stream((batches.progress.clone(), batches), &writer, take, notify)?;
        let mut counts: Vec<_> = counts.into_iter().map(|(words, count)| (Reverse(count), words)).collect();
        counts.sort_unstable();
        destination.finish(layout.counts(counts.into_iter().map(|(Reverse(count), words)| (count, words))))?;
        Ok((totals, matches))
    }
}

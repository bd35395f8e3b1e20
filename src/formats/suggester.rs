//! Streams unlabelled texts, and writes the cues, headers and abbreviations that their pack seems to lack.

use std::collections::BTreeMap;
use std::num::NonZero;

use super::read::Batches;
use super::write::{Page, Writer};
use super::{Annotator, Destination, Detectors, Input, Notice, OutputFormat, ReadOptions, RunError, Totals};
use crate::suggest::{Sample, Suggestions};
use crate::{Builder, Error};

/// How suggestions are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum SuggestFormat {
    /// A lexicon, with counts and examples as comments
    Yaml,
    /// JSON Lines: an object for each suggestion, the best first
    Jsonl,
}

/// Finds what a pack lacks for some texts, with no labels. Its memory is bounded, whatever their size.
///
/// ```
/// use negspec::formats::{Destination, Input, SuggestFormat, Suggester};
///
/// let suggester = Suggester::new(negspec::Detector::builder().language("en"), SuggestFormat::Yaml)?;
/// let (input, mut output) = (Input::text("note", "WOUND CARE:\nKeep it dry.\n\n".repeat(3)), Vec::new());
/// suggester.run(vec![input], Destination::stream(&mut output), |_| {})?;
/// assert!(String::from_utf8(output)?.contains("- wound care"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Suggester {
    annotator: Annotator,
    format: SuggestFormat,
    top: usize,
}

impl Suggester {
    /// The most suggestions of each sort, unless another number is chosen.
    pub const TOP: usize = 30;

    /// A suggester with the default options. Each language among the records gets suggestions of its own.
    ///
    /// # Errors
    /// As for [`Builder::build`].
    pub fn new(builder: Builder, format: SuggestFormat) -> Result<Self, Error> {
        // Doubt brings the pack's lookalikes.
        let annotator = Annotator::new(Detectors::new(builder.doubt(true))?, OutputFormat::Jsonl);
        Ok(Self { annotator, format, top: Self::TOP })
    }

    /// How to read, on how many threads, and whether a bad record is passed over: as for an [`Annotator`].
    #[must_use]
    pub fn reading(self, read: ReadOptions, threads: Option<NonZero<usize>>, keep_going: bool) -> Self {
        Self { annotator: Annotator { read, threads, keep_going, ..self.annotator }, ..self }
    }

    /// The most cues to suggest, and the most headers and abbreviations.
    #[must_use]
    pub fn with_top(self, top: usize) -> Self {
        Self { top, ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn detectors(&self) -> &Detectors {
        &self.annotator.detectors
    }

    /// Reads the inputs, and then writes. A file as `destination` appears only if this succeeds.
    ///
    /// # Errors
    /// As for [`Annotator::run`].
    pub fn run(
        &self,
        inputs: Vec<Input>,
        destination: Destination<'_>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        destination.spare(&inputs)?;
        let mut samples = BTreeMap::<Option<String>, Sample>::new();
        let take = |page: Page| {
            for (language, passages) in page.passages {
                let sample = samples.entry(language).or_default();
                passages.into_iter().for_each(|passage| sample.offer(passage));
            }
            Ok::<_, RunError>(())
        };
        let batches = Batches::new(inputs, &self.annotator.read);
        let totals = self.annotator.stream((batches.progress.clone(), batches), &Writer::Passages, take, notify)?;
        let found = samples.into_iter().map(|(language, sample)| Suggestions::of(language, sample, self.top));
        let written = match self.format {
            SuggestFormat::Yaml => Vec::from_iter(found.map(|own| own.lexicon())).join("---\n"),
            SuggestFormat::Jsonl => found.map(|own| own.json_lines()).collect(),
        };
        destination.finish(Page { bytes: written.into_bytes(), ..Page::default() })?;
        Ok(totals)
    }
}

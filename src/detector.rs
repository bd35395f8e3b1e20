//! The front door.

pub(crate) mod batch;
mod family;
mod job;
mod mixed;
mod report;
mod restore;
mod stages;
mod summary;
mod trees;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use family::{Family, Switching};
use job::{Buffers, Job};
pub use report::Report;
#[cfg(feature = "formats")]
pub(crate) use stages::{LaidOut, Markup};
#[cfg(feature = "formats")]
pub(crate) use trees::Unparsed;

use crate::analysis::{Analysis, Assertion, Target};
use crate::assertion::Terms;
use crate::dsl::Program;
use crate::error::Error;
use crate::kind::Kind;
use crate::language;
use crate::layout::Splitting;
use crate::learnt::{Model, Origin};
use crate::lexicon::Lexicon;
use crate::pack::{Overlap, Pack};
use crate::syntax::{ParsedSentence, Parser};
use crate::text::Stars;

/// Finds cues, scopes and the status of targets.
///
/// With a built-in language's pack, it reads a sentence that is clearly in another built-in language with the pack of
/// that one. Markup such as `<br>` or `&nbsp;` is read as layout.
///
/// It is immutable, `Send` and `Sync`: build it once and share it between threads.
pub struct Detector {
    pub(crate) program: Arc<Program>,
    pub(crate) parser: Option<Arc<dyn Parser>>,
    pub(crate) terms: Option<Terms>,
    /// The categories of section that it reports on, unless that is all of them.
    pub(crate) sections: Vec<String>,
    /// The words that look like cues, if the targets' doubt is asked for.
    pub(crate) lookalikes: Option<Lexicon>,
    pub(crate) model: Option<Model>,
    pub(crate) language: Option<String>,
    pub(crate) splitting: Splitting,
    pub(crate) overlap: Overlap,
    pub(crate) stars: Stars,
    pub(crate) switching: Switching,
}

impl Detector {
    /// The code of its language, unless that is `auto` or its pack is for none in particular.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// Whether it finds the language of each text.
    pub fn is_auto(&self) -> bool {
        matches!(self.switching, Switching::Auto(_))
    }

    /// The detector that reads a text: under `auto` that of the text's main language, and otherwise this one.
    ///
    /// ```
    /// let detector = negspec::Detector::new("auto")?;
    /// assert_eq!(detector.for_text("Pas de fièvre.")?.language(), Some("fr"));
    /// # Ok::<(), negspec::Error>(())
    /// ```
    ///
    /// # Errors
    /// Under `auto`, if the text is long and clearly in a language that is not built in. So do the methods that analyse it.
    #[inline]
    pub fn for_text(&self, text: &str) -> Result<&Self, Error> {
        match &self.switching {
            Switching::Auto(family) => family.member(language::identify(text)?),
            _ => Ok(self),
        }
    }

    /// The kinds that it can find: the standard ones, then its pack's own.
    pub fn kinds(&self) -> &[Kind] {
        &self.program.kinds
    }

    /// The one of its [`kinds`](Self::kinds) that has this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn kind(&self, name: &str) -> Result<Kind, Error> {
        Kind::among(self.kinds(), name)
    }

    /// The labels of its terms, in the order in which they were given.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().flat_map(|terms| &terms.labels).map(String::as_str)
    }

    /// What a model records of it, given the pack and the profile that it was built with.
    pub(crate) fn origin(&self, pack: &Pack, profile: Option<&str>) -> Origin {
        Origin::new(pack, profile, self.language(), self.parser.is_some())
    }

    /// Finds the cues and scopes in a text, and the mentions of the detector's terms.
    ///
    /// # Errors
    /// If the text is longer than 256 MiB or has over 2,000,000 cues or targets, or a parser that is not built in fails.
    pub fn analyze(&self, text: &str) -> Result<Analysis, Error> {
        self.run(Job { text, ..Job::default() })
    }

    /// Like [`analyze`](Self::analyze), and gives the status of each target: a byte range or a [`Target`].
    ///
    /// ```
    /// let detector = negspec::Detector::new("en")?;
    /// let analysis = detector.analyze_targets("No fever, but a rash.", [3..8, 16..20])?;
    /// assert!(analysis.targets[0].negated() && !analysis.targets[1].negated());
    /// # Ok::<(), negspec::Error>(())
    /// ```
    ///
    /// # Errors
    /// Also if a target is empty, lies outside the text or cuts a character in two.
    pub fn analyze_targets(
        &self,
        text: &str,
        targets: impl IntoIterator<Item = impl Into<Target>>,
    ) -> Result<Analysis, Error> {
        self.run(Job { text, targets: unasserted(targets), ..Job::default() })
    }

    /// Like [`analyze_targets`](Self::analyze_targets), with the caller's sentences and trees. One that spans a header
    /// and its list, or other lines that stand alone, is read as a sentence for each.
    ///
    /// # Errors
    /// Also if the sentences are out of order, or leave out words of the text.
    pub fn analyze_parsed(
        &self,
        text: &str,
        sentences: &[ParsedSentence],
        targets: impl IntoIterator<Item = impl Into<Target>>,
    ) -> Result<Analysis, Error> {
        self.run(Job { text, targets: unasserted(targets), given: Some(sentences), ..Job::default() })
    }

    /// Like [`analyze_targets`](Self::analyze_targets), and records every rule that is tried.
    #[cfg(any(feature = "formats", feature = "testing"))]
    pub(crate) fn analyze_traced(
        &self,
        text: &str,
        targets: impl IntoIterator<Item = impl Into<Target>>,
        trace: &mut crate::engine::trace::Trace,
    ) -> Result<Analysis, Error> {
        self.run(Job { text, targets: unasserted(targets), trace: Some(trace), ..Job::default() })
    }

    /// The same, with the caller's sentences and trees if there are any.
    #[cfg(feature = "testing")]
    pub(crate) fn trace_parsed(
        &self,
        text: &str,
        given: Option<&[ParsedSentence]>,
        targets: Vec<Target>,
        trace: &mut crate::engine::trace::Trace,
    ) -> Result<Analysis, Error> {
        self.run(Job { text, targets: unasserted(targets), given, trace: Some(trace), reviser: None })
    }

    /// Like [`analyze_targets`](Self::analyze_targets), with something else in the place of a model.
    /// The caller cleans the text, and it is all read with this pack, so that the reviser has the caller's offsets.
    #[cfg(feature = "formats")]
    pub(crate) fn analyze_revised(
        &self,
        text: &str,
        targets: impl IntoIterator<Item = impl Into<Target>>,
        reviser: &dyn crate::engine::Reviser,
    ) -> Result<Analysis, Error> {
        let job = Job { text, targets: unasserted(targets), reviser: Some(reviser), ..Job::default() };
        job.check()?;
        job::with_buffers(text, |buffers| {
            self.lay_out(text, buffers);
            self.assess(buffers, job)
        })
    }

    /// The byte ranges of a text's sentences. A line or list item that stands alone counts as one.
    ///
    /// # Errors
    /// If the text is longer than 256 MiB.
    pub fn sentences(&self, text: &str) -> Result<Vec<Range<usize>>, Error> {
        self.for_text(text)?.read(text, |_, Buffers { tokens, sentences, .. }, _| {
            Ok(sentences.iter().map(|sentence| tokens.span(&sentence.tokens)).collect())
        })
    }
}

impl fmt::Debug for Detector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Detector").field("language", &self.language).finish_non_exhaustive()
    }
}

fn unasserted(targets: impl IntoIterator<Item = impl Into<Target>>) -> Vec<Assertion> {
    let unasserted = |Target { span, label }| Assertion::new(span, label);
    targets.into_iter().take(Assertion::MAX + 1).map(Into::into).map(unasserted).collect()
}

//! The front door: runs the stages over a text.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::analysis::{Analysis, Assertion, Kind, Target};
use crate::assertion::Terms;
use crate::builder::Builder;
use crate::dsl::Program;
use crate::engine::trace::Trace;
use crate::engine::{self, Document, Reviser};
use crate::error::Error;
use crate::layout::{self, Sentence, Splitting};
use crate::learn::Model;
use crate::lexicon::Hit;
use crate::pack::Overlap;
use crate::restore::Restore;
use crate::syntax::{Layer, ParsedSentence, Parser, Tree};
use crate::text::{Cleaned, Stars, Tokens, Words};

/// Finds cues, scopes and the status of targets in one language.
///
/// It is immutable, `Send` and `Sync`: build it once and share it between threads.
pub struct Detector {
    pub(crate) program: Program,
    pub(crate) parser: Option<Arc<dyn Parser>>,
    pub(crate) terms: Option<Terms>,
    pub(crate) model: Option<Model>,
    pub(crate) language: Option<String>,
    pub(crate) splitting: Splitting,
    pub(crate) overlap: Overlap,
    pub(crate) stars: Stars,
}

/// Each thread's buffers, kept from one text to the next.
#[derive(Default)]
struct Buffers {
    tokens: Tokens,
    words: Words,
    hits: Vec<Hit>,
    sentences: Vec<Sentence>,
    state: engine::Buffers,
}

impl Detector {
    /// A detector for a built-in language, with the default options.
    ///
    /// # Errors
    /// If the language is not one of [`languages`](crate::languages).
    pub fn new(language: &str) -> Result<Self, Error> {
        Self::builder().language(language).build()
    }

    /// Starts a detector with other options.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// The code of its language, unless its pack is for none in particular.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// The kinds that it can find: the standard ones, then its pack's own.
    pub fn kinds(&self) -> &[Kind] {
        &self.program.kinds
    }

    /// The labels of its terms, in the order in which they were given.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().flat_map(|terms| &terms.labels).map(String::as_str)
    }

    /// Finds the cues and scopes in a text, and the mentions of the detector's terms.
    ///
    /// # Errors
    /// If the text is longer than 256 MiB or has over 2,000,000 cues or targets, or a parser that is not built in fails.
    pub fn analyze(&self, text: &str) -> Result<Analysis, Error> {
        self.run(text, Vec::new(), None, None)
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
        self.run(text, unasserted(targets), None, None)
    }

    /// Like [`analyze_targets`](Self::analyze_targets), with the caller's sentences and trees.
    ///
    /// # Errors
    /// Also if the sentences are out of order, or leave out words of the text.
    pub fn analyze_parsed(
        &self,
        text: &str,
        sentences: &[ParsedSentence],
        targets: impl IntoIterator<Item = impl Into<Target>>,
    ) -> Result<Analysis, Error> {
        self.run(text, unasserted(targets), Some(sentences), None)
    }

    /// Like [`analyze_targets`](Self::analyze_targets), and records every rule that is tried.
    #[cfg(any(feature = "formats", feature = "testing"))]
    pub(crate) fn analyze_traced(
        &self,
        text: &str,
        targets: impl IntoIterator<Item = impl Into<Target>>,
        trace: &mut Trace,
    ) -> Result<Analysis, Error> {
        self.run(text, unasserted(targets), None, Some(trace))
    }

    /// Like [`analyze_targets`](Self::analyze_targets), with something else in the place of a model.
    /// The text keeps its markup, so that the reviser sees the caller's offsets.
    #[cfg(feature = "formats")]
    pub(crate) fn analyze_revised(
        &self,
        text: &str,
        targets: impl IntoIterator<Item = impl Into<Target>>,
        reviser: &dyn Reviser,
    ) -> Result<Analysis, Error> {
        let targets = unasserted(targets);
        check(text, &targets)?;
        self.with_layout(text, |buffers| self.assess(text, buffers, targets, None, None, Some(reviser)))
    }

    /// The byte ranges of a text's sentences. A line or list item that stands alone counts as one.
    ///
    /// # Errors
    /// If the text is longer than 256 MiB.
    pub fn sentences(&self, text: &str) -> Result<Vec<Range<usize>>, Error> {
        self.read(text, |_, Buffers { tokens, sentences, .. }| {
            Ok(sentences.iter().map(|sentence| tokens.span(&sentence.tokens)).collect())
        })
    }

    /// Splits a text into sentences, and parses each in full.
    ///
    /// # Errors
    /// If the detector has no parser, or as for [`analyze`](Self::analyze).
    pub fn parse(&self, text: &str) -> Result<Vec<ParsedSentence>, Error> {
        let parser = self.parser.as_ref().ok_or_else(|| Error::Parse("this detector has no parser".to_owned()))?;
        self.read(text, |cleaned, Buffers { tokens, sentences, .. }| {
            let parse = |sentence: &Sentence| {
                let (span, mut tree) = (tokens.span(&sentence.tokens), Tree::default());
                parser.parse(&cleaned.text()[span.clone()], Layer::Morphology, &mut tree).map_err(Error::Parse)?;
                Ok(ParsedSentence { span, tree })
            };
            sentences.iter().map(parse).collect()
        })
    }

    /// Cleans a text of markup and lays it out. `then` works on the cleaned text, and its result gets the offsets of `text`.
    fn read<T: Restore>(
        &self,
        text: &str,
        then: impl FnOnce(&Cleaned, &mut Buffers) -> Result<T, Error>,
    ) -> Result<T, Error> {
        check(text, &[])?;
        let cleaned = Cleaned::with(text, self.stars);
        let mut result = self.with_layout(cleaned.text(), |buffers| then(&cleaned, buffers))?;
        if cleaned.changed() {
            result.restore(&cleaned, text);
        }
        Ok(result)
    }

    /// Runs the stages that come before rules, and hands on their results.
    fn with_layout<T>(&self, text: &str, then: impl FnOnce(&mut Buffers) -> Result<T, Error>) -> Result<T, Error> {
        /// The buffers of a longer text are freed.
        const KEPT_TEXT: usize = 1 << 20;
        thread_local!(static BUFFERS: Cell<Option<Box<Buffers>>> = const { Cell::new(None) });

        let mut buffers = BUFFERS.take().unwrap_or_default();
        let Buffers { tokens, words, hits, sentences, .. } = &mut *buffers;
        tokens.read(text, &self.program.lexicon.folder);
        self.program.lexicon.scan(text, tokens, words, hits);
        layout::split(text, tokens, self.splitting, sentences);
        let result = then(&mut buffers);
        BUFFERS.set(Some(buffers).filter(|_| text.len() <= KEPT_TEXT));
        result
    }

    fn run(
        &self,
        text: &str,
        mut targets: Vec<Assertion>,
        given: Option<&[ParsedSentence]>,
        mut trace: Option<&mut Trace>,
    ) -> Result<Analysis, Error> {
        check(text, &targets)?;
        let mut asked = Vec::new();
        let mut analysis = self.read(text, |cleaned, buffers| {
            if !cleaned.changed() {
                return self.assess(text, buffers, targets, given, trace, None);
            }
            for Assertion { span, .. } in &mut targets {
                asked.push(span.clone());
                *span = cleaned.widened(span);
            }
            let moved = |parse: &ParsedSentence| parse.moved(text, cleaned.text(), |range| cleaned.narrowed(range));
            let given: Option<Vec<_>> = given.map(|given| given.iter().map(moved).collect());
            let analysis = self.assess(cleaned.text(), buffers, targets, given.as_deref(), trace.as_deref_mut(), None);
            trace.into_iter().for_each(|trace| trace.restore(cleaned, text));
            analysis
        })?;
        analysis.targets.iter_mut().zip(asked).for_each(|(target, span)| target.span = span);
        Ok(analysis)
    }

    /// Finds the terms in a text that is laid out, and runs the rules.
    fn assess(
        &self,
        text: &str,
        Buffers { tokens, words, hits, sentences, state }: &mut Buffers,
        targets: Vec<Assertion>,
        given: Option<&[ParsedSentence]>,
        trace: Option<&mut Trace>,
        reviser: Option<&dyn Reviser>,
    ) -> Result<Analysis, Error> {
        let parses = given.map(|given| adopt(given, tokens, sentences)).transpose()?.unwrap_or_default();
        let mut analysis = Analysis { targets, ..Analysis::default() };
        if let Some(terms) = &self.terms {
            terms.find(text, tokens, sentences, words, &mut analysis.targets);
        }
        if analysis.targets.len() > Assertion::MAX {
            return Err(Error::Limit(format!("the text has more than {} targets, the limit", Assertion::MAX)));
        }
        let document = Document {
            text,
            tokens,
            hits,
            sentences,
            overlap: self.overlap,
            parser: self.parser.as_deref(),
            parses: &parses,
            reviser: reviser.or(self.model.as_ref().map(|model| model as &dyn Reviser)),
        };
        engine::run(&self.program, &document, state, &mut analysis, trace)?;
        Ok(analysis)
    }
}

/// Refuses a text that is too long, and a target that is no part of it.
fn check(text: &str, targets: &[Assertion]) -> Result<(), Error> {
    if text.len() > Tokens::MAX_TEXT {
        return Err(Error::Limit(format!("the text is longer than {} MiB, the limit", Tokens::MAX_TEXT >> 20)));
    }
    match targets.iter().find(|target| text.get(target.span.clone()).is_none_or(str::is_empty)) {
        Some(bad) => Err(Error::Target { span: bad.span.clone(), length: text.len() }),
        None => Ok(()),
    }
}

impl fmt::Debug for Detector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Detector").field("language", &self.language).finish_non_exhaustive()
    }
}

fn unasserted(targets: impl IntoIterator<Item = impl Into<Target>>) -> Vec<Assertion> {
    let unasserted = |Target { span, label }| Assertion { span, label, evidence: Default::default(), confidence: None };
    targets.into_iter().take(Assertion::MAX + 1).map(Into::into).map(unasserted).collect()
}

/// Replaces layout's sentences with the caller's, and gives the parse of each.
fn adopt<'a>(
    given: &'a [ParsedSentence],
    tokens: &Tokens,
    sentences: &mut Vec<Sentence>,
) -> Result<Vec<&'a ParsedSentence>, Error> {
    let misfit = || Error::Parse("the sentences are out of order, or leave out words of the text".to_owned());
    let (mut parses, mut covered, mut last_end) = (Vec::new(), 0, 0);
    sentences.clear();
    for parse in given {
        let own = tokens.overlapping(&parse.span);
        if own.start > covered
            || parse.span.start < std::mem::replace(&mut last_end, parse.span.end)
            || last_end > Tokens::MAX_TEXT
        {
            return Err(misfit());
        }
        if own.end > covered {
            sentences.push(Sentence { tokens: covered..own.end });
            parses.push(parse);
            covered = own.end;
        }
    }
    if covered == tokens.list.len() { Ok(parses) } else { Err(misfit()) }
}

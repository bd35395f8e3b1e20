//! Takes a text through the stages: markup, tokens, lexicon scan, layout, language, terms and rules.

use super::Detector;
use super::job::{Buffers, Job, with_buffers};
use super::mixed::Mixed;
use super::restore::Restore;
use crate::analysis::{Analysis, Assertion};
use crate::assertion::{Mention, Pending, Terms};
use crate::engine::{self, Document, Reviser};
use crate::error::Error;
use crate::layout;
use crate::syntax::ParsedSentence;
use crate::text::Cleaned;

/// How a text's markup is read.
#[derive(Clone, Copy)]
pub(crate) enum Markup {
    Layout,
    /// As words and symbols, so that a sentence has every character that was written.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only `negspec parse` asks for it"))]
    Text,
}

/// A text as the rules are given it.
#[cfg(feature = "formats")]
pub(crate) struct LaidOut<'a> {
    pub cleaned: &'a Cleaned<'a>,
    pub tokens: &'a crate::text::Tokens,
    pub hits: &'a [crate::lexicon::Hit],
    pub sentences: &'a [layout::Sentence],
    /// None, unless the detector gives doubt.
    pub lookalikes: &'a [(std::ops::Range<usize>, crate::Kind)],
}

impl Detector {
    /// Cleans a text of markup and lays it out. `then` works on the cleaned text, and its result gets the offsets of
    /// `text`. Under `auto`, call it on the detector that [`for_text`](Self::for_text) gives.
    pub(super) fn read<T: Restore>(
        &self,
        text: &str,
        then: impl FnOnce(&Cleaned, &mut Buffers, Option<Mixed>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.read_as(text, Markup::Layout, then)
    }

    /// The same, with a choice of what markup is.
    pub(super) fn read_as<T: Restore>(
        &self,
        text: &str,
        markup: Markup,
        then: impl FnOnce(&Cleaned, &mut Buffers, Option<Mixed>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        with_buffers(text, |buffers| {
            let cleaned = match markup {
                Markup::Layout => Cleaned::with(text, self.stars),
                Markup::Text => Cleaned::verbatim(text),
            };
            self.lay_out(cleaned.text(), buffers);
            let mixed = Mixed::find(self, cleaned.text(), buffers)?;
            let mut result = then(&cleaned, buffers, mixed)?;
            if cleaned.changed() {
                result.restore(&cleaned, text);
            }
            Ok(result)
        })
    }

    /// Shows a text after the stages that come before rules.
    #[cfg(feature = "formats")]
    pub(crate) fn laid_out(&self, text: &str, show: impl FnOnce(&LaidOut)) -> Result<(), Error> {
        self.read(text, |cleaned, Buffers { tokens, words, hits, sentences, .. }, _| {
            let found = self.lookalikes.as_ref().map(|lexicon| lexicon.lookalikes(cleaned.text(), tokens, words));
            show(&LaidOut { cleaned, tokens, hits, sentences, lookalikes: &found.unwrap_or_default() });
            Ok(())
        })
    }

    /// Runs the stages that come before rules.
    pub(super) fn lay_out(&self, text: &str, Buffers { tokens, words, hits, sentences, .. }: &mut Buffers) {
        tokens.read(text, &self.program.lexicon.folder);
        self.program.lexicon.scan(text, tokens, words, hits);
        layout::split(text, tokens, self.splitting, sentences);
    }

    /// Runs all the stages.
    pub(super) fn run(&self, mut job: Job) -> Result<Analysis, Error> {
        job.check()?;
        let (detector, text, mut asked) = (self.for_text(job.text)?, job.text, Vec::new());
        let given = job.targets.len();
        let mut analysis = detector.read(text, |cleaned, buffers, mixed| {
            let assess = |job: Job| {
                let cut = job.given.and_then(|given| buffers.cut_at_lines(given));
                let job = Job { given: cut.as_deref().or(job.given), ..job };
                match mixed {
                    Some(mixed) => mixed.assess(detector, buffers, job),
                    None => detector.assess(buffers, job),
                }
            };
            if !cleaned.changed() {
                return assess(job);
            }
            for Assertion { span, .. } in &mut job.targets {
                asked.push(span.clone());
                *span = cleaned.widened(span);
            }
            let moved = |parse: &ParsedSentence| parse.moved(text, cleaned.text(), |range| cleaned.narrowed(range));
            let given: Option<Vec<_>> = job.given.map(|given| given.iter().map(moved).collect());
            let (targets, trace) = (job.targets, job.trace.as_deref_mut());
            let analysis = assess(Job { text: cleaned.text(), targets, given: given.as_deref(), trace, reviser: None });
            job.trace.into_iter().for_each(|trace| trace.restore(cleaned, text));
            analysis
        })?;
        analysis.targets.iter_mut().zip(asked).for_each(|(target, span)| target.span = span);
        analysis.given = given;
        if !self.sections.is_empty() {
            analysis.keep_sections(&self.sections);
        }
        Ok(analysis)
    }

    /// Finds the terms in a text of one language that is laid out, and runs the rules.
    pub(super) fn assess(&self, buffers: &mut Buffers, mut job: Job) -> Result<Analysis, Error> {
        let parses = buffers.adopt(job.given)?;
        let pending = Pending::ask(self.find_terms(job.text, buffers)?, &mut job.targets)?;
        let (trace, targets) = (job.trace.as_deref_mut(), job.targets);
        let mut analysis = self.run_rules(buffers, &parses, Job { targets, trace, ..job })?;
        pending.settle(&mut analysis, job.trace);
        Ok(analysis)
    }

    pub(super) fn find_terms(&self, text: &str, buffers: &Buffers) -> Result<Vec<Mention>, Error> {
        let Buffers { tokens, hits, sentences, .. } = buffers;
        let find = |terms: &Terms| terms.find(text, (tokens, hits, sentences), &self.program.lexicon);
        self.terms.as_ref().map_or(Ok(Vec::new()), find)
    }

    pub(super) fn run_rules(
        &self,
        Buffers { tokens, words, hits, sentences, state }: &mut Buffers,
        parses: &[&ParsedSentence],
        Job { text, targets, trace, reviser, .. }: Job,
    ) -> Result<Analysis, Error> {
        let sections = layout::sections(&self.program.lexicon, tokens, sentences, hits);
        let mut analysis = Analysis { targets, sections, ..Analysis::default() };
        let lookalikes = self.lookalikes.as_ref().map(|lexicon| lexicon.lookalikes(text, tokens, words));
        let document = Document {
            lookalikes: lookalikes.as_deref(),
            text,
            tokens,
            hits,
            sentences,
            overlap: self.overlap,
            parser: self.parser.as_deref(),
            parses,
            reviser: reviser.or(self.model.as_ref().map(|model| model as &dyn Reviser)),
        };
        engine::run(&self.program, &document, state, &mut analysis, trace)?;
        Ok(analysis)
    }
}

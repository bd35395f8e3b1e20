//! Takes a text through the stages: markup, tokens, lexicon scan, layout, language, terms and rules.

use std::cell::Cell;

use super::Detector;
use super::mixed::Mixed;
use super::restore::Restore;
use crate::analysis::{Analysis, Assertion};
use crate::assertion::{Mention, Pending, Terms};
use crate::engine::trace::Trace;
use crate::engine::{self, Document, Reviser};
use crate::error::Error;
use crate::layout::{self, Sentence};
use crate::lexicon::Hit;
use crate::syntax::ParsedSentence;
use crate::text::{Cleaned, Flags, Tokens, Words};

/// Each thread's buffers, kept from one text to the next.
#[derive(Default)]
pub(super) struct Buffers {
    pub tokens: Tokens,
    pub words: Words,
    pub hits: Vec<Hit>,
    pub sentences: Vec<Sentence>,
    pub state: engine::Buffers,
}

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
    pub tokens: &'a Tokens,
    pub hits: &'a [Hit],
    pub sentences: &'a [Sentence],
    /// None, unless the detector gives doubt.
    pub lookalikes: &'a [(std::ops::Range<usize>, crate::Kind)],
}

/// What is asked of a text.
#[derive(Default)]
pub(super) struct Job<'a> {
    pub text: &'a str,
    pub targets: Vec<Assertion>,
    /// The caller's sentences and trees.
    pub given: Option<&'a [ParsedSentence]>,
    pub trace: Option<&'a mut Trace>,
    /// Something in the place of the detector's model.
    pub reviser: Option<&'a dyn Reviser>,
}

impl Job<'_> {
    /// Refuses a target that is no part of the text.
    pub fn check(&self) -> Result<(), Error> {
        match self.targets.iter().find(|target| self.text.get(target.span.clone()).is_none_or(str::is_empty)) {
            Some(bad) => Err(Error::Target { span: bad.span.clone(), length: self.text.len() }),
            None => Ok(()),
        }
    }
}

/// Lends this thread's buffers for the work on a text.
pub(super) fn with_buffers<T>(text: &str, work: impl FnOnce(&mut Buffers) -> Result<T, Error>) -> Result<T, Error> {
    /// The buffers of a longer text are freed.
    const KEPT_TEXT: usize = 1 << 20;
    thread_local!(static BUFFERS: Cell<Option<Box<Buffers>>> = const { Cell::new(None) });

    if text.len() > Tokens::MAX_TEXT {
        return Err(Error::Limit(format!("the text is longer than {} MiB, the limit", Tokens::MAX_TEXT >> 20)));
    }
    let mut buffers = BUFFERS.take().unwrap_or_default();
    let result = work(&mut buffers);
    BUFFERS.set(Some(buffers).filter(|_| text.len() <= KEPT_TEXT));
    result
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
        if !self.sections.is_empty() {
            analysis.keep_sections(&self.sections, given);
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

impl Buffers {
    /// The caller's sentences, cut at each line that starts one of layout's, unless no line does. A parser knows nothing
    /// of headers and lists.
    fn cut_at_lines(&self, given: &[ParsedSentence]) -> Option<Vec<ParsedSentence>> {
        let firsts = self.sentences.iter().skip(1).map(|sentence| &self.tokens.list[sentence.tokens.start]);
        let lines: Vec<_> =
            firsts.filter(|first| first.is(Flags::LINE_START)).map(|first| first.range().start).collect();
        let inside = |ParsedSentence { span, .. }: &ParsedSentence| {
            let later = &lines[lines.partition_point(|&line| line <= span.start)..];
            later[..later.partition_point(|&line| line < span.end)].iter().copied()
        };
        let is_needed = given.iter().any(|parse| inside(parse).len() > 0);
        is_needed.then(|| given.iter().flat_map(|parse| parse.cut(inside(parse))).collect())
    }

    /// Replaces layout's sentences with the caller's, if there are any, and gives the parse of each.
    pub fn adopt<'a>(&mut self, given: Option<&'a [ParsedSentence]>) -> Result<Vec<&'a ParsedSentence>, Error> {
        let Some(given) = given else { return Ok(Vec::new()) };
        let misfit = || Error::Parse("the sentences are out of order, or leave out words of the text".to_owned());
        let (mut parses, mut covered, mut last_end) = (Vec::new(), 0, 0);
        self.sentences.clear();
        for parse in given {
            let own = self.tokens.overlapping(&parse.span);
            if own.start > covered
                || parse.span.start < std::mem::replace(&mut last_end, parse.span.end)
                || last_end > Tokens::MAX_TEXT
            {
                return Err(misfit());
            }
            if own.end > covered {
                self.sentences.push(Sentence { tokens: covered..own.end });
                parses.push(parse);
                covered = own.end;
            }
        }
        if covered == self.tokens.list.len() { Ok(parses) } else { Err(misfit()) }
    }
}

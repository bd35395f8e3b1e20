//! Streams inputs through two sets of detectors, and hands on each record's two analyses together.

use std::io;
use std::num::NonZero;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::answer::Origin;
use super::parts::Context;
use super::problem::Flaw;
use super::read::{Batch, Batches, Content, Input, Part, ReadOptions, Record, Rejected};
use super::{Detectors, Notice, Problem, RunError, ScriptCheck, Totals, ordered};
use crate::Offsets;
use crate::{Analysis, Detector};

/// What one detector made of a record.
pub(crate) struct Side<'a> {
    pub detector: &'a Detector,
    /// The text that the analysis indexes. In a part of a long document, it may start with cues of earlier parts.
    pub text: &'a str,
    pub analysis: &'a Analysis,
    points: Offsets<'a>,
    origins: &'a [Origin],
}

impl<'a> Side<'a> {
    fn new(detector: &'a Detector, text: &'a str, analysis: &'a Analysis, origins: &'a [Origin]) -> Self {
        // An analysis exists, so the text's language is known.
        let detector = detector.for_text(text).unwrap_or(detector);
        Self { detector, text, analysis, points: Offsets::code_points(text), origins }
    }

    /// Bytes of its text as code points of the document, which are the same on both sides.
    pub fn locate(&self, bytes: &Range<usize>) -> Range<usize> {
        Origin::locate(self.origins, &self.points, bytes)
    }

    /// The byte at which the record's own text starts.
    pub fn start(&self) -> usize {
        self.origins.last().map_or(0, |origin| origin.byte)
    }

    /// A stretch of the other side's text as bytes of this one's, as far as it lies in the record.
    pub fn translate(&self, other: &Self, bytes: &Range<usize>) -> Range<usize> {
        let moved = |byte: usize| byte.saturating_sub(other.start()) + self.start();
        moved(bytes.start)..moved(bytes.end)
    }
}

/// A run over two sets of detectors. `compare` runs on any thread.
pub(crate) struct Paired<'a, T> {
    pub detectors: [&'a Detectors; 2],
    pub read: &'a ReadOptions,
    pub keep_going: bool,
    pub threads: Option<NonZero<usize>>,
    pub compare: fn(&Record<'_>, &[Side<'_>; 2], &mut T),
}

/// What came of a batch.
#[derive(Default)]
struct Outcome<T> {
    found: T,
    analysed: usize,
    problems: Vec<Problem>,
    script: ScriptCheck,
    /// One of several parts of a document. What was found holds unless the part before it left a scope open.
    part: Option<(Part, [Analysis; 2])>,
}

impl<T: Default + Send + 'static> Paired<'_, T> {
    /// Gives `consume` what `compare` found in each batch, in the order of the input.
    pub fn run(
        &self,
        inputs: Vec<Input>,
        mut consume: impl FnMut(T) -> io::Result<()>,
        mut notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let batches = Batches::new(inputs, self.read);
        let progress = batches.progress.clone();
        let (mut totals, mut script, mut contexts) = (Totals::default(), ScriptCheck::default(), Default::default());
        let mut current = None::<Arc<Input>>;
        let judge = |script: &ScriptCheck, input: Option<Arc<Input>>| {
            input.map_or(Ok(()), |input| script.verdict().map_err(|message| Flaw::whole(message).of(input.name())))
        };
        let take = |(input, mut outcome): (Arc<Input>, Outcome<T>)| {
            if !current.as_ref().is_some_and(|current| Arc::ptr_eq(current, &input)) {
                judge(&script, current.replace(input.clone()))?;
                script.next_input();
                contexts = Default::default();
            }
            if let Some((part, alone)) = outcome.part.take() {
                let line = part.line;
                if let Err(error) = self.join(&input, &mut contexts, part, alone, &mut outcome.found) {
                    outcome = Outcome::default();
                    outcome.problems.push(Flaw::at(line, error.to_string()).of(input.name()));
                }
            }
            script.merge(outcome.script);
            consume(outcome.found)?;
            if let Some(problem) = outcome.problems.pop_if(|_| !self.keep_going) {
                return Err(RunError::Input(problem));
            }
            outcome.problems.iter().for_each(|problem| notify(Notice::Failed(problem)));
            totals.analysed += outcome.analysed;
            totals.failed += outcome.problems.len();
            notify(Notice::Progress(progress.load(Ordering::Relaxed)));
            Ok(())
        };
        ordered::map(batches, Batch::size, self.threads, |batch| (batch.input.clone(), self.work(batch)), take)?;
        judge(&script, current)?;
        Ok(totals)
    }

    fn work(&self, batch: Batch) -> Outcome<T> {
        let (mut outcome, mut last) = (Outcome::default(), None);
        let origin = match &batch.content {
            Content::Part(part) if part.offset > 0 || !part.last => Some(Origin { byte: 0, point: part.offset }),
            _ => None,
        };
        batch.records(self.read, |record| {
            match record.and_then(|record| self.answer(&record, origin.as_slice(), &mut outcome)) {
                Ok(analyses) => last = Some(analyses),
                Err(rejected) => outcome.problems.push(rejected.flaw.of(batch.input.name())),
            }
            self.keep_going || outcome.problems.is_empty()
        });
        if let (Content::Part(part), Some(analyses), Some(_)) = (batch.content, last, origin) {
            outcome.analysed = usize::from(part.last);
            outcome.part = Some((part, analyses));
        }
        outcome
    }

    fn answer<'r>(
        &self,
        record: &Record<'r>,
        origins: &[Origin],
        outcome: &mut Outcome<T>,
    ) -> Result<[Analysis; 2], Rejected<'r>> {
        let targets = record.located_targets(&Offsets::code_points(&record.text))?;
        let [before, after] = self.detectors.map(|detectors| {
            let detector = detectors.get(record.lang.as_deref())?;
            let analysis = match record.given_trees() {
                Some(trees) => detector.analyze_parsed(&record.text, trees, targets.iter().cloned()),
                None => detector.analyze_targets(&record.text, targets.iter().cloned()),
            };
            Ok((analysis?, detector))
        });
        let reject = |error: crate::Error| record.reject(error);
        let both = [before.map_err(reject)?, after.map_err(reject)?];
        let sides = both.each_ref().map(|(analysis, detector)| Side::new(detector, &record.text, analysis, origins));
        (self.compare)(record, &sides, &mut outcome.found);
        outcome.script.add(sides[1].detector.language(), &record.text);
        outcome.analysed += 1;
        drop(sides);
        Ok(both.map(|(analysis, _)| analysis))
    }

    /// Takes a part in its turn, and compares it again if a scope reaches into it.
    fn join(
        &self,
        input: &Input,
        [earlier, later]: &mut [Context; 2],
        part: Part,
        [before, after]: [Analysis; 2],
        found: &mut T,
    ) -> Result<(), crate::Error> {
        let (detectors, line) = ([self.detectors[0].get(None)?, self.detectors[1].get(None)?], part.line);
        let copy = Part { text: part.text.clone(), ..part };
        let joined = [earlier.join(copy, before, &detectors[0])?, later.join(part, after, &detectors[1])?];
        if joined.iter().any(|own| own.origins.len() > 1) {
            let side =
                |at: usize| Side::new(&detectors[at], &joined[at].text, &joined[at].analysis, &joined[at].origins);
            let sides = [0, 1].map(side);
            *found = T::default();
            (self.compare)(&Record::plain(input.name(), &sides[1].text[sides[1].start()..], line), &sides, found);
        }
        Ok(())
    }
}

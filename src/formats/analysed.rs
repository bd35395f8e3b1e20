//! Streams inputs through detectors to a caller, in the place of an output.

use std::io;

use super::read::Batches;
use super::write::{Answer, Page, Writer};
use super::{Annotator, Input, Notice, RunError, Totals};
use crate::Analysis;

/// A record that has targets, or a part of a long one, with its analysis.
pub(crate) struct Analysed {
    pub id: String,
    pub lang: Option<String>,
    pub text: String,
    pub analysis: Analysis,
    /// Where each target starts, in code points of the whole record.
    pub starts: Vec<usize>,
}

impl Analysed {
    pub(super) fn of(answer: &Answer<'_>) -> Option<Self> {
        let Answer { record, analysis, .. } = *answer;
        (!analysis.targets.is_empty()).then(|| Self {
            id: record.id.shown().into(),
            lang: answer.lang().map(Into::into),
            text: answer.text().into(),
            analysis: analysis.clone(),
            starts: analysis.targets.iter().map(|target| answer.locate(&target.span).start).collect(),
        })
    }
}

impl Annotator {
    /// Gives `take` each record that has targets, in the order of the input.
    pub(crate) fn analyse_each(
        &self,
        inputs: Vec<Input>,
        mut take: impl FnMut(Analysed) -> io::Result<()>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let batches = Batches::new(inputs, &self.read);
        let take = |page: Page| page.analysed.into_iter().try_for_each(&mut take);
        self.stream((batches.progress.clone(), batches), &Writer::Analysed, take, notify)
    }
}

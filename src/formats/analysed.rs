//! A record with its analysis, for a caller who takes those in the place of an output.

use super::answer::Answer;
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

//! One answer for all the mentions of a label in a document, or in those of a patient.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::conclusion::{Conclusion, Id, Quote};
use super::terms::TermSet;
use super::verdict::{Positive, Verdict};
use crate::analysis::{Analysis, Assertion};
use crate::text::window;

/// The most bytes of a target's text that stand for a missing label.
const MAX_NAME: usize = 200;

/// What a document says of each label.
///
/// ```
/// use negspec::{Detector, Presence, Summary, Verdict};
///
/// let detector = Detector::builder().language("en").terms(["fever", "gout", "rash"]).build()?;
/// let text = "No fever. No gout. Her mother had gout.";
/// let summary = Summary::of(text, &detector.analyze(text)?);
/// let entries: Vec<_> = summary.entries(&detector).collect();
/// assert_eq!(entries[1..], [("gout", Presence::Absent), ("rash", Presence::NotMentioned)]);
/// assert_eq!((summary.get("gout").answer, summary.get("gout").family), (Verdict::Absent, Verdict::Present));
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    labels: IndexMap<Box<str>, Conclusion, FxBuildHasher>,
    /// Whether any text was searched. Only then does silence say that a report is normal.
    pub(crate) has_text: bool,
}

impl Summary {
    /// With more labels than this, those that are not mentioned would swamp a summary.
    pub(crate) const MAX_LISTED: usize = 1000;

    /// Sums up the targets of a text. A target without a label goes by its own text, in lower case.
    pub fn of(text: &str, analysis: &Analysis) -> Self {
        Self::counting(text, analysis, &Positive::default())
    }

    /// Like [`of`](Self::of), with more that counts as present in its [answers](Conclusion::answer).
    pub fn counting(text: &str, analysis: &Analysis, positive: &Positive) -> Self {
        let has_text = !analysis.sentences.is_empty() && !analysis.is_left_out;
        let (mut summary, mut last) = (Self { has_text, ..Self::default() }, None);
        for target in &analysis.targets {
            let at = analysis.sentences.partition_point(|sentence| sentence.end <= target.span.start);
            let sentence = analysis.sentences.get(at).unwrap_or(&target.span);
            let shown = window(text, sentence, Some(&target.span));
            last.take_if(|(quoted, _)| *quoted != shown);
            let (_, quote) = last.get_or_insert_with(|| {
                (shown.clone(), Arc::new(Quote { sentence: text.get(shown).unwrap_or("").into(), id: None }))
            });
            summary.take_in(&Self::label(text, target), &Conclusion::of(target, positive, quote.clone()));
        }
        summary
    }

    /// The label under which a target of this text is summed up.
    pub(crate) fn label<'a>(text: &str, target: &'a Assertion) -> Cow<'a, str> {
        let words = text.get(target.span.clone()).unwrap_or("");
        let unlabelled = || words[..words.floor_char_boundary(MAX_NAME)].to_lowercase().into();
        target.label.as_deref().map_or_else(unlabelled, Cow::Borrowed)
    }

    /// Takes in the targets of another text of the same document.
    pub fn add(&mut self, text: &str, analysis: &Analysis) {
        self.merge(&Self::of(text, analysis));
    }

    /// Takes in the summary of a later part of the document, or of another note of the same patient.
    pub fn merge(&mut self, later: &Self) {
        self.has_text |= later.has_text;
        later.mentioned().for_each(|(label, conclusion)| self.take_in(label, conclusion));
    }

    fn take_in(&mut self, label: &str, conclusion: &Conclusion) {
        match self.labels.get_mut(label) {
            Some(known) => known.merge(conclusion),
            None => _ = self.labels.insert(label.into(), conclusion.clone()),
        }
    }

    /// Names the note that its sentences are from, so that this is still known once it is [merged](Self::merge).
    pub fn cite(&mut self, id: &Id) {
        self.labels.values_mut().for_each(|conclusion| conclusion.cite(id));
    }

    /// What is said of a label, which may be nothing.
    pub fn get(&self, label: &str) -> &Conclusion {
        static NOT_MENTIONED: Conclusion = Conclusion::NOT_MENTIONED;
        self.labels.get(label).unwrap_or(&NOT_MENTIONED)
    }

    /// Whether it is of a chest X-ray report in which no pathology is present or in doubt.
    pub(crate) fn has_no_finding(&self) -> bool {
        self.has_text && TermSet::PATHOLOGIES.iter().all(|label| self.get(label).answer < Verdict::Uncertain)
    }

    /// The labels that are mentioned, as they came.
    pub fn mentioned(&self) -> impl Iterator<Item = (&str, &Conclusion)> + Clone {
        self.labels.iter().map(|(label, conclusion)| (&**label, conclusion))
    }

    /// The place of a label among those [mentioned](Self::mentioned).
    #[cfg(feature = "formats")]
    pub(crate) fn position(&self, label: &str) -> Option<usize> {
        self.labels.get_index_of(label)
    }
}

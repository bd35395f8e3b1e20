//! The parts of a summary that rest on a detector's terms.

use super::Detector;
use crate::assertion::{Conclusion, Presence, Summary, TermSet, Verdict};

impl Summary {
    /// Like [`get`](Self::get), and also for the label that a detector's term set derives from its others.
    pub(crate) fn conclusion(&self, label: &str, detector: &Detector) -> &Conclusion {
        static VALUES: [Conclusion; 2] = [
            Conclusion::derived(Presence::Absent, Verdict::Absent),
            Conclusion::derived(Presence::Present, Verdict::Present),
        ];
        let is_derived = self.has_text
            && label == TermSet::NO_FINDING
            && detector.terms.as_ref().is_some_and(|terms| terms.set.is_some());
        if is_derived { &VALUES[usize::from(self.has_no_finding())] } else { self.get(label) }
    }

    /// The labels of the detector's terms in their order, then the others as they came.
    /// Of a list with over 1,000 labels, only those that are mentioned.
    pub fn conclusions<'a>(
        &'a self,
        detector: &'a Detector,
    ) -> impl Iterator<Item = (&'a str, &'a Conclusion)> + Clone {
        let listed = detector.terms.as_ref().map(|terms| &terms.labels);
        let listed = listed.filter(|labels| labels.len() <= Self::MAX_LISTED);
        let others = self.mentioned().filter(move |(label, _)| listed.is_none_or(|listed| !listed.contains(*label)));
        listed.into_iter().flatten().map(|label| (label.as_str(), self.conclusion(label, detector))).chain(others)
    }

    /// The [status](Conclusion::status) of each of the [`conclusions`](Self::conclusions).
    pub fn entries<'a>(&'a self, detector: &'a Detector) -> impl Iterator<Item = (&'a str, Presence)> {
        self.conclusions(detector).map(|(label, conclusion)| (label, conclusion.status))
    }
}

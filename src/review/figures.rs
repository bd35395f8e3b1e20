//! Counts, precision, recall and specificity, for each label and status.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::interval::{Estimate, Mass};

/// Stands among the statuses for being a mention of its label at all.
pub(super) const MENTION: &str = "mention";

/// How a detector did on one status.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The label, unless it is for all together.
    pub label: Option<String>,
    /// `affirmed`, a field such as `negated`, or a document's answer such as `present`.
    pub status: &'static str,
    /// The rows that are true positives, false positives, false negatives and true negatives. They are not weighted.
    pub counts: [usize; 4],
    /// Of what the detector gives this status, the share that has it.
    pub precision: Option<Estimate>,
    /// Of what has this status, the share that the detector gives it.
    pub recall: Option<Estimate>,
    /// Of what lacks this status, the share that the detector does not give it.
    pub specificity: Option<Estimate>,
}

/// What is true of one row, and what the detector says.
pub(super) struct Observation<'a> {
    pub label: Option<&'a str>,
    pub weight: f64,
    /// Each status that was judged: whether it holds, and whether the detector gives it.
    pub calls: Vec<(&'static str, bool, bool)>,
}

/// For each status, the rows in the order of [`Figure::counts`].
type Cells = IndexMap<&'static str, [Mass; 4]>;

/// The figures of all labels together and, if there are several, of each. No row stands for the `unseen` mentions.
pub(super) fn figures(observations: &[Observation<'_>], unseen: f64) -> Vec<Figure> {
    let (mut all, mut by_label) = (Cells::default(), BTreeMap::<Option<&str>, Cells>::new());
    for Observation { label, weight, calls } in observations {
        for cells in [&mut all, by_label.entry(*label).or_default()] {
            for &(status, holds, given) in calls {
                let cell = &mut cells.entry(status).or_default()[2 * usize::from(!given) + usize::from(!holds)];
                *cell = cell.with(*weight);
            }
        }
    }
    let usual = observations.iter().fold(Mass::default(), |mass, own| mass.with(own.weight)).typical().unwrap_or(1.0);
    let is_several = by_label.len() > 1;
    let labelled = by_label.iter().filter(|(label, _)| is_several && label.is_some());
    let mut figures = Vec::new();
    for (label, cells) in [(&None, &all)].into_iter().chain(labelled) {
        for (&status, &[hits, alarms, misses, rest]) in cells {
            if hits.rows + alarms.rows + misses.rows == 0 || status == MENTION && all[MENTION][1].rows == 0 {
                continue;
            }
            let [given, withheld] = [hits.and(alarms), misses.and(rest)].map(|rows| rows.typical().unwrap_or(usual));
            // A sheet cannot show the mentions that the terms do not find.
            let share = |right, wrong| Estimate::share(right, wrong).filter(|_| status != MENTION);
            figures.push(Figure {
                label: label.map(str::to_owned),
                status,
                counts: [hits, alarms, misses, rest].map(|mass| mass.rows),
                precision: Estimate::share((hits, given), (alarms, given)),
                recall: share((hits, given + unseen), (misses, withheld + unseen)),
                specificity: share((rest, withheld + unseen), (alarms, given + unseen)),
            });
        }
    }
    figures
}

//! One answer for all the mentions of a label in a document.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::analysis::{Analysis, Assertion, Kind};
use crate::detector::Detector;

/// With more labels than this, those that are not mentioned would swamp a summary.
const MAX_LISTED: usize = 1000;
/// The most bytes of a target's text that stand for a missing label.
const MAX_NAME: usize = 200;

/// What a document says of each label.
///
/// ```
/// use negspec::{Detector, Presence, Summary};
///
/// let detector = Detector::builder().language("en").terms(["fever", "rash"]).build()?;
/// let text = "No fever.";
/// let summary = Summary::of(text, &detector.analyze(text)?);
/// let entries: Vec<_> = summary.entries(&detector).collect();
/// assert_eq!(entries, [("fever", Presence::Absent), ("rash", Presence::NotMentioned)]);
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary(IndexMap<String, Presence, FxBuildHasher>);

impl Summary {
    /// Sums up the targets of a text. A target without a label goes by its own text, in lower case.
    pub fn of(text: &str, analysis: &Analysis) -> Self {
        let mut summary = Self::default();
        summary.add(text, analysis);
        summary
    }

    /// Takes in the targets of another text of the same document.
    pub fn add(&mut self, text: &str, analysis: &Analysis) {
        for target in &analysis.targets {
            let words = text.get(target.span.clone()).unwrap_or("");
            let label =
                target.label.clone().unwrap_or_else(|| words[..words.floor_char_boundary(MAX_NAME)].to_lowercase());
            let presence = self.0.entry(label).or_default();
            *presence = Presence::of(target).max(*presence);
        }
    }

    /// The labels of the detector's terms in their order, then the others as they came.
    /// Of a list with over 1,000 labels, only those that are mentioned.
    pub fn entries<'a>(&'a self, detector: &'a Detector) -> impl Iterator<Item = (&'a str, Presence)> {
        let listed = detector.terms.as_ref().map(|terms| &terms.labels).filter(|labels| labels.len() <= MAX_LISTED);
        let others = self.0.keys().filter(move |label| listed.is_none_or(|listed| !listed.contains(*label)));
        let labels = listed.into_iter().flatten().chain(others);
        labels.map(|label| (label.as_str(), self.0.get(label).copied().unwrap_or_default()))
    }
}

/// What a document says of a label. The mention that says most decides, so the greatest value wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Presence {
    /// It has no mention.
    #[default]
    NotMentioned,
    /// It is mentioned only of someone else.
    OtherExperiencer,
    /// It is mentioned only as something that might come about.
    Hypothetical,
    /// It is denied.
    Absent,
    /// It is affirmed of the past only.
    Historical,
    /// It is in doubt.
    Uncertain,
    /// It is affirmed.
    Present,
}

impl Presence {
    /// What one mention says. Those of a label are summed up with [`Ord::max`].
    pub fn of(mention: &Assertion) -> Self {
        let by_kind = [
            (Kind::EXPERIENCER, Self::OtherExperiencer),
            (Kind::HYPOTHETICAL, Self::Hypothetical),
            (Kind::NEGATION, Self::Absent),
            (Kind::SPECULATION, Self::Uncertain),
            (Kind::HISTORICAL, Self::Historical),
        ];
        by_kind.into_iter().find(|(kind, _)| mention.is(*kind)).map_or(Self::Present, |(_, presence)| presence)
    }

    /// Its name in the output, such as `not_mentioned`.
    pub fn name(self) -> &'static str {
        ["not_mentioned", "other_experiencer", "hypothetical", "absent", "historical", "uncertain", "present"]
            [self as usize]
    }
}

//! What a text says of a mention beside its status, and the sections that it is divided into.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::kind::Kind;

/// How strongly a text leans towards a finding that it leaves in doubt. The greater is the more likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    /// "Unlikely", "low suspicion for".
    Unlikely,
    /// "Possible", "cannot be excluded", a question.
    Possible,
    /// "Likely", "consistent with".
    Probable,
}

impl Certainty {
    /// The grades, from the least likely.
    pub const ALL: [Self; 3] = [Self::Unlikely, Self::Possible, Self::Probable];

    /// Its name in rules and in the output, such as `probable`.
    pub fn name(self) -> &'static str {
        ["unlikely", "possible", "probable"][self as usize]
    }
}

/// What a text says of a mention beside its status. None of it changes the status.
///
/// ```
/// let detector = negspec::Detector::builder().language("en").terms(["diabetes"]).build()?;
/// let analysis = detector.analyze("Family history: diabetes in her mother.")?;
/// let details = &analysis.targets[0].details;
/// assert_eq!((details.section, &details.relatives[..]), (Some("family_history"), &["mother"][..]));
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The category of the section that it stands in, such as `family_history`.
    pub section: Option<&'static str>,
    /// Whose it is, if it is someone else's and the text says: `mother`, `brother`.
    pub relatives: Vec<&'static str>,
    /// The grade of the doubt, if it is uncertain.
    pub certainty: Option<Certainty>,
    /// It is named as what someone is allergic to, and so is no medication.
    pub allergy: bool,
    /// It is what someone says, and not what the writer has found.
    pub reported: bool,
}

/// One of the fields of [`Details`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Section,
    Relatives,
    Certainty,
    Allergy,
    Reported,
}

impl Detail {
    pub const ALL: [Self; 5] = [Self::Section, Self::Relatives, Self::Certainty, Self::Allergy, Self::Reported];

    pub fn name(self) -> &'static str {
        ["section", "relatives", "certainty", "allergy", "reported"][self as usize]
    }

    /// Those that an output has. A pack's own kind keeps its field, if it has the name of one.
    pub fn beside(kinds: &[Kind]) -> impl Iterator<Item = Self> {
        let own = kinds.get(Kind::STANDARD.len()..).unwrap_or_default();
        Self::ALL.into_iter().filter(move |detail| own.iter().all(|kind| kind.field() != detail.name()))
    }

    pub fn is_flag(self) -> bool {
        matches!(self, Self::Allergy | Self::Reported)
    }
}

#[cfg_attr(not(any(feature = "formats", feature = "testing")), allow(dead_code, reason = "only outputs name them"))]
impl Details {
    /// A detail's values. A flag that is set has its own name as its value.
    pub(crate) fn values(&self, detail: Detail) -> impl Iterator<Item = &'static str> + Clone {
        let (one, several) = match detail {
            Detail::Section => (self.section, &[][..]),
            Detail::Relatives => (None, &self.relatives[..]),
            Detail::Certainty => (self.certainty.map(Certainty::name), &[][..]),
            Detail::Allergy => (self.allergy.then_some(detail.name()), &[][..]),
            Detail::Reported => (self.reported.then_some(detail.name()), &[][..]),
        };
        one.into_iter().chain(several.iter().copied())
    }

    /// A detail as a test writes it: `allergy`, `relatives=mother+sister`, `section=none`.
    pub(crate) fn written(&self, detail: Detail) -> String {
        match Vec::from_iter(self.values(detail)).join("+") {
            none if none.is_empty() => format!("{}=none", detail.name()),
            flag if detail.is_flag() => flag,
            values => format!("{}={values}", detail.name()),
        }
    }

    /// Those that it has, as a test writes them.
    pub(crate) fn said(&self) -> impl Iterator<Item = String> {
        Detail::ALL.into_iter().filter(|&detail| self.has(detail)).map(|detail| self.written(detail))
    }

    pub(crate) fn has(&self, detail: Detail) -> bool {
        self.values(detail).next().is_some()
    }

    /// Takes from another reading of the mention what this one lacks.
    pub(crate) fn complete(&mut self, other: Self) {
        (self.section, self.certainty) = (self.section.or(other.section), self.certainty.or(other.certainty));
        (self.allergy, self.reported) = (self.allergy || other.allergy, self.reported || other.reported);
        if self.relatives.is_empty() {
            self.relatives = other.relatives;
        }
    }
}

/// The text under a header that the pack knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Its category, such as `family_history`.
    pub category: &'static str,
    /// The bytes of its header's name.
    pub header: Range<usize>,
    /// All of its bytes, from the start of the header.
    pub span: Range<usize>,
    /// The lexicon class of its header.
    pub(crate) class: usize,
}

impl Section {
    /// What stands for the text outside all sections, where sections are chosen by name.
    pub(crate) const NONE: &str = "none";

    /// The one among `sections` that holds a byte.
    pub(crate) fn at(sections: &[Self], byte: usize) -> Option<&Self> {
        let earlier = &sections[..sections.partition_point(|section| section.span.start <= byte)];
        earlier.last().filter(|section| byte < section.span.end)
    }
}

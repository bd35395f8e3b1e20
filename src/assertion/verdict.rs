//! What one mention says of the patient, of someone else, or of an allergy.

use crate::analysis::Assertion;
use crate::details::Certainty;
use crate::error::Error;
use crate::kind::Kind;

/// An answer to "does the patient have it?". The mention that says most decides, so the greatest value wins.
///
/// Unlike a [`Presence`](crate::Presence), it is not `Present` for an allergen or under a pack's own kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It has no mention.
    #[default]
    NotMentioned,
    /// It is mentioned of someone else, whether affirmed or denied.
    OtherExperiencer,
    /// It is named as what an allergy is to, whether that is affirmed or denied.
    Allergen,
    /// It might come about.
    Hypothetical,
    /// It is denied.
    Absent,
    /// One of a pack's own kinds applies to it, such as being planned.
    Qualified,
    /// It is affirmed of the past.
    Historical,
    /// It is in doubt.
    Uncertain,
    /// It is affirmed, or counts as [`Positive`].
    Present,
}

impl Verdict {
    /// Those that a mention can have, the strongest first.
    pub const OF_MENTIONS: [Self; 8] = [
        Self::Present,
        Self::Uncertain,
        Self::Historical,
        Self::Qualified,
        Self::Absent,
        Self::Hypothetical,
        Self::Allergen,
        Self::OtherExperiencer,
    ];

    /// Its name in the output, such as `not_mentioned`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NotMentioned => "not_mentioned",
            Self::OtherExperiencer => "other_experiencer",
            Self::Allergen => "allergen",
            Self::Hypothetical => "hypothetical",
            Self::Absent => "absent",
            Self::Qualified => "qualified",
            Self::Historical => "historical",
            Self::Uncertain => "uncertain",
            Self::Present => "present",
        }
    }

    /// What a mention says of whoever and whatever it is about.
    pub(super) fn stated(mention: &Assertion, positive: &Positive) -> Self {
        let stands = |kind: Kind| mention.is(kind) && !positive.kinds.contains(&kind);
        if mention.is(Kind::HYPOTHETICAL) {
            Self::Hypothetical
        } else if mention.negated() {
            Self::Absent
        } else if own_kinds(mention).any(stands) {
            Self::Qualified
        } else if mention.uncertain() && positive.doubt.is_none_or(|least| grade(mention) < least) {
            Self::Uncertain
        } else if stands(Kind::HISTORICAL) {
            Self::Historical
        } else {
            Self::Present
        }
    }

    /// Whether it says that something holds, held or may hold.
    pub(super) fn claims(self) -> bool {
        self > Self::Absent
    }
}

/// The pack's own kinds that apply to a mention.
pub(super) fn own_kinds(mention: &Assertion) -> impl Iterator<Item = Kind> {
    mention.evidence.iter().map(|evidence| evidence.kind).filter(|kind| !Kind::STANDARD.contains(kind))
}

/// The grade of a mention that is in doubt. A doubt that nothing grades leans neither way.
pub(super) fn grade(mention: &Assertion) -> Certainty {
    mention.details.certainty.unwrap_or(Certainty::Possible)
}

/// What counts as [`Verdict::Present`] besides a plain affirmation. By default nothing does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Positive {
    /// The weakest grade that counts.
    doubt: Option<Certainty>,
    kinds: Vec<Kind>,
}

impl Positive {
    /// Each name is `historical`, one of a pack's own `kinds`, or a grade of doubt, which brings the stronger ones:
    /// `probable`, `possible` or `unlikely`.
    ///
    /// # Errors
    /// If a name is none of these.
    pub fn new(names: &[impl AsRef<str>], kinds: &[Kind]) -> Result<Self, Error> {
        let own = kinds.iter().copied().filter(|kind| !Kind::STANDARD.contains(kind));
        let (kinds, mut positive) = (own.chain([Kind::HISTORICAL]), Self::default());
        for name in names.iter().map(|name| name.as_ref().trim()) {
            if let Some(grade) = Certainty::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(name)) {
                positive.doubt = Some(positive.doubt.map_or(grade, |least| least.min(grade)));
            } else if let Some(kind) = kinds.clone().find(|kind| kind.name().eq_ignore_ascii_case(name)) {
                positive.kinds.push(kind);
            } else {
                let known = Certainty::ALL.map(Certainty::name).into_iter().rev().chain(kinds.map(Kind::name));
                return Err(Error::unknown("grade or kind to count as positive", name, known));
            }
        }
        Ok(positive)
    }
}

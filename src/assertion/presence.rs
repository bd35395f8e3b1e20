//! What a document says of a label, in one word.

use crate::analysis::Assertion;
use crate::kind::Kind;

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

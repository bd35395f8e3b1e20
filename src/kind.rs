//! What a cue does, and the names that results share.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::Error;

/// Keeps one copy of each kind's and rule's name for the life of the process, so that results
/// neither borrow from their detector nor allocate for names.
pub(crate) fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    names.get(name).copied().unwrap_or_else(|| {
        let kept = &*name.to_owned().leak();
        names.insert(kept);
        kept
    })
}

/// What a cue does to its scope. Packs can add kinds to the five standard ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    name: &'static str,
    field: &'static str,
}

impl Kind {
    /// It is denied.
    pub const NEGATION: Self = Self { name: "negation", field: "negated" };
    /// It is in doubt.
    pub const SPECULATION: Self = Self { name: "speculation", field: "uncertain" };
    /// It lies in the past.
    pub const HISTORICAL: Self = Self { name: "historical", field: "historical" };
    /// It might come about.
    pub const HYPOTHETICAL: Self = Self { name: "hypothetical", field: "hypothetical" };
    /// It is about someone else.
    pub const EXPERIENCER: Self = Self { name: "experiencer", field: "other_experiencer" };
    /// The kinds that every pack has.
    pub const STANDARD: [Self; 5] =
        [Self::NEGATION, Self::SPECULATION, Self::HISTORICAL, Self::HYPOTHETICAL, Self::EXPERIENCER];

    /// The standard kind with this name. [`Detector::kind`](crate::Detector::kind) also knows a pack's own.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<Self, Error> {
        Self::among(&Self::STANDARD, name)
    }

    pub(crate) fn among(kinds: &[Self], name: &str) -> Result<Self, Error> {
        let found = kinds.iter().copied().find(|kind| kind.name == name);
        found.ok_or_else(|| Error::unknown("kind", name, kinds.iter().map(|kind| kind.name)))
    }

    /// The kind that a pack, a model or gold brings in with this name.
    pub(crate) fn declared(name: &str) -> Self {
        Self::STANDARD.into_iter().find(|kind| kind.name == name).unwrap_or_else(|| {
            let name = intern(name);
            Self { name, field: name }
        })
    }

    /// Its name in rules and findings, such as `negation`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The name of the target field that it sets, such as `negated`.
    pub fn field(self) -> &'static str {
        self.field
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// Only the standard kinds, as [`Kind::named`] does.
impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

//! The detectors of the other built-in languages.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use super::Detector;
use crate::error::Error;
use crate::language::{self, Language};

/// The detectors of the built-in languages with one set of options, each built when it is first needed.
pub(crate) struct Family {
    build: Box<dyn Fn(Language) -> Result<Detector, Error> + Send + Sync>,
    /// Whether a member hands other languages' sentences on to the others.
    switches: bool,
    members: Vec<OnceLock<Detector>>,
    building: Mutex<()>,
}

impl Family {
    pub fn new(
        switches: bool,
        build: impl Fn(Language) -> Result<Detector, Error> + Send + Sync + 'static,
    ) -> Arc<Self> {
        let members = language::known().map(|_| OnceLock::new()).collect();
        Arc::new(Self { build: Box::new(build), switches, members, building: Mutex::default() })
    }

    pub(super) fn member(self: &Arc<Self>, language: Language) -> Result<&Detector, Error> {
        let slot = &self.members[language.index()];
        if let Some(member) = slot.get() {
            return Ok(member);
        }
        let _alone = self.building.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(member) = slot.get() {
            return Ok(member);
        }
        let mut member = (self.build)(language)?;
        if self.switches {
            member.switching = Switching::Member(language, Arc::downgrade(self));
        }
        Ok(slot.get_or_init(|| member))
    }
}

/// What a detector does about other languages.
pub(crate) enum Switching {
    /// It reads everything with its own pack.
    Never,
    /// It hands the passages that are not in its language to a family.
    From(Language, Arc<Family>),
    /// The same, as one of that family, which outlives it.
    Member(Language, Weak<Family>),
    /// It hands each text to a member of the family.
    Auto(Arc<Family>),
}

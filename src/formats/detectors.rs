//! A detector for each language that the records name, built when it is first needed.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::pack::bare_language;
use crate::{Builder, Detector, Error};

/// The detectors of one set of options, for records in any mix of languages.
///
/// A folder of rules serves the records of its own language; other records get their built-in pack.
pub struct Detectors {
    builder: Builder,
    default: Option<Arc<Detector>>,
    others: Mutex<FxHashMap<String, Arc<Detector>>>,
}

impl Detectors {
    /// Builds the detector for records that name no language, if the options choose a pack.
    ///
    /// # Errors
    /// As for [`Builder::build`].
    pub fn new(builder: Builder) -> Result<Self, Error> {
        let default = builder.chooses_pack().then(|| builder.build().map(Arc::new)).transpose()?;
        Ok(Self { builder, default, others: Mutex::default() })
    }

    /// The detector for a record's language, or for a record that names none.
    ///
    /// # Errors
    /// If the language is unknown, or neither the record nor the options give one.
    pub fn get(&self, language: Option<&str>) -> Result<Arc<Detector>, Error> {
        let language = language.map(bare_language);
        if let Some(default) = &self.default
            && default.language().zip(language.as_deref()).is_none_or(|(own, asked)| own == asked)
        {
            return Ok(default.clone());
        }
        let language = language.ok_or_else(|| {
            Error::Options(format!("no language was given; use --lang with one of {}", crate::languages().join(", ")))
        })?;
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = others.get(&language) {
            return Ok(known.clone());
        }
        let detector = Arc::new(self.builder.for_other_language(&language).build()?);
        others.insert(language, detector.clone());
        Ok(detector)
    }
}

//! A detector for each language that the records name, built when it is first needed.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Manifest;
use crate::language::AUTO;
use crate::pack::bare_language;
use crate::{Builder, Detector, Error, Kind};

/// The detectors of one set of options, for records in any mix of languages.
///
/// A folder of rules serves the records of its own language; other records get their built-in pack.
#[derive(Clone)]
pub struct Detectors {
    builder: Builder,
    default: Option<Arc<Detector>>,
    others: Arc<Mutex<FxHashMap<String, Arc<Detector>>>>,
}

impl Detectors {
    /// Builds the detector for records that name no language, if the options choose a pack.
    ///
    /// # Errors
    /// As for [`Builder::build`].
    pub fn new(builder: Builder) -> Result<Self, Error> {
        let default = builder.chooses_pack().then(|| builder.build().map(Arc::new)).transpose()?;
        Ok(Self { builder, default, others: Arc::default() })
    }

    /// What they are made of.
    ///
    /// # Errors
    /// As for [`Manifest::of`].
    pub fn manifest(&self) -> Result<Manifest, Error> {
        Manifest::of(&self.builder)
    }

    /// The kinds that a table has columns for: those of the detector for records that name no language.
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.default.as_ref().map_or(&Kind::STANDARD[..], |detector| detector.kinds()).to_vec()
    }

    pub(crate) fn gives_doubt(&self) -> bool {
        self.builder.gives_doubt()
    }

    /// The names of the terms' [fields](crate::Fields), in the order in which they first come.
    pub fn term_fields(&self) -> impl Iterator<Item = &str> {
        self.builder.term_fields().into_iter()
    }

    /// The detector for a record's language, or for a record that names none. Under `auto`, its
    /// [`for_text`](Detector::for_text) gives the one for the record's text.
    ///
    /// # Errors
    /// If the language is unknown, or neither the record nor the options give one.
    pub fn get(&self, language: Option<&str>) -> Result<Arc<Detector>, Error> {
        let (written, language) = (language, language.map(bare_language));
        let serves = |default: &&Arc<Detector>| match (default.language(), &language) {
            (Some(own), Some(asked)) => own == asked,
            (None, Some(asked)) if default.is_auto() => asked == AUTO,
            _ => true,
        };
        if let Some(default) = self.default.as_ref().filter(serves) {
            return Ok(default.clone());
        }
        let language = language.ok_or_else(|| {
            Error::Options(format!(
                "no language was given; use --lang with auto or one of {}",
                crate::languages().join(", ")
            ))
        })?;
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = others.get(&language) {
            return Ok(known.clone());
        }
        // A value that is no code may be a patient's text, which no message quotes.
        let known = crate::languages();
        if language != AUTO && !known.contains(&language) && !written.is_some_and(is_code) {
            let known = known.join(", ");
            return Err(Error::Options(format!(
                "unknown language: the record's `lang` is no code such as {known}; are its columns swapped?"
            )));
        }
        let detector = Arc::new(self.builder.for_other_language(&language).build()?);
        others.insert(language, detector.clone());
        Ok(detector)
    }
}

/// Whether a value has the shape of `de` or `pt-BR`.
fn is_code(value: &str) -> bool {
    let (code, region) = value.trim().split_once(['-', '_']).unwrap_or((value.trim(), ""));
    code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase()) && region.len() <= 4
}

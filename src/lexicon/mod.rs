//! The second stage: classes of words and phrases, read from YAML and found in the text.

mod affixes;
mod build;
mod file;
mod form;
mod scan;

pub(crate) use build::{ClassId, Classes, Inflections, KindId, Role};
pub(crate) use file::{Declaration, read, read_yaml};
pub(crate) use form::expand;
pub(crate) use scan::{Hit, Lexicon};
#[cfg(feature = "formats")]
pub(crate) use {build::MAX_FORM_LENGTH, build::inflect, scan::MAX_TOKENS};

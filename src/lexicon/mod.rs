//! The second stage: classes of words and phrases, read from YAML and found in the text.

mod affixes;
#[cfg(feature = "testing")]
mod audit;
mod build;
mod entries;
mod file;
mod form;
#[cfg(feature = "testing")]
mod listing;
mod meaning;
mod removal;
mod scan;
mod typos;

pub(crate) use build::{ClassId, Classes, Inflections, KindId, Role};
#[cfg(any(feature = "formats", feature = "testing"))]
pub(crate) use entries::inflect;
pub(crate) use file::{Declaration, read, read_yaml};
pub(crate) use form::expand;
pub(crate) use scan::{Hit, Lexicon};
#[cfg(feature = "formats")]
pub(crate) use {entries::MAX_FORM_LENGTH, scan::MAX_TOKENS};

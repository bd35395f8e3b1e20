//! The second stage: classes of words and phrases, read from YAML and found in the text.

mod affixes;
#[cfg(feature = "testing")]
mod audit;
mod build;
mod classes;
mod entries;
mod expander;
mod file;
mod form;
#[cfg(feature = "testing")]
mod listing;
mod meaning;
mod removal;
mod scan;
mod typos;

pub(crate) use classes::{ClassId, Classes, Inflections, KindId, Role};
#[cfg(any(feature = "formats", feature = "testing"))]
pub(crate) use expander::inflect;
pub(crate) use file::{Declaration, read, read_yaml};
pub(crate) use form::expand;
pub(crate) use scan::{Hit, Lexicon};
#[cfg(feature = "formats")]
pub(crate) use {expander::MAX_FORM_LENGTH, scan::MAX_TOKENS};

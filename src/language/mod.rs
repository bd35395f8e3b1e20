//! Which built-in language a text is in, and which of its sentences are in another.

mod markers;
mod passages;
mod script;
mod tally;
mod whole;

pub(crate) use markers::{Language, known};
pub(crate) use passages::{Passage, passages};
pub(crate) use whole::identify;

/// The code that asks for each text's language to be found.
pub(crate) const AUTO: &str = "auto";

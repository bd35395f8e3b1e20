//! The rule language: written rules ([`ast`]) are checked ([`ir`]) and assembled ([`code`]) into a [`Program`].

mod assemble;
pub(crate) mod ast;
pub(crate) mod code;
mod compile;
#[cfg(any(feature = "formats", feature = "testing"))]
pub(crate) mod format;
mod grammar;
pub(crate) mod ir;
mod lower;
mod merge;
#[cfg(any(feature = "formats", feature = "testing"))]
pub(crate) mod notation;
mod parse;
mod plan;
pub(crate) mod probe;
pub(crate) mod program;
mod size;
mod syntax_error;
pub(crate) mod visit;

#[cfg(feature = "testing")]
pub(crate) use compile::classes;
pub(crate) use compile::compile;
pub(crate) use merge::{DEFAULT_PROFILE, Written};
pub(crate) use parse::parse;
pub(crate) use program::Program;

/// The words of the language, for an editor to offer.
#[cfg(feature = "lsp")]
pub(crate) mod vocabulary {
    pub(crate) use super::lower::features::{names as features, values as feature_values};
    pub(crate) use super::lower::set::{CAPTURES, built_in_names};
    pub(crate) use super::syntax_error::{ITEM_WORDS, STATEMENT_WORDS};
}

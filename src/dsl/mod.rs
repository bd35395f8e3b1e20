//! The rule language: written rules ([`ast`]) are checked ([`ir`]) and assembled ([`code`]) into a [`Program`].

mod assemble;
pub(crate) mod ast;
pub(crate) mod code;
mod compile;
#[cfg(any(feature = "formats", feature = "testing"))]
pub(crate) mod format;
pub(crate) mod ir;
mod lower;
mod merge;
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
pub(crate) use merge::Written;
pub(crate) use parse::parse;
pub(crate) use program::Program;

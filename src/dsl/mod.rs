//! The rule language: written rules ([`ast`]) are checked ([`ir`]) and assembled ([`code`]) into a [`Program`].

mod assemble;
pub(crate) mod ast;
pub(crate) mod code;
mod compile;
pub(crate) mod ir;
mod lower;
mod parse;
pub(crate) mod program;
mod syntax_error;

pub(crate) use compile::{Written, compile};
pub(crate) use parse::parse;
pub(crate) use program::Program;

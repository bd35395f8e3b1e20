//! The rule language: written rules ([`ast`]) are checked and compiled into a [`Program`].

pub(crate) mod ast;
mod compile;
pub(crate) mod ir;
mod lower;
mod lower_path;
mod parse;
mod syntax_error;

pub(crate) use compile::{Written, compile};
pub(crate) use ir::Program;
pub(crate) use parse::parse;

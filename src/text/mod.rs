//! The first stage: text into tokens, each with the folded spelling that lexicons match.

mod fold;
mod phrases;
mod regexes;
mod spans;
mod tokens;
mod yaml;

pub(crate) use fold::Folder;
pub(crate) use phrases::Phrases;
pub(crate) use regexes::Regexes;
pub use spans::Spans;
pub(crate) use tokens::{Flags, Token, Tokens};
pub(crate) use yaml::from_yaml;

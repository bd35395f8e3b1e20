//! The first stage: text into tokens, each with the folded spelling that lexicons match.

mod fold;
mod phrases;
mod spans;
mod tokens;

pub(crate) use fold::Folder;
pub(crate) use phrases::Phrases;
pub use spans::Spans;
pub(crate) use tokens::{Flags, Token, Tokens};

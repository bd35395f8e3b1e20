//! The first stage: text into tokens, each with the folded spelling that lexicons match.

mod chunk;
mod fold;
mod markup;
mod phrases;
mod regexes;
mod spans;
mod tokens;
mod typos;
mod verdicts;
mod vocabulary;
mod window;
mod word_pattern;
mod word_table;
mod yaml;

pub(crate) use fold::Folder;
pub(crate) use markup::{Cleaned, Stars, width};
pub(crate) use phrases::{Phrases, Words};
pub(crate) use regexes::{Expression, Regexes};
pub use spans::Spans;
pub(crate) use tokens::{Flags, Token, Tokens};
pub(crate) use verdicts::Verdicts;
pub use window::excerpt;
pub(crate) use window::window;
#[cfg(feature = "formats")]
pub(crate) use window::{PIECES, WHOLE};
pub(crate) use word_pattern::WordPattern;
pub(crate) use word_table::WordTable;
pub(crate) use yaml::from_yaml;

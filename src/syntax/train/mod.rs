//! Trains a [`BuiltinParser`](super::BuiltinParser) on UD treebanks.
//!
//! The same treebanks and settings always give the same bytes.

mod attaching;
mod augment;
mod course;
mod descent;
mod error;
mod frames;
mod gold;
mod inflecting;
mod score;
mod segmenting;
mod settings;
mod tagging;
mod trainer;
mod treebank;
mod vocabulary;
mod word_list;
mod written;

pub use course::Progress;
pub use error::Error;
pub use score::Scores;
pub use settings::Settings;
pub use trainer::Trainer;

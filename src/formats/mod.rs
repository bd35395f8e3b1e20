//! Files in, files out: what the command and the Python package share.
//!
//! ```
//! use negspec::formats::{Annotator, Destination, Detectors, Input, InputFormat, OutputFormat};
//!
//! let detectors = Detectors::new(negspec::Detector::builder().language("en"))?;
//! let input = Input::text("notes", "id;text\n1;No fever.\n").with_format(InputFormat::Csv);
//! let mut output = Vec::new();
//! Annotator::new(detectors, OutputFormat::Jsonl).run(vec![input], Destination::stream(&mut output), |_| {})?;
//! assert!(output.starts_with(br#"{"id":"1","lang":"en","text":"No fever.","annotations":[{"kind":"negation""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysed;
mod annotator;
pub(crate) mod answer;
mod answers;
mod cell;
mod detectors;
mod grouped;
pub(crate) mod hex;
mod manifest;
mod manifest_file;
pub(crate) mod marks;
pub(crate) mod ordered;
mod pack_files;
#[cfg(feature = "testing")]
pub(crate) mod paired;
mod parts;
mod problem;
pub(crate) mod read;
mod script;
mod searcher;
mod sentiment;
mod suggester;
pub(crate) mod write;

pub(crate) use analysed::Analysed;
pub use annotator::{Annotator, Notice, RunError, Totals};
pub(crate) use answers::with_terms;
pub use answers::{AnswerOptions, Course, DateOrder, Group, Grouping, Groups, Note};
pub use detectors::Detectors;
pub use manifest::Manifest;
pub(crate) use plumbing::*;
pub use problem::Problem;
pub use read::{Encoding, Folder, Input, InputFormat, Quotes, ReadOptions, read_terms};
pub use searcher::Searcher;
pub use sentiment::{SentimentOptions, read_polarity};
pub use suggester::{SuggestFormat, Suggester};
pub use write::{ClinicalOptions, Destination, OutputFormat, SearchFormat, to_html};

/// What the command and the Python package need beyond the crate's API. Any release may change it.
#[doc(hidden)]
pub mod plumbing {
    pub use super::answers::AnswerTable;
    pub use super::cell::{Cell, Column};
    pub use super::manifest_file::ManifestFile;
    pub use super::pack_files::pack_files;
    pub use super::problem::printable;
    pub use super::read::{CellType, TableFile};
    pub use super::script::ScriptCheck;
    pub use super::write::{OutputFile, TableFormat, TableWriter};
    pub use crate::assertion::TermTable;
    pub use crate::detector::batch::SMALL_BATCH;
    pub use crate::text::excerpt;
}

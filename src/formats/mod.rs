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
mod answers;
mod detectors;
mod manifest;
pub(crate) mod marks;
mod offsets;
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
pub use answers::{AnswerOptions, AnswerTable, Course, DateOrder, Group, Grouping, Groups, Note};
pub use detectors::Detectors;
pub use manifest::{Manifest, ManifestFile};
pub use offsets::CodePoints;
pub use pack_files::pack_files;
pub use problem::{Problem, printable};
pub use read::{Encoding, Folder, Input, InputFormat, Quotes, ReadOptions, TableFile, read_terms};
pub use script::ScriptCheck;
pub use searcher::{SearchFormat, Searcher};
pub use sentiment::{SentimentOptions, read_polarity};
pub use suggester::{SuggestFormat, Suggester};
pub use write::{
    Cell, CellType, ClinicalOptions, Column, Destination, OutputFile, OutputFormat, TableFormat, TableWriter, excerpt,
    to_html, to_json,
};

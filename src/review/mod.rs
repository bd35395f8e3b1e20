//! Validation on one's own notes: draws a sheet of mentions to review, reads it back, and scores a detector on it.
//!
//! ```no_run
//! use negspec::formats::{Annotator, Detectors, Input, OutputFormat};
//! use negspec::review::{self, Review, ReviewOptions, SampleOptions};
//!
//! let detectors = Detectors::new(negspec::Detector::builder().language("en").terms(["fever", "cough"]))?;
//! let annotator = Annotator::new(detectors.clone(), OutputFormat::Csv);
//! review::sample(&annotator, vec![Input::file("notes.csv")], "sheet.csv".as_ref(), &SampleOptions::default(), |_| {})?;
//! // Once someone has gone through the sheet:
//! let review = Review::read(&["sheet.csv".into()], &ReviewOptions::default())?;
//! println!("{}", review.score(&detectors, &Default::default())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agreement;
mod candidate;
mod draw;
mod figures;
mod interval;
mod options;
mod read;
mod report;
mod rows;
mod sample;
mod score;
mod sheet;
#[cfg(test)]
mod simulation;
mod suite;
mod write;

pub use agreement::Agreement;
pub use figures::Figure;
pub use interval::Estimate;
pub use options::{Order, SampleOptions};
pub use read::{ReviewOptions, is_table, read_gold};
pub use report::{Miss, Report};
pub use rows::Review;
pub use sample::{Sampled, sample};
pub use suite::Suite;

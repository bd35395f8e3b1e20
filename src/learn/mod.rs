//! Learning from annotated texts: a [`Model`] that revises the rules' answers, and induced packs.
//!
//! ```no_run
//! use negspec::{Detector, Model};
//!
//! let detector = Detector::builder().model(Model::load("ward.model")?).build()?;
//! for finding in detector.analyze("Nil acute.")?.findings {
//!     println!("{} {:?}", finding.kind, finding.confidence);
//! }
//! # Ok::<(), negspec::Error>(())
//! ```

#[cfg(feature = "formats")]
mod induce;
#[cfg(feature = "formats")]
mod train;

#[cfg(feature = "formats")]
pub use induce::{InduceOptions, InducedPack, induce};
#[cfg(feature = "formats")]
pub use train::{Decision, EncoderOptions, Progress, Training, train, train_with_encoder};

pub use crate::learnt::{LoadError, Model};

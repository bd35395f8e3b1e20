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

mod chain;
mod cues;
#[cfg_attr(not(feature = "neural"), path = "no_encoder.rs")]
mod encoder;
mod features;
mod forms;
#[cfg(feature = "formats")]
mod induce;
mod labelling;
mod model;
mod reasons;
mod revise;
mod scene;
mod status;
#[cfg(feature = "formats")]
mod train;
mod vote;

#[cfg(feature = "formats")]
pub use induce::{InduceOptions, InducedPack, induce};
pub(crate) use model::Origin;
pub use model::{LoadError, Model};
#[cfg(feature = "formats")]
pub use train::{Decision, EncoderOptions, Progress, Training, train, train_with_encoder};

//! Finds what a text denies or doubts: negation and speculation cues, their scopes, and the status
//! of the entities in them.
//!
//! ```
//! let detector = negspec::Detector::new("en")?;
//! let text = "No evidence of pneumonia, but a small effusion cannot be excluded.";
//! for finding in detector.analyze(text)?.findings {
//!     println!("{}: {}", finding.kind, finding.scope.text(text));
//! }
//! # Ok::<(), negspec::Error>(())
//! ```
//!
//! A [`Detector`] is built once, with [`Detector::new`] or a [`Builder`], and can be shared between
//! threads. It gives an [`Analysis`]: a [`Finding`] for each cue and an [`Assertion`] for each
//! [`Target`]. All offsets are bytes of the caller's text; [`Offsets`] converts them.
//! [`Detector::analyze_batch`] takes many texts in parallel, and a [`Report`] serialises as the command's JSON.

mod analysis;
mod assertion;
mod builder;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod delimited;
mod details;
mod detector;
mod diagnostic;
mod doubt;
mod dsl;
mod engine;
mod error;
mod fields;
#[cfg(feature = "formats")]
pub mod formats;
#[cfg(feature = "formats")]
pub mod gold;
#[cfg(feature = "formats")]
pub mod import;
mod json;
mod kind;
mod language;
mod layout;
pub mod learn;
mod learnt;
mod lexicon;
mod linear;
#[cfg(feature = "lsp")]
mod lsp;
mod matches;
#[cfg(feature = "formats")]
mod notation;
mod offsets;
mod pack;
mod pattern;
#[cfg(feature = "formats")]
pub mod review;
mod search;
pub mod sentiment;
#[cfg(feature = "formats")]
mod suggest;
pub mod syntax;
mod text;
#[cfg(feature = "testing")]
pub mod workbench;

pub use analysis::{Analysis, Assertion, Evidence, Finding, Target};
pub use assertion::{Conclusion, Id, Positive, Presence, Quote, Summary, Term, TermSet, Verdict};
pub use builder::{Builder, ParserChoice};
pub use details::{Certainty, Details, Section};
pub use detector::{Detector, Report};
pub use diagnostic::{Diagnostic, Severity};
pub use doubt::{Doubt, Sign};
pub use error::Error;
pub use fields::Fields;
pub use kind::Kind;
pub use learnt::Model;
pub use matches::{Capture, Match};
pub use offsets::{Offsets, Unit};
pub use pack::{languages, presets};
pub use pattern::Pattern;
pub use search::Search;
pub use syntax::ParsedSentence;
pub use text::Spans;

/// The files of the built-in packs, and the packs as the build script compiled them.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Embedding;

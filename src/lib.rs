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
//! [`Target`]. All offsets are bytes of the caller's text.

mod analysis;
mod assertion;
mod builder;
#[cfg(feature = "cli")]
pub mod cli;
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
mod language;
mod layout;
pub mod learn;
mod lexicon;
mod linear;
#[cfg(feature = "lsp")]
mod lsp;
mod pack;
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

pub use analysis::{Analysis, Assertion, Evidence, Finding, Kind, Target};
pub use assertion::{Conclusion, Id, Positive, Presence, Quote, Summary, Term, TermSet, TermTable, Verdict};
pub use builder::{Builder, ParserChoice};
pub use details::{Certainty, Details, Section};
pub use detector::Detector;
pub use diagnostic::{Diagnostic, Severity};
pub use doubt::{Doubt, Sign};
pub use error::Error;
pub use fields::Fields;
pub use learn::Model;
pub use pack::{languages, presets};
pub use search::{Capture, Match, Pattern, Search};
pub use syntax::ParsedSentence;
pub use text::Spans;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

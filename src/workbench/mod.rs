//! Tools for the authors of packs: checks, tests and explanations.
//!
//! A crate with a pack of its own runs that pack's tests from `cargo test` like this:
//!
//! ```
//! let report = negspec::workbench::Workbench::open("examples/german")?.test(&Default::default())?;
//! assert!(report.failures.is_empty(), "{report}");
//! # Ok::<(), negspec::Error>(())
//! ```

mod accepted;
mod case;
mod cases;
mod check;
mod claim;
#[cfg(feature = "formats")]
pub mod diff;
mod draft;
#[cfg(feature = "lsp")]
pub(crate) mod editing;
mod explain;
mod format;
mod init;
mod inline;
mod invariant;
mod judge;
mod property;
mod report;
mod runner;
mod sample;
mod sets;
mod shadows;
pub(crate) mod show;
mod skeleton;
mod slips;
mod subject;
pub(crate) mod suite;
mod template;
mod unscoped;
mod words;

use std::path::Path;
use std::sync::{Arc, OnceLock};

pub use draft::{Draft, DraftOptions};
pub use explain::{Explainer, Explanation, Questions};
pub use format::format;
pub use init::init;
pub use judge::{Difference, Outcome};
pub use report::{Failure, Report};
pub use runner::TestOptions;
pub use show::{Catalogue, Effect, Origin, Shown, Sort};

use crate::Error;
use crate::diagnostic::Place;
use crate::dsl::ast::{self, Item, Phase};
use crate::dsl::{Program, probe};
use crate::pack::{Location, Pack};

/// A pack under development.
pub struct Workbench {
    pack: Pack,
    /// The pack as it is compiled for `default`, which every check needs.
    default: OnceLock<Arc<Program>>,
}

impl Workbench {
    /// Reads the pack in a folder.
    ///
    /// # Errors
    /// If a file cannot be read or has a syntax error.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Pack::folder(folder.as_ref()).map(Self::new)
    }

    /// Gives each definition that has tests the probe that they run.
    fn new(mut pack: Pack) -> Self {
        for layer in &mut pack.layers {
            let probe = |item: &Item| match item {
                Item::Definition(own) if !own.examples.is_empty() => probe::definition(own),
                _ => None,
            };
            let probes: Vec<_> = layer.items.iter().filter_map(probe).collect();
            layer.items.extend(probes);
        }
        Self { pack, default: OnceLock::new() }
    }

    /// The shared rules, and each built-in language and preset.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn built_in() -> Result<Vec<Self>, Error> {
        let shared = [Pack::load(Location::built_in("ud"))];
        let languages = crate::languages().into_iter().map(|code| Pack::language(&code));
        let presets = crate::presets().into_iter().map(|name| Pack::preset(&name));
        shared.into_iter().chain(languages).chain(presets).map(|pack| pack.map(Self::new)).collect()
    }

    /// The path of its folder.
    pub fn name(&self) -> String {
        self.pack.folders[self.top()].to_string()
    }

    /// Runs the tests of several packs. A pack's rule counts as covered if it fires in one that extends it.
    ///
    /// # Errors
    /// As for [`test`](Self::test).
    pub fn test_all(packs: &[Self], options: &TestOptions) -> Result<Vec<Report>, Error> {
        let mut reports = packs.iter().map(|pack| pack.test(options)).collect::<Result<Vec<_>, _>>()?;
        for (number, base) in packs.iter().enumerate() {
            let users = packs.iter().zip(&reports).filter(|(pack, _)| pack.includes(base));
            let fired: Vec<_> = users.flat_map(|(_, report)| report.fired.iter().copied()).collect();
            let Report { covered, uncovered, .. } = &mut reports[number];
            covered.extend(uncovered.extract_if(.., |name| fired.contains(&name.as_str())));
        }
        Ok(reports)
    }

    fn compile(&self, profile: &str) -> Result<Arc<Program>, Error> {
        let compile = || self.pack.compile(Some(profile)).map(Arc::new);
        match (profile, self.default.get()) {
            ("default", Some(program)) => Ok(program.clone()),
            ("default", None) => compile().inspect(|program| _ = self.default.set(program.clone())),
            _ => compile(),
        }
    }

    /// Whether it is `base`, or extends it.
    fn includes(&self, base: &Self) -> bool {
        let base = base.pack.folders[base.top()].resolved();
        self.pack.folders.iter().any(|folder| folder.resolved() == base)
    }

    /// The index of its own layer, above those that it extends.
    fn top(&self) -> usize {
        self.pack.layers.len() - 1
    }
}

/// A layer's rules, without its profile blocks.
fn rules(pack: &Pack, layer: usize) -> impl DoubleEndedIterator<Item = &ast::Rule> {
    pack.layers[layer].items.iter().filter_map(|item| match item {
        Item::Rule(rule) if !matches!(rule.phase, Phase::Profile | Phase::Probe) => Some(rule),
        _ => None,
    })
}

/// The rules of all layers, with each override before the rule that it replaces.
fn all_rules(pack: &Pack) -> impl Iterator<Item = &ast::Rule> {
    (0..pack.layers.len()).rev().flat_map(|layer| rules(pack, layer).rev())
}

/// A place as `path:line`.
fn position(sources: &[crate::diagnostic::Source], place: Place) -> String {
    let source = &sources[place.file];
    format!("{}:{}", source.path, memchr::memchr_iter(b'\n', &source.text.as_bytes()[..place.start]).count() + 1)
}

/// Text in quotes, on one line.
fn quoted(text: &str) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// The pieces of a text, each in quotes, as a test writes them.
fn pieces(text: &str, spans: &crate::Spans) -> String {
    let pieces: Vec<_> = spans.iter().map(|span| quoted(&text[span.clone()])).collect();
    if pieces.is_empty() { quoted("") } else { pieces.join(" ") }
}

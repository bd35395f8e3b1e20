//! What a change of pack does to unlabelled text.
//!
//! ```
//! use negspec::Detector;
//! use negspec::formats::{Detectors, Input};
//! use negspec::workbench::diff::{Diff, Overview, Sort};
//!
//! let before = Detectors::new(Detector::builder().preset("negex"))?;
//! let after = Detectors::new(Detector::builder().language("en"))?;
//! let (mut overview, mut sorts) = (Overview::new(3), Vec::new());
//! let note = Input::text("note", "Her mother had gout.");
//! let keep = |change: negspec::workbench::diff::Change| {
//!     sorts.push(change.sort);
//!     overview.add(change);
//! };
//! Diff::new(before, after).for_each(vec![note], keep)?;
//! assert_eq!(sorts, [Sort::Gained]);
//! assert!(overview.to_string().contains("gained experiencer"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blame;
mod change;
mod compare;
mod overview;
mod pairs;

use std::io;
use std::num::NonZero;

use rustc_hash::FxHashSet;

pub use change::{Annotation, Change, Sort, Status, Version};
pub use overview::Overview;

use crate::formats::paired::Paired;
use crate::formats::{Detectors, Input, Notice, ReadOptions, RunError, Totals};

/// Compares two packs on files of any size, in parallel. Changes come in the order of the input, whatever the threads.
#[non_exhaustive]
pub struct Diff {
    /// The detectors to compare against.
    pub before: Detectors,
    /// Those with the change.
    pub after: Detectors,
    /// How to read.
    pub read: ReadOptions,
    /// Whether a bad record is passed over, instead of ending the run.
    pub keep_going: bool,
    /// How many threads to use; by default one for each core.
    pub threads: Option<NonZero<usize>>,
}

impl Diff {
    /// A comparison with the default options.
    pub fn new(before: Detectors, after: Detectors) -> Self {
        Self { before, after, read: ReadOptions::default(), keep_going: false, threads: None }
    }

    /// Gives `each` every change.
    ///
    /// # Errors
    /// If an input is bad.
    pub fn for_each(&self, inputs: Vec<Input>, mut each: impl FnMut(Change)) -> Result<Totals, RunError> {
        let batch = |changes: Vec<Change>| {
            changes.into_iter().for_each(&mut each);
            Ok(())
        };
        self.run(inputs, batch, |_| {})
    }

    /// Gives `batch` the changes of a few records at a time, and `notify` the progress and the records that failed.
    ///
    /// # Errors
    /// If an input is bad, or `batch` fails.
    pub fn run(
        &self,
        inputs: Vec<Input>,
        mut batch: impl FnMut(Vec<Change>) -> io::Result<()>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let Self { before, after, read, keep_going, threads } = self;
        let (detectors, compare) = ([before, after], compare::changes);
        // A section's cue comes again in each part of a long document that it reaches over.
        let mut reported = FxHashSet::default();
        let once = |mut changes: Vec<Change>| {
            let earlier = std::mem::replace(&mut reported, changes.iter().filter_map(Change::cue_start).collect());
            changes.retain(|own| !(own.continued && own.cue_start().is_some_and(|cue| earlier.contains(&cue))));
            batch(changes)
        };
        Paired { detectors, read, keep_going: *keep_going, threads: *threads, compare }.run(inputs, once, notify)
    }
}

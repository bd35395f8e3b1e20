//! Analyses many texts at once.

use rayon::prelude::*;

use super::Detector;
use crate::analysis::{Analysis, Target};
use crate::error::Error;

/// Fewer bytes of text than this are not worth waking other threads for.
pub const SMALL_BATCH: usize = 64 << 10;

/// The result of `work` on each item, in order.
pub(crate) fn each<T: Sync, R: Send>(items: &[T], text: impl Fn(&T) -> &str, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    match items.iter().map(|item| text(item).len() + 1).sum::<usize>() < SMALL_BATCH {
        true => items.iter().map(work).collect(),
        false => items.par_iter().map(&work).collect(),
    }
}

impl Detector {
    /// [Analyses](Self::analyze) texts in parallel, and gives their results in order. One that fails stops no other.
    ///
    /// It runs on all cores or, inside [`rayon::ThreadPool::install`], on the threads of that pool.
    ///
    /// ```
    /// let detector = negspec::Detector::builder().language("en").terms(["fever"]).build()?;
    /// let analyses: Vec<_> = detector.analyze_batch(&["No fever.", "Fever."]).into_iter().collect::<Result<_, _>>()?;
    /// assert!(analyses[0].targets[0].negated() && !analyses[1].targets[0].negated());
    /// # Ok::<(), negspec::Error>(())
    /// ```
    pub fn analyze_batch(&self, texts: &[impl AsRef<str> + Sync]) -> Vec<Result<Analysis, Error>> {
        each(texts, AsRef::as_ref, |text| self.analyze(text.as_ref()))
    }

    /// The same for texts that each have their [targets](Self::analyze_targets).
    pub fn analyze_batch_targets<T: Clone + Into<Target> + Sync>(
        &self,
        texts: &[(impl AsRef<str> + Sync, Vec<T>)],
    ) -> Vec<Result<Analysis, Error>> {
        each(
            texts,
            |(text, _)| text.as_ref(),
            |(text, targets)| self.analyze_targets(text.as_ref(), targets.iter().cloned()),
        )
    }
}

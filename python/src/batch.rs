//! What Python adds to the crate's batches: offsets in code points, no GIL, Ctrl-C, and threads that outlast no call.

use std::num::NonZero;
use std::ops::Range;
use std::{io, thread};

use negspec::formats::plumbing::{SMALL_BATCH, ScriptCheck};
use negspec::{Analysis, Detector, Error, Offsets, Target};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::errors::InputError;

/// The bytes of text that each thread takes between two looks for Ctrl-C.
const ROUND: usize = 4 << 20;

/// Targets in code points as targets in bytes.
pub fn in_bytes(text: &str, targets: &[Target]) -> Result<Vec<Target>, Error> {
    let points = Offsets::code_points(if targets.is_empty() { "" } else { text });
    targets.iter().map(|own| Ok(Target { span: points.target(own.span.clone())?, label: own.label.clone() })).collect()
}

pub fn analyze(detector: &Detector, text: &str, targets: &[Target]) -> Result<Analysis, String> {
    in_bytes(text, targets)
        .and_then(|targets| detector.analyze_targets(text, targets))
        .map_err(|error| error.to_string())
}

/// Refuses texts that, taken together, cannot be in the languages given with them.
pub fn check_script<'a>(texts: impl IntoIterator<Item = (Option<&'a str>, &'a str)>) -> PyResult<()> {
    let mut check = ScriptCheck::default();
    texts.into_iter().for_each(|(language, text)| check.add(language, text));
    check.verdict().map_err(InputError::new_err)
}

/// Cuts items of these sizes into runs of about so many bytes.
fn runs(sizes: impl Iterator<Item = usize>, bytes: usize) -> Vec<Range<usize>> {
    let (mut runs, mut filled) = (Vec::<Range<usize>>::new(), bytes);
    for (index, size) in sizes.enumerate() {
        match runs.last_mut() {
            Some(last) if filled < bytes => last.end += 1,
            _ => {
                runs.push(index..index + 1);
                filled = 0;
            }
        }
        filled += size + 1;
    }
    runs
}

/// Hands items of these sizes to `batch` a round at a time, and joins its results.
pub fn in_rounds<R: Send>(
    py: Python<'_>,
    sizes: impl Iterator<Item = usize> + Clone,
    threads: Option<NonZero<usize>>,
    batch: impl Fn(Range<usize>) -> Vec<R> + Sync,
) -> PyResult<Vec<R>> {
    let worthwhile = sizes.clone().map(|size| size + 1).sum::<usize>() / SMALL_BATCH;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = (worthwhile > 0).then(|| threads.map_or_else(cores, NonZero::get).min(worthwhile + 1));
    // A pool for this call alone: the threads of a lasting one would be missing after a fork.
    let pool = threads.map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let (pool, mut results) = (pool.transpose().map_err(io::Error::other)?, Vec::new());
    for round in runs(sizes, ROUND * threads.unwrap_or(1)) {
        results.extend(py.detach(|| match &pool {
            Some(pool) => pool.install(|| batch(round)),
            None => batch(round),
        }));
        py.check_signals()?;
    }
    Ok(results)
}

/// The same for rows that each have their own detector, and whose results are made a chunk at a time.
pub fn in_chunks<R: Send>(
    py: Python<'_>,
    sizes: impl Iterator<Item = usize>,
    threads: Option<NonZero<usize>>,
    work: impl Fn(Range<usize>) -> R + Sync,
) -> PyResult<Vec<R>> {
    let chunks = runs(sizes, SMALL_BATCH);
    let size = if chunks.len() > 1 { SMALL_BATCH } else { 0 };
    in_rounds(py, chunks.iter().map(|_| size), threads, |round| match &chunks[round] {
        [only] => vec![work(only.clone())],
        several => several.par_iter().with_max_len(1).cloned().map(&work).collect(),
    })
}

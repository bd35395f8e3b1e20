//! Analyses texts whose targets are in code points, many at a time and without the GIL.

use std::num::NonZero;
use std::ops::Range;
use std::{io, thread};

use negspec::formats::{CodePoints, ScriptCheck};
use negspec::{Analysis, Detector, Target};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::errors::InputError;

/// The bytes of text that a thread takes at a time.
const CHUNK: usize = 64 << 10;
/// The chunks that each thread does between two looks for Ctrl-C.
const ROUND: usize = 64;

pub fn analyze(detector: &Detector, text: &str, targets: &[Target]) -> Result<Analysis, String> {
    let mut in_bytes = Vec::with_capacity(targets.len());
    if !targets.is_empty() {
        let points = CodePoints::new(text);
        for target in targets {
            in_bytes.push(Target { span: points.target(target.span.clone())?, label: target.label.clone() });
        }
    }
    detector.analyze_targets(text, in_bytes).map_err(|error| error.to_string())
}

/// Refuses texts that, taken together, cannot be in the languages given with them.
pub fn check_script<'a>(texts: impl IntoIterator<Item = (Option<&'a str>, &'a str)>) -> PyResult<()> {
    let mut check = ScriptCheck::default();
    texts.into_iter().for_each(|(language, text)| check.add(language, text));
    check.verdict().map_err(InputError::new_err)
}

/// Cuts items of these sizes into chunks, and gives the result of `work` on each, in order.
pub fn in_chunks<R: Send>(
    py: Python<'_>,
    sizes: impl Iterator<Item = usize>,
    threads: Option<NonZero<usize>>,
    work: impl Fn(Range<usize>) -> R + Sync,
) -> PyResult<Vec<R>> {
    let (mut chunks, mut filled) = (Vec::<Range<usize>>::new(), CHUNK);
    for (index, size) in sizes.enumerate() {
        match chunks.last_mut() {
            Some(last) if filled < CHUNK => last.end += 1,
            _ => {
                chunks.push(index..index + 1);
                filled = 0;
            }
        }
        filled += size + 1;
    }
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if chunks.len() > 1 { threads.map_or_else(cores, NonZero::get).min(chunks.len()) } else { 1 };
    // A pool for this call alone: the threads of a lasting one would be missing after a fork.
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let pool = pool.transpose().map_err(io::Error::other)?;
    let mut results = Vec::with_capacity(chunks.len());
    for round in chunks.chunks(ROUND * threads) {
        py.detach(|| match &pool {
            Some(pool) => pool.install(|| results.par_extend(round.par_iter().with_max_len(1).cloned().map(&work))),
            None => results.extend(round.iter().cloned().map(&work)),
        });
        py.check_signals()?;
    }
    Ok(results)
}

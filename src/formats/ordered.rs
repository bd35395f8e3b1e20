//! Runs jobs on several threads, and hands on their results in order and in bounded memory.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::{io, thread};

/// Jobs under way for each thread, so that none idles while an earlier result is awaited.
const AHEAD: usize = 3;

enum Event<J, R> {
    Job(J),
    NoMoreJobs,
    Done(usize, R),
    Panic(Box<dyn std::any::Any + Send>),
}

/// Gives `consume` the result of `work` on each job, until it fails. No `threads` means one for each core.
///
/// A result is handed on as soon as its turn has come, even while `jobs` waits for input.
pub(crate) fn map<J: Send + 'static, R: Send + 'static, E: From<io::Error>>(
    mut jobs: impl Iterator<Item = J> + Send + 'static,
    threads: Option<NonZero<usize>>,
    work: impl Fn(J) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    if threads == 1 {
        return jobs.try_for_each(|job| consume(work(job)));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    let (sender, events) = mpsc::channel();
    let (slots, taken) = mpsc::sync_channel(AHEAD * threads);
    let reader = sender.clone();
    // Never joined: after a failure it may be waiting for input that does not come.
    thread::Builder::new().spawn(move || {
        let feed = || jobs.all(|job| slots.send(()).is_ok() && reader.send(Event::Job(job)).is_ok());
        let end = panic::catch_unwind(AssertUnwindSafe(feed)).map_or_else(Event::Panic, |_| Event::NoMoreJobs);
        let _ = reader.send(end);
    })?;
    pool.in_place_scope_fifo(|scope| {
        let (mut started, mut consumed, mut more) = (0, 0, true);
        let mut early = BTreeMap::new();
        while (more || consumed < started)
            && let Ok(event) = events.recv()
        {
            match event {
                Event::Job(job) => {
                    let (number, work, sender) = (started, &work, &sender);
                    started += 1;
                    scope.spawn_fifo(move |_| {
                        let result = panic::catch_unwind(AssertUnwindSafe(|| work(job)));
                        let _ = sender.send(result.map_or_else(Event::Panic, |result| Event::Done(number, result)));
                    });
                }
                Event::NoMoreJobs => more = false,
                Event::Done(number, result) => drop(early.insert(number, result)),
                Event::Panic(cause) => panic::resume_unwind(cause),
            }
            while let Some(result) = early.remove(&consumed) {
                consume(result)?;
                consumed += 1;
                let _ = taken.try_recv();
            }
        }
        Ok(())
    })
}

//! Runs jobs on several threads, and hands on their results in order and in bounded memory.

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::{io, thread};

/// Jobs under way for each thread, so that none idles while an earlier result is awaited.
const AHEAD: usize = 3;
/// The bytes of the jobs under way, however many threads there are. A larger job runs alone.
const IN_FLIGHT: usize = 64 << 20;

enum Event<J, R> {
    /// With the number of slots that it has taken.
    Job(J, usize),
    NoMoreJobs,
    Done(usize, R),
    Panic(Box<dyn std::any::Any + Send>),
}

/// Gives `consume` the result of `work` on each job, until it fails. No `threads` means one for each core.
///
/// A result is handed on as soon as its turn has come, even while `jobs` waits for input. `size` is in bytes.
pub(crate) fn map<J: Send + 'static, R: Send + 'static, E: From<io::Error>>(
    mut jobs: impl Iterator<Item = J> + Send + 'static,
    size: fn(&J) -> usize,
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
    let room = AHEAD * threads;
    let (slots, taken) = mpsc::sync_channel(room);
    let reader = sender.clone();
    // Never joined: after a failure it may be waiting for input that does not come.
    thread::Builder::new().spawn(move || {
        let offer = |job| {
            let needed = size(&job).div_ceil(IN_FLIGHT.div_ceil(room)).clamp(1, room);
            (0..needed).all(|_| slots.send(()).is_ok()) && reader.send(Event::Job(job, needed)).is_ok()
        };
        let feed = || jobs.all(offer);
        let end = panic::catch_unwind(AssertUnwindSafe(feed)).map_or_else(Event::Panic, |_| Event::NoMoreJobs);
        let _ = reader.send(end);
    })?;
    pool.in_place_scope_fifo(|scope| {
        let (mut started, mut consumed, mut more) = (0, 0, true);
        let (mut early, mut held) = (BTreeMap::new(), VecDeque::new());
        while (more || consumed < started)
            && let Ok(event) = events.recv()
        {
            match event {
                Event::Job(job, slots) => {
                    held.push_back(slots);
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
                taken.try_iter().take(held.pop_front().unwrap_or(0)).for_each(drop);
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn large_jobs_run_alone_and_all_stay_in_order() {
        let sizes: Vec<_> = (0..200).map(|number| if number % 3 == 0 { number } else { IN_FLIGHT }).collect();
        let (under_way, mut results) = (AtomicUsize::new(0), Vec::new());
        let work = |size| (size, under_way.fetch_add(size, SeqCst) + size);
        let consume = |(size, total)| {
            assert!(total <= IN_FLIGHT);
            under_way.fetch_sub(size, SeqCst);
            results.push(size);
            io::Result::Ok(())
        };
        map(sizes.clone().into_iter(), |&size| size, NonZero::new(8), work, consume).unwrap();
        assert_eq!(results, sizes);
    }
}

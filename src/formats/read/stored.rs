//! What the readers of binary formats share: a file to seek in, a limit on archives, and a net under a library.
#![allow(dead_code, reason = "each format's feature uses a part of this")]

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Once};

use super::decode::Stream;
use crate::formats::problem::Flaw;

/// The most bytes that a pipe or a gzipped file may put in a temporary file.
const MAX_SPOOLED: u64 = 8 << 30;

/// The bytes of an input, in any order.
pub(super) struct Stored {
    pub file: File,
    pub progress: Progress,
}

/// Counts an input's stored bytes by the share of its rows that has been read.
pub(super) struct Progress {
    pub read: Arc<AtomicU64>,
    pub size: u64,
}

impl Progress {
    pub fn add(&self, rows: usize, of: usize) {
        self.read.fetch_add(self.size * rows.min(of) as u64 / of.max(1) as u64, Ordering::Relaxed);
    }
}

/// Copies a stream to a file without a name.
pub(super) fn spool(stream: Stream) -> Result<File, Flaw> {
    let mut file = tempfile::tempfile()?;
    if io::copy(&mut stream.take(MAX_SPOOLED + 1), &mut file)? > MAX_SPOOLED {
        let limit = MAX_SPOOLED >> 30;
        return Err(Flaw::whole(format!("over {limit} GiB, the limit for this format in a pipe or gzipped")));
    }
    file.rewind()?;
    Ok(file)
}

/// A library's own message is not passed on, as it may quote the text.
pub(super) fn damaged(format: &str) -> Flaw {
    Flaw::whole(format!("this is no {format} file, or it is damaged or cut short"))
}

pub(super) fn too_large_unpacked(limit: usize) -> Flaw {
    Flaw::whole(format!("it unpacks to more than {} MiB, the limit; --max-record-mib raises it", limit >> 20))
}

/// Refuses an Office file that needs a password, or whose parts unpack to more than `limit` bytes.
#[cfg(any(feature = "xlsx", feature = "docx"))]
pub(super) fn check_archive(mut file: impl Read + Seek, format: &str, limit: usize) -> Result<(), Flaw> {
    let mut start = [0; 4];
    if file.read_exact(&mut start).is_ok() && start == super::decode::COMPOUND {
        let remedy = format!("save it as {format} without one");
        return Err(Flaw::whole(format!("it needs a password, or is in an older Office format; {remedy}")));
    }
    let mut archive = zip::ZipArchive::new(&mut file).map_err(|_| damaged(format))?;
    if archive.decompressed_size().is_some_and(|stated| stated > limit as u128) {
        return Err(too_large_unpacked(limit));
    }
    // The sizes that an archive states may be false. Reading each part also tests its checksum.
    let mut room = limit as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| damaged(format))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| damaged(format))?;
        room = room.checked_sub(size).ok_or_else(|| too_large_unpacked(limit))?;
    }
    Ok(file.rewind()?)
}

/// Runs a library on a user's file. If it panics, the file is a bad one.
pub(super) fn guarded<T>(format: &str, read: impl FnOnce() -> Result<T, Flaw>) -> Result<T, Flaw> {
    thread_local!(static GUARDED: Cell<bool> = const { Cell::new(false) });
    // The message of a panic may quote the text, so it must not be printed.
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                usual(panic);
            }
        }));
    });
    let before = GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    GUARDED.set(before);
    outcome.unwrap_or_else(|_| Err(damaged(format)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_flaw_that_quotes_nothing() {
        let flaw = guarded::<()>("PDF", || panic!("No fever.")).unwrap_err();
        assert_eq!(flaw.message, damaged("PDF").message);
    }
}

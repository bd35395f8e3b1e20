//! The bytes ahead in a stream, so that a row can be read in more than one way.

use std::io::{self, BufRead};

use crate::formats::read::decode::Stream;

/// Why there are no more bytes to look at, short of the end.
pub(super) enum Stop {
    TooLarge,
    Failed(io::Error),
}

pub(super) struct Window {
    stream: Stream,
    bytes: Vec<u8>,
    /// How many of `bytes` have been passed.
    passed: usize,
    /// The most bytes in a row.
    pub limit: usize,
    /// The line of the first byte ahead.
    pub line: usize,
    after_return: bool,
}

impl Window {
    pub fn new(stream: Stream, limit: usize, line: usize) -> Self {
        Self { stream, bytes: Vec::new(), passed: 0, limit, line, after_return: false }
    }

    /// What has been read and not yet passed.
    pub fn ahead(&self) -> &[u8] {
        &self.bytes[self.passed..]
    }

    /// Reads on, and gives false at the end.
    fn widen(&mut self) -> Result<bool, Stop> {
        if self.ahead().len() > self.limit {
            return Err(Stop::TooLarge);
        }
        self.bytes.drain(..std::mem::take(&mut self.passed));
        let more = self.stream.fill_buf().map_err(Stop::Failed)?;
        let read = more.len();
        self.bytes.extend_from_slice(more);
        self.stream.consume(read);
        Ok(read > 0)
    }

    /// The byte so far ahead, or none past the end.
    pub fn get(&mut self, at: usize) -> Result<Option<u8>, Stop> {
        while at >= self.ahead().len() && self.widen()? {}
        Ok(self.ahead().get(at).copied())
    }

    /// The place of the first byte from `from` on that `search` finds, or else of the end.
    pub fn find(&mut self, mut from: usize, search: impl Fn(&[u8]) -> Option<usize>) -> Result<usize, Stop> {
        loop {
            if let Some(found) = search(&self.ahead()[from..]) {
                return Ok(from + found);
            }
            from = self.ahead().len();
            if !self.widen()? {
                return Ok(from);
            }
        }
    }

    /// Passes over bytes, and counts their lines.
    pub fn pass(&mut self, count: usize) {
        let bytes = &self.bytes[self.passed..][..count];
        for at in memchr::memchr2_iter(b'\r', b'\n', bytes) {
            let after_return = at.checked_sub(1).map_or(self.after_return, |before| bytes[before] == b'\r');
            self.line += usize::from(bytes[at] == b'\r' || !after_return);
        }
        self.after_return = bytes.last().map_or(self.after_return, |&last| last == b'\r');
        self.passed += count;
    }

    /// Passes over line endings, and gives whether anything follows them.
    pub fn reach_row(&mut self) -> Result<bool, Stop> {
        while let Some(b'\r' | b'\n') = self.get(0)? {
            self.pass(1);
        }
        Ok(!self.ahead().is_empty())
    }
}

//! JSON that is not a record on each line: an array of objects, or objects spread over lines.

use std::io::{BufRead, Read};

use super::decode::{self, Stream};
use super::json_lines::{LineReader, Lines};
use super::{BATCH, Content, Reader};
use crate::formats::problem::Flaw;

/// Whether the first line of some JSON starts an array or an object that goes on below, or is many lines of an old Mac.
pub(super) fn is_spread(line: &[u8]) -> bool {
    // A line that was cut short may end in anything.
    let (is_whole, line) = (line.ends_with(b"\n"), line.trim_ascii());
    let goes_on = is_whole && matches!(line.last(), Some(b'{' | b'[' | b',' | b':'));
    line.starts_with(b"[") || line.starts_with(b"{") && (goes_on || line.contains(&b'\r'))
}

/// Puts each object on a line. It only follows brackets and strings: the lines are parsed later, on any thread.
pub(super) struct ValueReader {
    stream: Stream,
    limit: usize,
    scan: Scan,
    /// What ended the last batch, and is reported after it.
    failure: Option<Flaw>,
}

#[derive(Default)]
struct Scan {
    /// The line feeds that have been passed.
    feeds: usize,
    records: usize,
    in_array: bool,
    /// The object so far, the line on which it starts, and how many of its brackets are open.
    object: Vec<u8>,
    first_line: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Scan {
    fn take(&mut self, byte: u8, lines: &mut Lines) -> Result<(), Flaw> {
        let line = self.feeds + 1;
        self.feeds += usize::from(byte == b'\n');
        if self.in_string {
            if byte == b'\n' {
                return Err(Flaw::at(line, "not valid JSON: a string runs past the end of the line"));
            }
            self.in_string = self.escaped || byte != b'"';
            self.escaped = !self.escaped && byte == b'\\';
            self.object.push(byte);
            return Ok(());
        }
        match (byte, self.depth) {
            (b' ' | b'\t' | b'\r' | b'\n' | b',', 0) => {}
            // A line break and its indent become one space, which keeps two values apart.
            (b' ' | b'\t' | b'\r' | b'\n', _) => self.object.extend((!self.object.ends_with(b" ")).then_some(b' ')),
            (b'[', 0) if !self.in_array => self.in_array = true,
            (b']', 0) if self.in_array => self.in_array = false,
            (b'{', _) | (_, 1..) => {
                if self.depth == 0 {
                    self.first_line = line;
                }
                self.object.push(byte);
                self.in_string = byte == b'"';
                self.depth = self.depth + usize::from(b"{[".contains(&byte)) - usize::from(b"}]".contains(&byte));
                if self.depth == 0 {
                    self.records += 1;
                    lines.push(&mut self.object, self.first_line, self.records);
                }
            }
            _ => return Err(Flaw::at(line, r#"each record must be one object, such as {"text": "No fever."}"#)),
        }
        Ok(())
    }
}

impl ValueReader {
    pub fn new(stream: Stream, limit: usize) -> Self {
        Self { stream, limit, scan: Scan::default(), failure: None }
    }

    /// Scans what the stream has ready, and gives false at its end.
    fn read(&mut self, lines: &mut Lines) -> Result<bool, Flaw> {
        let scan = &mut self.scan;
        let buffer = self.stream.fill_buf().map_err(|error| Flaw::at(scan.feeds + 1, error.to_string()))?;
        let read = buffer.len();
        buffer.iter().try_for_each(|&byte| scan.take(byte, lines))?;
        self.stream.consume(read);
        match read {
            _ if scan.object.len() > self.limit => Err(Flaw::too_large(scan.first_line, "record", self.limit)),
            0 if scan.depth > 0 => Err(Flaw::at(scan.first_line, "not valid JSON: the file ends inside this record")),
            0 if scan.in_array => Err(Flaw::at(scan.feeds + 1, "not valid JSON: the file ends inside the array")),
            read => Ok(read > 0),
        }
    }
}

impl Reader for ValueReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        let mut lines = Lines::default();
        while lines.bytes.is_empty() && self.failure.is_none() {
            match self.read(&mut lines) {
                Ok(true) => {}
                Ok(false) => break,
                Err(flaw) => self.failure = Some(flaw),
            }
        }
        if lines.bytes.is_empty() { self.failure.take().map_or(Ok(None), Err) } else { Ok(Some(Content::Lines(lines))) }
    }
}

/// A reader for records on a line each or, if the first line says so, in an array or spread over lines.
pub(super) fn reader(mut stream: Stream, limit: usize) -> Result<Box<dyn Reader>, Flaw> {
    let mut start = Vec::new();
    while start.trim_ascii().is_empty() {
        let room = BATCH - start.len();
        if stream.by_ref().take(room as u64).read_until(b'\n', &mut start)? == 0 {
            break;
        }
    }
    let spread = is_spread(&start);
    let stream = decode::unread(start, stream);
    Ok(match spread {
        true => Box::new(ValueReader::new(stream, limit)),
        false => Box::new(LineReader::new(stream, limit)),
    })
}

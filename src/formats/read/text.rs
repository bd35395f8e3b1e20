//! Plain text: one document, in parts of whole paragraphs if it is long.

use std::io::BufRead;

use super::decode::{self, INVALID, Stream};
use super::{Content, Reader};
use crate::formats::problem::Flaw;

/// A part ends at the first empty line after this many bytes, so that any ordinary document is a single part.
const PART: usize = 256 << 10;

pub(crate) struct Part {
    pub text: String,
    pub line: usize,
    /// The code points of the document before it.
    pub offset: usize,
    pub last: bool,
}

pub(super) struct TextReader {
    stream: Stream,
    limit: usize,
    line: usize,
    offset: usize,
    done: bool,
}

impl TextReader {
    pub fn new(stream: Stream, limit: usize) -> Self {
        Self { stream, limit, line: 1, offset: 0, done: false }
    }
}

impl Reader for TextReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        if self.done {
            return Ok(None);
        }
        let (mut bytes, first_line) = (Vec::new(), self.line);
        // Where the current paragraph starts: its byte and its line.
        let mut paragraph = (0, first_line);
        while paragraph.0 < PART {
            let start = bytes.len();
            // The paragraph's last line ending, and the empty line after it, do not count.
            let room = (self.limit + 4).saturating_sub(start - paragraph.0);
            let read = decode::read_line(&mut self.stream, &mut bytes, room);
            match read.map_err(|error| Flaw::at(self.line, error.to_string()))? {
                0 => break,
                read if read > room => return Err(Flaw::too_large(paragraph.1, "paragraph", self.limit)),
                _ => self.line += 1,
            }
            if bytes[start..].trim_ascii_start().is_empty() {
                paragraph = (bytes.len(), self.line);
            }
        }
        self.done = paragraph.0 < PART || self.stream.fill_buf()?.is_empty();
        let text = String::from_utf8(bytes).map_err(|error| {
            Flaw::at(first_line + decode::line_feeds(&error.as_bytes()[..error.utf8_error().valid_up_to()]), INVALID)
        })?;
        let offset = self.offset;
        self.offset += text.chars().count();
        Ok(Some(Content::Part(Part { text, line: first_line, offset, last: self.done })))
    }
}

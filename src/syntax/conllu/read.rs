//! Cuts a stream into sentences.

use std::io::{BufRead, Read};

use super::plus::Columns;
use super::{Error, Sentence};

/// The sentences of a CoNLL-U or CoNLL-U Plus stream, one at a time. After any error but [`Error::Invalid`] it ends.
#[derive(Debug)]
pub struct Reader<R> {
    input: R,
    lines_read: usize,
    limit: usize,
    failed: bool,
    /// Those of CoNLL-U Plus.
    columns: Option<Columns>,
}

impl<R: BufRead> Reader<R> {
    /// Reads UTF-8 from `input`, and refuses a sentence of more than 64 MiB.
    pub fn new(input: R) -> Self {
        Self { input, lines_read: 0, limit: 64 << 20, failed: false, columns: None }
    }

    /// Refuses a sentence whose lines take more than this many bytes.
    #[must_use]
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// The stream.
    pub fn get_ref(&self) -> &R {
        &self.input
    }

    fn sentence(&mut self) -> Result<Option<Sentence>, Error> {
        let (mut block, mut first_line, mut has_rows) = (String::new(), self.lines_read + 1, false);
        let (mut buffer, mut fault) = (String::new(), None);
        loop {
            let line = self.lines_read + 1;
            let room = self.limit.saturating_sub(block.len()) as u64;
            buffer.clear();
            let read = self.input.by_ref().take(room.saturating_add(1)).read_line(&mut buffer);
            let read = read.map_err(|source| Error::Io { line, source })?;
            if read as u64 > room {
                return Err(Error::TooLong { line: first_line, limit: self.limit });
            }
            self.lines_read = line;
            // Files joined end to end each bring their own byte order mark.
            let content = buffer.trim_start_matches(['\u{feff}', ' ']).trim_end_matches(['\r', '\n']);
            if content.starts_with('#') && content.contains("\r1") {
                // The whole file would pass for one comment.
                let problem = "the lines end in a carriage return alone; save the file with line feeds".to_owned();
                return Err(Error::Invalid { line, problem });
            }
            if let Some(columns) = Columns::declared(content).filter(|_| !has_rows) {
                if !self.columns.insert(columns).have_words() {
                    self.failed = true;
                    return Err(Error::Invalid { line, problem: "`global.columns` must name ID and FORM".to_owned() });
                }
                // It is no part of the sentence, whose rows will have the standard columns.
                block.push('\n');
                continue;
            }
            let blank = content.trim().is_empty();
            if blank && has_rows {
                return fault.map_or_else(|| Sentence::parse(block, first_line).map(Some), Err);
            } else if read == 0 {
                return Ok(None);
            } else if blank && block.is_empty() {
                first_line = line + 1;
                continue;
            }
            // Comments set apart by a blank line stay with the next sentence.
            let is_row = !blank && !content.starts_with('#');
            has_rows |= is_row;
            match self.columns.as_ref().filter(|_| is_row).map(|columns| columns.standard_row(content)) {
                Some(Ok(row)) => block.push_str(&row),
                Some(Err(problem)) => _ = fault.get_or_insert(Error::Invalid { line, problem }),
                None => block.push_str(if blank { "" } else { content }),
            }
            block.push('\n');
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Sentence, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let sentence = self.sentence();
        self.failed |= matches!(sentence, Err(Error::Io { .. } | Error::TooLong { .. }));
        sentence.transpose()
    }
}

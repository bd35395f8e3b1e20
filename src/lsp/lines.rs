//! Converts between bytes of a text and the protocol's positions, whose columns are UTF-16 code units.

use std::cell::Cell;
use std::ops;

use gen_lsp_types::{Position, Range};

pub(super) struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
    /// The byte that was last converted and its column, so that a walk along one long line takes linear time.
    last: Cell<(usize, u32)>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let starts = [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1)).collect();
        Self { text, starts, last: Cell::default() }
    }

    /// A position past the end of its line, or of the text, is that end.
    pub fn byte(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let (line, mut column) = (self.text[start..].lines().next().unwrap_or_default(), 0);
        let mut characters = line.char_indices();
        let found = characters.find(|(_, character)| {
            column += character.len_utf16() as u32;
            column > position.character
        });
        start + found.map_or(line.len(), |(at, _)| at)
    }

    pub fn position(&self, byte: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= byte) - 1;
        let known = Some(self.last.get()).filter(|(last, _)| (self.starts[line]..=byte).contains(last));
        let (from, column) = known.unwrap_or((self.starts[line], 0));
        let character = column + columns(&self.text[from..byte]);
        self.last.set((byte, character));
        Position { line: line as u32, character }
    }

    pub fn range(&self, span: &ops::Range<usize>) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }
}

pub(super) fn columns(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// The bytes of each text that are left without the whole lines with which both start and end.
pub(super) fn changed(old: &str, new: &str) -> [ops::Range<usize>; 2] {
    fn shared<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(line, _)| line.len()).sum()
    }
    let start = shared(old.split_inclusive('\n').zip(new.split_inclusive('\n')));
    let end = shared(old[start..].split_inclusive('\n').rev().zip(new[start..].split_inclusive('\n').rev()));
    [start..old.len() - end, start..new.len() - end]
}

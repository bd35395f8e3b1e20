//! Converts between the library's byte offsets and the code points that files and Python count.

use std::ops::Range;

/// Bytes to a block of the index.
const BLOCK: usize = 32;

/// An index of a text that converts offsets in any order, each in constant or logarithmic time.
#[derive(Debug)]
pub struct CodePoints<'a> {
    text: &'a str,
    /// The characters that start before each block. Empty for ASCII, where the two counts agree.
    before: Vec<usize>,
}

impl<'a> CodePoints<'a> {
    /// Indexes a text.
    pub fn new(text: &'a str) -> Self {
        let mut before = Vec::new();
        if !text.is_ascii() {
            before.reserve_exact(text.len() / BLOCK + 2);
            before.push(0);
            before.extend(text.as_bytes().chunks(BLOCK).scan(0, |total, block| {
                *total += starts(block);
                Some(*total)
            }));
        }
        Self { text, before }
    }

    /// How many code points the text has.
    pub fn count(&self) -> usize {
        self.before.last().copied().unwrap_or(self.text.len())
    }

    /// The code points before a byte.
    #[inline]
    pub fn of_byte(&self, byte: usize) -> usize {
        let byte = byte.min(self.text.len());
        match self.before.get(byte / BLOCK) {
            Some(before) => before + starts(&self.text.as_bytes()[byte - byte % BLOCK..byte]),
            None => byte,
        }
    }

    /// A range of bytes as code points.
    #[inline]
    pub fn of_bytes(&self, bytes: &Range<usize>) -> Range<usize> {
        self.of_byte(bytes.start)..self.of_byte(bytes.end)
    }

    /// The bytes of a target that is given in code points.
    ///
    /// # Errors
    /// If it is empty or lies outside the text.
    pub fn target(&self, span: Range<usize>) -> Result<Range<usize>, String> {
        let Range { start, end } = span;
        if start >= end {
            Err(format!("the target [{start}, {end}] is empty; its end is exclusive and must follow its start"))
        } else if end > self.count() {
            Err(format!("the target [{start}, {end}] is outside its text of {} characters", self.count()))
        } else {
            Ok(self.byte(start)..self.byte(end))
        }
    }

    fn byte(&self, point: usize) -> usize {
        if self.before.is_empty() {
            return point;
        }
        let block = self.before.partition_point(|&before| before <= point) - 1;
        let mut boundaries = (block * BLOCK..self.text.len()).filter(|&byte| self.text.is_char_boundary(byte));
        boundaries.nth(point - self.before[block]).unwrap_or(self.text.len())
    }
}

/// How many characters start in these bytes of UTF-8.
#[inline]
fn starts(bytes: &[u8]) -> usize {
    bytes.iter().map(|&byte| u8::from(byte as i8 >= -0x40)).sum::<u8>().into()
}

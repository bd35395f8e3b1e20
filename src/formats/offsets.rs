//! Converts between the library's byte offsets and the code points that files and Python count.

use std::ops::Range;

use smallvec::SmallVec;

/// Bytes to a block of the index.
const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Block {
    /// The characters that start before it.
    before: usize,
    /// A bit for each of its bytes that starts a character or lies past the text.
    starts: u64,
}

impl Block {
    /// The characters that start before one of its bytes.
    #[inline]
    fn points(self, offset: usize) -> usize {
        self.before + (self.starts & !u64::MAX.unbounded_shl(offset as u32)).count_ones() as usize
    }
}

/// An index of a text that converts offsets in any order, each in constant or logarithmic time.
#[derive(Debug)]
pub struct CodePoints<'a> {
    text: &'a str,
    /// Empty for ASCII, where the two counts agree.
    blocks: SmallVec<[Block; 6]>,
}

impl<'a> CodePoints<'a> {
    /// Indexes a text.
    pub fn new(text: &'a str) -> Self {
        let mut blocks = SmallVec::new();
        if !text.is_ascii() {
            let ((whole, rest), mut last, mut before) = (text.as_bytes().as_chunks(), [0; BLOCK], 0);
            last[..rest.len()].copy_from_slice(rest);
            blocks.extend(whole.iter().chain([&last]).map(|bytes| {
                let block = Block { before, starts: starts(bytes) };
                before = block.points(BLOCK);
                block
            }));
        }
        Self { text, blocks }
    }

    /// How many code points the text has.
    pub fn count(&self) -> usize {
        self.of_byte(self.text.len())
    }

    /// The code points before a byte.
    #[inline]
    pub fn of_byte(&self, byte: usize) -> usize {
        let byte = byte.min(self.text.len());
        self.blocks.get(byte / BLOCK).map_or(byte, |block| block.points(byte % BLOCK))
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
        let Some(index) = self.blocks.partition_point(|block| block.before <= point).checked_sub(1) else {
            return point;
        };
        let (block, mut end) = (self.blocks[index], point + 1 - self.blocks[index].before);
        // Each missing character takes at least one more byte.
        while let missing @ 1.. = point + 1 - block.points(end) {
            end += missing;
        }
        index * BLOCK + end - 1
    }
}

/// A bit for each byte of UTF-8 that does not continue a character, as those of the form `10xxxxxx` do.
#[inline]
fn starts(bytes: &[u8; BLOCK]) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |later, &eight| {
        let eight = u64::from_le_bytes(eight);
        let lowest_bits = (!eight >> 7 | eight >> 6) & 0x0101_0101_0101_0101;
        later << 8 | lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_offset_converts_both_ways() {
        for padding in 0..BLOCK {
            let text = "a".repeat(padding) + &"é没😀x".repeat(20);
            let points = CodePoints::new(&text);
            for (point, byte) in text.char_indices().map(|(byte, _)| byte).chain([text.len()]).enumerate() {
                assert_eq!((points.of_byte(byte), points.byte(point)), (point, byte));
            }
        }
    }
}

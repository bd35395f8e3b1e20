//! Converts between the library's byte offsets and those that files, Python, Java and JavaScript count.

use std::ops::Range;

use smallvec::SmallVec;

use crate::error::Error;

/// Bytes to a block of the index.
const BLOCK: usize = 64;

/// What an offset counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Bytes of UTF-8, as Rust, Go and C do. All of this crate's results are in these.
    Bytes,
    /// Characters, as Python, R and the command do.
    CodePoints,
    /// Units of UTF-16, as Java, C# and JavaScript do.
    Utf16,
}

#[derive(Clone, Copy, Debug)]
struct Block {
    /// The units of the characters that start before it.
    before: usize,
    /// A bit for each of its bytes that starts a character or lies past the text.
    starts: u64,
    /// The same for the characters that take a second unit.
    doubles: u64,
}

impl Block {
    /// The units of the characters that start before one of its bytes.
    #[inline]
    fn units(self, offset: usize) -> usize {
        let earlier = !u64::MAX.unbounded_shl(offset as u32);
        self.before + ((self.starts & earlier).count_ones() + (self.doubles & earlier).count_ones()) as usize
    }
}

/// An index of a text that converts offsets in any order, each in constant or logarithmic time.
///
/// ```
/// use negspec::{Detector, Offsets, Unit};
///
/// let text = "😷 Pas de fièvre.";
/// let offsets = Offsets::new(text, Unit::Utf16);
/// let analysis = Detector::new("fr")?.analyze_targets(text, [offsets.target(10..16)?])?;
/// assert!(analysis.targets[0].negated());
/// assert_eq!(offsets.of_bytes(&analysis.findings[0].cue[0]).start, 3);
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Debug)]
pub struct Offsets<'a> {
    text: &'a str,
    /// Empty where the units are bytes, as all are in ASCII.
    blocks: SmallVec<[Block; 6]>,
}

impl<'a> Offsets<'a> {
    /// Indexes a text.
    pub fn new(text: &'a str, unit: Unit) -> Self {
        let mut blocks = SmallVec::new();
        if unit != Unit::Bytes && !text.is_ascii() {
            let ((whole, rest), mut last, mut before) = (text.as_bytes().as_chunks(), [0; BLOCK], 0);
            last[..rest.len()].copy_from_slice(rest);
            blocks.extend(whole.iter().chain([&last]).map(|bytes| {
                // A byte that continues a character is `10xxxxxx`, and one that starts four bytes `1111xxxx`.
                let starts = bits(bytes, |eight| !eight | eight << 1);
                let doubles = |eight| eight & eight << 1 & eight << 2 & eight << 3;
                let block =
                    Block { before, starts, doubles: if unit == Unit::Utf16 { bits(bytes, doubles) } else { 0 } };
                before = block.units(BLOCK);
                block
            }));
        }
        Self { text, blocks }
    }

    /// Indexes a text by [`Unit::CodePoints`].
    pub fn code_points(text: &'a str) -> Self {
        Self::new(text, Unit::CodePoints)
    }

    /// How many units the text has.
    pub fn count(&self) -> usize {
        self.of_byte(self.text.len())
    }

    /// The units before a byte.
    #[inline]
    pub fn of_byte(&self, byte: usize) -> usize {
        let byte = byte.min(self.text.len());
        self.blocks.get(byte / BLOCK).map_or(byte, |block| block.units(byte % BLOCK))
    }

    /// A range of bytes in its unit.
    #[inline]
    pub fn of_bytes(&self, bytes: &Range<usize>) -> Range<usize> {
        self.of_byte(bytes.start)..self.of_byte(bytes.end)
    }

    /// The bytes of a target that is given in its unit.
    ///
    /// # Errors
    /// If the target is empty, lies outside the text or cuts a character in two.
    pub fn target(&self, span: Range<usize>) -> Result<Range<usize>, Error> {
        let length = self.count();
        let bytes = || Some(self.byte(span.start)?..self.byte(span.end)?);
        (!span.is_empty() && span.end <= length).then(bytes).flatten().ok_or(Error::Offsets { span, length })
    }

    /// The byte at an offset within the text, unless that lies inside a character.
    fn byte(&self, offset: usize) -> Option<usize> {
        let Some(index) = self.blocks.partition_point(|block| block.before <= offset).checked_sub(1) else {
            return self.text.is_char_boundary(offset).then_some(offset);
        };
        let (block, mut end) = (self.blocks[index], 0);
        // Every two missing units take at least one more byte.
        while let missing @ 1.. = (offset + 1).saturating_sub(block.units(end)) {
            end += if block.doubles == 0 { missing } else { missing.div_ceil(2) };
        }
        (block.units(end - 1) == offset).then_some(index * BLOCK + end - 1)
    }
}

/// The highest bit of each byte, once `test` has been applied to eight of them at a time.
#[inline]
fn bits(bytes: &[u8; BLOCK], test: impl Fn(u64) -> u64) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |later, &eight| {
        let lowest_bits = test(u64::from_le_bytes(eight)) >> 7 & 0x0101_0101_0101_0101;
        later << 8 | lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_offset_converts_both_ways() {
        type Size = fn(char) -> usize;
        let units: [(Unit, Size); 3] =
            [(Unit::Bytes, char::len_utf8), (Unit::CodePoints, |_| 1), (Unit::Utf16, char::len_utf16)];
        for (padding, (unit, size)) in (0..BLOCK).flat_map(|padding| units.map(|unit| (padding, unit))) {
            let text = "a".repeat(padding) + &"é没😀x😀😀".repeat(20);
            let (offsets, mut offset) = (Offsets::new(&text, unit), 0);
            for (byte, letter) in text.char_indices().chain([(text.len(), ' ')]) {
                assert_eq!((offsets.of_byte(byte), offsets.byte(offset)), (offset, Some(byte)));
                assert!((1..size(letter)).all(|inside| offsets.byte(offset + inside).is_none()));
                offset += size(letter);
            }
        }
    }
}

//! What training saw of each spelling.

use super::alphabet::{Class, Letter, Style, values};
use super::kinship::Kinship;
use super::table::Table;
use crate::linear::{SEED, extend, hash};
use crate::syntax::signature::Signature;

/// A spelling's likeliest tags, five bits each and counted from 1, below some flags.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::syntax) struct Entry(pub u32);

impl Entry {
    /// Seen only once or twice, so its tags may not be all.
    pub const RARE: u32 = 1 << 15;
    /// Seen in enough places to have weights of its own.
    pub const COMMON: u32 = 1 << 16;
    /// Seen so often with one tag that the tagger is not asked.
    pub const SURE: u32 = 1 << 17;
    /// Seen often as a token, and never divided into words.
    pub const WHOLE: u32 = 1 << 18;
    /// Seen as a token.
    pub const TOKEN: u32 = 1 << 19;
    /// Seen as the first atoms of a longer token.
    pub const START: u32 = 1 << 20;
    /// Where a thorough model keeps the number of bits in its count, in four bits.
    pub const FREQUENCY_SHIFT: u32 = 21;

    #[inline]
    pub(super) fn frequency(self) -> u32 {
        self.0 >> Self::FREQUENCY_SHIFT & 15
    }

    #[inline]
    pub(in crate::syntax) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// Its tags and rarity; 0 if it was never a word.
    #[inline]
    pub(super) fn tags(self) -> u32 {
        self.0 & 0xFFFF
    }

    /// Its likeliest tag counted from 1, or 0.
    #[inline]
    pub(super) fn first_tag(self) -> u32 {
        self.0 & 31
    }
}

/// The entries, by the hash of their folded spelling.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Lexicon {
    pub table: Table,
    /// Only a thorough model has it.
    pub kinship: Option<Kinship>,
}

impl Lexicon {
    #[inline]
    pub(super) fn entry(&self, spelling: u32) -> Entry {
        Entry(self.table.get(spelling))
    }

    #[inline]
    pub(in crate::syntax) fn is_thorough(&self) -> bool {
        self.kinship.is_some()
    }

    /// Adds what a thorough model knows of a word's relatives.
    #[inline]
    pub(super) fn relate(&self, letters: &[Letter], mut signature: Signature) -> Signature {
        if let Some(kinship) = &self.kinship {
            let families = kinship.families(letters);
            signature.kin = families.map(|family| self.entry(family).0 as u16 & 0x3FF);
            signature.stem = families[usize::from(signature.kin[0] == 0 || is_unspaced(letters))];
            signature.pattern = kinship.pattern(letters);
            signature.inflection = match is_unspaced(letters) {
                true => {
                    u32::from_le_bytes([signature.length, signature.kin[0] as u8 & 31, signature.kin[1] as u8 & 31, 0])
                }
                false => kinship.inflection(letters),
            };
        }
        signature
    }

    /// The signature of the word with these letters.
    pub(in crate::syntax) fn sign(&self, letters: &[Letter], style: Style, glued: bool) -> Signature {
        let spelling = hash(values(letters));
        self.relate(letters, sign(letters, (spelling, self.entry(spelling)), shape(letters, style), glued))
    }
}

/// The class of the first letter and the set of the others', or less where all are capitals.
#[inline]
pub(super) fn shape(letters: &[Letter], style: Style) -> u32 {
    let Some((first, rest)) = letters.split_first() else {
        return 0;
    };
    shape_of(first.class, rest.iter().fold(0, |seen, letter| seen | letter.class as u8), style)
}

#[inline]
pub(super) fn shape_of(first: Class, rest: u8, style: Style) -> u32 {
    extend(SEED, u32::from_le_bytes([first as u8, rest, u8::from(style.shouted && (first as u8 | rest) & 3 != 0), 0]))
}

/// The signature of a word that has been looked up already.
#[inline]
pub(super) fn sign(letters: &[Letter], (spelling, entry): (u32, Entry), shape: u32, glued: bool) -> Signature {
    let at = |index: usize| letters.get(index).map_or(0, |letter| u32::from(letter.value));
    let (mut prefix, mut suffix) = (SEED, !SEED);
    let prefixes = [0, 1, 2].map(|index| {
        prefix = extend(prefix, at(index));
        prefix
    });
    let suffixes = [1, 2, 3, 4].map(|back| {
        suffix = extend(suffix, at(letters.len().wrapping_sub(back)));
        suffix
    });
    // One character of an unspaced script says as much as an ending does elsewhere.
    let ending = suffixes[if is_unspaced(letters) { 0 } else { 1 }];
    Signature {
        spelling,
        word: if entry.has(Entry::COMMON) { spelling } else { ending },
        class: if entry.tags() == 0 { extend(shape, ending) } else { extend(SEED, entry.tags()) },
        shape,
        prefixes,
        suffixes,
        entry: entry.0,
        length: letters.len().min(12) as u8,
        glued,
        ..Signature::default()
    }
}

#[inline]
fn is_unspaced(letters: &[Letter]) -> bool {
    letters.last().is_some_and(|letter| letter.class == Class::Unspaced)
}

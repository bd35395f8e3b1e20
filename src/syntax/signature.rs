//! What the built-in parser's models see of a word.

/// A word reduced to hashes of its folded spelling and to what the lexicon says of it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Signature {
    /// The whole spelling.
    pub spelling: u32,
    /// The spelling of a common word, and the ending of any other.
    pub word: u32,
    /// The tags that the word has had, or its ending and shape when it is new.
    pub class: u32,
    /// Its capitals, digits and punctuation.
    pub shape: u32,
    /// Its first one, two and three letters.
    pub prefixes: [u32; 3],
    /// Its last one to four letters.
    pub suffixes: [u32; 4],
    /// Its lexicon entry, as stored.
    pub entry: u32,
    /// For a thorough model: its stem, its pattern, its affixes, and the
    /// likeliest tags of its two families.
    pub stem: u32,
    pub pattern: u32,
    pub inflection: u32,
    pub kin: [u16; 2],
    /// Its number of letters, up to a limit.
    pub length: u8,
    /// Whether it touches the word before.
    pub glued: bool,
    /// Its index among the model's tags, which are finer than the universal ones.
    pub tag: u8,
    /// The tag that came a close second, counted from 1, or 0.
    pub rival: u8,
}

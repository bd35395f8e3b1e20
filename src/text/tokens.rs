//! The tokeniser that lexicons and rules see: runs of letters and digits, and single symbols.
//!
//! It is the same for every language, and independent of the parser's words.

use std::hint::select_unpredictable;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::chunk::{CHUNK, Chunk, PADDING, Spelling, hash};
use super::fold::{Folder, Glyph};

bitflags::bitflags! {
    /// What is known of a token. The tokeniser, the lexicon scan and layout each set their own.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
    pub(crate) struct Flags: u32 {
        /// No white space before it.
        const GLUED = 1 << 0;
        /// A tab or several spaces before it.
        const SPACED = 1 << 1;
        const LINE_START = 1 << 2;
        const PARAGRAPH_START = 1 << 3;
        const PUNCT = 1 << 4;
        const NUMBER = 1 << 5;
        const CAPITAL = 1 << 6;
        const UPPER = 1 << 7;
        const ACCENTED = 1 << 8;
        const IDEOGRAPH = 1 << 9;

        /// A cue starts here.
        const CUE = 1 << 10;
        /// One lexicon entry covers this token and the one before.
        const BOUND = 1 << 11;
        const ABBREVIATION = 1 << 12;
        /// A phrase cannot end with it.
        const OPENS = 1 << 13;
        /// A sentence cannot start with it.
        const CONTINUES = 1 << 14;
        /// Part of a known section name.
        const SECTION_NAME = 1 << 15;
        /// Part of an answer to a question or a form field.
        const ANSWER = 1 << 18;

        /// Part of a section header.
        const HEADING = 1 << 16;
        /// Part of a list item's bullet or number.
        const BULLET = 1 << 17;
    }
}

impl Flags {
    /// Those that the rule language has a name for.
    pub const NAMED: [(&str, Self); 11] = [
        ("punct", Self::PUNCT),
        ("number", Self::NUMBER),
        ("capital", Self::CAPITAL),
        ("upper", Self::UPPER),
        ("accented", Self::ACCENTED),
        ("ideograph", Self::IDEOGRAPH),
        ("glued", Self::GLUED),
        ("spaced", Self::SPACED),
        ("line_start", Self::LINE_START),
        ("heading", Self::HEADING),
        ("bullet", Self::BULLET),
    ];
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub start: u32,
    pub end: u32,
    folded: (u32, u32),
    /// That of its folded spelling.
    pub(super) hash: u32,
    pub flags: Flags,
}

impl Token {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it has any of `flags`.
    pub fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }
}

/// A text's tokens: a buffer that is refilled for each text.
#[derive(Default)]
pub(crate) struct Tokens {
    pub list: Vec<Token>,
    /// The text in ASCII lower case, then the folded spellings that it does not already hold. Padding follows each.
    folded: String,
}

impl Tokens {
    /// The longest text, in bytes. Folding can lengthen a text elevenfold, and offsets have 32 bits.
    pub const MAX_TEXT: usize = 256 << 20;

    /// A token's folded spelling.
    #[inline]
    pub fn folded(&self, token: usize) -> &[u8] {
        let (start, end) = self.list[token].folded;
        &self.folded.as_bytes()[start as usize..end as usize]
    }

    #[inline(always)]
    pub(super) fn padded(&self, token: usize) -> Spelling<'_> {
        let Token { folded: (start, end), hash, .. } = self.list[token];
        Spelling { padded: self.folded.as_bytes(), start: start as usize, length: (end - start) as usize, hash }
    }

    /// The same as text, which costs a check of its edges.
    pub fn spelling(&self, token: usize) -> &str {
        let (start, end) = self.list[token].folded;
        &self.folded[start as usize..end as usize]
    }

    /// The ASCII symbol that a token folds to, if it is one.
    #[inline]
    pub fn symbol(&self, token: usize) -> Option<u8> {
        let own = self.list.get(token)?;
        let first = own.is(Flags::PUNCT).then(|| self.folded(token).first().copied())??;
        first.is_ascii().then_some(first)
    }

    /// Whether a token is a hyphen that joins two words, and so no dash or sign.
    pub fn is_hyphen(&self, token: usize) -> bool {
        let joins = |[before, own, after]: &[Token; 3]| {
            (own.flags & after.flags).contains(Flags::GLUED) && !(before.flags | after.flags).contains(Flags::PUNCT)
        };
        self.symbol(token) == Some(b'-') && token > 0 && self.list[token - 1..].first_chunk().is_some_and(joins)
    }

    /// The tokens that share a byte with `range`.
    pub fn overlapping(&self, range: &Range<usize>) -> Range<usize> {
        let first = self.list.partition_point(|token| token.end as usize <= range.start);
        first..first + self.list[first..].partition_point(|token| (token.start as usize) < range.end)
    }

    /// The bytes from the first of `tokens` to the last.
    pub fn span(&self, tokens: &Range<usize>) -> Range<usize> {
        self.list[tokens.start].start as usize..self.list[tokens.end - 1].end as usize
    }

    /// Replaces the tokens with those of `text`, which is no longer than [`Self::MAX_TEXT`].
    pub fn read(&mut self, text: &str, folder: &Folder) {
        self.list.clear();
        self.folded.clear();
        self.folded.push_str(text);
        self.folded.make_ascii_lowercase();
        self.folded.push_str(PADDING);
        let bytes = text.as_bytes();
        let mut flags = Flags::LINE_START | Flags::PARAGRAPH_START;
        let mut at = 0;
        loop {
            (at, flags) = self.read_plain(text, at, flags, folder);
            let (start, Some(c)) = (at, text[at..].chars().next()) else { break };
            let glyph = Glyph::of(c);
            at += c.len_utf8();
            let mut ascii = c.is_ascii();
            match glyph {
                Glyph::Letter => {
                    at = word_end(text, at, &mut ascii);
                    flags |= shape(c, &text[start..at]);
                }
                Glyph::Symbol => flags |= Flags::PUNCT,
                Glyph::Ideograph => flags |= Flags::IDEOGRAPH,
                Glyph::Silent => continue,
                Glyph::Space if c == '\u{1B}' => {
                    at += colour_code(&bytes[at..]);
                    continue;
                }
                Glyph::Space | Glyph::Newline => {
                    if !(c == '\r' && bytes.get(at) == Some(&b'\n')) {
                        flags = after_space(flags, c, glyph);
                    }
                    continue;
                }
            }
            let mut folded = (start as u32, at as u32);
            if !(ascii
                && c != '`'
                && at - start <= CHUNK
                && folder.spares(Chunk::at(self.folded.as_bytes(), start), at - start))
            {
                folded.0 = self.folded.len() as u32;
                flags.set(Flags::ACCENTED, folder.fold(&text[start..at], &mut self.folded));
                folded.1 = self.folded.len() as u32;
            }
            let hash = hash(&self.folded.as_bytes()[folded.0 as usize..folded.1 as usize]);
            self.list.push(Token { start: start as u32, end: at as u32, folded, hash, flags });
            (at, flags) = past_space(bytes, at);
        }
        self.folded.push_str(PADDING);
    }

    /// Reads on as long as the tokens are short ASCII words and symbols that need no folding, as nearly all are in some
    /// languages. Gives the place of the first that is not, and the flags that it has so far.
    #[inline]
    fn read_plain(&mut self, text: &str, mut at: usize, mut flags: Flags, folder: &Folder) -> (usize, Flags) {
        let (bytes, lower) = (text.as_bytes(), self.folded.as_bytes());
        while let Some(&first) = bytes.get(at).filter(|first| first.is_ascii_graphic()) {
            let chunk = Chunk::at(lower, at);
            let letters = chunk.alphanumeric();
            let end = at + letters.max(1);
            // Only a number can go on past a stop or a comma.
            if letters == CHUNK
                || first == b'`'
                || !lower[end].is_ascii()
                || lower[end - 1].is_ascii_digit() && is_decimal_mark(lower, end)
                || !folder.spares(chunk, letters)
            {
                break;
            }
            flags |= select_unpredictable(letters == 0, Flags::PUNCT, Flags::empty());
            flags |= select_unpredictable(first.is_ascii_digit(), Flags::NUMBER, Flags::empty());
            if first.is_ascii_uppercase() {
                flags |= shape(first.into(), &text[at..end]);
            }
            let (span, hash) = ((at as u32, end as u32), chunk.prefix(end - at).hash());
            self.list.push(Token { start: span.0, end: span.1, folded: span, hash, flags });
            (at, flags) = past_space(lower, end);
        }
        (at, flags)
    }
}

/// Steps over the one space that follows most tokens, and gives the next token's flags.
#[inline(always)]
fn past_space(bytes: &[u8], at: usize) -> (usize, Flags) {
    let space = bytes.get(at) == Some(&b' ');
    (at + usize::from(space), select_unpredictable(space, Flags::empty(), Flags::GLUED))
}

/// Whether a byte is a stop or a comma between digits.
#[inline(always)]
fn is_decimal_mark(bytes: &[u8], at: usize) -> bool {
    bytes[at - 1..].first_chunk().is_some_and(|&[before, mark, after]| {
        before.is_ascii_digit() & ((mark == b'.') | (mark == b',')) & after.is_ascii_digit()
    })
}

fn after_space(flags: Flags, c: char, glyph: Glyph) -> Flags {
    let added = match glyph {
        Glyph::Newline if flags.contains(Flags::LINE_START) => Flags::PARAGRAPH_START,
        Glyph::Newline => Flags::LINE_START,
        _ if c == '\t' || !flags.contains(Flags::GLUED) => Flags::SPACED,
        _ => Flags::empty(),
    };
    (flags - Flags::GLUED) | added
}

/// The length of the `[32m` after an escape, whose `m` would otherwise spoil the word that it colours.
fn colour_code(bytes: &[u8]) -> usize {
    let numbers = bytes.iter().skip(1).take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
    if bytes.starts_with(b"[") && bytes.get(numbers + 1) == Some(&b'm') { numbers + 2 } else { 0 }
}

#[inline]
fn word_end(text: &str, mut at: usize, ascii: &mut bool) -> usize {
    let bytes = text.as_bytes();
    loop {
        while bytes.get(at).is_some_and(u8::is_ascii_alphanumeric) {
            at += 1;
        }
        match bytes.get(at) {
            Some(b'.' | b',') if is_decimal_mark(bytes, at) => at += 1,
            Some(0x80..) => {
                let before = at;
                let inside = |c: &char| matches!(Glyph::of(*c), Glyph::Letter | Glyph::Silent);
                at += text[at..].chars().take_while(inside).map(char::len_utf8).sum::<usize>();
                if at == before {
                    return at;
                }
                *ascii = false;
            }
            _ => return at,
        }
    }
}

#[inline]
fn shape(first: char, word: &str) -> Flags {
    // The commonest letters without a capital are not worth a search of Unicode's tables.
    if matches!(first, 'a'..='z' | 'ء'..='ي') {
        Flags::empty()
    } else if first.is_uppercase() {
        match word.chars().nth(1) {
            Some(_) if !word.chars().any(char::is_lowercase) => Flags::CAPITAL | Flags::UPPER,
            _ => Flags::CAPITAL,
        }
    } else if first.is_numeric() {
        Flags::NUMBER
    } else {
        Flags::empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Tokens {
        let mut tokens = Tokens::default();
        tokens.read(text, &Folder::new(Default::default(), Vec::new()));
        tokens
    }

    #[test]
    fn words_numbers_symbols_and_ideographs() {
        let tokens = read("Don’t 12.5mg, Ré-éval 无DM。");
        let folded: Vec<_> = (0..tokens.list.len()).map(|i| String::from_utf8_lossy(tokens.folded(i))).collect();
        assert_eq!(folded, ["don", "'", "t", "12.5mg", ",", "re", "-", "eval", "无", "dm", "."]);
    }

    #[test]
    fn a_terminals_colours_are_no_part_of_a_word() {
        let tokens = read("\u{1B}[1;32mNo\u{1B}[m rash\u{1B}");
        assert_eq!((tokens.list.len(), tokens.spelling(0), tokens.spelling(1)), (2, "no", "rash"));
    }

    #[test]
    fn crlf_is_one_line_break() {
        let tokens = read("a\r\nb\r\n \r\nc");
        assert!(tokens.list[1].is(Flags::LINE_START) && !tokens.list[1].is(Flags::PARAGRAPH_START));
        assert!(tokens.list[2].is(Flags::PARAGRAPH_START));
    }
}

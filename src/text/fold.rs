//! Folding: the spelling on which words are compared, without case, accents or typography.

use std::str::CharIndices;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::chunk::Chunk;

/// What a character is to the tokeniser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Glyph {
    Space,
    Newline,
    Letter,
    /// Diacritics, tatweel and invisible format characters: they neither start nor end a word.
    Silent,
    /// Scripts written without spaces have one token a character.
    Ideograph,
    Symbol,
}

/// Latin, Greek, Cyrillic, Hebrew and Arabic all lie below this, and are looked up in tables.
const TABLE: u32 = 0x800;

static GLYPHS: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| (0..TABLE).filter_map(char::from_u32).map(Glyph::classify).collect());

impl Glyph {
    #[inline]
    pub fn of(c: char) -> Self {
        match c {
            '\u{4E00}'..='\u{9FFF}' => Self::Ideograph,
            _ => GLYPHS.get(c as usize).copied().unwrap_or_else(|| Self::classify(c)),
        }
    }

    fn classify(c: char) -> Self {
        match c {
            '\n' | '\r' | '\u{0B}' | '\u{0C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::Newline,
            '\u{AD}' | '\u{61C}' | '\u{640}' | '\u{FEFF}' => Self::Silent,
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => Self::Silent,
            '\u{2BC}' | '\u{2460}'..='\u{24FF}' | '\u{3001}' | '\u{3002}' | '\u{FF0C}' => Self::Symbol,
            _ if c.is_whitespace() || c.is_control() => Self::Space,
            _ if is_combining_mark(c) => Self::Silent,
            '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' => Self::Ideograph,
            '\u{20000}'..='\u{3FFFF}' => Self::Ideograph,
            _ if c.is_alphanumeric() => Self::Letter,
            _ => Self::Symbol,
        }
    }
}

/// Folds words, with a pack's own equivalences on top of Unicode's.
#[derive(Deserialize, Serialize)]
pub(crate) struct Folder {
    equivalents: FxHashMap<char, String>,
    replaces_ascii: bool,
    squeezed: Vec<char>,
    /// For each character that folds to exactly one: that one, and whether an accent was lost.
    simple: Vec<Option<(char, bool)>>,
}

impl Folder {
    /// `equivalents` replace characters; three or more of a `squeezed` letter in a row count as one.
    pub fn new(equivalents: FxHashMap<char, String>, squeezed: Vec<char>) -> Self {
        let replaces_ascii = equivalents.keys().any(char::is_ascii);
        let mut folder = Self { equivalents, replaces_ascii, squeezed, simple: Vec::new() };
        let mut folded = String::new();
        folder.simple = (0..TABLE)
            .filter_map(char::from_u32)
            .map(|c| {
                folded.clear();
                let accented = folder.fold_char(c, &mut folded);
                folded.parse().ok().map(|only| (only, accented))
            })
            .collect();
        folder
    }

    /// Appends the folded `word` to `out`, and tells whether it had an accent.
    pub fn fold(&self, word: &str, out: &mut String) -> bool {
        let (start, mut recent, mut accented, mut stretched) = (out.len(), ['\0'; 2], false, false);
        for c in word.chars() {
            accented |= self.push(c, out);
            let small = c.to_ascii_lowercase();
            stretched |= (recent[0] == small) & (recent[1] == small);
            recent = [recent[1], small];
        }
        if stretched && !self.squeezed.is_empty() {
            out.truncate(start);
            self.squeeze(word).for_each(|(_, c)| _ = self.push(c, out));
        }
        accented
    }

    #[inline(always)]
    fn push(&self, c: char, out: &mut String) -> bool {
        let Some(&Some((folded, accented))) = self.simple.get(c as usize) else { return self.fold_char(c, out) };
        out.push(folded);
        accented
    }

    /// Whether the pack's own folds leave the first `length` bytes of a chunk, which are ASCII, as they are.
    #[inline(always)]
    pub(super) fn spares(&self, word: Chunk, length: usize) -> bool {
        !self.replaces_ascii && (self.squeezed.is_empty() || !word.has_triple(length))
    }

    /// The offset in `word` up to which it folds to `length` bytes, trailing diacritics included.
    pub fn unfold(&self, word: &str, length: usize) -> usize {
        let mut folded = String::new();
        for (at, c) in self.squeeze(word) {
            if Glyph::of(c) != Glyph::Silent {
                if folded.len() >= length {
                    return at;
                }
                self.fold_char(c, &mut folded);
            }
        }
        word.len()
    }

    /// A word's characters with their offsets, a stretched letter only once.
    fn squeeze<'a>(&'a self, word: &'a str) -> Squeezed<'a> {
        Squeezed { rest: word.char_indices(), letters: &self.squeezed }
    }

    fn fold_char(&self, c: char, out: &mut String) -> bool {
        let mut push = |c: char| match self.equivalents.get(&c) {
            Some(equivalent) => out.push_str(equivalent),
            None => out.push(c),
        };
        let mut accented = false;
        match c {
            // Unicode would turn the number signs `Nº` and `№` into the word "no".
            '\u{4E00}'..='\u{9FFF}' | '、' | 'º' | '№' => push(c),
            'œ' | 'Œ' => "oe".chars().for_each(push),
            'æ' | 'Æ' => "ae".chars().for_each(push),
            '‘' | '’' | 'ʼ' | '´' | '`' | '′' => push('\''),
            '“' | '”' | '„' | '«' | '»' => push('"'),
            '‐'..='―' | '−' => push('-'),
            '،' | '，' => push(','),
            '؛' => push(';'),
            '؟' => push('?'),
            '。' | '۔' => push('.'),
            _ => decompose_compatible(c, |part| match part {
                '\u{300}'..='\u{36F}' => accented = true,
                _ if Glyph::of(part) == Glyph::Silent => {}
                _ => part.to_lowercase().for_each(&mut push),
            }),
        }
        accented
    }
}

struct Squeezed<'a> {
    rest: CharIndices<'a>,
    letters: &'a [char],
}

impl Iterator for Squeezed<'_> {
    type Item = (usize, char);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, char)> {
        let (at, c) = self.rest.next()?;
        let repeats = self.rest.clone().take_while(|(_, other)| other.eq_ignore_ascii_case(&c));
        if repeats.clone().nth(1).is_some() && self.letters.contains(&c.to_ascii_lowercase()) {
            self.rest.nth(repeats.count() - 1);
        }
        Some((at, c))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fold(word: &str) -> (String, bool) {
        let folder = Folder::new([('無', "无".to_owned())].into_iter().collect(), vec!['ا']);
        let mut out = String::new();
        let accented = folder.fold(word, &mut out);
        (out, accented)
    }

    #[test]
    fn composed_and_decomposed_accents_fold_alike() {
        assert_eq!(fold("Né"), ("ne".to_owned(), true));
        assert_eq!(fold("Ne\u{301}"), ("ne".to_owned(), true));
    }

    #[test]
    fn ligatures_open_and_number_signs_are_no_words() {
        assert_eq!(["Œdème", "Nº", "№"].map(|word| fold(word).0), ["oedeme", "nº", "№"]);
    }

    #[test]
    fn arabic_loses_diacritics_ligatures_and_stretching() {
        for spelling in ["لَا", "ﻻ", "لـــا", "لااااا", "لأ"] {
            assert_eq!(fold(spelling), ("لا".to_owned(), false), "{spelling}");
        }
    }

    #[test]
    fn unfolding_passes_a_stretched_letter_but_not_a_doubled_one() {
        let folder = Folder::new(FxHashMap::default(), vec!['o']);
        assert_eq!([folder.unfold("nooon", 2), folder.unfold("noon", 2)], [4, 2]);
    }

    #[test]
    fn a_packs_equivalents_apply() {
        assert_eq!(fold("無").0, "无");
    }
}

//! Reads text as folded letters, so that spellings of one word look alike.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

use crate::syntax::conllu::is_composed;

/// What a character is to the segmenter. The values are bits, so that they can be gathered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::syntax) enum Class {
    /// A small letter, or one of a script without case.
    Lower = 1,
    Upper = 2,
    Digit = 4,
    /// A letter of a script that is written without spaces.
    Unspaced = 8,
    Symbol = 16,
    Space = 32,
    /// It belongs to the letter before and is not seen.
    Silent = 64,
}

/// A folded character.
#[derive(Clone, Copy, Debug)]
pub(in crate::syntax) struct Letter {
    pub value: char,
    /// Its first byte in the sentence. It ends where the next one starts.
    pub start: u32,
    pub class: Class,
}

/// A language's own folds.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::syntax) struct Spelling {
    /// Characters that do not count, such as optional vowel marks.
    pub ignore: String,
    /// Pairs of characters, separated by white space: the first is read as the second.
    pub fold: String,
}

/// The folds of every language, and those of one.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Alphabet {
    /// The characters of one and two bytes.
    common: Vec<(char, Class)>,
    own: FxHashMap<char, Option<char>>,
}

impl Alphabet {
    pub(in crate::syntax) fn new(spelling: &Spelling) -> Self {
        let pairs = spelling.fold.split_whitespace().map(str::chars);
        let folds = pairs.filter_map(|mut pair| Some((pair.next()?, Some(pair.next()?))));
        let own = folds.chain(spelling.ignore.chars().map(|ignored| (ignored, None))).collect();
        let mut alphabet = Self { common: Vec::new(), own };
        alphabet.common = ('\0'..'\u{800}').map(|written| alphabet.fold(written)).collect();
        alphabet
    }

    /// Appends a word as lemmas are spelt: composed, and without the characters that do not count.
    #[inline]
    pub(in crate::syntax) fn respell(&self, word: &str, keep_capitals: bool, output: &mut String) {
        let start = output.len();
        if word.is_ascii() {
            output.push_str(word);
            if !keep_capitals {
                output[start..].make_ascii_lowercase();
            }
            return;
        }
        let respell = |letter: char| match self.look_up(letter).1 {
            Class::Silent if output.len() > start => {}
            Class::Upper if !keep_capitals => output.extend(letter.to_lowercase()),
            _ => output.push(letter),
        };
        if is_composed(word) { word.chars().for_each(respell) } else { word.nfc().for_each(respell) }
    }

    /// Appends the letters of `text`, and a space that marks its end. Gives their indices.
    pub(in crate::syntax) fn read(&self, text: &str, letters: &mut Vec<Letter>) -> Range<usize> {
        let first = letters.len();
        if text.is_ascii() && self.own.is_empty() {
            letters.extend(text.bytes().zip(0..).map(|(byte, start)| {
                let (value, class) = self.common[usize::from(byte)];
                Letter { value, start, class }
            }));
        } else {
            for (start, written) in text.char_indices() {
                let (value, mut class) = self.look_up(written);
                if class == Class::Silent {
                    match letters[first..].last_mut().filter(|last| last.class != Class::Space) {
                        Some(last) => {
                            last.value = compose(last.value, written).map_or(last.value, |both| self.look_up(both).0);
                            continue;
                        }
                        None => class = Class::Symbol,
                    }
                }
                letters.push(Letter { value, start: start as u32, class });
            }
        }
        letters.push(Letter { value: ' ', start: text.len() as u32, class: Class::Space });
        first..letters.len() - 1
    }

    /// The folded characters of a text.
    pub(in crate::syntax) fn folded(&self, text: &str) -> Vec<char> {
        let mut letters = Vec::new();
        let read = self.read(text, &mut letters);
        values(&letters[read]).collect()
    }

    #[inline]
    fn look_up(&self, written: char) -> (char, Class) {
        self.common.get(written as usize).copied().unwrap_or_else(|| self.fold(written))
    }

    fn fold(&self, written: char) -> (char, Class) {
        let plain = match (self.own.get(&written), written) {
            (Some(None), _) => return (written, Class::Silent),
            (Some(&Some(folded)), _) => folded,
            (_, '’' | '‘' | 'ʼ' | '´') => '\'',
            (_, '“' | '”' | '„') => '"',
            (_, '‐' | '‑' | '−') => '-',
            // The full-width forms of ASCII.
            (_, '！'..='～') => char::from((written as u32 - 0xFEE0) as u8),
            _ => written,
        };
        match plain {
            // Han, kana, Thai and Lao, Myanmar, Khmer.
            '\u{3400}'..='\u{9FFF}'
            | '\u{F900}'..='\u{FAFF}'
            | '\u{20000}'..='\u{3FFFF}'
            | '\u{3041}'..='\u{3096}'
            | '\u{30A1}'..='\u{30FF}'
            | '\u{E00}'..='\u{EFF}'
            | '\u{1000}'..='\u{109F}'
            | '\u{1780}'..='\u{17FF}' => (plain, Class::Unspaced),
            // Accents, variation selectors, the soft hyphen, joiners and direction marks.
            '\u{300}'..='\u{36F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{AD}'
            | '\u{61C}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{2069}'
            | '\u{FEFF}' => (plain, Class::Silent),
            _ if plain.is_whitespace() || plain.is_control() => (' ', Class::Space),
            _ if plain.is_numeric() => ('0', Class::Digit),
            _ if plain.is_uppercase() => (plain.to_lowercase().next().unwrap_or(plain), Class::Upper),
            _ if plain.is_alphabetic() || is_combining_mark(plain) => (plain, Class::Lower),
            _ => (plain, Class::Symbol),
        }
    }
}

/// The folded characters.
#[inline]
pub(in crate::syntax) fn values(letters: &[Letter]) -> impl DoubleEndedIterator<Item = char> + Clone {
    letters.iter().map(|letter| letter.value)
}

/// How a whole sentence is typed, which decides what a capital or a missing accent means.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::syntax) struct Style {
    /// Capitals and no small letters.
    pub shouted: bool,
    /// No accents.
    pub plain: bool,
}

impl Style {
    pub(in crate::syntax) fn of(letters: &[Letter]) -> Self {
        let cases = letters.iter().fold(0, |seen, letter| seen | letter.class as u8) & 3;
        let accented = letters.iter().any(|letter| !letter.value.is_ascii() && letter.class as u8 & 3 != 0);
        Self { shouted: cases == Class::Upper as u8, plain: !accented }
    }
}

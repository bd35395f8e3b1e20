//! Finds the word of a short list that a token is one slip of the keyboard away from.

use serde::{Deserialize, Serialize};

use super::{Flags, Tokens};

/// The fewest letters in a word of the list. A shorter one has too many neighbours.
const MIN_LETTERS: usize = 6;
/// The most words in it, which bounds the work on a token.
const MAX_WORDS: usize = 1_000;
/// The most bytes in a letter.
const LETTER: usize = 4;
/// The most bytes in a title such as "Prof".
const MAX_TITLE: usize = 4;

/// Some of the words: a bit stands for each whose index it is, modulo 64.
type Candidates = u64;

/// For each value of a byte, the words that have it in some place.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
struct Places {
    start: [Candidates; 3],
    end: [Candidates; 2],
    /// As the first byte of their first letter or of their second.
    initial: Candidates,
    /// As the length of a typo.
    length: Candidates,
}

/// Folded words with a number each. One edit leaves a word's first three letters or its last two as they are, so a few
/// look-ups rule out nearly every token without a branch.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Typos {
    words: Vec<(String, u32)>,
    /// Empty, or else one for each value of a byte.
    places: Vec<Places>,
}

impl Typos {
    pub fn add(&mut self, word: &str, number: u32) -> Result<(), String> {
        if word.chars().count() < MIN_LETTERS {
            return Err(format!("a word needs {MIN_LETTERS} letters to be known through a typo"));
        }
        if self.words.iter().any(|&(_, own)| own == number) {
            return Ok(());
        }
        if self.words.len() == MAX_WORDS {
            return Err(format!("with this there are more than {MAX_WORDS} words under `typos`, the limit"));
        }
        let (bytes, bit) = (word.as_bytes(), 1 << (self.words.len() % 64));
        let places = &mut self.places;
        places.resize(256, Places::default());
        (0..3).for_each(|at| places[usize::from(bytes[at])].start[at] |= bit);
        (0..2).for_each(|at| places[usize::from(bytes[bytes.len() - 1 - at])].end[at] |= bit);
        word.char_indices().take(2).for_each(|(at, _)| places[usize::from(bytes[at])].initial |= bit);
        let slack = if word.is_ascii() { 1 } else { LETTER };
        (word.len() - slack..=word.len() + slack).for_each(|length| places[length % 256].length |= bit);
        self.words.push((word.to_owned(), number));
        Ok(())
    }

    /// Gives each token whose number is `unknown`, and which is a typo, the number of its word. Adds it to `mended`.
    #[inline]
    pub fn mend(&self, tokens: &Tokens, numbers: &mut [u32], unknown: u32, mended: &mut Vec<u32>) {
        let Some(places) = self.places.first_chunk::<256>() else { return };
        for (token, number) in numbers.iter_mut().enumerate().take(tokens.list.len()) {
            let word = tokens.padded(token);
            let at = |offset: usize| &places[usize::from(word.padded[word.start + offset])];
            let from_end = |back: usize| at(word.length.saturating_sub(back));
            let starts = at(0).start[0] & at(1).start[1] & at(2).start[2];
            let ends = at(0).initial & from_end(1).end[0] & from_end(2).end[1];
            let is_new = Candidates::from(*number == unknown).wrapping_neg();
            let candidates = (starts | ends) & places[word.length % 256].length & is_new;
            if candidates != 0
                && let Some(meant) = self.meant(tokens, token, candidates)
            {
                *number = meant;
                mended.push(token as u32);
            }
        }
    }

    /// The number of the first word that a token is a typo of.
    #[inline(never)]
    fn meant(&self, tokens: &Tokens, token: usize, candidates: Candidates) -> Option<u32> {
        let rest = |bits: &Candidates| Some(bits & (bits - 1)).filter(|&bits| bits != 0);
        let bits = std::iter::successors(Some(candidates), rest).map(|bits| bits.trailing_zeros() as usize);
        let indices = bits.flat_map(|bit| (bit..self.words.len()).step_by(64));
        let typed = tokens.spelling(token);
        let first = indices.filter(|&index| is_typo(typed, &self.words[index].0)).min()?;
        (!is_name(tokens, token)).then_some(self.words[first].1)
    }
}

/// Whether one letter is added, dropped or changed, or two are swapped. A new first letter makes another word more
/// often than a typo: "nother", "mpossible".
fn is_typo(typed: &str, word: &str) -> bool {
    fn shed(text: &str) -> (Option<char>, &str) {
        let mut letters = text.chars();
        (letters.next(), letters.as_str())
    }
    let same = word.floor_char_boundary(typed.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count());
    let (typed, word) = (&typed[same..], &word[same..]);
    let ((wrong, typed_rest), (right, word_rest)) = (shed(typed), shed(word));
    let swapped = || {
        let (typed, word) = (shed(typed_rest), shed(word_rest));
        (wrong, typed.0, typed.1) == (word.0, right, word.1)
    };
    typed == word_rest || same > 0 && (typed_rest == word || typed_rest == word_rest) || swapped()
}

/// Whether a word's capital marks a name: it has another reason only at the start of a sentence, or among capitals.
fn is_name(tokens: &Tokens, token: usize) -> bool {
    let own = &tokens.list[token];
    if !own.is(Flags::CAPITAL) {
        return false;
    }
    let is_title_case = |at: usize| tokens.list[at].is(Flags::CAPITAL) && !tokens.list[at].is(Flags::UPPER);
    let next = token + 1 + usize::from(tokens.symbol(token + 1) == Some(b','));
    if tokens.list.get(next).is_some_and(|next| !next.is(Flags::LINE_START))
        && tokens.folded(next).len() > 1
        && is_title_case(next)
    {
        return true;
    }
    if own.is(Flags::LINE_START) {
        return false;
    }
    let last = token - 1;
    match tokens.symbol(last) {
        Some(b'.') => last > 0 && is_title_case(last - 1) && tokens.folded(last - 1).len() <= MAX_TITLE,
        Some(b'!' | b'?' | b':' | b';' | b')') => false,
        _ if tokens.list[last].flags.contains(Flags::PUNCT | Flags::LINE_START) => false,
        _ => {
            let is_word =
                |&at: &usize| !tokens.list[at].is(Flags::PUNCT | Flags::NUMBER) && tokens.folded(at).len() > 1;
            let before = (0..token).rev().take(MAX_TITLE).find(is_word);
            !(own.is(Flags::UPPER) && before.is_none_or(|at| tokens.list[at].is(Flags::UPPER)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Folder;

    #[test]
    fn it_finds_every_single_edit_but_a_new_first_letter() {
        let (folder, mut tokens) = (Folder::new(Default::default(), Vec::new()), Tokens::default());
        for word in ["denies", "without", "отрицает"] {
            let mut typos = Typos::default();
            (0..70).for_each(|number| typos.add(&format!("filler{number}"), number).unwrap());
            typos.add(word, 70).unwrap();
            let mut finds = |letters: &[char]| {
                tokens.read(&String::from_iter(letters), &folder);
                let mut numbers = [u32::MAX];
                typos.mend(&tokens, &mut numbers, u32::MAX, &mut Vec::new());
                numbers == [70]
            };
            let (letters, stray) = (Vec::from_iter(word.chars()), if word.is_ascii() { 'x' } else { 'ж' });
            for at in 0..letters.len() {
                let (before, after) = (&letters[..at], &letters[at + 1..]);
                assert!(finds(&[before, after].concat()), "{word} {at}");
                assert!(finds(&[&letters[..=at], &[stray], after].concat()), "{word} {at}");
                assert_eq!(finds(&[before, &[stray], after].concat()), at > 0, "{word} {at}");
                assert!(!finds(&[before, &[stray, stray], after].concat()), "{word} {at}");
                let mut swapped = letters.clone();
                swapped.swap(at, if at == 0 { 1 } else { at - 1 });
                assert!(finds(&swapped), "{word} {at}");
            }
            assert!(!finds(&[&[stray], &letters[..]].concat()), "{word}");
        }
    }
}

//! Finds the bytes of words when nothing says which of them share a token, as `de el` share `del`.

use std::ops::Range;

use crate::syntax::conllu::divide;

/// The most words and characters in a multiword token.
const MOST_WORDS: usize = 8;
const MOST_LETTERS: usize = 100;
/// What it costs, in characters, that the word after a multiword token is not found as it is spelt.
const ADRIFT: usize = 3;

pub(super) struct Spelt<'a> {
    pub form: &'a str,
    /// Whether it is a token with no space after it. A part of a token never is.
    pub glued: bool,
}

/// Each word's span, and whether it is in the same token as the word before.
pub(super) fn recover(text: &str, words: &[Spelt]) -> Option<Vec<(Range<usize>, bool)>> {
    let (mut places, mut end) = (Vec::with_capacity(words.len()), 0);
    while let rest @ [word, ..] = &words[places.len()..] {
        let start = skip_spaces(text, end);
        if let Some(found) = whole_token(text, start, word) {
            end = found;
            places.push((start..end, false));
            continue;
        }
        let count;
        (count, end) = multiword_token(text, start, rest)?;
        let forms: Vec<_> = rest[..count].iter().map(|word| word.form).collect();
        places.extend(divide(text, start..end, &forms).into_iter().enumerate().map(|(at, span)| (span, at > 0)));
    }
    Some(places)
}

fn skip_spaces(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start().len()
}

/// Where `word` ends, if it is a token of its own at `start`.
fn whole_token(text: &str, start: usize, word: &Spelt) -> Option<usize> {
    let end = word.form.split_whitespace().try_fold(start, |at, piece| {
        let at = skip_spaces(text, at);
        text[at..].starts_with(piece).then_some(at + piece.len())
    })?;
    (end > start && (word.glued || text[end..].chars().next().is_none_or(char::is_whitespace))).then_some(end)
}

/// How many of `words` make up the token at `start`, and where it ends. The best guess has about as
/// many letters as its words, and is followed by the next word.
fn multiword_token(text: &str, start: usize, words: &[Spelt]) -> Option<(usize, usize)> {
    let letters = text[start..].char_indices().take_while(|(_, letter)| !letter.is_whitespace()).take(MOST_LETTERS);
    let ends: Vec<_> = letters.map(|(at, letter)| start + at + letter.len_utf8()).collect();
    let mut guesses = Vec::new();
    for count in words.len().min(2)..=words.len().min(MOST_WORDS) {
        let spelt: usize = words[..count].iter().map(|word| word.form.chars().count()).sum();
        for (&end, written) in ends.iter().zip(1..) {
            let next = skip_spaces(text, end);
            let follows = words.get(count).map_or(next == text.len(), |word| whole_token(text, next, word).is_some());
            if follows || !text[end..].starts_with(char::is_alphabetic) {
                guesses.push((spelt.abs_diff(written) + if follows { 0 } else { ADRIFT }, count, end));
            }
        }
    }
    guesses.into_iter().min().map(|(_, count, end)| (count, end))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text of each word's span. `~` after a form says that no space follows.
    fn recovered(text: &str, words: &str) -> Option<String> {
        let spelt = |word| Spelt { form: str::trim_end_matches(word, '~'), glued: word.ends_with('~') };
        let places = recover(text, &words.split('|').map(spelt).collect::<Vec<_>>())?;
        Some(places.into_iter().map(|(span, _)| &text[span]).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn words_find_their_tokens() {
        for (text, words, spans) in [
            ("No  fever.", "No|fever~|.", "No|fever|."),
            ("It doesn't hurt", "It|does|n't|hurt", "It|does|n't|hurt"),
            ("dolor del hombro", "dolor|de|el|hombro", "dolor|del|del|hombro"),
            ("(al del)", "(~|a|el|de|el|)", "(|al|al|del|del|)"),
            ("au du moins", "à|le|de|le|moins", "au|au|du|du|moins"),
            ("dámelo ya", "da|me|lo|ya", "dá|me|lo|ya"),
            ("12  000 mg", "12 000|mg", "12  000|mg"),
            ("وللمريض ألم", "و|ل|المريض|ألم", "وللمريض|وللمريض|وللمريض|ألم"),
        ] {
            assert_eq!(recovered(text, words).as_deref(), Some(spans));
        }
    }

    #[test]
    fn words_past_the_text_are_refused() {
        assert_eq!(recovered("No", "No|fever"), None);
    }
}

//! The main language of a text.

use std::cell::RefCell;

use whatlang::Lang;

use super::markers::{Language, folder, known};
use super::script::Script;
use super::tally::Tally;
use crate::error::Error;
use crate::text::{Cleaned, Flags, Tokens};

/// The bytes of a text that samples are taken from, with room for the head of a web page.
const OPENING: usize = 64 << 10;
/// The bytes of the first sample of a text, and of the last. Each is four times the one before.
const FIRST_SAMPLE: usize = 64;
const LAST_SAMPLE: usize = 4096;
/// The lead, and the sure words, with which a sample settles the language.
const LEAD: u32 = 5;
const SURE_WORDS: u32 = 2;
/// The most characters whose scripts are counted.
const SCRIPT_SAMPLE: usize = 400;
/// So many words in small letters make a text in Latin script long, and so many letters one in another.
const LONG_WORDS: usize = 15;
const LONG_LETTERS: usize = 30;

/// The built-in language that a text is mostly in. One with no clear sign of any gets the likeliest.
///
/// # Errors
/// If it is long, and clearly in a language that is not built in.
pub(crate) fn identify(text: &str) -> Result<Language, Error> {
    let decoded = Cleaned::decoded(&text[..text.floor_char_boundary(OPENING)]);
    let text = decoded.text().trim_start();
    let script = if Script::Latin.may_be_mixed_in(text) { main_script(text)? } else { Script::Latin };
    let by_script = known().find(|language| script != Script::Latin && language.script() == script);
    let found = by_script.map_or_else(|| by_words(text), |language| Ok(Some(language)))?;
    found.or_else(|| known().next()).ok_or_else(|| Error::Options("no language is built in".to_owned()))
}

fn main_script(text: &str) -> Result<Script, Error> {
    let (mut letters, mut end, mut not_arabic) = ([0; Script::ALL.len()], 0, 0);
    for (at, c) in text.char_indices().take(SCRIPT_SAMPLE) {
        Script::of(c).into_iter().for_each(|script| letters[script as usize] += 1);
        // Persian, Urdu and Pashto add letters to those of Arabic.
        not_arabic += usize::from(('ٹ'..='ۓ').contains(&c));
        end = at;
        let [latin, han, arabic, other] = letters;
        if han.max(arabic) >= LONG_LETTERS.max(latin) && other + not_arabic == 0 {
            break;
        }
    }
    // An ideograph says as much as several letters, and a note's Latin script is often only its terms.
    let share = |&script: &Script| letters[script as usize] * [1, 6, 2, 2][script as usize];
    let script = Script::ALL.into_iter().rev().max_by_key(share).unwrap_or_default();
    let (own, other) = (letters[script as usize], letters[Script::Other as usize]);
    let has_pack = known().any(|language| language.script() == script);
    // Japanese has kana between its ideographs.
    let is_doubtful = script != Script::Latin && (!has_pack || 5 * other > own || 12 * not_arabic > own);
    if is_doubtful && own.max(own / 2 + other) >= LONG_LETTERS {
        let native: String = text[..end].chars().filter(|&c| Script::of(c) != Some(Script::Latin)).collect();
        match whatlang::detect(&native) {
            Some(found) if found.is_reliable() && !is_built_in(found.lang()) => {
                return Err(no_pack(found.lang().eng_name()));
            }
            _ if !has_pack => return Err(no_pack("another script")),
            _ => {}
        }
    }
    Ok(script)
}

/// The language of a text in Latin script, from as short a sample as settles it.
fn by_words(text: &str) -> Result<Option<Language>, Error> {
    thread_local!(static TOKENS: RefCell<Tokens> = RefCell::default());
    TOKENS.with_borrow_mut(|tokens| {
        let mut length = FIRST_SAMPLE;
        loop {
            let sample = &text[..text.floor_char_boundary(length)];
            tokens.read(sample, folder());
            let is_last = sample.len() == text.len() || length == LAST_SAMPLE;
            // The sample may end in the middle of a word.
            let words = 0..tokens.list.len().saturating_sub(usize::from(!is_last));
            let mut tally = Tally::of(tokens, words.clone());
            let Some((best, lead)) = tally.leader(None) else { return Ok(None) };
            let only_its_own = tally.sure(best).saturating_sub(tally.shared);
            if lead >= LEAD && only_its_own >= SURE_WORDS && tally.alien < SURE_WORDS {
                return Ok(Some(best));
            }
            if is_last {
                if tally.alien >= SURE_WORDS || 6 * (tally.weight(best) as usize) < words.len() {
                    refuse_other_language(sample, tokens)?;
                }
                if lead < LEAD {
                    tally.add_spelling(sample, tokens);
                }
                return Ok(tally.leader(None).map(|(best, _)| best));
            }
            length *= 4;
        }
    })
}

/// Asks a trigram model about prose that has few markers, or words of a neighbour. Codes, numbers and names are not shown to it.
fn refuse_other_language(sample: &str, tokens: &Tokens) -> Result<(), Error> {
    let has_small_letters = sample.contains(char::is_lowercase);
    let skipped = Flags::PUNCT | Flags::NUMBER | if has_small_letters { Flags::UPPER } else { Flags::empty() };
    let words = tokens.list.iter().filter(|token| !token.is(skipped));
    // Lists of drugs, species and muscles lack the short words that every language's prose has.
    let short = words.clone().filter(|token| (2..=4).contains(&token.range().len())).count();
    let count = words.clone().count();
    if count < LONG_WORDS || 8 * short < count {
        return Ok(());
    }
    match whatlang::detect(&words.map(|token| &sample[token.range()]).collect::<Vec<_>>().join(" ")) {
        Some(found) if found.is_reliable() && found.lang() != Lang::Lat && !is_built_in(found.lang()) => {
            Err(no_pack(found.lang().eng_name()))
        }
        _ => Ok(()),
    }
}

fn is_built_in(language: Lang) -> bool {
    known().any(|own| own.long_code() == language.code())
}

fn no_pack(language: &str) -> Error {
    Error::Language(language.to_owned())
}

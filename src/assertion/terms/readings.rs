//! Which words of the dictionary each token of a text can stand for.

use std::ops::Range;

use super::Passage;
use super::dictionary::Dictionary;
use super::forms::joined;
use crate::lexicon::Role;
use crate::text::{Flags, Tokens};

/// A word in capitals among others in lower case is an acronym up to this length: "TIPS" is no plural.
const LONGEST_ACRONYM: usize = 4;

/// How a token comes to stand for a word, from the surest way on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    Spelt,
    Stem,
    Inflected,
    /// Alone it is another word, as "aids" is. In "hearing aids" it is not.
    InflectedInPhrase,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub token: u32,
    pub word: u32,
    pub way: Way,
    /// The bytes that stand for the word, if the rest of the token is an affix that is a cue.
    pub affixed: Option<(u32, u32)>,
}

impl Dictionary {
    /// The readings of a text's tokens, in their order.
    pub(super) fn read(&self, passage: &Passage) -> Vec<Reading> {
        let Passage { text, tokens, .. } = *passage;
        let (mut readings, has_prefixes) = (Vec::new(), self.forms.has_prefixes());
        for (index, token) in tokens.list.iter().enumerate() {
            let word = tokens.folded(index);
            if self.heads.may_hold(word) | (self.stem_lengths(word) != 0) | has_prefixes {
                let inflects = self.inflects && !is_acronym(tokens, index);
                let mut reader = Reader {
                    dictionary: self,
                    typed: &text[token.range()],
                    token: index,
                    affixed: None,
                    from: readings.len(),
                    readings: &mut readings,
                };
                reader.word(word, self.phrases.token_number(tokens, index), inflects);
            }
        }
        let unaffixed = readings.len();
        for (token, rest) in affixed_words(passage).filter(|_| self.inflects) {
            let (typed, mut word) = (&text[rest.clone()], String::new());
            passage.lexicon.folder.fold(typed, &mut word);
            let affixed = Some((rest.start as u32, rest.end as u32));
            let mut reader =
                Reader { dictionary: self, typed, token, affixed, from: readings.len(), readings: &mut readings };
            reader.word(word.as_bytes(), self.phrases.number(word.as_bytes()), true);
        }
        if readings.len() > unaffixed {
            readings.sort_by_key(|reading| reading.token);
        }
        readings
    }
}

fn is_acronym(tokens: &Tokens, token: usize) -> bool {
    let around = token.saturating_sub(2)..tokens.list.len().min(token + 3);
    tokens.list[token].is(Flags::UPPER)
        && tokens.folded(token).len() <= LONGEST_ACRONYM
        && !around.into_iter().any(|other| {
            other != token && tokens.list[other].is(Flags::UPPER) && !tokens.list[other.min(token) + 1].is(Flags::PUNCT)
        })
}

/// The tokens that the lexicon reads as a word with an affix that denies it or puts it in the past ("exfumador"), each
/// with the bytes of that word.
fn affixed_words<'a>(passage: &'a Passage) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
    let Passage { text, tokens, hits, lexicon, .. } = *passage;
    hits.iter().filter_map(move |hit| {
        let reading = lexicon.reading(hit);
        let is_cue = matches!(reading.role, Role::NEGATION | Role::HISTORICAL);
        (is_cue && reading.is_partial() && hit.tokens().len() == 1).then_some(())?;
        let (whole, affix) = (tokens.span(&hit.tokens()), lexicon.marked(hit, text, tokens).next()?);
        let rest = if affix.start == whole.start { affix.end..whole.end } else { whole.start..affix.start };
        // What is shorter is a clitic, and the cue the word.
        text.get(rest.clone())?.chars().nth(2).map(|_| (hit.tokens().start, rest))
    })
}

/// Adds the readings of one token.
struct Reader<'a> {
    dictionary: &'a Dictionary,
    typed: &'a str,
    token: usize,
    affixed: Option<(u32, u32)>,
    /// Where its own start among the readings.
    from: usize,
    readings: &'a mut Vec<Reading>,
}

impl Reader<'_> {
    fn word(&mut self, word: &[u8], number: Option<u32>, inflects: bool) {
        let Dictionary { forms, phrases, heads, .. } = self.dictionary;
        let hosts = forms.hosts(word);
        let known = |host: &[u8]| heads.may_hold(host).then(|| phrases.number(host)).flatten();
        self.add(number.or_else(|| hosts.iter().copied().find_map(known)), Way::Spelt);
        for host in [word].into_iter().chain(hosts) {
            self.stems(host);
            if inflects {
                self.inflections(&[], host);
                for article in forms.articles_for(host) {
                    self.inflections(article, host);
                }
            }
        }
    }

    fn stems(&mut self, word: &[u8]) {
        let mut lengths = self.dictionary.stem_lengths(word);
        while let Some(stem) = word.get(..lengths.trailing_zeros() as usize).filter(|_| lengths != 0) {
            self.add(self.dictionary.phrases.number(&joined(stem, b"*")), Way::Stem);
            lengths &= lengths - 1;
        }
    }

    /// Adds the forms of a word that the dictionary has after an article, which may be empty.
    fn inflections(&mut self, article: &[u8], word: &[u8]) {
        let Dictionary { forms, phrases, heads, .. } = self.dictionary;
        let whole = (!article.is_empty()).then(|| joined(article, word));
        if !heads.may_hold(whole.as_deref().unwrap_or(word)) {
            return;
        }
        self.add(whole.and_then(|whole| phrases.number(&whole)), Way::Inflected);
        forms.others(word, self.typed, |form, is_listed| {
            let Some(number) = phrases.number(&joined(article, form)) else { return };
            let is_apart = !is_listed && (forms.listed.contains_key(word) || forms.listed.contains_key(form));
            self.add(Some(number), if is_apart { Way::InflectedInPhrase } else { Way::Inflected });
        });
    }

    fn add(&mut self, word: Option<u32>, way: Way) {
        let Some(word) = word else { return };
        match self.readings[self.from..].iter_mut().find(|reading| reading.word == word) {
            Some(known) => known.way = known.way.min(way),
            None => self.readings.push(Reading { token: self.token as u32, word, way, affixed: self.affixed }),
        }
    }
}

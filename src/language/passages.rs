//! The sentences and clauses of a text that are clearly in another language than the rest.

use std::ops::Range;

use super::markers::{Language, known, marker};
use super::script::Script;
use super::tally::{SURE, Tally};
use crate::layout::Sentence;
use crate::text::{Flags, Tokens};

/// A word in Latin script of so many letters is no symbol or unit.
const MIN_WORD: usize = 5;

/// Tokens that are in one language.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub tokens: Range<usize>,
    pub language: Language,
}

/// The passages that make up a text, which the pack of `home` has laid out. None if it is all in that language.
pub(crate) fn passages(text: &str, tokens: &Tokens, sentences: &[Sentence], home: Language) -> Option<Vec<Passage>> {
    let mixed = home.script().may_be_mixed_in(text);
    let (text, is_latin) = (Text { text, tokens, home, script: home.script() }, home.script() == Script::Latin);
    let has_foreign_word = |range: Range<usize>| range.into_iter().any(|token| text.is_foreign_word(token));
    if !(is_latin && home.is_doubted_by(tokens) || mixed && has_foreign_word(0..tokens.list.len())) {
        return None;
    }
    let in_doubt = |sentence: &Range<usize>| is_latin || has_foreign_word(sentence.clone());
    let mut whole = Tally::default();
    for Sentence { tokens: sentence } in sentences.iter().filter(|sentence| in_doubt(&sentence.tokens)) {
        whole.add(&Tally::of(tokens, sentence.clone()));
    }
    // The language of what is in Latin script, where a sentence does not say otherwise.
    let latin = match is_latin {
        true => Some(text.outweighing(home, &whole, 0..tokens.list.len())),
        false => whole.leader(None).map(|(language, _)| language),
    };
    let mut passages = Vec::<Passage>::new();
    let mut push = |tokens: Range<usize>, language| match passages.last_mut() {
        _ if tokens.is_empty() => {}
        Some(last) if last.language == language => last.tokens.end = tokens.end,
        _ => passages.push(Passage { tokens, language }),
    };
    for Sentence { tokens: sentence } in sentences {
        if !in_doubt(sentence) {
            push(sentence.clone(), home);
            continue;
        }
        let (language, mut start) = (text.language(sentence, latin), sentence.start);
        if let Some(latin) = latin.filter(|_| language.script() != Script::Latin) {
            for Passage { tokens: clause, language: other } in text.latin_clauses(sentence, latin) {
                push(start..clause.start, language);
                start = clause.end;
                push(clause, other);
            }
        }
        push(start..sentence.end, language);
    }
    passages.iter().any(|passage| passage.language != home).then_some(passages)
}

struct Text<'a> {
    text: &'a str,
    tokens: &'a Tokens,
    home: Language,
    /// That of `home`.
    script: Script,
}

impl Text<'_> {
    #[inline]
    fn script(&self, token: usize) -> Option<Script> {
        let token = Some(&self.tokens.list[token]).filter(|token| !token.is(Flags::PUNCT | Flags::NUMBER))?;
        Script::of(self.text[token.start as usize..].chars().next()?)
    }

    /// Whether a token is a word of another script than the text's, and no symbol, unit or abbreviation.
    #[inline]
    fn is_foreign_word(&self, token: usize) -> bool {
        if self.tokens.list[token].is(Flags::IDEOGRAPH) {
            return self.script != Script::Han;
        }
        match self.script(token).filter(|&script| script != self.script) {
            Some(Script::Latin) => {
                let word = &self.text[self.tokens.list[token].range()];
                word.len() >= MIN_WORD && word.chars().skip(1).all(char::is_lowercase)
                    || marker(self.tokens, token).is_some_and(|marker| marker.sure != 0)
            }
            other => other == Some(Script::Arabic),
        }
    }

    /// The language of a sentence, in a text whose Latin script is mostly in `latin`.
    fn language(&self, sentence: &Range<usize>, latin: Option<Language>) -> Language {
        let tally = &Tally::of(self.tokens, sentence.clone());
        let mut words = [0_usize; Script::ALL.len()];
        sentence.clone().filter_map(|token| self.script(token)).for_each(|script| words[script as usize] += 1);
        words[Script::Han as usize] = words[Script::Han as usize].div_ceil(2);
        let count = |language: &Language| words[language.script() as usize];
        let other = known().filter(|own| own.script() != Script::Latin && count(own) > 0);
        let other = other.max_by_key(|own| (count(own), *own == self.home));
        let Some(latin) = latin.map(|usual| self.outweighing(usual, tally, sentence.clone())) else {
            return other.unwrap_or(self.home);
        };
        let at_home = self.script == Script::Latin;
        let Some(other) = other else {
            return if at_home || count(&latin) > 0 { latin } else { self.home };
        };
        // The grammar decides, however many terms of the other script a sentence has.
        let has_cue = |script| {
            sentence.clone().any(|own| self.tokens.list[own].is(Flags::CUE) && self.script(own) == Some(script))
        };
        let is_latin = match at_home {
            true => {
                let has_grammar = tally.has_clause(latin) || has_cue(Script::Latin);
                count(&other) <= if has_grammar { 2 * count(&latin) } else { count(&latin) / 4 }
                    && (self.first_script(sentence) == Some(Script::Latin) || count(&latin) > 2 * count(&other))
            }
            false => {
                tally.has_clause(latin)
                    && !has_cue(other.script())
                    && self.first_script(sentence) == Some(Script::Latin)
                    && count(&latin) >= count(&other)
                    && self.latin_clauses(sentence, latin).is_empty()
            }
        };
        if is_latin { latin } else { other }
    }

    /// The script of a sentence's first word.
    fn first_script(&self, sentence: &Range<usize>) -> Option<Script> {
        sentence.clone().find_map(|token| self.script(token))
    }

    /// The language in Latin script whose words clearly outweigh those of the `usual` one, or else that.
    fn outweighing(&self, usual: Language, tally: &Tally, range: Range<usize>) -> Language {
        let Some((best, _)) = tally.leader(Some(usual)).filter(|&(best, _)| best != usual && tally.sure(best) > 0)
        else {
            return usual;
        };
        // Cues of the home pack that no marker stands for would be lost.
        let is_own_cue = |&token: &usize| {
            let own = &self.tokens.list[token];
            own.is(Flags::CUE) && !own.is(Flags::PUNCT) && marker(self.tokens, token).is_none()
        };
        let cues = if usual == self.home { range.filter(is_own_cue).count() as u32 } else { 0 };
        let (own, other) = (tally.weight(usual) + cues, tally.weight(best));
        let shared = tally.sure(usual).min(tally.sure(best)) * SURE;
        if other >= own + SURE && 2 * (other - shared) > 3 * (own - shared) { best } else { usual }
    }

    /// The whole clauses in Latin script that punctuation sets off in a sentence of another.
    fn latin_clauses(&self, sentence: &Range<usize>, usual: Language) -> Vec<Passage> {
        let is_mark = |&token: &usize| matches!(self.tokens.symbol(token), Some(b',' | b';' | b':'));
        let is_foreign =
            |&token: &usize| self.script(token).is_some_and(|script| matches!(script, Script::Han | Script::Arabic));
        let (mut clauses, mut at) = (Vec::new(), sentence.start);
        while let Some(first) = (at..sentence.end).find(|token| !is_foreign(token)) {
            at = (first..sentence.end).find(is_foreign).unwrap_or(sentence.end);
            let start =
                if first == sentence.start { Some(first) } else { (first..at).find(is_mark).map(|mark| mark + 1) };
            let end = if at == sentence.end { Some(at) } else { (first..at).rfind(is_mark).map(|mark| mark + 1) };
            let Some(clause) = start.zip(end).map(|(start, end)| start..end) else { continue };
            if clause.clone().filter_map(|token| self.script(token)).nth(1).is_none() {
                continue;
            }
            let tally = Tally::of(self.tokens, clause.clone());
            let language = self.outweighing(usual, &tally, clause.clone());
            if tally.has_clause(language) {
                clauses.push(Passage { tokens: clause, language });
            }
        }
        clauses
    }
}

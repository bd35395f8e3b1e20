//! spaCy's phrases and token patterns, as forms where they are lists of words and else as patterns.

mod english;
pub(super) mod rule;
mod token;

use indexmap::IndexSet;
use serde_json::Value;

use super::expression::{self, Subject};
use super::trigger::{Direction, Entries};
use crate::lexicon::expand;
use crate::notation::{choice, literal};
use token::Token;

/// A pattern with more bytes of words than this is written as a regular expression.
const MAX_LISTED: usize = 1_500;
/// Not between two letters.
const EDGE: &str = r"(?:\b{start-half}|\b{end-half})";

/// How a rule's words are matched.
#[derive(Clone, Copy)]
pub(super) struct Matcher {
    is_english: bool,
    is_cue: bool,
}

impl Matcher {
    pub fn new(language: &str, direction: Direction) -> Self {
        Self { is_english: language == "en", is_cue: direction.gives_cue() }
    }

    /// A phrase, which spaCy cuts into tokens and compares in lower case.
    pub fn phrase(self, phrase: &str) -> Entries {
        let phrase = phrase.to_lowercase().replace('’', "'");
        let characters: Vec<_> = phrase.chars().collect();
        let mut tokens = Vec::new();
        for run in characters.chunk_by(|a, b| a.is_whitespace() == b.is_whitespace()).map(String::from_iter) {
            match english::split(&run).filter(|[_, ending]| self.is_english && !ending.starts_with('\'')) {
                Some(pieces) => tokens.extend(pieces.map(Token::spelt)),
                None if run.contains('\n') => tokens.push(Token::spelt(run.strip_prefix(' ').unwrap_or(&run))),
                None => tokens.extend((!run.trim().is_empty()).then(|| Token::spelt(&run))),
            }
        }
        match tokens.iter().all(Token::is_visible) {
            true => Entries { forms: self.forms(&tokens), ..Entries::default() },
            false => self.entries(tokens),
        }
    }

    /// A pattern of spaCy's `Matcher`.
    pub fn pattern(self, tokens: &[Value], warnings: &mut Vec<String>) -> Result<Entries, String> {
        let tokens = tokens.iter().map(|own| Token::read(own, self.is_english, warnings));
        let mut tokens = tokens.collect::<Result<Vec<_>, _>>()?;
        let impossible = |token: &Token| !token.is_visible() && token.spaces.is_empty();
        tokens.retain(|token| !(token.is_optional() && impossible(token)));
        if tokens.iter().any(impossible) {
            let reason = "a token is neither two words nor a whole contraction, and LOWER has no capitals";
            warnings.push(format!("this never matches, here or in spaCy: {reason}"));
            return Ok(Entries::default());
        }
        if tokens.iter().all(Token::is_optional) {
            return Err("the pattern needs a token that is not optional".to_owned());
        }
        Ok(self.entries(tokens))
    }

    fn entries(self, mut tokens: Vec<Token>) -> Entries {
        let mut gaps = Vec::new();
        if !tokens.iter().any(Token::is_visible) || tokens.len() == 1 {
            // spaCy makes one token of all the white space between two words, so only one of these can match.
            let required = tokens.iter_mut().filter(|token| !token.is_optional());
            gaps.extend(required.take(1).flat_map(|token| token.spaces.drain(..)).map(|space| gap(&space)));
            tokens.retain(Token::is_visible);
        }
        if tokens.is_empty() {
            return Entries { gaps, ..Entries::default() };
        }
        let is_listed = |token: &Token| {
            token.shapes.is_empty()
                && token.spaces.is_empty()
                && !token.exact_case
                && matches!(&*token.repeat, "" | "?")
        };
        let bytes: usize = tokens.iter().flat_map(|token| &token.words).map(|word| word.len() + 2).sum();
        let contractions = tokens.iter().filter(|token| token.has("n't") || token.has("nt")).count();
        let listed = tokens.iter().all(is_listed) && bytes <= MAX_LISTED && contractions < 2;
        match listed.then(|| self.forms(&tokens)).filter(|forms| forms.iter().all(|form| expand(form).is_ok())) {
            Some(forms) => Entries { forms, gaps, ..Entries::default() },
            None => Entries { gaps, ..Entries::pattern(self.regex(&tokens)) },
        }
    }

    /// The forms for a row of tokens: with spaces between all, and with each contraction that they allow.
    fn forms(self, tokens: &[Token]) -> Vec<String> {
        let slot = |token: &Token| {
            let words: IndexSet<_> = token.words.iter().map(|word| literal(word)).collect();
            choice(words.iter().map(String::as_str).chain(token.is_optional().then_some("")))
        };
        let spaced = |tokens: &[Token]| tokens.iter().map(|token| format!(" {}", slot(token))).collect::<String>();
        let mut forms = IndexSet::from([spaced(tokens)]);
        for (ending, hosts) in english::ENDINGS.into_iter().filter(|_| self.is_english) {
            let hosts_in = |token: &Token| {
                let own: Vec<_> = hosts.iter().copied().filter(|host| token.has(host)).collect();
                (!own.is_empty()).then(|| choice(own))
            };
            for at in (0..tokens.len()).filter(|&at| tokens[at].has(ending)) {
                let rest = spaced(&tokens[at + 1..]);
                let required = tokens[..at].iter().rposition(|token| !token.is_optional());
                for host in required.unwrap_or(0)..at {
                    let head = spaced(&tokens[..host]);
                    forms.extend(hosts_in(&tokens[host]).map(|own| format!("{head} {own}{ending}{rest}")));
                }
                forms.extend(required.is_none().then(|| format!("{}[{ending}{rest}]", choice(hosts.iter().copied()))));
            }
            // A longer phrase or a terminator that took in the whole contraction would hide the cue at its end.
            if let ([token], true) = (tokens, self.is_cue) {
                forms.extend(hosts_in(token).map(|own| format!("[{own}]{ending}")));
            }
        }
        forms.into_iter().map(|form| form.trim().to_owned()).collect()
    }

    fn regex(self, tokens: &[Token]) -> String {
        let mut pattern = String::new();
        for (at, token) in tokens.iter().enumerate() {
            let (words, after) = (self.words(token, &tokens[..at], &tokens[at + 1..]), tokens.get(at + 1));
            let choices = words.iter().chain(&token.shapes).chain(&token.spaces).cloned().collect::<Vec<_>>().join("|");
            let space = match after {
                _ if !token.is_visible() => "",
                Some(next) if !next.is_visible() && !next.is_optional() => " ?",
                _ => r"\s*",
            };
            let piece = format!("(?:{choices}){space}");
            pattern += &if token.repeat.is_empty() { piece } else { format!("(?:{piece}){}", token.repeat) };
        }
        pattern + if self.is_english { EDGE } else { "" }
    }

    /// The pattern for a token's spellings, given the tokens around it.
    fn words(self, token: &Token, earlier: &[Token], later: &[Token]) -> Option<String> {
        let has_host = earlier.iter().any(|own| !own.is_optional());
        let may_have_host = earlier.iter().rev().any(|own| english::hosts().any(|host| own.has(host)));
        let has_ending = later.iter().any(|own| english::ENDINGS.iter().any(|(ending, _)| own.has(ending)));
        let edge = |letter: Option<char>| if letter.is_some_and(char::is_alphanumeric) { r"\b" } else { "" };
        let spelt = |(word, stands_alone): (&String, bool)| {
            let lower = word.to_lowercase();
            let (mut start, mut end) = (edge(word.chars().next()).to_owned(), edge(word.chars().last()));
            if let Some((_, hosts)) = english::ENDINGS.iter().find(|own| self.is_english && own.0 == lower) {
                start = match (has_host, stands_alone) {
                    (false, true) => format!(r"\b(?i:{})?", hosts.join("|")),
                    (false, false) => format!(r"\b(?i:{})", hosts.join("|")),
                    (true, true) if may_have_host => String::new(),
                    (true, false) if may_have_host => r"\B".to_owned(),
                    (true, _) => stands_alone.then_some(start)?,
                };
            } else if self.is_english && english::hosts().any(|host| host == lower) {
                end = if has_ending { "" } else { stands_alone.then_some(end)? };
            }
            Some(format!("{start}{}{end}", regex::escape(word).replace('\'', "['’]")))
        };
        let words = token.words.iter().map(|word| (word, true)).chain(token.pieces.iter().map(|word| (word, false)));
        let words = Vec::from_iter(words.filter_map(spelt).collect::<IndexSet<_>>()).join("|");
        (!words.is_empty()).then(|| if token.exact_case { format!("(?-i:{words})") } else { words })
    }
}

/// An expression that medspaCy runs over the whole text, where it may find white space alone.
pub(super) fn text_regex(regex: &str) -> Result<Entries, String> {
    let pattern = expression::adapt(regex, Subject::Text)?;
    let space = token::space(regex)?.filter(|_| expression::compile(&pattern).is_ok_and(|own| !own.is_match("")));
    let finds_words = space.is_none() || expression::can_match(&expression::adapt(regex, Subject::Token)?);
    let gaps = space.iter().map(|space| gap(space)).collect();
    Ok(Entries { gaps, patterns: finds_words.then_some(pattern).into_iter().collect(), forms: Vec::new() })
}

/// The pattern for a token of white space, with the characters on both sides of it.
fn gap(space: &str) -> String {
    format!(r"\S ?(?:{space})\S")
}

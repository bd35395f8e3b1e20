//! A regular expression for whole words, which turns most away by their first and last bytes.

use regex::Regex;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::literal::{ExtractKind, Extractor};

#[derive(Clone, Debug)]
pub(crate) struct WordPattern {
    regex: Regex,
    /// For the first byte and the last, a bit for each value that it can have, modulo 128.
    edges: [u128; 2],
}

impl WordPattern {
    /// `regex` ignores letter case, and is anchored at both ends.
    pub fn new(regex: Regex) -> Self {
        let syntax = ParserBuilder::new().case_insensitive(true).build().parse(regex.as_str()).ok();
        let edge = |kind, byte: fn(&[u8]) -> Option<&u8>| {
            let found = Extractor::new().kind(kind).limit_literal_len(1).extract(syntax.as_ref()?);
            found.literals()?.iter().try_fold(0, |bits, literal| Some(bits | bit(*byte(literal.as_bytes())?)))
        };
        let edges = [edge(ExtractKind::Prefix, <[u8]>::first), edge(ExtractKind::Suffix, <[u8]>::last)];
        Self { regex, edges: edges.map(|bits| bits.unwrap_or(u128::MAX)) }
    }

    #[inline]
    pub fn matches(&self, word: &str) -> bool {
        let fits = |bits: u128, byte: Option<u8>| byte.is_none_or(|byte| bits & bit(byte) != 0);
        fits(self.edges[0], word.bytes().next()) & fits(self.edges[1], word.bytes().next_back())
            && self.regex.is_match(word)
    }
}

#[inline]
fn bit(byte: u8) -> u128 {
    1 << (byte % 128)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Regexes;

    #[test]
    fn it_agrees_with_its_expression() {
        for pattern in [r"x\d+", ".*(ed|ing)", "(un)?ABLE|a*", "ي.{2,}ش", "不.*", "[a-c]+s?", "(ab)*c?", "k|"] {
            let regex = Regexes::default().compile(&format!("^(?:{pattern})$")).unwrap();
            let own = WordPattern::new(regex.clone());
            for word in ["x3", "x", "fixed", "ing", "unable", "able", "aa", "يعرفش", "不", "cabs", "abab", "c", "k", ""]
            {
                assert_eq!(own.matches(word), regex.is_match(word), "{pattern} on {word}");
            }
        }
    }
}

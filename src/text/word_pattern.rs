//! A regular expression for whole words, which turns most away by their first and last bytes.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use regex_syntax::hir::literal::{ExtractKind, Extractor};
use serde::{Deserialize, Serialize};

use super::regexes::{Expression, Regexes};

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct WordPattern {
    regex: Expression,
    /// For the first byte and the last, a bit for each value that it can have, modulo 128.
    edges: [u128; 2],
    /// No other pattern of this process has it.
    #[serde(skip, default = "identity")]
    pub(super) identity: u64,
}

impl fmt::Debug for WordPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.regex.source)
    }
}

fn identity() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl WordPattern {
    pub fn new(pattern: &str, regexes: &mut Regexes) -> Result<Self, String> {
        let (regex, syntax) = regexes.add_parsed(&format!("^(?:{pattern})$"))?;
        let edge = |kind, byte: fn(&[u8]) -> Option<&u8>| {
            let found = Extractor::new().kind(kind).limit_literal_len(1).extract(&syntax);
            found.literals()?.iter().try_fold(0, |bits, literal| Some(bits | bit(*byte(literal.as_bytes())?)))
        };
        let edges = [edge(ExtractKind::Prefix, <[u8]>::first), edge(ExtractKind::Suffix, <[u8]>::last)];
        Ok(Self { regex, edges: edges.map(|bits| bits.unwrap_or(u128::MAX)), identity: identity() })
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

    #[test]
    fn it_agrees_with_its_expression() {
        for pattern in [r"x\d+", ".*(ed|ing)", "(un)?ABLE|a*", "ي.{2,}ش", "不.*", "[a-c]+s?", "(ab)*c?", "k|"] {
            let own = WordPattern::new(pattern, &mut Regexes::default()).unwrap();
            for word in ["x3", "x", "fixed", "ing", "unable", "able", "aa", "يعرفش", "不", "cabs", "abab", "c", "k", ""]
            {
                assert_eq!(own.matches(word), own.regex.is_match(word), "{pattern} on {word}");
            }
        }
    }
}

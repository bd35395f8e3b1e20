//! Compiles users' regular expressions, within one allowance of memory for them all.

use regex::{Error, Regex, RegexBuilder};
use rustc_hash::FxHashMap;

/// The longest expression, in bytes.
const MAX_LENGTH: usize = 100_000;
/// The memory for all expressions together, in MiB.
const MAX_MEMORY: usize = 1024;
/// A compiled expression does not tell its size, so it counts as the first of these that it fits in.
const SIZES: [usize; 4] = [256 << 10, 1 << 20, 3 << 20, 10 << 20];
/// What each further use of an expression counts as.
const COPY: usize = 16 << 10;

#[derive(Default)]
pub(crate) struct Regexes {
    known: FxHashMap<String, Result<Regex, String>>,
    memory: usize,
}

impl Regexes {
    /// Compiles an expression that ignores letter case, or says in one line why it cannot.
    pub fn compile(&mut self, pattern: &str) -> Result<Regex, String> {
        if pattern.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} bytes, the limit"));
        }
        if self.memory >= MAX_MEMORY << 20 {
            return Err(format!("the regular expressions together take more than {MAX_MEMORY} MiB, the limit"));
        }
        if let Some(known) = self.known.get(pattern) {
            self.memory += COPY;
            return known.clone();
        }
        let build = |size| (size, RegexBuilder::new(pattern).case_insensitive(true).size_limit(size).build());
        let (size, built) = SIZES[1..].iter().fold(build(SIZES[0]), |last, &larger| match last {
            (_, Err(Error::CompiledTooBig(_))) => build(larger),
            done => done,
        });
        let reason = |error: Error| error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
        self.memory += if matches!(built, Err(Error::Syntax(_))) { 0 } else { size };
        self.known.entry(pattern.to_owned()).or_insert(built.map_err(reason)).clone()
    }
}

//! Checks users' regular expressions, within one allowance of memory for them all. Each is compiled when it is first used.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use regex::{Regex, RegexBuilder};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};
use regex_syntax::utf8::Utf8Sequences;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The longest expression, in bytes.
const MAX_LENGTH: usize = 100_000;
/// The memory for one expression and for all together, in MiB.
const MAX_ONE: usize = 10;
const MAX_MEMORY: usize = 1024;
/// What an expression counts as at least, and what each further use of it does.
const LEAST: usize = 256 << 10;
const COPY: usize = 16 << 10;
/// What a step of an automaton counts as.
const STEP: usize = 12;

/// An expression that ignores letter case, and is known to be sound.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Expression {
    pub(super) source: Box<str>,
    #[serde(skip)]
    compiled: Arc<OnceLock<Regex>>,
}

impl Deref for Expression {
    type Target = Regex;

    #[inline]
    fn deref(&self) -> &Regex {
        let build = || RegexBuilder::new(&self.source).case_insensitive(true).size_limit(usize::MAX).build();
        self.compiled.get_or_init(|| build().expect("its syntax and its size were checked"))
    }
}

#[derive(Default)]
pub(crate) struct Regexes {
    known: FxHashMap<String, Result<Expression, String>>,
    memory: usize,
}

impl Regexes {
    /// Takes an expression, or says in one line why it cannot be used.
    pub fn add(&mut self, pattern: &str) -> Result<Expression, String> {
        self.has_room(pattern)?;
        if let Some(known) = self.known.get(pattern) {
            self.memory += COPY;
            return known.clone();
        }
        let added = self.add_parsed(pattern).map(|(expression, _)| expression);
        self.known.entry(pattern.to_owned()).or_insert(added).clone()
    }

    /// The same for one that is new, with its syntax.
    pub(super) fn add_parsed(&mut self, pattern: &str) -> Result<(Expression, Hir), String> {
        self.has_room(pattern)?;
        let reason = |error: String| error.lines().last().unwrap_or_default().replace("error: ", "");
        let syntax = ParserBuilder::new().case_insensitive(true).build().parse(pattern);
        let syntax = syntax.map_err(|error| reason(error.to_string()))?;
        let size = steps(&syntax).saturating_mul(STEP);
        self.memory += size.clamp(LEAST, MAX_ONE << 20);
        if size > MAX_ONE << 20 {
            return Err(format!("compiled, it would take more than {MAX_ONE} MiB, the limit"));
        }
        Ok((Expression { source: pattern.into(), compiled: Arc::default() }, syntax))
    }

    fn has_room(&self, pattern: &str) -> Result<(), String> {
        if pattern.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} bytes, the limit"));
        }
        if self.memory >= MAX_MEMORY << 20 {
            return Err(format!("the regular expressions together take more than {MAX_MEMORY} MiB, the limit"));
        }
        Ok(())
    }
}

/// About how many steps its automaton has, with all counted repeats written out.
fn steps(syntax: &Hir) -> usize {
    match syntax.kind() {
        HirKind::Empty | HirKind::Look(_) => 1,
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Class(Class::Bytes(class)) => class.ranges().len().max(1),
        HirKind::Class(Class::Unicode(class)) => {
            let sequences = class.iter().flat_map(|range| Utf8Sequences::new(range.start(), range.end()));
            sequences.map(|sequence| sequence.len()).sum::<usize>().max(1)
        }
        HirKind::Repetition(own) => steps(&own.sub).saturating_mul(own.max.unwrap_or(own.min).max(1) as usize),
        HirKind::Capture(capture) => steps(&capture.sub).saturating_add(2),
        HirKind::Concat(parts) | HirKind::Alternation(parts) => parts.iter().map(steps).fold(0, usize::saturating_add),
    }
}

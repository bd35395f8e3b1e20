//! The pattern that a search looks for.

use std::sync::Arc;

use crate::dsl::probe;
use crate::error::Error;
use crate::pack::Pack;

/// A pattern whose syntax is sound. Its classes and definitions are looked up once it meets a pack.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: Arc<str>,
    names: Vec<String>,
    lemmas: bool,
}

impl Pattern {
    /// What its problems give as their file.
    const FILE: &str = "pattern";

    /// Reads `match` and `words` clauses with their `where`, `without` and `or`, as a rule writes them.
    ///
    /// # Errors
    /// If it has a syntax error.
    pub fn new(text: &str) -> Result<Self, Error> {
        let source = crate::diagnostic::Source { path: Self::FILE.to_owned(), text: text.to_owned() };
        let names = probe::captured(0, text).map_err(|mut problem| {
            problem.message = problem.message.replace("the file", "the pattern");
            Error::pack(vec![problem], &[source])
        })?;
        Ok(Self { text: text.into(), names, lemmas: false })
    }

    /// Also gives each capture's lemma, for which every sentence that matches is parsed in full.
    #[must_use]
    pub fn with_lemmas(self) -> Self {
        Self { lemmas: true, ..self }
    }

    /// The names that a match can have, without their `$`.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether its captures get lemmas.
    pub fn has_lemmas(&self) -> bool {
        self.lemmas
    }

    /// Makes a pack look for it, in the place of the analysis.
    pub(crate) fn add_to(&self, pack: &mut Pack, has_parser: bool) -> Result<(), Error> {
        if self.lemmas && !has_parser {
            return Err(Error::Options("lemmas need a parser, and there is none".to_owned()));
        }
        pack.add_probe(Self::FILE, &self.text, if self.lemmas { probe::search_with_lemmas } else { probe::search })
    }
}

//! Finds a pattern of the rule language in texts.

use std::ops::Range;
use std::sync::Arc;

use crate::dsl::probe;
use crate::pack::Pack;
use crate::{Builder, Detector, Error, ParsedSentence, ParserChoice, Target};

/// One way in which a pattern fits a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The bytes of the sentence.
    pub sentence: Range<usize>,
    /// The names that have words in this match, in the order in which the pattern gives them.
    pub captures: Vec<Capture>,
}

/// What a name of a pattern stands for in one match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// The name, without its `$`.
    pub name: &'static str,
    /// The bytes of its words.
    pub span: Range<usize>,
    /// Their lemmas with spaces between them, if the pattern [asks](Pattern::with_lemmas) for those.
    pub lemma: Option<String>,
}

impl Match {
    /// The capture of a name, which is written without its `$`.
    pub fn get(&self, name: &str) -> Option<&Capture> {
        self.captures.iter().find(|capture| capture.name == name)
    }

    /// Its sentence and its captures.
    pub(crate) fn spans_mut(&mut self) -> impl Iterator<Item = &mut Range<usize>> {
        self.captures.iter_mut().map(|capture| &mut capture.span).chain([&mut self.sentence])
    }
}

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
    pub(crate) fn add_to(&self, pack: &mut Pack, parser: &ParserChoice) -> Result<(), Error> {
        if self.lemmas && matches!(parser, ParserChoice::None) {
            return Err(Error::Options("lemmas need a parser, and there is none".to_owned()));
        }
        pack.add_probe(Self::FILE, &self.text, if self.lemmas { probe::search_with_lemmas } else { probe::search })
    }
}

/// Finds a [`Pattern`] in texts, with the classes, definitions, parser and terms of a detector.
///
/// It parses only the sentences that have the words which the pattern needs. It is immutable, `Send` and `Sync`.
///
/// ```
/// use negspec::{Detector, Pattern, Search};
///
/// let pattern = Pattern::new(r#"match $verb >advmod "not", $verb >nsubj $subject"#)?;
/// let search = Search::new(&Detector::builder().language("en"), &pattern)?;
/// let text = "She slept. The wound did not heal.";
/// let matches = search.find(text)?;
/// let subjects: Vec<_> = matches.iter().flat_map(|found| found.get("subject")).collect();
/// assert_eq!(&text[subjects[0].span.clone()], "wound");
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Debug)]
pub struct Search {
    detector: Detector,
}

impl Search {
    /// Compiles a pattern with the pack that the builder chooses.
    ///
    /// # Errors
    /// As for [`Builder::build`], or if the pattern names what the pack lacks, or names no word.
    pub fn new(builder: &Builder, pattern: &Pattern) -> Result<Self, Error> {
        Ok(Self { detector: builder.clone().searching(pattern).build()? })
    }

    /// The matches, sentence by sentence and in the order of their captures.
    ///
    /// # Errors
    /// As for [`Detector::analyze`], or if a sentence has more than 10,000 matches or the text more than 2,000,000, or
    /// the pattern can match only in a tree and there is no parser.
    pub fn find(&self, text: &str) -> Result<Vec<Match>, Error> {
        Ok(self.detector.analyze(text)?.matches)
    }

    /// Like [`find`](Self::find), with the caller's sentences and trees.
    ///
    /// # Errors
    /// Also as for [`Detector::analyze_parsed`].
    pub fn find_parsed(&self, text: &str, sentences: &[ParsedSentence]) -> Result<Vec<Match>, Error> {
        Ok(self.detector.analyze_parsed(text, sentences, None::<Target>)?.matches)
    }
}

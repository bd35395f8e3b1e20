//! What is asked of a text, and the buffers in which it is worked on.

use std::cell::Cell;

use crate::analysis::Assertion;
use crate::engine::trace::Trace;
use crate::engine::{self, Reviser};
use crate::error::Error;
use crate::layout::Sentence;
use crate::lexicon::Hit;
use crate::syntax::ParsedSentence;
use crate::text::{Flags, Tokens, Words};

/// Each thread's buffers, kept from one text to the next.
#[derive(Default)]
pub(super) struct Buffers {
    pub tokens: Tokens,
    pub words: Words,
    pub hits: Vec<Hit>,
    pub sentences: Vec<Sentence>,
    pub state: engine::Buffers,
}

/// What is asked of a text.
#[derive(Default)]
pub(super) struct Job<'a> {
    pub text: &'a str,
    pub targets: Vec<Assertion>,
    /// The caller's sentences and trees.
    pub given: Option<&'a [ParsedSentence]>,
    pub trace: Option<&'a mut Trace>,
    /// Something in the place of the detector's model.
    pub reviser: Option<&'a dyn Reviser>,
}

impl Job<'_> {
    /// Refuses a target that is no part of the text.
    pub fn check(&self) -> Result<(), Error> {
        match self.targets.iter().find(|target| self.text.get(target.span.clone()).is_none_or(str::is_empty)) {
            Some(bad) => Err(Error::Target { span: bad.span.clone(), length: self.text.len() }),
            None => Ok(()),
        }
    }
}

/// Lends this thread's buffers for the work on a text.
pub(super) fn with_buffers<T>(text: &str, work: impl FnOnce(&mut Buffers) -> Result<T, Error>) -> Result<T, Error> {
    /// The buffers of a longer text are freed.
    const KEPT_TEXT: usize = 1 << 20;
    thread_local!(static BUFFERS: Cell<Option<Box<Buffers>>> = const { Cell::new(None) });

    if text.len() > Tokens::MAX_TEXT {
        return Err(Error::Limit(format!("the text is longer than {} MiB, the limit", Tokens::MAX_TEXT >> 20)));
    }
    let mut buffers = BUFFERS.take().unwrap_or_default();
    let result = work(&mut buffers);
    BUFFERS.set(Some(buffers).filter(|_| text.len() <= KEPT_TEXT));
    result
}

impl Buffers {
    /// The caller's sentences, cut at each line that starts one of layout's, unless no line does. A parser knows nothing
    /// of headers and lists.
    pub fn cut_at_lines(&self, given: &[ParsedSentence]) -> Option<Vec<ParsedSentence>> {
        let firsts = self.sentences.iter().skip(1).map(|sentence| &self.tokens.list[sentence.tokens.start]);
        let lines: Vec<_> =
            firsts.filter(|first| first.is(Flags::LINE_START)).map(|first| first.range().start).collect();
        let inside = |ParsedSentence { span, .. }: &ParsedSentence| {
            let later = &lines[lines.partition_point(|&line| line <= span.start)..];
            later[..later.partition_point(|&line| line < span.end)].iter().copied()
        };
        let is_needed = given.iter().any(|parse| inside(parse).len() > 0);
        is_needed.then(|| given.iter().flat_map(|parse| parse.cut(inside(parse))).collect())
    }

    /// Replaces layout's sentences with the caller's, if there are any, and gives the parse of each.
    pub fn adopt<'a>(&mut self, given: Option<&'a [ParsedSentence]>) -> Result<Vec<&'a ParsedSentence>, Error> {
        let Some(given) = given else { return Ok(Vec::new()) };
        let misfit = || Error::Parse("the sentences are out of order, or leave out words of the text".to_owned());
        let (mut parses, mut covered, mut last_end) = (Vec::new(), 0, 0);
        self.sentences.clear();
        for parse in given {
            let own = self.tokens.overlapping(&parse.span);
            if own.start > covered
                || parse.span.start < std::mem::replace(&mut last_end, parse.span.end)
                || last_end > Tokens::MAX_TEXT
            {
                return Err(misfit());
            }
            if own.end > covered {
                self.sentences.push(Sentence { tokens: covered..own.end });
                parses.push(parse);
                covered = own.end;
            }
        }
        if covered == self.tokens.list.len() { Ok(parses) } else { Err(misfit()) }
    }
}

//! What the engine is given.

use std::ops::Range;

use super::Reviser;
use crate::kind::Kind;
use crate::layout::Sentence;
use crate::lexicon::Hit;
use crate::pack::Overlap;
use crate::syntax::{ParsedSentence, Parser};
use crate::text::Tokens;

/// A text after the stages that come before rules.
pub(crate) struct Document<'a> {
    pub text: &'a str,
    pub tokens: &'a Tokens,
    pub hits: &'a [Hit],
    pub sentences: &'a [Sentence],
    pub overlap: Overlap,
    pub parser: Option<&'a dyn Parser>,
    /// The caller's own parse of each sentence, or none.
    pub parses: &'a [&'a ParsedSentence],
    pub reviser: Option<&'a dyn Reviser>,
    /// There are some, or an empty list, if the targets' doubt is asked for.
    pub lookalikes: Option<&'a [Lookalike]>,
}

/// Where the current sentence's tree comes from.
#[derive(Clone, Copy)]
pub(crate) enum Syntax<'a> {
    None,
    Parser(&'a dyn Parser),
    Given(&'a ParsedSentence),
}

/// The bytes of words that look like a cue of this kind.
pub(crate) type Lookalike = (Range<usize>, Kind);

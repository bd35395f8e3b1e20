//! Parses a text's sentences for those who want the trees themselves, each with the parser of its language.

use std::ops::Range;

use super::Detector;
use super::job::Buffers;
use super::restore::Restore;
use super::stages::Markup;
use crate::error::Error;
use crate::syntax::{Layer, ParsedSentence, Parser, Tree};
use crate::text::Cleaned;

/// A sentence as the rules see it, and what would parse it.
pub(crate) struct Unparsed<'a> {
    pub cleaned: &'a Cleaned<'a>,
    /// Its bytes in the cleaned text.
    pub span: Range<usize>,
    pub parser: &'a dyn Parser,
}

impl Unparsed<'_> {
    pub fn text(&self) -> &str {
        &self.cleaned.text()[self.span.clone()]
    }

    pub fn parse(&self, layer: Layer) -> Result<Tree, Error> {
        let mut tree = Tree::default();
        self.parser.parse(self.text(), layer, &mut tree)?;
        Ok(tree)
    }
}

impl Detector {
    /// Splits a text into sentences, and parses each in full.
    ///
    /// # Errors
    /// If the detector has no parser, or as for [`analyze`](Self::analyze).
    pub fn parse(&self, text: &str) -> Result<Vec<ParsedSentence>, Error> {
        let mut parses = Vec::new();
        self.each_sentence(text, Markup::Layout, |sentence| {
            let mut parse = ParsedSentence { span: sentence.span.clone(), tree: sentence.parse(Layer::Morphology)? };
            if sentence.cleaned.changed() {
                parse.restore(sentence.cleaned, text);
            }
            parses.push(parse);
            Ok(())
        })?;
        Ok(parses)
    }

    /// Shows each sentence to `visit`, in order.
    pub(crate) fn each_sentence(
        &self,
        text: &str,
        markup: Markup,
        mut visit: impl FnMut(Unparsed) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let detector = self.for_text(text)?;
        let own = detector.parser.as_deref().ok_or_else(|| Error::Parse("this detector has no parser".to_owned()))?;
        detector.read_as(text, markup, |cleaned, Buffers { tokens, sentences, .. }, mixed| {
            sentences.iter().try_for_each(|sentence| {
                let other = mixed.as_ref().map_or(Ok(None), |mixed| mixed.detector_at(sentence.tokens.start))?;
                let parser = other.and_then(|other| other.parser.as_deref()).unwrap_or(own);
                visit(Unparsed { cleaned, span: tokens.span(&sentence.tokens), parser })
            })
        })
    }
}

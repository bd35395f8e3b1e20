//! The third stage: sentences, lists and sections, from punctuation, line breaks and the lexicon's hints.

mod headers;
mod lines;
mod reach;
mod sections;
mod shapes;
mod stops;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use reach::Reach;
#[cfg(feature = "formats")]
pub(crate) use sections::opening_label;
pub(crate) use sections::sections;

use crate::text::{Flags, Tokens};

/// Where a pack lets sentences end.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Splitting {
    /// At stops, and at line breaks that are not a wrap.
    #[default]
    Layout,
    /// At stops only.
    Stops,
    /// At stops and at every line break.
    Lines,
}

/// A sentence, or a line or list item that stands for one.
#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub tokens: Range<usize>,
}

/// Splits a text into sentences, and flags its bullets and headers.
pub(crate) fn split(text: &str, tokens: &mut Tokens, splitting: Splitting, sentences: &mut Vec<Sentence>) {
    sentences.clear();
    let mut start = 0;
    for at in 0..tokens.list.len() {
        let flags = tokens.list[at].flags;
        let after_symbol = at > 0 && tokens.list[at - 1].is(Flags::PUNCT);
        if !after_symbol && !flags.intersects(Flags::LINE_START | Flags::SECTION_NAME) {
            continue;
        }
        let item = after_symbol && splitting == Splitting::Layout && flags.contains(Flags::NUMBER);
        let stopped = after_symbol && stops::ends_before(tokens, start, at)
            || item && lines::starts_inline_item(tokens, start, at);
        if flags.contains(Flags::LINE_START) || stopped {
            lines::flag_bullet(tokens, at);
        }
        let ends = at > start
            && !(splitting == Splitting::Layout && lines::answers(tokens, at))
            && (stopped
                || match splitting {
                    Splitting::Stops => false,
                    Splitting::Lines => flags.contains(Flags::LINE_START),
                    Splitting::Layout if flags.contains(Flags::LINE_START) => !lines::wraps(text, tokens, start, at),
                    Splitting::Layout => headers::starts_inline_header(tokens, start, at),
                });
        if ends {
            sentences.push(Sentence { tokens: start..at });
            start = at;
        }
    }
    if start < tokens.list.len() {
        sentences.push(Sentence { tokens: start..tokens.list.len() });
    }
    for (at, sentence) in sentences.iter().enumerate() {
        headers::flag_header(tokens, &sentence.tokens, sentences.get(at + 1).map(|next| &next.tokens));
    }
}

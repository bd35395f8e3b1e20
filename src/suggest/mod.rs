//! Finds, in unlabelled text, the cues, headers and abbreviations that a pack seems to lack.

mod contexts;
mod corpus;
mod cues;
mod layout;
mod passage;
mod phrases;
mod sample;
mod write;

use std::ops::Range;

pub(crate) use passage::Passage;
pub(crate) use sample::Sample;

use crate::Kind;

/// A longer phrase, in bytes, is no entry for a lexicon.
const MAX_FORM: usize = 60;
const EXAMPLES: usize = 3;

/// What a suggested entry would be.
#[derive(Clone, Debug, PartialEq)]
enum Sort {
    /// With the commonest cues that its class has in this text.
    Cue {
        kind: Kind,
        class: &'static str,
        like: Vec<String>,
    },
    Header,
    Abbreviation,
}

struct Suggestion {
    sort: Sort,
    form: String,
    /// How often it stands where the pack makes nothing of it.
    count: usize,
    examples: Vec<String>,
}

impl Suggestion {
    /// `places` are some of those where it stands, in the order of the text. There must be one.
    fn new(sort: Sort, count: usize, places: &[(&Passage, Range<usize>)]) -> Self {
        let words = places[0].0.text(places[0].1.clone()).split_whitespace();
        let spread = places.iter().step_by((places.len() / EXAMPLES).max(1));
        let mut examples: Vec<_> =
            spread.take(EXAMPLES).map(|(passage, words)| passage.example(words.clone())).collect();
        examples.dedup();
        Self { sort, form: Vec::from_iter(words).join(" ").to_lowercase(), count, examples }
    }
}

/// The suggestions for one language: cues, headers and abbreviations, and the best of each first.
pub(crate) struct Suggestions {
    language: Option<String>,
    tokens: usize,
    /// They come from one in so many sentences.
    one_in: usize,
    list: Vec<Suggestion>,
}

impl Suggestions {
    /// Finds up to `top` of each sort.
    pub fn of(language: Option<String>, Sample { passages, one_in, tokens, .. }: Sample, top: usize) -> Self {
        let mut list = cues::find(&corpus::Corpus::of(&passages), top);
        list.extend(layout::headers(&passages).take(top).chain(layout::abbreviations(&passages).take(top)));
        list.iter_mut().for_each(|suggestion| suggestion.count *= one_in);
        Self { language, tokens, one_in, list }
    }
}

//! The spellings that the gold has as cues. They make candidates where the lexicon has none.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::features::hash_of;
use crate::text::{Spans, Tokens};

/// The most tokens between two parts of a cue.
const MAX_GAP: usize = 30;

/// Adjacent tokens as hashes, and how many bytes of the first and the last lie outside the cue.
#[derive(Clone, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub(crate) struct Run {
    pub tokens: Vec<u32>,
    pub margins: [u8; 2],
}

/// A cue's unbroken parts.
pub(crate) type Spelling = Vec<Run>;

/// A spelling, and how often the gold has it as a cue of a kind.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Form {
    pub kind: String,
    pub spelling: Spelling,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Counts {
    pub cues: u32,
    pub seen: u32,
}

/// A form in a text.
pub(crate) struct Match {
    pub form: usize,
    pub cue: Spans,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Forms {
    pub list: Vec<Form>,
    /// Each form's index, and its second token if that is adjacent.
    by_first_token: FxHashMap<u32, Vec<(usize, Option<u32>)>>,
}

impl Forms {
    pub fn new(list: Vec<Form>) -> Self {
        let mut by_first_token: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, form) in list.iter().enumerate() {
            if let Some([first, rest @ ..]) = form.spelling.first().map(|run| &run.tokens[..]) {
                by_first_token.entry(*first).or_default().push((index, rest.first().copied()));
            }
        }
        Self { list, by_first_token }
    }

    /// Every form that lies within `window`, by its first token.
    pub fn find(&self, text: &str, tokens: &Tokens, window: Range<usize>) -> Vec<Match> {
        let hashed = window.clone().filter(|_| !self.list.is_empty()).map(|token| token_hash(tokens, token));
        let hashes: SmallVec<[u32; 64]> = hashed.collect();
        let mut matches = Vec::new();
        for (at, first) in hashes.iter().enumerate() {
            let forms = self.by_first_token.get(first).into_iter().flatten();
            for &(form, _) in forms.filter(|(_, second)| second.is_none() || second.as_ref() == hashes.get(at + 1)) {
                let cue = spans(&self.list[form].spelling, text, tokens, window.start + at, &hashes[at..]);
                matches.extend(cue.map(|cue| Match { form, cue }));
            }
        }
        matches
    }
}

pub(crate) fn token_hash(tokens: &Tokens, token: usize) -> u32 {
    hash_of(tokens.folded(token))
}

/// The cue that a spelling makes from the token `first`, given the `hashes` from there on. Each later part is the
/// nearest that fits.
fn spans(spelling: &Spelling, text: &str, tokens: &Tokens, first: usize, hashes: &[u32]) -> Option<Spans> {
    let (mut cue, mut end) = (Spans::default(), 0);
    for (number, run) in spelling.iter().enumerate() {
        let fits = |&start: &usize| hashes.iter().skip(start).take(run.tokens.len()).eq(&run.tokens);
        let mut starts = if number == 0 { 0..1 } else { end + 1..hashes.len().min(end + 2 + MAX_GAP) };
        let start = starts.find(fits).filter(|_| !run.tokens.is_empty())?;
        end = start + run.tokens.len();
        let whole = tokens.span(&(first + start..first + end));
        let span = whole.start + usize::from(run.margins[0])..whole.end.checked_sub(run.margins[1].into())?;
        // Another spelling of the same folded word may have other lengths.
        text.get(span.clone()).filter(|part| !part.is_empty())?;
        cue.push(span);
    }
    Some(cue)
}

//! Which words of the gold a pack may hold. It is made to be shared, so a word that may be a name stays out.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::gold::Record;
use crate::syntax::Tag;
use crate::text::{Flags, Tokens};
use crate::{Detector, Error, Spans};

/// How often a word is seen, and in what ways.
#[derive(Default)]
struct Uses {
    seen: usize,
    /// In lower case, by a writer who uses capitals.
    lower: usize,
    /// With a capital that neither the start of a sentence nor its neighbours explain.
    capital: usize,
    /// Tagged as a proper noun.
    proper: usize,
    /// Tagged as a word of a class that takes in no names.
    closed: usize,
}

impl Uses {
    fn is_name(&self) -> bool {
        self.capital > self.lower || 2 * self.proper > self.seen
    }
}

/// The uses of each word of the gold, by its folded spelling.
pub(super) struct CommonWords(FxHashMap<String, Uses>);

impl CommonWords {
    pub fn of(records: &[Record], detector: &Detector) -> Result<Self, Error> {
        let (mut uses, mut tokens) = (FxHashMap::<String, Uses>::default(), Tokens::default());
        for Record { text, .. } in records {
            tokens.read(text, &detector.program.lexicon.folder);
            let mut tags = vec![Tag::X; tokens.list.len()];
            for sentence in detector.parser.as_ref().map(|_| detector.parse(text)).transpose()?.into_iter().flatten() {
                for word in sentence.tree.words() {
                    let start = sentence.span.start;
                    tags[tokens.overlapping(&(start + word.span.start..start + word.span.end))].fill(word.tag);
                }
            }
            let has_capitals = text.contains(char::is_uppercase);
            for (number, (token, tag)) in tokens.list.iter().zip(tags).enumerate() {
                let (own, word) = (uses.entry(tokens.spelling(number).to_owned()).or_default(), &text[token.range()]);
                let is_lower = word.starts_with(char::is_lowercase);
                let has_case = is_lower || word.starts_with(char::is_uppercase);
                own.seen += 1;
                own.lower += usize::from(is_lower && has_capitals);
                own.capital += usize::from(is_capitalised(&tokens, number));
                own.proper += usize::from(tag == Tag::Propn);
                // An unknown word in lower case is often tagged as a verb, and a script without case has no other sign.
                own.closed += usize::from(
                    matches!(tag, Tag::Adp | Tag::Aux | Tag::Cconj | Tag::Sconj | Tag::Det | Tag::Part | Tag::Pron)
                        || !has_case && matches!(tag, Tag::Adv | Tag::Verb),
                );
            }
        }
        Ok(Self(uses))
    }

    /// Whether each of these tokens is punctuation, a part of `cue` or, on the gold's evidence, a common word.
    pub fn allow(&self, tokens: &Tokens, own: Range<usize>, cue: &Range<usize>) -> bool {
        own.into_iter().all(|number| {
            let token = &tokens.list[number];
            let is_common = |uses: &Uses| !uses.is_name() && (uses.lower > 0 || 2 * uses.closed > uses.seen);
            token.is(Flags::PUNCT)
                || cue.start <= token.range().start && token.range().end <= cue.end
                || !is_capitalised(tokens, number) && self.0.get(tokens.spelling(number)).is_some_and(is_common)
        })
    }

    /// Whether an annotated cue takes in a name, as "Smith doubts" does. A cue of one word is taken on trust.
    pub fn has_name(&self, tokens: &Tokens, cue: &Spans) -> bool {
        let words: Vec<usize> = cue.iter().flat_map(|span| tokens.overlapping(span)).collect();
        let is_name = |&word: &usize| self.0.get(tokens.spelling(word)).is_some_and(Uses::is_name);
        words.len() > 1 && words.iter().any(is_name)
    }
}

/// Whether a word has a capital inside its sentence, and is not all capitals.
fn is_capitalised(tokens: &Tokens, number: usize) -> bool {
    let token = &tokens.list[number];
    let starts = number == 0 || token.is(Flags::LINE_START) || tokens.list[number - 1].is(Flags::PUNCT);
    token.is(Flags::CAPITAL) && !token.is(Flags::UPPER) && !starts
}

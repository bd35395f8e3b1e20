//! Finds the mentions of a list of terms.
//!
//! The list is one tree of words ([`dictionary`]). Each token of a text is looked up in all its forms ([`readings`]), the
//! tree is followed from there ([`walk`]), and [`rivals`] leaves the mentions. [`status`] completes what the rules say.

mod dictionary;
mod ended;
mod forms;
mod passage;
mod readings;
mod rivals;
mod sets;
mod status;
mod syntax;
mod table;
mod term;
mod walk;

use std::ops::Range;

pub use sets::TermSet;
pub(crate) use status::{Mention, Pending};
pub use table::TermTable;
#[cfg(feature = "formats")]
pub(crate) use table::{LABEL, TERM};
pub use term::Term;

use crate::analysis::Assertion;
use crate::error::Error;
use crate::layout::Sentence;
use crate::lexicon::{Hit, Lexicon};
use crate::pack::Settings;
use crate::text::{Flags, Tokens};
use dictionary::{Dictionary, Group, Sense};
use indexmap::IndexSet;
use passage::{Passage, Sorts};
use rustc_hash::FxBuildHasher;
use status::{Absence, Manner};
use walk::{Found, Walk};

pub(crate) struct Terms {
    pub labels: IndexSet<String, FxBuildHasher>,
    pub set: Option<TermSet>,
    /// Whether any of its terms has a code.
    #[cfg_attr(not(feature = "formats"), allow(dead_code, reason = "only outputs ask"))]
    pub has_codes: bool,
    dictionary: Dictionary,
    /// What each class of the lexicon is to a statement.
    classes: Vec<Sorts>,
}

impl Terms {
    /// The terms of a set, and then the caller's `own`, which may be `exact`.
    pub fn new(
        set: Option<TermSet>,
        own: &[Term],
        exact: bool,
        lexicon: &Lexicon,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let built_in = set.map(TermSet::terms).transpose()?.unwrap_or_default();
        let terms = built_in.iter().map(|term| (term, false)).chain(own.iter().map(|term| (term, exact)));
        let mut dictionary = Dictionary::new(terms, &lexicon.folder, settings)?;
        let labels = std::mem::take(&mut dictionary.labels);
        let has_codes = dictionary.groups.iter().flat_map(|group| &group.row).any(|row| row.fields.code().is_some());
        Ok(Self { labels, set, has_codes, dictionary, classes: Sorts::of_classes(lexicon, settings)? })
    }

    /// The mentions in a text that is laid out, in its order.
    pub fn find(
        &self,
        text: &str,
        (tokens, hits, sentences): (&Tokens, &[Hit], &[Sentence]),
        lexicon: &Lexicon,
    ) -> Result<Vec<Mention>, Error> {
        let (dictionary, passage) =
            (&self.dictionary, &Passage { text, tokens, hits, sentences, lexicon, classes: &self.classes });
        let readings = dictionary.read(passage);
        let mut matches = dictionary.match_regexes(passage, Assertion::MAX + 1);
        Assertion::check_count(matches.len())?;
        // Phrases are rivals until a token comes that none of them reaches.
        let (mut rivals, mut reach, mut chosen, mut endings) = (Vec::new(), 0, Vec::new(), Vec::new());
        for (index, reading) in readings.iter().map(Some).chain([None]).enumerate() {
            let (token, known) = (reading.map_or(usize::MAX, |own| own.token as usize), rivals.len());
            rivals.extend(std::iter::from_fn(|| matches.pop_if(|found| found.tokens().start <= token)));
            reach = rivals[known..].iter().fold(reach, |reach, found| found.tokens().end.max(reach));
            if token >= reach && !rivals.is_empty() {
                dictionary.choose(&mut rivals);
                chosen.append(&mut rivals);
            }
            let (Some(reading), known) = (reading, rivals.len()) else { break };
            Walk { dictionary, passage, found: &mut rivals }.start(reading, &readings[index + 1..]);
            endings.extend(rivals.extract_if(known.., |found| found.sense >= Sense::EndedBefore));
            reach = rivals[known..].iter().fold(reach, |reach, found| found.tokens().end.max(reach));
            Assertion::check_count(chosen.len().max(rivals.len()))?;
        }
        Ok(chosen.into_iter().map(|found| self.mention(found, passage, &endings)).collect())
    }

    fn mention(&self, found: Found, passage: &Passage, endings: &[Found]) -> Mention {
        let (Group { label, row }, tokens) = (&self.dictionary.groups[found.group as usize], found.tokens());
        let mut assertion = Assertion::new(found.span.clone(), Some(self.labels[*label as usize].clone()));
        let mut manner = Manner::default();
        if let Some(row) = row {
            assertion.fields = row.fields.clone();
            manner.lasts = row.chronic && !passage.has_ended(&tokens, endings);
        }
        let bytes = |part: &Range<usize>| {
            let whole = passage.tokens.span(part);
            whole.start.max(found.span.start)..whole.end.min(found.span.end)
        };
        if found.parts.len() > 1 || found.sense > Sense::Pattern {
            manner.parts = found.parts.iter().map(bytes).collect();
        } else if found.sense == Sense::Pattern && tokens.len() > 2 {
            // An expression may match over a cue, as a gap does.
            let inside = passage.sorts(tokens.start + 1..tokens.end - 1);
            if inside.iter().any(|own| own.is(Sorts::NEGATOR | Sorts::HEDGE)) {
                manner.parts = [tokens.start, tokens.end - 1].iter().map(|&token| bytes(&(token..token + 1))).collect();
            }
        }
        let denier = found.affixed.map(|token| (token, true)).or_else(|| Some((denier(&found, passage)?, false)));
        manner.denier = denier.map(|(token, is_own)| (passage.tokens.list[token].range(), is_own));
        manner.absence = (found.sense == Sense::Absence).then(|| absence(&found, passage));
        manner.doubts = found.sense == Sense::Doubt;
        Mention { assertion, manner: (manner != Manner::default()).then(|| Box::new(manner)) }
    }
}

/// The token that denies a mention whatever the target rules say, if it is a cue. That is a negating affix written apart
/// ("non-smoker", "chest pain free"), or a negator of the word after a gap ("pain not in the chest").
fn denier(found: &Found, passage: &Passage) -> Option<usize> {
    let (tokens, mention) = (passage.tokens, found.tokens());
    let negator = |pair: &[Range<usize>]| {
        let gap = passage.sorts(pair[0].end..pair[1].start);
        let last = gap.iter().rposition(|own| own.is(Sorts::NEGATOR) || !own.is(Sorts::LIGHT | Sorts::PREPOSITION))?;
        gap[last].is(Sorts::NEGATOR).then_some(pair[0].end + last)
    };
    let before = mention.start.checked_sub(1).and_then(|last| last.checked_sub(tokens.is_hyphen(last).into()));
    let after = mention.end + usize::from(tokens.is_hyphen(mention.end));
    // A cue of several tokens, such as "pain free", is flagged at its first.
    let may_be_cue = |token: &usize| tokens.list.get(*token).is_some_and(|own| own.is(Flags::CUE | Flags::BOUND));
    let mut beside = before.into_iter().chain([after]).filter(may_be_cue);
    beside
        .find(|&token| passage.sorts(token..token + 1)[0].is(Sorts::AFFIX))
        .or_else(|| found.parts.windows(2).find_map(negator))
}

fn absence(found: &Found, passage: &Passage) -> Absence {
    /// How many tokens on either side are looked at.
    const AROUND: usize = 4;
    let tokens = found.tokens();
    let mut gaps = found.parts.windows(2).flat_map(|pair| passage.sorts(pair[0].end..pair[1].start));
    // Past the light words, and one more: "without a normal heart size".
    let reached = |side: &mut dyn Iterator<Item = Sorts>| side.take_while(|own| own.is(Sorts::LIGHT)).count() + 1;
    let before = reached(&mut passage.sorts(tokens.start.saturating_sub(AROUND)..tokens.start).into_iter().rev());
    let after = reached(&mut passage.sorts(tokens.end..tokens.end + AROUND).into_iter());
    let reach = tokens.start.saturating_sub(before)..(tokens.end + after).min(passage.tokens.list.len());
    Absence { denied: gaps.any(|own| own.is(Sorts::NEGATOR)), reach: passage.tokens.span(&reach) }
}

//! The headers and abbreviations that a pack lacks, by the way that they are set.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::passage::Word;
use super::{MAX_FORM, Passage, Sort, Suggestion};
use crate::text::Flags;

const MIN_COUNT: usize = 3;
/// The most letters before an abbreviation's last stop.
const MAX_SHORTENED: usize = 7;

type Place<'a> = (&'a Passage, Range<usize>);

/// The places of each recurring phrase, the commonest first.
fn grouped<'a>(places: impl Iterator<Item = Place<'a>>) -> impl Iterator<Item = Vec<Place<'a>>> {
    let mut groups = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
    for (passage, words) in places.filter(|(passage, words)| passage.text(words.clone()).len() <= MAX_FORM) {
        groups.entry(passage.key(words.clone())).or_default().push((passage, words));
    }
    let mut groups: Vec<_> = groups.into_values().filter(|places| places.len() >= MIN_COUNT).collect();
    groups.sort_by_key(|places| Reverse(places.len()));
    groups.into_iter()
}

/// The labels that open lines and that no class of sections has. A form's field, which has an answer or a number after
/// it, is a finding and no header.
pub(super) fn headers(passages: &[Passage]) -> impl Iterator<Item = Suggestion> {
    let is = |word: &Word, flags| word.flags.intersects(flags);
    let labels = passages.iter().filter(|passage| !passage.is_section).filter_map(move |passage| {
        let label = passage.label.clone()?;
        let last = label.clone().rfind(|&at| !is(&passage.words[at], Flags::PUNCT))?;
        let words = &passage.words[label.start..=last];
        let is_new = is(&passage.words[0], Flags::LINE_START | Flags::SPACED | Flags::HEADING)
            && !words.iter().all(|word| is(word, Flags::SECTION_NAME | Flags::PUNCT))
            && !words.iter().any(|word| is(word, Flags::NUMBER));
        is_new.then_some((passage, label.start..last + 1))
    });
    let is_field = move |(passage, words): &&Place| {
        let value = passage.words[words.end..].iter().find(|word| !is(word, Flags::PUNCT));
        value.is_some_and(|word| is(word, Flags::ANSWER | Flags::NUMBER) && !is(word, Flags::BULLET))
    };
    let headers = grouped(labels).filter(move |places| 2 * places.iter().filter(is_field).count() < places.len());
    headers.map(|places| Suggestion::new(Sort::Header, places.len(), &places))
}

/// The short words whose stop ends a sentence that plainly goes on, and that are seldom written without one.
pub(super) fn abbreviations(passages: &[Passage]) -> impl Iterator<Item = Suggestion> {
    let mut uses = FxHashMap::<u64, [usize; 2]>::default();
    for passage in passages {
        for (at, word) in passage.words.iter().enumerate() {
            uses.entry(word.key).or_default()[usize::from(is_stop(passage, at + 1))] += 1;
        }
    }
    let is_shortened = move |places: &Vec<Place>| {
        let (passage, words) = &places[0];
        let [bare, stopped] = uses[&passage.words[words.end - 2].key];
        // Several stops say so by themselves. Otherwise most must end no sentence, or the word's own must be the rule.
        words.len() > 2
            || 3 * places.len() >= stopped && 4 * stopped >= bare
            || stopped >= 9 * bare && 8 * places.len() >= stopped
    };
    let found = grouped(passages.iter().filter_map(cut_short)).filter(is_shortened);
    found.map(|places| Suggestion::new(Sort::Abbreviation, places.len(), &places))
}

fn is_stop(passage: &Passage, at: usize) -> bool {
    passage.words.get(at).is_some_and(|word| word.flags.contains(Flags::GLUED) && passage.text(at..at + 1) == ".")
}

/// The word and the stop that end a passage, if a small letter or a number follows in a text that has capitals.
fn cut_short(passage: &Passage) -> Option<Place<'_>> {
    let is_plain = |at: usize| !passage.words[at].flags.intersects(Flags::PUNCT | Flags::NUMBER | Flags::IDEOGRAPH);
    let starts_anew =
        Flags::CAPITAL | Flags::LINE_START | Flags::SPACED | Flags::PUNCT | Flags::BULLET | Flags::IDEOGRAPH;
    let mut start = passage.words.len().checked_sub(2)?;
    let goes_on = is_stop(passage, start + 1)
        && is_plain(start)
        && !passage.words[start + 1].flags.contains(Flags::ABBREVIATION)
        && passage.text(start..start + 1).chars().count() <= MAX_SHORTENED
        && passage.words[0].flags.contains(Flags::CAPITAL)
        && !passage.next?.intersects(starts_anew);
    while start >= 2
        && passage.words[start].flags.contains(Flags::GLUED)
        && is_stop(passage, start - 1)
        && is_plain(start - 2)
    {
        start -= 2;
    }
    goes_on.then_some((passage, start..passage.words.len()))
}

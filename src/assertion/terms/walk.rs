//! Follows the dictionary's tree along a text, and finds every phrase that is there.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::Passage;
use super::dictionary::{Dictionary, Entry, Sense, word_bit};
use super::readings::{Reading, Way};
use crate::text::Flags;

/// A phrase in the text.
#[derive(Clone)]
pub(super) struct Found {
    /// Its runs of tokens, with a gap between each two.
    pub parts: SmallVec<[Range<usize>; 2]>,
    /// Its bytes, which may start or end inside a token.
    pub span: Range<usize>,
    pub group: u32,
    pub sense: Sense,
    /// That of its least sure word.
    pub way: Way,
    /// The token that has an affix which is a cue.
    pub affixed: Option<usize>,
}

impl Found {
    /// Its tokens from the first to the last.
    pub fn tokens(&self) -> Range<usize> {
        self.parts[0].start..self.parts[self.parts.len() - 1].end
    }

    /// Whether all of these tokens are its own.
    pub fn holds(&self, tokens: &Range<usize>) -> bool {
        self.parts.iter().any(|part| part.start <= tokens.start && tokens.end <= part.end)
    }
}

/// The words that have led to a node.
#[derive(Clone)]
struct Path {
    found: Found,
    words: usize,
    /// A [`word_bit`] for each that is inflected.
    inflected: u32,
}

impl Path {
    fn then(&self, reading: &Reading, after_gap: bool, passage: &Passage) -> Self {
        let (mut path, token) = (self.clone(), reading.token as usize);
        let Found { parts, span, way, affixed, .. } = &mut path.found;
        let bytes =
            reading.affixed.map_or(passage.tokens.list[token].range(), |(start, end)| start as usize..end as usize);
        match parts.last_mut() {
            Some(last) if !after_gap => last.end = token + 1,
            _ => parts.push(token..token + 1),
        }
        *span = if self.words == 0 { bytes } else { span.start..bytes.end };
        (*way, *affixed) = (reading.way.max(*way), affixed.or(reading.affixed.map(|_| token)));
        path.inflected |= if reading.way >= Way::Inflected { word_bit(self.words) } else { 0 };
        path.words += 1;
        path
    }
}

pub(super) struct Walk<'a> {
    pub dictionary: &'a Dictionary,
    pub passage: &'a Passage<'a>,
    pub found: &'a mut Vec<Found>,
}

impl Walk<'_> {
    /// Adds the phrases that start with a reading. The `later` ones follow it.
    pub fn start(&mut self, reading: &Reading, later: &[Reading]) {
        let found =
            Found { parts: smallvec![], span: 0..0, group: 0, sense: Sense::Term, way: Way::Spelt, affixed: None };
        self.visit(reading.word, &Path { found, words: 0, inflected: 0 }.then(reading, false, self.passage), later);
    }

    /// Adds the phrases that end at a node or beyond it.
    fn visit(&mut self, node: u32, path: &Path, later: &[Reading]) {
        let (Dictionary { phrases, gaps, .. }, tokens) = (self.dictionary, self.passage.tokens);
        self.end(node, path);
        let end = path.found.tokens().end;
        let next = end + usize::from(tokens.is_hyphen(end));
        for (index, reading) in later.iter().enumerate().take_while(|(_, reading)| reading.token as usize <= next) {
            if reading.token as usize == next
                && !tokens.list[next].is(Flags::PARAGRAPH_START)
                && let Some(child) = phrases.follow(node, reading.word)
            {
                self.visit(child, &path.then(reading, false, self.passage), &later[index + 1..]);
            }
        }
        let mut widths = phrases.value(node).gaps;
        while widths != 0 {
            let width = widths.trailing_zeros() as usize;
            widths &= widths - 1;
            if let Some(gap) = phrases.follow(node, gaps[width]) {
                self.jump(gap, end..self.passage.past_words(end, width), path, later);
            }
        }
    }

    /// Goes on after a gap at any of these tokens: for each word at the first that leads to a phrase.
    fn jump(&mut self, gap: u32, landing: Range<usize>, path: &Path, later: &[Reading]) {
        let mut done = SmallVec::<[u32; 4]>::new();
        for (index, reading) in later.iter().enumerate().take_while(|(_, own)| (own.token as usize) < landing.end) {
            if reading.token as usize >= landing.start
                && !done.contains(&reading.word)
                && let Some(child) = self.dictionary.phrases.follow(gap, reading.word)
            {
                let before = self.found.len();
                self.visit(child, &path.then(reading, true, self.passage), &later[index + 1..]);
                done.extend((self.found.len() > before).then_some(reading.word));
            }
        }
    }

    fn end(&mut self, node: u32, path: &Path) {
        let (dictionary, passage, found) = (self.dictionary, self.passage, &path.found);
        let mut entries = dictionary.entries(dictionary.phrases.value(node)).peekable();
        let alone = path.words == 1;
        if entries.peek().is_none()
            || alone && found.way == Way::InflectedInPhrase
            || !passage.holds_together(&found.parts)
        {
            return;
        }
        let token = passage.tokens.list[found.parts[0].start];
        let common =
            (alone && found.way != Way::Stem).then(|| dictionary.common(&passage.text[token.range()])).flatten();
        let fits = |entry: &&Entry| {
            let is_spelt_so = |common| {
                let same = |(own, capitals): (u32, bool)| {
                    (own == common || path.inflected != 0) && (!capitals || token.is(Flags::UPPER))
                };
                entry.common.is_some_and(same)
            };
            path.inflected & if entry.exact { u32::MAX } else { entry.fixed } == 0
                && (found.affixed.is_none() || !entry.exact && entry.sense <= Sense::Absence)
                && common.is_none_or(is_spelt_so)
        };
        self.found.extend(entries.filter(fits).map(|entry| Found {
            group: entry.group,
            sense: entry.sense,
            ..found.clone()
        }));
    }
}

impl Dictionary {
    /// The matches of the regular expressions, from the last. There are at most `limit`.
    pub(super) fn match_regexes(&self, passage: &Passage, limit: usize) -> Vec<Found> {
        let mut all = Vec::new();
        for (regex, group) in &self.regexes {
            for sentence in passage.sentences.iter().map(|sentence| passage.tokens.span(&sentence.tokens)) {
                for matched in regex.find_iter(&passage.text[sentence.clone()]).take(limit.saturating_sub(all.len())) {
                    let start = sentence.start + matched.end() - matched.as_str().trim_start().len();
                    let span = start..start + matched.as_str().trim().len();
                    let tokens = passage.tokens.overlapping(&span);
                    if !span.is_empty() && !tokens.is_empty() {
                        let parts = smallvec![tokens];
                        all.push(Found {
                            parts,
                            span,
                            group: *group,
                            sense: Sense::Pattern,
                            way: Way::Stem,
                            affixed: None,
                        });
                    }
                }
            }
        }
        all.sort_by_key(|found| std::cmp::Reverse(found.span.start));
        all
    }
}

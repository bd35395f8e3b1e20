//! The words that rules see: one sentence's tokens, cut at the edges of cues, with their classes.
//!
//! A sentence too long for a [`WordSet`] is taken in several windows.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::set::WIDE;
use super::{Document, WordSet};
use crate::dsl::Program;
use crate::dsl::code::{ALL, CLASSES, FLAGS, Slot, class_slot, flag_slot};
use crate::dsl::ir::Side;
use crate::dsl::program::Needs;
use crate::lexicon::{ClassId, Hit, Lexicon, Role};
use crate::text::{Flags, Spans, Token};

#[derive(Clone, Debug)]
pub(super) struct Unit {
    pub span: Range<usize>,
    pub flags: Flags,
    /// The token that it is, unless it is only a part of one.
    pub token: Option<u32>,
}

#[derive(Default)]
pub(super) struct Window<const N: usize> {
    pub units: Vec<Unit>,
    pub all: WordSet<N>,
    /// The bytes that the units cover.
    pub span: Range<usize>,
    first_token: usize,
    /// Each token's first unit, and then the number of units.
    first_units: Vec<usize>,
    cuts: Vec<usize>,
    /// The sets that rules read and write, by [slot](crate::dsl::code::Slot).
    pub sets: Vec<WordSet<N>>,
    /// Room for every class and one more, of which the first `filled` are those that have words.
    listed: Vec<ClassId>,
    filled: usize,
    /// The hits that count, each with its words.
    entries: Vec<(Hit, WordSet<N>)>,
    /// The words that may be in a class without being a whole entry of it.
    phrased: WordSet<N>,
}

impl<const N: usize> Window<N> {
    /// Fills the window with `tokens`, unless they make too many units. Of the `hits` that are not
    /// plain words only the `kept` count. If `continued`, an empty unit comes first, to stand for
    /// the cues of the window before.
    pub fn fill(
        &mut self,
        document: &Document,
        Program { lexicon, code, .. }: &Program,
        tokens: Range<usize>,
        (hits, kept): (&[Hit], &[usize]),
        continued: bool,
    ) -> bool {
        if tokens.len() > WordSet::<N>::CAPACITY {
            return false;
        }
        let is_word = |hit: &&Hit| {
            matches!(lexicon.reading(hit).role, Role::Word | Role::Trigger) && hit.tokens().end <= tokens.end
        };
        let counted = hits.iter().filter(is_word).chain(kept.iter().map(|&hit| &hits[hit]));
        self.cuts.clear();
        for hit in counted.clone().filter(|hit| lexicon.reading(hit).is_partial()) {
            self.cuts
                .extend(lexicon.marked(hit, document.text, document.tokens).flat_map(|part| [part.start, part.end]));
        }
        self.cuts.sort_unstable_by(|a, b| b.cmp(a));
        if tokens.len() == 1 {
            self.cuts.truncate(WordSet::<WIDE>::CAPACITY / 2);
        }

        self.span = document.tokens.span(&tokens);
        self.first_token = tokens.start;
        self.units.clear();
        self.first_units.clear();
        self.units.extend(continued.then_some(Unit {
            span: self.span.start..self.span.start,
            flags: Flags::empty(),
            token: None,
        }));
        let first = self.units.len();
        let whole = |(index, token): (usize, &Token)| Unit {
            span: token.range(),
            flags: token.flags,
            token: Some(index as u32),
        };
        let wholes = tokens.clone().zip(&document.tokens.list[tokens.clone()]).map(whole);
        if self.cuts.is_empty() {
            self.units.extend(wholes);
            self.first_units.extend(first..self.units.len());
        } else {
            wholes.for_each(|whole| self.push_cut(whole));
        }
        self.first_units.push(self.units.len());
        if self.units.len() > WordSet::<N>::CAPACITY {
            return false;
        }

        self.all = WordSet::below(self.units.len());
        for &class in &self.listed[..std::mem::take(&mut self.filled)] {
            self.sets[class_slot(class) as usize] = WordSet::EMPTY;
        }
        let room = lexicon.class_names.len() + 1;
        if (self.listed.len(), self.sets.len()) != (room, code.slots) {
            (self.listed, self.sets) = (vec![0; room], vec![WordSet::EMPTY; code.slots]);
        }
        self.sets[ALL as usize] = self.all;
        let flagged = &mut self.sets[FLAGS as usize..CLASSES as usize];
        flagged.fill(WordSet::EMPTY);
        let named = Flags::from_iter(Flags::NAMED.map(|(_, flag)| flag));
        for (index, unit) in self.units.iter().enumerate() {
            let mut flags = (unit.flags & named).bits();
            while flags != 0 {
                flagged[flags.trailing_zeros() as usize] |= WordSet::single(index);
                flags &= flags - 1;
            }
        }
        self.entries.clear();
        self.phrased = WordSet::below(first);
        for hit in counted {
            let words = self.marked(hit, document, lexicon);
            self.entries.push((*hit, words));
            self.phrased |= select_unpredictable(words.end() > words.start() + 1, words, WordSet::EMPTY);
            self.add_to_classes(&lexicon.reading(hit).classes, words);
        }
        true
    }

    /// Adds a token, as several units if there are cuts inside it.
    fn push_cut(&mut self, mut rest: Unit) {
        self.first_units.push(self.units.len());
        while let Some(cut) = self.cuts.pop_if(|cut| *cut < rest.span.end) {
            if cut > rest.span.start {
                self.units.push(Unit { span: rest.span.start..cut, flags: rest.flags, token: None });
                let flags = (rest.flags - Flags::LINE_START - Flags::SPACED) | Flags::GLUED;
                rest = Unit { span: cut..rest.span.end, flags, token: None };
            }
        }
        self.units.push(rest);
    }

    #[inline]
    pub fn add_to_classes(&mut self, classes: &[ClassId], words: WordSet<N>) {
        if words.is_empty() {
            return;
        }
        let (sets, listed, mut count) = (self.sets.as_mut_slice(), self.listed.as_mut_slice(), self.filled);
        for &class in classes {
            let set = &mut sets[class_slot(class) as usize];
            // Listed in any case, and kept only if it is new, since a branch would be mispredicted.
            listed[count] = class;
            count += usize::from(set.is_empty());
            *set |= words;
        }
        self.filled = count;
    }

    /// The classes that have words here.
    pub fn filled_classes(&self) -> &[ClassId] {
        &self.listed[..self.filled]
    }

    #[inline]
    pub fn class(&self, class: ClassId) -> WordSet<N> {
        self.sets[class_slot(class) as usize]
    }

    #[inline]
    pub fn meets(&self, needs: &Needs) -> bool {
        let words =
            |choices: &[Slot]| choices.iter().fold(WordSet::EMPTY, |words, &slot| words | self.sets[slot as usize]);
        needs.iter().all(|choices| !words(choices).is_empty())
    }

    /// Side `to` of each entry of a class whose side `from` is among `words`.
    pub fn across_entries(
        &self,
        words: WordSet<N>,
        class: ClassId,
        (from, to): (Side, Side),
        lexicon: &Lexicon,
    ) -> WordSet<N> {
        if !words.overlaps(self.phrased) {
            return words & self.class(class);
        }
        let side = |entry: WordSet<N>, side| match side {
            Side::First => WordSet::single(entry.start()),
            Side::Any => entry,
            Side::Last => WordSet::single(entry.end() - 1),
        };
        let entered = self.entries.iter().filter(|&&(hit, entry)| {
            entry.overlaps(words) && side(entry, from).overlaps(words) && lexicon.reading(&hit).classes.contains(&class)
        });
        entered.fold(WordSet::EMPTY, |reached, &(_, entry)| reached | side(entry, to))
    }

    /// The entries that overlap `words`, each with what `meaning` makes of its classes.
    pub fn entries_in<T>(
        &self,
        words: WordSet<N>,
        lexicon: &Lexicon,
        meaning: impl Fn(&[ClassId]) -> Option<T>,
    ) -> impl Iterator<Item = (WordSet<N>, T)> {
        let inside = self.entries.iter().filter(move |(_, entry)| entry.overlaps(words));
        inside.filter_map(move |(hit, entry)| Some((*entry, meaning(&lexicon.reading(hit).classes)?)))
    }

    /// The nearest entry of a class before `words`, and the nearest after them. Of equals it is the longest.
    pub fn entries_beside(&self, words: WordSet<N>, class: ClassId, lexicon: &Lexicon) -> [Option<WordSet<N>>; 2] {
        if self.class(class).is_empty() || words.is_empty() {
            return [None; 2];
        }
        [WordSet::below(words.start()), self.all - WordSet::below(words.end())].map(|side| {
            let entries = self.entries_in(side, lexicon, |classes| classes.contains(&class).then_some(()));
            let apart = entries.map(|(entry, ())| entry).filter(|entry| !entry.overlaps(words));
            apart.min_by_key(|entry| (entry.distance(words), std::cmp::Reverse(entry.len())))
        })
    }

    /// All of a hit's units.
    #[inline]
    pub fn covered(&self, hit: &Hit) -> WordSet<N> {
        let tokens = hit.tokens();
        WordSet::range(
            self.first_units[tokens.start - self.first_token]..self.first_units[tokens.end - self.first_token],
        )
    }

    /// The units of a hit that count: the bracketed ones, or else all.
    #[inline(always)]
    pub fn marked(&self, hit: &Hit, document: &Document, lexicon: &Lexicon) -> WordSet<N> {
        if lexicon.reading(hit).is_partial() { self.bracketed(hit, document, lexicon) } else { self.covered(hit) }
    }

    fn bracketed(&self, hit: &Hit, document: &Document, lexicon: &Lexicon) -> WordSet<N> {
        let parts = lexicon.marked(hit, document.text, document.tokens).filter(|part| !part.is_empty());
        parts.fold(WordSet::EMPTY, |words, part| words | self.overlapping(&part))
    }

    /// The units that share a byte with `span`.
    pub fn overlapping(&self, span: &Range<usize>) -> WordSet<N> {
        let first = self.units.partition_point(|unit| unit.span.end <= span.start || unit.span.is_empty());
        WordSet::range(first..self.units.partition_point(|unit| unit.span.start < span.end))
    }

    /// The units that have one flag.
    #[inline]
    pub fn flagged(&self, flag: Flags) -> WordSet<N> {
        self.sets[flag_slot(flag) as usize]
    }

    /// The whole written words that `words` are parts of, inner apostrophes and hyphens included.
    pub fn whole_words(&self, words: WordSet<N>, text: &str) -> WordSet<N> {
        let (glued, punct) = (self.flagged(Flags::GLUED), self.flagged(Flags::PUNCT));
        let letters = self.all - punct - self.flagged(Flags::IDEOGRAPH);
        let between = punct & glued & letters.successors() & (letters & glued).predecessors();
        let joiners = between.filter(|unit| {
            matches!(&text[self.units[unit].span.clone()], "'" | "’" | "ʼ" | "`" | "´" | "-" | "‐" | "‑")
        });
        let inside = letters | joiners;
        let tied_to_previous = inside & glued & inside.successors();
        words.spread(true, tied_to_previous).spread(false, tied_to_previous.predecessors())
    }

    pub fn spans(&self, words: WordSet<N>) -> Spans {
        let mut spans = Spans::default();
        if !words.is_empty() {
            words.runs().for_each(|run| spans.push(self.units[run.start].span.start..self.units[run.end - 1].span.end));
        }
        spans
    }
}

//! The compiled lexicon, and its scan of a whole text.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::affixes::Affixes;
use super::file::Accents;
use super::form::Form;
use super::meaning::Meaning;
use super::{ClassId, Role};
use crate::kind::Kind;
use crate::text::{Expression, Flags, Folder, Phrases, Tokens, Words};

/// The most tokens in one form.
pub(crate) const MAX_TOKENS: usize = 32;

/// A place in a form: a token, and a number of folded bytes from its start or its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Edge {
    FromStart(usize, usize),
    FromEnd(usize, usize),
}

/// One way to read a phrase: the classes that agree on its role, its marked parts and its accents.
#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Reading {
    pub classes: SmallVec<[ClassId; 2]>,
    pub role: Role,
    /// It comes from a `*` form, and gives way to one that is spelt out.
    pub guessed: bool,
    /// It comes from a regular expression.
    pub patterned: bool,
    marked: Vec<(Edge, Edge)>,
    /// The tokens written without an accent. An accent may be left off in the text, but not added.
    plain: u32,
    /// The [`letters`] that the text must have, if its accents are exact.
    spelling: Option<Box<str>>,
    layout: Flags,
}

impl Reading {
    /// Whether only a part of the phrase counts.
    pub fn is_partial(&self) -> bool {
        !self.marked.is_empty()
    }

    /// Whether the accents and the spacing of these tokens allow it.
    fn fits(&self, text: &str, tokens: &Tokens, range: &Range<usize>) -> bool {
        let mut accented = tokens.list[range.clone()].iter().enumerate().filter(|(_, token)| token.is(Flags::ACCENTED));
        // Ideographs have no spaces between words, so across a gap they only chance to spell an idiom.
        let after_gap =
            |flags: Flags| flags.contains(Flags::SPACED | Flags::IDEOGRAPH) && !flags.contains(Flags::LINE_START);
        let later = &tokens.list[range.start + 1..range.end];
        if self.role == Role::Pseudo && later.iter().any(|token| after_gap(token.flags)) {
            return false;
        }
        !accented.any(|(number, _)| self.plain >> number & 1 == 1)
            && self.spelling.as_ref().is_none_or(|own| own.chars().eq(letters(&text[tokens.span(range)])))
    }
}

/// A lexicon entry found in the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    first: u32,
    end: u32,
    reading: u32,
}

impl Hit {
    fn new(tokens: Range<usize>, reading: u32) -> Self {
        Self { first: tokens.start as u32, end: tokens.end as u32, reading }
    }

    pub fn tokens(&self) -> Range<usize> {
        self.first as usize..self.end as usize
    }
}

#[derive(Deserialize, Serialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Lexicon {
    pub folder: Folder,
    pub class_names: Vec<&'static str>,
    /// What each class names.
    pub(super) meanings: Vec<Meaning>,
    /// The group of each class, or nothing if all are in one.
    groups: Vec<usize>,
    /// The tier of each kind, or nothing if all are in the first.
    tiers: Vec<usize>,
    readings: Vec<Reading>,
    has_exact_accents: bool,
    phrases: Phrases<SmallVec<[u32; 4]>>,
    affixes: Affixes,
    /// Folded words, and the classes whose `*` forms do not match them.
    exceptions: FxHashMap<Vec<u8>, Vec<ClassId>>,
    patterns: Vec<(Expression, u32)>,
    /// Folded phrases without their spaces, and the classes whose patterns do not match them.
    unmatched: FxHashMap<Vec<u8>, Vec<ClassId>>,
    /// The folded words that some form cuts with a bracket, which has no sure place in a typo.
    cut: FxHashSet<Vec<u8>>,
    #[serde(skip)]
    buffer: Tokens,
}

impl Lexicon {
    pub(super) fn new(folder: Folder, class_names: Vec<&'static str>, groups: Vec<usize>, tiers: Vec<usize>) -> Self {
        Self {
            folder,
            class_names,
            meanings: Vec::new(),
            groups: if groups.iter().any(|&group| group > 0) { groups } else { Vec::new() },
            tiers: if tiers.iter().any(|&tier| tier > 0) { tiers } else { Vec::new() },
            readings: Vec::new(),
            has_exact_accents: false,
            phrases: Phrases::default(),
            affixes: Affixes::default(),
            exceptions: FxHashMap::default(),
            patterns: Vec::new(),
            unmatched: FxHashMap::default(),
            cut: FxHashSet::default(),
            buffer: Tokens::default(),
        }
    }

    pub fn meaning(&self, class: ClassId) -> &Meaning {
        &self.meanings[class]
    }

    /// The categories of section that it has headers for.
    pub fn categories(&self) -> impl Iterator<Item = &'static str> {
        self.meanings.iter().filter_map(|meaning| meaning.section)
    }

    pub(super) fn add_pattern(&mut self, regex: Expression, class: ClassId, role: Role, layout: Flags) {
        self.patterns.push((regex, self.readings.len() as u32));
        let classes = SmallVec::from_elem(class, 1);
        self.readings.push(Reading { classes, role, layout, patterned: true, ..Reading::default() });
    }

    pub(super) fn add_form(
        &mut self,
        form: &Form,
        class: ClassId,
        role: Role,
        layout: Flags,
        accents: Accents,
    ) -> Result<(), String> {
        let exact = accents == Accents::Exact && form.stem.is_none() && !form.text.is_ascii();
        self.has_exact_accents |= exact;
        let spelling = exact.then(|| letters(&form.text).collect());
        let reading = Reading { classes: SmallVec::from_elem(class, 1), role, layout, spelling, ..Reading::default() };
        match form.stem {
            Some(stem) => self.add_affixes(form, stem, reading),
            None => self.add_phrase(form, reading),
        }
    }

    pub(super) fn add_exception(&mut self, word: &str, class: ClassId) {
        self.exceptions.entry(self.fold(word)).or_default().push(class);
    }

    pub(super) fn add_unmatched(&mut self, words: &str, class: ClassId) {
        self.buffer.read(words, &self.folder);
        self.unmatched.entry(run_together(&self.buffer, 0..self.buffer.list.len())).or_default().push(class);
    }

    /// Lets a word be known through a typo, in every form that has it. All forms must have been added.
    pub(super) fn allow_typos(&mut self, word: &str) -> Result<(), String> {
        self.buffer.read(word, &self.folder);
        match self.buffer.list.len() {
            1 if self.cut.contains(self.buffer.folded(0)) => Ok(()),
            1 => self.phrases.allow_typos(&self.buffer, 0),
            _ => Err("an entry of `typos` must be one word".to_owned()),
        }
    }

    /// Keeps these words from being read as typos.
    pub(super) fn add_real_words(&mut self, words: &str) {
        self.buffer.read(words, &self.folder);
        self.phrases.add_words(&self.buffer);
    }

    fn fold(&self, text: &str) -> Vec<u8> {
        let mut folded = String::new();
        self.folder.fold(text, &mut folded);
        folded.into_bytes()
    }

    fn add_phrase(&mut self, form: &Form, mut reading: Reading) -> Result<(), String> {
        self.buffer.read(&form.text, &self.folder);
        let tokens = &self.buffer;
        if tokens.list.len() > MAX_TOKENS {
            return Err(format!("this has more than {MAX_TOKENS} tokens, the limit"));
        }
        for part in &form.marked {
            let inside = tokens.overlapping(part);
            if inside.is_empty() {
                return Err("brackets must hold a letter".to_owned());
            }
            let (first, last) = (tokens.list[inside.start].range(), tokens.list[inside.end - 1].range());
            let before = self.fold(&form.text[first.start..part.start.max(first.start)]).len();
            let after = self.fold(&form.text[part.end.min(last.end)..last.end]).len();
            let cut = [(inside.start, before), (inside.end - 1, after)].into_iter().filter(|&(_, bytes)| bytes > 0);
            self.cut.extend(cut.map(|(token, _)| tokens.folded(token).to_vec()));
            reading.marked.push((Edge::FromStart(inside.start, before), Edge::FromEnd(inside.end - 1, after)));
        }
        let plain = tokens.list.iter().enumerate().filter(|(_, token)| !token.is(Flags::ACCENTED));
        reading.plain = plain.map(|(number, _)| 1 << number).sum();
        let known = self.phrases.entry(tokens).ok_or("this form is empty")?;
        let alike = |id: &u32| {
            let other = &self.readings[*id as usize];
            (other.role, other.plain, &other.spelling, &other.marked)
                == (reading.role, reading.plain, &reading.spelling, &reading.marked)
                && self.groups.get(other.classes[0]) == self.groups.get(reading.classes[0])
        };
        match known.iter().copied().find(alike) {
            Some(id) => {
                let other = &mut self.readings[id as usize];
                other.layout |= reading.layout;
                if other.classes.last() != reading.classes.last() {
                    other.classes.extend(reading.classes);
                }
            }
            None => {
                known.push(self.readings.len() as u32);
                self.readings.push(reading);
            }
        }
        Ok(())
    }

    fn add_affixes(&mut self, form: &Form, stem: usize, mut reading: Reading) -> Result<(), String> {
        let text = &form.text;
        self.buffer.read(&text.replace('*', "x"), &self.folder);
        if self.buffer.list.len() != 1 {
            return Err("a form with `*` must be one word".to_owned());
        }
        let edge = |at: usize| match at <= stem {
            true => Edge::FromStart(0, self.fold(&text[..at]).len()),
            false => Edge::FromEnd(0, self.fold(&text[at..]).len()),
        };
        reading.marked = form.marked.iter().map(|part| (edge(part.start), edge(part.end))).collect();
        reading.guessed = true;
        reading.layout -= Flags::CUE;
        let (prefix, suffix) = (self.fold(&text[..stem]), self.fold(&text[stem + 1..]));
        self.affixes.add(prefix, suffix, self.readings.len() as u32)?;
        self.readings.push(reading);
        Ok(())
    }

    #[inline]
    pub fn reading(&self, hit: &Hit) -> &Reading {
        &self.readings[hit.reading as usize]
    }

    /// The group within which a hit competes with those that it overlaps, if the lexicon has several.
    #[inline]
    pub fn group(&self, hit: &Hit) -> Option<usize> {
        self.groups.get(self.reading(hit).classes[0]).copied()
    }

    /// 0, unless the hit is a cue of a kind that a later lexicon brings in: then the later that lexicon, the higher.
    #[inline]
    pub fn tier(&self, hit: &Hit) -> usize {
        match self.reading(hit).role {
            Role::Cue(kind) => self.tiers.get(kind).copied().unwrap_or(0),
            _ => 0,
        }
    }

    #[inline]
    pub fn has_tiers(&self) -> bool {
        !self.tiers.is_empty()
    }

    /// The bytes of each bracketed part of a hit.
    pub fn marked<'a>(
        &'a self,
        hit: &Hit,
        text: &'a str,
        tokens: &'a Tokens,
    ) -> impl Iterator<Item = Range<usize>> + 'a {
        let first = hit.first as usize;
        let offset = move |edge: Edge| {
            let (Edge::FromStart(token, _) | Edge::FromEnd(token, _)) = edge;
            let range = tokens.list[first + token].range();
            let length = match edge {
                Edge::FromStart(_, 0) => return range.start,
                Edge::FromEnd(_, 0) => return range.end,
                Edge::FromStart(_, length) => length,
                Edge::FromEnd(_, length) => tokens.folded(first + token).len().saturating_sub(length),
            };
            range.start + self.folder.unfold(&text[range], length)
        };
        self.reading(hit).marked.iter().map(move |&(start, end)| offset(start)..offset(end))
    }

    /// Finds every entry in the text, overlapping ones too, in the order of their first tokens,
    /// and flags the tokens with what layout needs to know. `words` is a buffer.
    pub fn scan(&self, text: &str, tokens: &mut Tokens, words: &mut Words, hits: &mut Vec<Hit>) {
        self.find(text, tokens, words, hits);
        hits.iter().for_each(|hit| self.flag(hit, tokens));
    }

    /// The bytes of each entry that resembles a cue, with that cue's kind. The tokens stay as they are.
    pub fn lookalikes(&self, text: &str, tokens: &Tokens, words: &mut Words) -> Vec<(Range<usize>, Kind)> {
        let mut hits = Vec::new();
        self.find(text, tokens, words, &mut hits);
        let kinds = |hit: &Hit| self.reading(hit).classes.iter().filter_map(|&class| self.meanings[class].resembles);
        hits.iter().flat_map(|hit| kinds(hit).map(|kind| (tokens.span(&hit.tokens()), kind))).collect()
    }

    fn find(&self, text: &str, tokens: &Tokens, words: &mut Words, hits: &mut Vec<Hit>) {
        hits.clear();
        self.phrases.scan(tokens, words, |range, readings| {
            let is_plain = range.len() == 1 && !tokens.list[range.start].is(Flags::ACCENTED) && !self.has_exact_accents;
            for &id in readings {
                if is_plain || self.readings[id as usize].fits(text, tokens, &range) {
                    hits.push(Hit::new(range.clone(), id));
                }
            }
        });
        let spelt_out = hits.len();
        self.scan_affixes(tokens, hits);
        for (regex, reading) in &self.patterns {
            let found = regex.find_iter(text).filter(|found| !found.is_empty());
            let found = found.map(|found| tokens.overlapping(&found.range())).filter(|range| !range.is_empty());
            let class = &self.readings[*reading as usize].classes[0];
            let counts = |range: &Range<usize>| {
                self.unmatched.is_empty()
                    || !self.unmatched.get(&run_together(tokens, range.clone())).is_some_and(|own| own.contains(class))
            };
            hits.extend(found.filter(counts).map(|range| Hit::new(range, *reading)));
        }
        if hits.len() > spelt_out {
            hits.sort_by_key(|hit| hit.first);
        }
    }

    fn scan_affixes(&self, tokens: &Tokens, hits: &mut Vec<Hit>) {
        if self.affixes.is_empty() {
            return;
        }
        for token in 0..tokens.list.len() {
            let word = tokens.folded(token);
            self.affixes.find(word, |reading| {
                let class = self.readings[reading as usize].classes[0];
                if !self.exceptions.get(word).is_some_and(|classes| classes.contains(&class)) {
                    hits.push(Hit::new(token..token + 1, reading));
                }
            });
        }
    }

    fn flag(&self, hit: &Hit, tokens: &mut Tokens) {
        let reading = self.reading(hit);
        let (first, last) = (hit.first as usize, hit.end as usize - 1);
        if first == last {
            return tokens.list[first].flags |= reading.layout;
        }
        tokens.list[first].flags |= reading.layout - Flags::OPENS;
        for token in &mut tokens.list[first + 1..=last] {
            token.flags |= Flags::BOUND | (reading.layout - Flags::OPENS - Flags::CONTINUES - Flags::CUE);
        }
        tokens.list[last].flags |= reading.layout & Flags::OPENS;
    }
}

fn run_together(tokens: &Tokens, range: Range<usize>) -> Vec<u8> {
    range.flat_map(|token| tokens.folded(token)).copied().collect()
}

/// A phrase's letters in lower case, each followed by its accents.
fn letters(phrase: &str) -> impl Iterator<Item = char> {
    phrase.nfkd().flat_map(char::to_lowercase).filter(|&c| c.is_alphanumeric() || is_combining_mark(c))
}

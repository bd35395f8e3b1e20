//! Compiles a list of terms into one tree of words, stems and gaps.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;

use super::forms::{Forms, Heads, joined};
use super::syntax::{MAX_GAP, Piece, pieces};
use super::term::{Row, Term};
use crate::error::Error;
use crate::pack::Settings;
use crate::text::{Cleaned, Expression, Flags, Folder, Phrases, Regexes, Stars, Tokens};

/// The most tokens and gaps in a term, and the most bytes in a stem.
const MAX_TOKENS: usize = 128;
const MAX_GAPS: usize = 3;
const MAX_STEM: usize = 63;
/// Each expression is a pass over the text.
const MAX_REGEXES: usize = 1_000;
/// The most phrases that are made by putting a term in the place of [`ITSELF`].
const MAX_FILLED: usize = 1_000_000;
const ITSELF: &str = "{term}";
/// A longer word in capitals is only shouted.
const LONGEST_ACRONYM: usize = 6;
/// The phrases that are read before they are [stored](Adder::store).
const BATCH: usize = 1 << 15;

/// What a phrase says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sense {
    Term,
    /// A term that is a regular expression.
    Pattern,
    Doubt,
    Absence,
    Exclusion,
    /// A chronic condition after it, or before it, is over.
    EndedBefore,
    EndedAfter,
}

/// Terms that follow one another and differ only in their text: a term and its synonyms.
pub(super) struct Group {
    pub label: u32,
    pub row: Option<Arc<Row>>,
}

/// A phrase that ends at a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry {
    pub group: u32,
    pub sense: Sense,
    /// A bit for each of its words that does not inflect. The last stands for all from there on.
    pub fixed: u32,
    pub exact: bool,
    /// The common word that it is spelt as, with whether it is in capitals. "All" is no `ALL`, nor "año" `ano`.
    pub common: Option<(u32, bool)>,
}

/// The bit of [`Entry::fixed`] for a word.
pub(super) fn word_bit(word: usize) -> u32 {
    1 << word.min(31)
}

#[derive(Default)]
pub(super) struct Node {
    /// The number of its last entry, from 1.
    entries: u32,
    /// A bit for the width of each gap that can come next.
    pub gaps: u32,
}

pub(super) struct Dictionary {
    pub labels: IndexSet<String, FxBuildHasher>,
    pub groups: Vec<Group>,
    /// A stem is the word with its `*`, and a gap the word for its width.
    pub phrases: Phrases<Node>,
    pub gaps: [u32; MAX_GAP + 1],
    /// Each with the number of the one before it at its node.
    entries: Vec<(Entry, u32)>,
    pub regexes: Vec<(Expression, u32)>,
    pub forms: Forms,
    /// Those of all words and their forms.
    pub heads: Heads,
    /// Whether any term is not exact.
    pub inflects: bool,
    /// By a word's first two bytes, a bit for the length of each stem that it may start with. Empty without stems.
    stems: Vec<u64>,
    common: IndexSet<String, FxBuildHasher>,
}

impl Dictionary {
    /// Each term comes with whether it is to match only as it is written.
    pub fn new<'a>(
        terms: impl Iterator<Item = (&'a Term, bool)>,
        folder: &Folder,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let count = terms.size_hint().0;
        let mut dictionary = Self {
            labels: IndexSet::with_capacity_and_hasher(count, FxBuildHasher),
            groups: Vec::with_capacity(count),
            phrases: Phrases::default(),
            gaps: [0; MAX_GAP + 1],
            entries: Vec::with_capacity(count),
            regexes: Vec::new(),
            forms: Forms::new(settings, folder),
            heads: Heads::default(),
            inflects: false,
            stems: Vec::new(),
            common: settings.common_words.iter().map(|word| spelling(word)).collect(),
        };
        let (tokens, regexes, batch) = Default::default();
        let mut adder = Adder { to: &mut dictionary, folder, tokens, regexes, filled: 0, batch };
        let mut last: Option<(&Term, bool)> = None;
        for (term, exact) in terms {
            let is_synonym = last
                .replace((term, exact))
                .is_some_and(|(last, was)| (&last.label, &last.row, was) == (&term.label, &term.row, exact));
            adder.term(term, exact, is_synonym).map_err(|reason| {
                let shown = term.text[..term.text.floor_char_boundary(60)].replace(char::is_control, " ");
                Error::Limit(format!("the term `{shown}` cannot be used: {reason}"))
            })?;
        }
        if adder.to.groups.iter().any(|group| group.row.as_ref().is_some_and(|row| row.chronic)) {
            let grammar = &settings.terms;
            for (phrases, sense) in
                [(&grammar.ended_before, Sense::EndedBefore), (&grammar.ended_after, Sense::EndedAfter)]
            {
                let refused = |reason| Error::Limit(format!("a phrase of the pack's `terms` cannot be used: {reason}"));
                phrases.iter().try_for_each(|phrase| adder.phrase(phrase, sense, false)).map_err(refused)?;
            }
        }
        adder.store();
        let Self { forms, heads, .. } = &mut dictionary;
        let articles = forms.articles.iter().map(|article| &article[..]).chain([&[][..]]);
        for article in articles {
            let is_wanted = |form: &[u8]| heads.may_hold(&joined(article, form));
            let wanted = forms.listed.iter().filter(|(_, others)| others.iter().any(|other| is_wanted(other)));
            Vec::from_iter(wanted).into_iter().for_each(|(word, _)| heads.add(&joined(article, word)));
        }
        Ok(dictionary)
    }

    /// The phrases that end at a node, from the last.
    #[inline]
    pub fn entries(&self, node: &Node) -> impl Iterator<Item = &Entry> {
        let numbered = |number: u32| self.entries.get((number as usize).checked_sub(1)?);
        std::iter::successors(numbered(node.entries), move |(_, before)| numbered(*before)).map(|(entry, _)| entry)
    }

    /// A bit for the length of each stem that a word may start with.
    #[inline]
    pub fn stem_lengths(&self, word: &[u8]) -> u64 {
        word.first_chunk().and_then(|start| self.stems.get(stem_slot(*start))).copied().unwrap_or(0)
    }

    /// The number of a word among the language's common ones.
    pub fn common(&self, word: &str) -> Option<u32> {
        Some(self.common.get_index_of(&spelling(word))? as u32)
    }
}

const STEM_SLOTS: usize = 1 << 10;

#[inline]
fn stem_slot([first, second]: [u8; 2]) -> usize {
    (usize::from(first) * 32 + usize::from(second)) % STEM_SLOTS
}

/// A word in lower case, with its accents.
fn spelling(word: &str) -> String {
    if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase().nfc().collect() }
}

/// Whether a word is a name such as `AIDS`, `IgA` or `B12`, and has no other form.
fn is_acronym(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
        || word.chars().nth(LONGEST_ACRONYM).is_none() && word.chars().skip(1).any(char::is_uppercase)
}

struct Adder<'a> {
    to: &'a mut Dictionary,
    folder: &'a Folder,
    tokens: Tokens,
    regexes: Regexes,
    filled: usize,
    batch: Batch<'a>,
}

/// What has been read, and is not yet stored.
#[derive(Default)]
struct Batch<'a> {
    /// Those of the last groups.
    labels: Vec<&'a str>,
    /// Each phrase, with the number of its words.
    phrases: Vec<(Entry, usize)>,
    /// Those of all phrases. A gap has the bit for its width.
    words: Vec<(u32, u32)>,
}

impl<'a> Adder<'a> {
    fn term(&mut self, term: &'a Term, exact: bool, is_synonym: bool) -> Result<(), String> {
        let Dictionary { groups, inflects, .. } = self.to;
        *inflects |= !exact;
        if !is_synonym {
            groups.push(Group { label: 0, row: term.row.clone() });
            self.batch.labels.push(&term.label);
        }
        match term.is_regex {
            true if exact => {}
            true if self.to.regexes.len() == MAX_REGEXES => {
                return Err(format!("the list has more than {MAX_REGEXES} regular expressions, the limit"));
            }
            true => self.to.regexes.push((self.regexes.add(&term.text)?, self.to.groups.len() as u32 - 1)),
            false => self.phrase(&term.text, Sense::Term, exact)?,
        }
        let Some(row) = &term.row else { return Ok(()) };
        let columns =
            [(&row.exclude, Sense::Exclusion), (&row.absent_if, Sense::Absence), (&row.uncertain_if, Sense::Doubt)];
        for (phrases, sense) in columns {
            for phrase in phrases {
                self.filled += usize::from(is_synonym);
                if self.filled > MAX_FILLED {
                    return Err(format!(
                        "synonyms times their rows' phrases come to more than {MAX_FILLED}, the limit"
                    ));
                }
                match phrase.contains(ITSELF) {
                    true if !term.is_regex => self.phrase(&phrase.replace(ITSELF, &term.text), sense, exact)?,
                    false if !is_synonym => self.phrase(phrase, sense, exact)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Adds a phrase to the last group.
    fn phrase(&mut self, text: &str, sense: Sense, exact: bool) -> Result<(), String> {
        let (Self { to, folder, tokens, batch, .. }, text) =
            (&mut *self, &text[..text.floor_char_boundary(Tokens::MAX_TEXT)]);
        // Two stems are no pair of Markdown's stars.
        let cleaned = if exact { Cleaned::new(text) } else { Cleaned::with(text, Stars::Text) };
        let text = cleaned.text();
        tokens.read(text, folder);
        if tokens.list.len() > MAX_TOKENS {
            return Err(format!("it has more than {MAX_TOKENS} words, the limit"));
        }
        let mut entry = Entry { group: to.groups.len() as u32 - 1, sense, fixed: 0, exact, common: None };
        let (mut words, mut gaps) = (0, 0);
        for piece in pieces(tokens, exact) {
            let word = match piece {
                Piece::Word(token) => {
                    entry.fixed |= if is_acronym(&text[tokens.list[token].range()]) { word_bit(words) } else { 0 };
                    to.heads.add(tokens.folded(token));
                    to.phrases.add_token(tokens, token)
                }
                Piece::Stem(token) => to.add_stem(tokens.folded(token))?,
                Piece::Gap(_) if gaps == MAX_GAPS => {
                    return Err(format!("it has more than {MAX_GAPS} gaps, the limit"));
                }
                Piece::Gap(width) => {
                    to.gaps[width] = to.phrases.add_word(format!("~{width}").as_bytes());
                    to.gaps[width]
                }
            };
            let (count, gap) = if let Piece::Gap(width) = piece { (&mut gaps, 1 << width) } else { (&mut words, 0) };
            *count += 1;
            batch.words.push((word, gap));
        }
        if let [word] = tokens.list[..] {
            entry.common = to.common(&text[word.range()]).map(|common| (common, word.is(Flags::UPPER)));
        }
        batch.phrases.push((entry, words + gaps));
        if batch.phrases.len() == BATCH {
            self.store();
        }
        Ok(())
    }

    /// Puts the batch into the tables. Those of a long list outgrow the cache, and in a short loop their misses overlap.
    fn store(&mut self) {
        let Self { to, batch, .. } = self;
        let unlabelled = to.groups.len() - batch.labels.len();
        for (group, label) in to.groups[unlabelled..].iter_mut().zip(batch.labels.drain(..)) {
            group.label = to.labels.insert_full(label.to_owned()).0 as u32;
        }
        let mut words = batch.words.drain(..);
        for (entry, length) in batch.phrases.drain(..) {
            let mut own = words.by_ref().take(length);
            let Some((first, _)) = own.next() else { continue };
            let node = own.fold(first, |node, (word, gap)| {
                to.phrases.value_mut(node).gaps |= gap;
                to.phrases.child(node, word)
            });
            if to.entries(to.phrases.value(node)).next() != Some(&entry) {
                let last = &mut to.phrases.value_mut(node).entries;
                to.entries.push((entry, std::mem::replace(last, to.entries.len() as u32 + 1)));
            }
        }
    }
}

impl Dictionary {
    fn add_stem(&mut self, stem: &[u8]) -> Result<u32, String> {
        let start = stem.first_chunk().filter(|_| stem.len() <= MAX_STEM);
        let start = start.ok_or_else(|| format!("a stem is longer than {MAX_STEM} bytes, the limit"))?;
        self.stems.resize(STEM_SLOTS, 0);
        self.stems[stem_slot(*start)] |= 1 << stem.len();
        Ok(self.phrases.add_word(&joined(stem, b"*")))
    }
}

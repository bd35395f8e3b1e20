//! The other forms of a text's word, by its pack's grammar. They are made as a text is read, so that a list is never
//! expanded.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::pack::Settings;
use crate::text::Folder;

/// How many letters the forms of a regular word have in common at least.
const HEAD: usize = 3;

pub(super) type Word = SmallVec<[u8; 32]>;

/// A word's first letters, which no ending changes.
#[inline]
fn head(word: &[u8]) -> Option<&[u8]> {
    if word.first_chunk::<HEAD>().is_some_and(|start| start.is_ascii()) {
        return Some(&word[..HEAD]);
    }
    let mut end = 0;
    for _ in 0..HEAD {
        // A letter's first byte has a leading bit for each of its bytes, unless it is the only one.
        end += word.get(end)?.leading_ones().max(1) as usize;
    }
    word.get(..end)
}

/// The heads of some words. Most words of a text have another, and need no further look.
pub(super) struct Heads(Vec<u64>);

impl Default for Heads {
    fn default() -> Self {
        Self(vec![0; 1 << 10])
    }
}

impl Heads {
    #[inline]
    fn locate(word: &[u8]) -> (usize, u64) {
        let letters = head(word).unwrap_or(word).iter().fold(0u64, |all, &byte| all << 8 | u64::from(byte));
        let hash = letters.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48;
        (hash as usize / 64, 1 << (hash % 64))
    }

    pub fn add(&mut self, word: &[u8]) {
        let (block, bit) = Self::locate(word);
        self.0[block] |= bit;
    }

    #[inline]
    pub fn may_hold(&self, word: &[u8]) -> bool {
        let (block, bit) = Self::locate(word);
        self.0[block] & bit != 0
    }
}

/// A pack's grammar of words, folded.
pub(super) struct Forms {
    /// Each ending, with those that it can be changed for.
    endings: Vec<(Word, Vec<Word>)>,
    /// The words that have their forms listed.
    pub listed: FxHashMap<Box<[u8]>, Vec<Word>>,
    proclitics: Vec<Box<[u8]>>,
    pub articles: Vec<Word>,
    /// As they are typed, and folded.
    enclitics: Vec<(String, Word)>,
}

impl Forms {
    pub fn new(settings: &Settings, folder: &Folder) -> Self {
        let fold = |text: &str| {
            let mut folded = String::new();
            folder.fold(text, &mut folded);
            Word::from_slice(folded.as_bytes())
        };
        let all = |texts: &[String]| Vec::from_iter(texts.iter().map(|text| fold(text)));
        let grammar = &settings.terms;
        let listed = grammar.words.iter().map(|forms| forms.split_whitespace().map(fold).collect());
        let endings = alternatives(grammar.endings.iter().map(|group| all(group)));
        Self {
            endings: endings.into_iter().map(|(ending, others)| (Word::from_slice(&ending), others)).collect(),
            listed: alternatives(listed),
            proclitics: settings.proclitics.iter().map(|own| fold(own)[..].into()).collect(),
            articles: all(&grammar.articles),
            enclitics: grammar.enclitics.iter().map(|typed| (typed.clone(), fold(typed))).collect(),
        }
    }

    /// Whether a word's start says nothing of the term that it may stand for.
    pub fn has_prefixes(&self) -> bool {
        !self.proclitics.is_empty() || !self.articles.is_empty()
    }

    /// What is left of a word without each of the proclitics that it starts with.
    pub fn hosts<'a>(&self, word: &'a [u8]) -> SmallVec<[&'a [u8]; 4]> {
        // Most are told apart without a call to compare them.
        let fitting = self.proclitics.iter().filter(|own| own.last() == word.get(own.len().wrapping_sub(1)));
        fitting.filter_map(|proclitic| word.strip_prefix(&**proclitic)).collect()
    }

    /// The articles that a term may have before a word, unless that is too short to be a noun.
    pub fn articles_for(&self, word: &[u8]) -> &[Word] {
        if self.articles.is_empty() || head(word).is_none() { &[] } else { &self.articles }
    }

    /// Calls `each` on the other forms of a folded word, with whether the pack lists the two together.
    pub fn others(&self, word: &[u8], typed: &str, mut each: impl FnMut(&[u8], bool)) {
        self.listed.get(word).into_iter().flatten().for_each(|form| each(form, true));
        let Some(own) = head(word) else { return };
        for (ending, others) in &self.endings {
            let fits = ending.last().is_none_or(|last| word.last() == Some(last));
            let Some(stem) = fits.then(|| word.strip_suffix(&**ending)).flatten() else { continue };
            let forms = others.iter().map(|other| joined(stem, other));
            forms.filter(|form| form.starts_with(own)).for_each(|form| each(&form, false));
        }
        // Folding may make an enclitic of an ending that is none.
        for (_, enclitic) in
            self.enclitics.iter().filter(|(own, _)| typed.ends_with(own) && !self.listed.contains_key(word))
        {
            if let Some(host) = word.strip_suffix(&**enclitic).filter(|host| host.starts_with(own)) {
                each(host, true);
                self.listed.get(host).into_iter().flatten().for_each(|form| each(form, true));
            }
        }
    }
}

pub(super) fn joined(start: &[u8], end: &[u8]) -> Word {
    let mut word = Word::from_slice(start);
    word.extend_from_slice(end);
    word
}

/// For each member of a group, the other members of all its groups.
fn alternatives(groups: impl Iterator<Item = Vec<Word>>) -> FxHashMap<Box<[u8]>, Vec<Word>> {
    let mut all = FxHashMap::<Box<[u8]>, Vec<Word>>::default();
    for group in groups {
        for member in &group {
            all.entry(member[..].into()).or_default().extend(group.iter().filter(|other| *other != member).cloned());
        }
    }
    all
}

//! Annotated sentences, in a form that can be copied and rearranged.

use std::ops::Range;

use crate::syntax::Relation;

/// Sentences are dealt into this many folds. Each is seen through a lexicon made from the others,
/// so that the models meet new words in training as they will in use.
pub(super) const FOLDS: usize = 8;

/// Where a word of a training sentence comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    Treebank,
    /// It repeats a treebank's word, so it is not counted again.
    Copy,
    #[default]
    Settings,
}

#[derive(Clone, Debug, Default)]
pub(super) struct GoldWord {
    pub span: Range<usize>,
    pub form: String,
    pub joined: bool,
    /// The universal tag, then `+` and each feature value that divides it.
    pub tag: String,
    pub head: Option<usize>,
    pub label: String,
    /// The lemma and the features.
    pub morphology: Option<(String, String)>,
    pub origin: Origin,
}

impl GoldWord {
    pub(super) fn universal_tag(&self) -> &str {
        universal(&self.tag)
    }

    pub(super) fn relation(&self) -> &str {
        self.label.split(':').next().unwrap_or("")
    }
}

pub(super) fn universal(tag: &str) -> &str {
    tag.split('+').next().unwrap_or("")
}

pub(super) fn check_label(label: &str) -> Result<(), String> {
    match Relation::from_name(label.split(':').next().unwrap_or("")) {
        Some(_) => Ok(()),
        None => Err(format!("`{label}` is not a relation of UD v2")),
    }
}

/// A sentence's place in training.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Share {
    /// The index of its treebank.
    pub source: usize,
    pub fold: usize,
    /// The sentences of a large treebank take turns, each being shown once in `period` passes.
    pub turn: usize,
    pub period: usize,
}

impl Share {
    pub(super) fn sits_out(self, pass: usize) -> bool {
        self.period > 1 && !(self.turn + pass).is_multiple_of(self.period)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gold {
    pub text: String,
    pub words: Vec<GoldWord>,
    /// Whether it has heads, and not only tags.
    pub parsed: bool,
    pub share: Share,
}

impl Gold {
    /// One word that no treebank gave.
    pub(super) fn word(form: &str, tag: &str) -> Self {
        let word = GoldWord { span: 0..form.len(), form: form.into(), tag: tag.into(), ..GoldWord::default() };
        Self { text: form.into(), words: vec![word], ..Self::default() }
    }

    /// Whether a word touches the one before.
    pub(super) fn is_glued(&self, at: usize) -> bool {
        at > 0 && self.words[at - 1].span.end >= self.words[at].span.start
    }

    /// A copy of some words with their text respelt. A head outside them becomes none.
    pub(super) fn excerpt(&self, range: Range<usize>, respell: impl Fn(&str) -> String) -> Self {
        self.select(&range.collect::<Vec<_>>(), false, respell)
    }

    /// [`Self::excerpt`] for any words, in order. A space stands for those left out, unless `unspaced`.
    pub(super) fn select(&self, kept: &[usize], unspaced: bool, respell: impl Fn(&str) -> String) -> Self {
        let mut copy = Self { parsed: self.parsed, share: self.share, ..Self::default() };
        for (place, &at) in kept.iter().enumerate() {
            let (word, follows) = (&self.words[at], place > 0 && kept[place - 1] + 1 == at);
            let span = match copy.words.last() {
                Some(last) if follows && self.words[at - 1].span == word.span => last.span.clone(),
                _ => copy
                    .write(&respell(&self.text[word.span.clone()]), if follows { self.is_glued(at) } else { unspaced }),
            };
            copy.words.push(GoldWord {
                span,
                form: respell(&word.form),
                joined: word.joined && follows,
                tag: word.tag.clone(),
                head: word.head.and_then(|head| kept.binary_search(&head).ok()),
                label: word.label.clone(),
                morphology: None,
                origin: if word.origin == Origin::Treebank { Origin::Copy } else { word.origin },
            });
        }
        copy
    }

    /// Adds another sentence's words at the end, and gives the index of its root.
    pub(super) fn append(&mut self, other: &Self, glued: bool) -> usize {
        let (start, first) = (self.write(&other.text, glued).start, self.words.len());
        self.words.extend(other.words.iter().map(|word| GoldWord {
            span: word.span.start + start..word.span.end + start,
            head: word.head.map(|head| head + first),
            ..word.clone()
        }));
        first + other.words.iter().position(|word| word.head.is_none()).unwrap_or(0)
    }

    fn write(&mut self, text: &str, glued: bool) -> Range<usize> {
        self.text.extend([if glued || self.text.is_empty() { "" } else { " " }, text]);
        self.text.len() - text.len()..self.text.len()
    }
}

//! The bytes that choose a case, and what the part of it that is being chosen may use.

use arbitrary::Unstructured;

/// A case keeps to one row of each table, so that its rules often find what they look for.
const FORMS: [&[&str]; 3] =
    [&["aa", "cue", "bb", "cc", "Dd", ",", "7"], &["aa", "bb", ","], &["aa", "bb", "cc", "cue"]];
const RELATIONS: [&[&str]; 4] = [
    &["conj", "obj", "nsubj", "nsubj:pass"],
    &["acl", "nsubj", "conj"],
    &["xcomp", "nsubj", "obj", "conj", "cop"],
    &["nmod", "case", "conj", "cc"],
];

pub struct Choices<'a> {
    bytes: Unstructured<'a>,
    forms: &'static [&'static str],
    relations: &'static [&'static str],
    /// A set may read the cue.
    pub about_cue: bool,
    /// How many levels of the structure a set may read.
    pub levels: usize,
    pub has_patterns: bool,
    /// The source of those that have been begun.
    pub definitions: Vec<String>,
}

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut bytes = Unstructured::new(bytes);
        let [forms, relations] = [&FORMS[..], &RELATIONS].map(|rows| *bytes.choose(rows).unwrap_or(&rows[0]));
        Self { bytes, forms, relations, about_cue: false, levels: 0, has_patterns: false, definitions: Vec::new() }
    }

    /// It is 0 once the bytes have run out, so the first choice must always be a simple one.
    pub fn below(&mut self, count: usize) -> usize {
        self.bytes.choose_index(count).unwrap_or(0)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn form(&mut self) -> &'static str {
        self.of(self.forms)
    }

    pub fn relation(&mut self) -> &'static str {
        self.of(self.relations)
    }

    pub fn may_define(&self) -> bool {
        self.definitions.len() < 3
    }
}

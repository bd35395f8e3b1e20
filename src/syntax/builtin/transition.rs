//! The arc-hybrid transition system, with the root after the last word.
//!
//! A sentence of n words takes 2n moves of constant cost, so none is too long to parse.

use crate::linear::{SEED, extend};
use crate::syntax::Tag;
use crate::syntax::signature::Signature;

/// Pushes the next word.
pub(in crate::syntax) const SHIFT: usize = 0;
/// Pops a word and attaches it to the next word, on its right.
pub(in crate::syntax) const LEFT: usize = 1;
/// Pops a word and attaches it to the one below it.
pub(in crate::syntax) const RIGHT: usize = 2;

/// The moves when all that remains is to make the last word on the stack the root.
pub(in crate::syntax) const ONLY_ROOT: u64 = 1 << LEFT;

/// A word and what has been attached to it, as hashes or small numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub word: u32,
    pub tag: u32,
    /// The tag with the word's last letters, which stand in for agreement.
    pub ending: u32,
    /// The tag with the word's first letter and its shape.
    pub opening: u32,
    /// The relations and tags of the outermost two dependents on each side.
    pub left: [u32; 2],
    pub right: [u32; 2],
    /// The sets of relations on each side.
    pub lefts: u32,
    pub rights: u32,
    /// The outermost preposition or conjunction among the dependents on the left.
    pub marker: u32,
    /// The first word of the subtree, if it is punctuation.
    pub opener: u32,
    /// The tags that it has had, and the one that it nearly got.
    pub class: u32,
    pub rival: u32,
    /// The likely head of the phrase that starts here.
    pub ahead_tag: u32,
    pub ahead_word: u32,
    /// The next verb or conjunction, and the punctuation before it.
    pub outlook: u32,
    /// How many punctuation marks come before the word.
    pub marks: u32,
    /// Whether it touches the word before.
    pub glued: u32,
    pub fine_tag: u8,
    pub is_marker: bool,
    pub is_punctuation: bool,
}

/// What lies around a word, as hashes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surroundings {
    /// The next marker in the stretch, and whether a verb comes first.
    pub marker: u32,
    /// The mark that ends the stretch, and the verbs until then.
    pub end: u32,
    /// The stretch's last word if it is a marker, or else its tag.
    pub last: u32,
    /// How the stretch after the next mark starts.
    pub sequel: u32,
    /// The verbs so far, in the stretch and before it.
    pub verbs: u32,
    /// The last marker so far in the stretch.
    pub opened: u32,
    /// The word's tag with its affixes, which show agreement.
    pub agreement: u32,
    pub stem: u32,
}

/// A new arc, between indices of words.
#[derive(Clone, Copy, Debug)]
pub(in crate::syntax) struct Arc {
    pub dependent: usize,
    /// The number of words, for the root.
    pub head: usize,
}

impl Arc {
    /// Which of the two lists of labels it takes its own from.
    pub(in crate::syntax) fn side(self) -> usize {
        usize::from(self.head < self.dependent)
    }
}

/// A parse in progress.
#[derive(Debug, Default)]
pub(in crate::syntax) struct State {
    /// The words, the root and three blanks.
    pub(super) nodes: Vec<Node>,
    /// It starts with three blanks, so that its top three can always be read.
    pub(super) stack: Vec<usize>,
    /// One for each node, after a [survey](Self::survey).
    pub(super) surroundings: Vec<Surroundings>,
    pub next: usize,
    pub words: usize,
    /// The treebank whose conventions are followed. A finished model follows the first.
    pub source: u32,
}

const BLANKS: usize = 3;

impl State {
    /// Starts on tagged words. `universal` gives the universal tag of each of the model's.
    pub(in crate::syntax) fn start(&mut self, words: &[Signature], universal: &[Tag; 32]) {
        let universal = |word: &Signature| universal[usize::from(word.tag & 31)];
        let mut marks = 0;
        self.nodes.clear();
        self.nodes.extend(words.iter().map(|word| {
            let tag = extend(SEED, word.tag.into());
            let is_punctuation = universal(word) == Tag::Punct;
            marks += u32::from(is_punctuation);
            Node {
                word: word.word,
                // Commas, brackets and stops each attach in their own way.
                tag: if is_punctuation { word.word } else { tag },
                ending: extend(tag, word.suffixes[usize::from(word.length > 4)]),
                opening: extend(tag, if word.length > 4 { word.shape } else { word.shape ^ word.prefixes[0] }),
                marks: marks - u32::from(is_punctuation),
                glued: word.glued.into(),
                is_marker: matches!(universal(word), Tag::Adp | Tag::Sconj | Tag::Cconj | Tag::Part),
                is_punctuation,
                class: word.class,
                rival: word.rival.into(),
                fine_tag: word.tag & 31,
                ..Node::default()
            }
        }));
        let (mut ahead, mut outlook, mut in_noun) = ((0, 0), 0, false);
        for (node, word) in self.nodes.iter_mut().zip(words).rev() {
            let tag = universal(word);
            let noun = matches!(tag, Tag::Noun | Tag::Propn);
            if (noun && !in_noun) || matches!(tag, Tag::Verb | Tag::Aux | Tag::Pron) {
                ahead = (node.tag, node.word);
            }
            (node.ahead_tag, node.ahead_word, node.outlook, in_noun) = (ahead.0, ahead.1, outlook, noun);
            match tag {
                Tag::Verb | Tag::Aux | Tag::Cconj | Tag::Sconj => outlook = node.tag & !3,
                Tag::Punct => outlook |= 1,
                _ if noun => outlook |= 2,
                _ => {}
            }
        }
        self.nodes.push(Node { word: SEED, tag: SEED, marks, ..Node::default() });
        self.nodes.extend([Node::default(); BLANKS]);
        (self.next, self.words) = (0, words.len());
        self.stack.clear();
        self.stack.extend([self.words + 1; BLANKS]);
    }

    /// The possible moves as a bit set, which is empty at the end. Only one word reaches the root.
    #[inline(always)]
    pub(in crate::syntax) fn moves(&self) -> u64 {
        let (depth, more) = (self.stack.len() - BLANKS, self.next < self.words);
        u64::from(more) << SHIFT | u64::from(depth == 1 || (depth > 1 && more)) << LEFT | u64::from(depth > 1) << RIGHT
    }

    /// The word this far below the top of the stack; past the root if there is none.
    #[inline(always)]
    pub(in crate::syntax) fn top(&self, depth: usize) -> usize {
        self.stack[self.stack.len() - 1 - depth]
    }

    /// Makes a possible move. Its arc, if any, is to be labelled and then [attached](Self::attach).
    #[inline(always)]
    pub(in crate::syntax) fn apply(&mut self, action: usize) -> Option<Arc> {
        if action == SHIFT {
            self.stack.push(self.next);
            self.next += 1;
            return None;
        }
        let dependent = self.stack.pop()?;
        Some(Arc { dependent, head: if action == LEFT { self.next } else { self.top(0) } })
    }

    /// Records an arc, with its label's index in the list for its side.
    #[inline(always)]
    pub(in crate::syntax) fn attach(&mut self, arc: Arc, label: usize) {
        let Node { word, tag, is_marker, is_punctuation, .. } = self.nodes[arc.dependent];
        let head = &mut self.nodes[arc.head];
        let child = extend(tag, label as u32);
        if arc.side() == 0 {
            head.left = [child, head.left[0]];
            head.lefts |= 1 << label;
            head.marker = if is_marker { word } else { head.marker };
            head.opener = if is_punctuation { word } else { 0 };
        } else {
            head.right = [child, head.right[0]];
            head.rights |= 1 << label;
        }
    }
}

//! The way through a tree from some words to others, as a pattern's links and in plain words.

use std::ops::Range;

use super::plan::overlap;
use crate::dsl::notation::{literal, string};
use crate::syntax::{Relation, Tree};
use crate::{ParsedSentence, Spans};

/// One edge, which is that of the word `dependent`.
#[derive(Clone, Copy)]
struct Step {
    dependent: usize,
    to: usize,
}

/// How closely a pattern keeps to its sentence.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The words on the way are matched by their lemmas, and not by their tags.
    pub lemmas: bool,
    /// A link has the word that marks it, as in `nmod:of`.
    pub markers: bool,
}

pub(super) struct Route<'a> {
    tree: &'a Tree,
    steps: Vec<Step>,
}

/// A word and its heads, up to the root.
fn upwards(tree: &Tree, word: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(word), |&own| tree.words()[own].head)
}

fn span(parse: &ParsedSentence, word: usize) -> Range<usize> {
    let own = &parse.tree.words()[word].span;
    parse.span.start + own.start..parse.span.start + own.end
}

/// The word of a stretch that is nearest to the root, after its distance from it.
pub(super) fn head(parse: &ParsedSentence, words: &Range<usize>) -> Option<(usize, usize)> {
    let inside = (0..parse.tree.words().len()).filter(|&word| overlap(&span(parse, word), words));
    inside.map(|word| (upwards(&parse.tree, word).count(), word)).min()
}

impl<'a> Route<'a> {
    /// From the head of one stretch, or its last word on the way, to the head of another. There is none inside a word.
    pub fn new(parse: &'a ParsedSentence, from: &Range<usize>, to: &Range<usize>) -> Option<Self> {
        let tree = &parse.tree;
        let [up, down] = [head(parse, from)?, head(parse, to)?].map(|(_, word)| Vec::from_iter(upwards(tree, word)));
        let turn = *up.iter().find(|word| down.contains(word))?;
        let below_turn = |words: &[usize]| Vec::from_iter(words.iter().copied().take_while(|&word| word != turn));
        let climb = below_turn(&up).into_iter().zip(&up[1..]).map(|(dependent, &to)| Step { dependent, to });
        let descent = below_turn(&down).into_iter().rev().map(|dependent| Step { dependent, to: dependent });
        let mut steps: Vec<_> = climb.chain(descent).collect();
        let inside = steps.iter().rposition(|step| overlap(&span(parse, step.to), from));
        steps.drain(..inside.map_or(0, |last| last + 1));
        (!steps.is_empty()).then_some(Self { tree, steps })
    }

    /// Whether it has no word between its ends.
    pub fn is_direct(&self) -> bool {
        self.steps.len() == 1
    }

    /// Whether it only climbs, so that its end has its start in its subtree.
    pub fn only_climbs(&self) -> bool {
        self.steps.iter().all(|step| step.to != step.dependent)
    }

    /// Its links, with a test of each word between two. A marker that is part of the cue is left to that.
    pub fn links(&self, fit: Fit, parse: &ParsedSentence, cue: &Spans) -> String {
        let mut pieces = Vec::new();
        for &Step { dependent, to } in &self.steps {
            let (arrow, word) = (if to == dependent { '>' } else { '<' }, &self.tree.words()[dependent]);
            let marker =
                self.marker(dependent).filter(|&(marker, _)| fit.markers && !cue.overlaps(&span(parse, marker)));
            let subtype = marker.map_or(self.tree.subtype(dependent).to_owned(), |(_, spelling)| spelling);
            pieces.push(format!("{arrow}{}:{subtype}", word.relation.name()).trim_end_matches(':').to_owned());
            pieces.push(match self.tree.lemma(to) {
                lemma if fit.lemmas && !lemma.is_empty() => format!("[lemma {}]", string(&literal(lemma))),
                _ => format!("[{}]", self.tree.words()[to].tag.name()),
            });
        }
        pieces.pop();
        pieces.join(" ")
    }

    /// The word that says how this one is attached, with its spelling as a subtype: "because_of".
    fn marker(&self, word: usize) -> Option<(usize, String)> {
        let words = self.tree.words();
        let attached = |head: usize, relations: &'static [Relation]| {
            (0..words.len())
                .filter(move |&own| words[own].head == Some(head) && relations.contains(&words[own].relation))
        };
        let first = attached(word, words[word].relation.marker()?).next()?;
        let lemmas = (first..=first + attached(first, &[Relation::Fixed]).count()).map(|own| self.tree.lemma(own));
        let lemmas: Vec<_> = lemmas.map(str::to_lowercase).collect();
        let is_plain = |lemma: &String| !lemma.is_empty() && lemma.chars().all(is_letter);
        lemmas.iter().all(is_plain).then(|| (first, lemmas.join("_")))
    }

    /// What its end is to its start: "the object of its head".
    pub fn meaning(&self) -> String {
        let nouns = self.steps.iter().map(|step| self.noun(step));
        let described = nouns.fold(None, |so_far, noun| {
            Some(so_far.map_or(format!("its {noun}"), |so_far: String| format!("the {noun} of {so_far}")))
        });
        described.unwrap_or_default()
    }

    /// What its end is to the word before.
    pub fn role(&self) -> &'static str {
        self.steps.last().map_or("", |step| self.noun(step))
    }

    fn noun(&self, step: &Step) -> &'static str {
        use Relation::*;
        match self.tree.words()[step.dependent].relation {
            _ if step.to != step.dependent => "head",
            Nsubj | Csubj => "subject",
            Obj | Iobj => "object",
            Ccomp | Xcomp => "complement",
            Obl => "oblique",
            Conj => "conjunct",
            Acl | Advcl | Parataxis => "clause",
            Appos => "apposition",
            Amod | Nmod | Advmod | Compound | Nummod => "modifier",
            _ => "dependent",
        }
    }
}

/// Whether a relation's subtype can hold it. Vowel marks are alphabetic, but are no letters.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !unicode_normalization::char::is_combining_mark(c)
}

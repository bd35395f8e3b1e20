//! A random sentence with a random tree, which may have crossing arcs.

use std::collections::BTreeSet;
use std::ops::Range;

use arbitrary::Unstructured;
use negspec::Spans;
use negspec::syntax::{GivenWord, Tree};
use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, EdgeRef, Walker};

use super::choose;

pub type Words = BTreeSet<usize>;

pub const FORMS: [&str; 7] = ["aa", "cue", "bb", "cc", "Dd", ",", "7"];
pub const TAGS: [&str; 3] = ["NOUN", "VERB", "ADJ"];
pub const RELATIONS: [&str; 4] = ["conj", "obj", "nsubj", "nsubj:pass"];
pub const FEATURES: [&str; 2] = ["Mood=Ind", "Tense=Past"];

#[derive(Debug)]
pub struct Word {
    span: Range<usize>,
    pub tag: &'static str,
    pub feature: &'static str,
}

#[derive(Debug)]
pub struct Sentence {
    pub text: String,
    /// Arcs lead from a head to its dependents.
    graph: DiGraph<Word, &'static str>,
}

impl Sentence {
    pub fn choose(choices: &mut Unstructured) -> Self {
        // The engine's sets are bits in several machine words, so some sentences must be long.
        let length = [3, 5, 8, 8, 12, 12, 20, 70, 140][choose(choices, 9)];
        let first_cue = choose(choices, length);
        let mut sentence = Self { text: String::new(), graph: DiGraph::new() };
        for word in 0..length {
            let form = if word == first_cue { "cue" } else { FORMS[choose(choices, FORMS.len())] };
            let span = sentence.text.len()..sentence.text.len() + form.len();
            sentence.text += &format!("{form} ");
            sentence.graph.add_node(Word {
                span,
                tag: TAGS[choose(choices, 3)],
                feature: FEATURES[choose(choices, 2)],
            });
        }
        let mut loose: Vec<_> = sentence.graph.node_indices().collect();
        let mut attached = vec![loose.swap_remove(choose(choices, length))];
        while !loose.is_empty() {
            let word = loose.swap_remove(choose(choices, loose.len()));
            sentence.graph.add_edge(attached[choose(choices, attached.len())], word, RELATIONS[choose(choices, 4)]);
            attached.push(word);
        }
        sentence
    }

    pub fn tree(&self) -> Tree {
        let given = |index| {
            let (word, head) = (self.word(index), self.arcs(index, Direction::Incoming).next());
            GivenWord {
                span: word.span.clone(),
                tag: word.tag,
                head: head.map(|(head, _)| head),
                relation: head.map_or("root", |(_, relation)| relation),
                features: word.feature,
                lemma: "",
            }
        };
        Tree::from_words(&self.text, self.all().into_iter().map(given)).unwrap()
    }

    pub fn all(&self) -> Words {
        (0..self.graph.node_count()).collect()
    }

    pub fn word(&self, word: usize) -> &Word {
        &self.graph[NodeIndex::new(word)]
    }

    pub fn form(&self, word: usize) -> &str {
        &self.text[self.word(word).span.clone()]
    }

    pub fn passing(&self, passes: impl Fn(usize) -> bool) -> Words {
        self.all().into_iter().filter(|&word| passes(word)).collect()
    }

    pub fn words_in(&self, spans: &Spans) -> Words {
        self.passing(|word| spans.iter().any(|span| span.contains(&self.word(word).span.start)))
    }

    /// The word at the other end of each arc, and the arc's relation.
    pub fn arcs(&self, word: usize, direction: Direction) -> impl Iterator<Item = (usize, &'static str)> {
        let arcs = self.graph.edges_directed(NodeIndex::new(word), direction);
        arcs.map(move |arc| (arc.source().index() + arc.target().index() - word, *arc.weight()))
    }

    pub fn subtree(&self, word: usize) -> impl Iterator<Item = usize> {
        Dfs::new(&self.graph, NodeIndex::new(word)).iter(&self.graph).map(NodeIndex::index)
    }

    pub fn depth(&self, word: usize) -> usize {
        self.arcs(word, Direction::Incoming).next().map_or(0, |(head, _)| 1 + self.depth(head))
    }
}

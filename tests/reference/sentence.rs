//! A random sentence with a random tree, which may have crossing arcs.

use std::collections::BTreeSet;
use std::ops::Range;

use negspec::syntax::{GivenWord, Tree};
use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, EdgeRef, Walker};

use super::choices::Choices;

pub type Words = BTreeSet<usize>;

pub const TAGS: [&str; 3] = ["NOUN", "VERB", "PRON"];
pub const FEATURES: [&str; 3] = ["Mood=Ind", "PronType=Rel", "Mood=Sub"];
/// The entries of the class `pair`.
pub const PAIRS: &[&str] = &["aa", "aa bb", "cc cue aa"];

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
    /// What the boundary rules of each level have marked so far: the asides, and then the words after each cut.
    pub marks: Vec<Words>,
}

impl Sentence {
    pub fn choose(choices: &mut Choices) -> Self {
        // The engine's sets are bits in several machine words, so some sentences must be long.
        // Those for a pattern cannot be, since each choice of words is tried.
        let length = choices.of(if choices.has_patterns { &[3, 5, 7, 9] } else { &[3, 5, 8, 8, 12, 12, 20, 70, 140] });
        let first_cue = choices.below(length);
        let mut sentence = Self { text: String::new(), graph: DiGraph::new(), marks: Vec::new() };
        for word in 0..length {
            let form = if word == first_cue { "cue" } else { choices.form() };
            let span = sentence.text.len()..sentence.text.len() + form.len();
            sentence.text += &format!("{form} ");
            sentence.graph.add_node(Word { span, tag: choices.of(&TAGS), feature: choices.of(&FEATURES) });
        }
        let mut loose: Vec<_> = sentence.graph.node_indices().collect();
        let mut attached = vec![loose.swap_remove(choices.below(length))];
        while !loose.is_empty() {
            let word = loose.swap_remove(choices.below(loose.len()));
            sentence.graph.add_edge(choices.of(&attached), word, choices.relation());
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

    /// Each place where one of these phrases stands.
    pub fn entries(&self, phrases: &[&str]) -> Vec<Range<usize>> {
        let spelt = |words: &Range<usize>| Vec::from_iter(words.clone().map(|word| self.form(word))).join(" ");
        let stretches = self.all().into_iter().flat_map(|start| (1..=3).map(move |length| start..start + length));
        stretches.filter(|words| words.end <= self.graph.node_count() && phrases.contains(&&*spelt(words))).collect()
    }

    /// The words of each cue. The longer entry wins.
    pub fn cues(&self) -> Vec<Words> {
        let mut entries = self.entries(&["cue", "cue cc"]);
        entries.reverse();
        entries.dedup_by_key(|words| words.start);
        entries.into_iter().rev().map(Words::from_iter).collect()
    }

    pub fn words_in<'a>(&self, spans: impl IntoIterator<Item = &'a Range<usize>>) -> Words {
        let spans = Vec::from_iter(spans);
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

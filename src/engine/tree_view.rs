//! A window's dependency tree, seen from its units. The sentence is parsed when a rule first looks.
//!
//! The parser's words are the tree's nodes. A node can cover several units (`T-cell`), and a unit
//! several nodes (`del`): a unit then stands for the node that covers most of it.

use std::ops::Range;

use super::window::Window;
use super::{Syntax, WordSet};
use crate::dsl::ir::Relations;
use crate::syntax::{Layer, ParseError, Relation, Tag, Tree, Word};

pub(super) const NONE: usize = usize::MAX;

/// A tree, and the text from the start of its sentence.
#[derive(Clone, Copy)]
pub(super) struct Parse<'a> {
    pub tree: &'a Tree,
    pub sentence: &'a str,
}

#[derive(Clone)]
pub(super) struct Node<const N: usize> {
    /// The units that it overlaps.
    pub units: WordSet<N>,
    /// The units that stand for it, and for all below it.
    subtree: WordSet<N>,
    pub head: usize,
    first_dependent: usize,
    next_sibling: usize,
    depth: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Label {
    /// That of this node's own edge in the tree.
    Like(usize),
    /// That of the given edge with this number.
    Given(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub head: usize,
    pub dependent: usize,
    pub relation: Relation,
    pub label: Label,
}

/// A window's enhanced edges, by node.
#[derive(Default)]
pub(super) struct Graph {
    pub edges: Vec<Edge>,
    pub is_ready: bool,
}

#[derive(Default)]
pub(super) struct TreeView<const N: usize> {
    /// The parser's buffer.
    own: Tree,
    /// Why the parser failed, if it did. The analysis then fails too.
    pub failure: Option<ParseError>,
    layer: Option<Layer>,
    /// The tree's words that lie in the window, which are the nodes.
    pub words: Range<usize>,
    pub nodes: Vec<Node<N>>,
    node_of: Vec<usize>,
    tagged: [WordSet<N>; Tag::ALL.len()],
    /// The nodes, each after its head.
    pub order: Vec<usize>,
    pub graph: Graph,
}

impl<const N: usize> TreeView<N> {
    pub fn reset(&mut self) {
        (self.layer, self.graph.is_ready) = (None, false);
    }

    /// Whether anything has yet asked for the window's heads.
    pub fn has_heads(&self) -> bool {
        self.layer >= Some(Layer::Heads)
    }

    /// The tree, and the offset in the text from which its spans count.
    pub fn tree<'a>(&'a self, syntax: &Syntax<'a>, window: &Window<N>) -> (&'a Tree, usize) {
        match syntax {
            Syntax::Given(sentence) => (&sentence.tree, sentence.span.start),
            _ => (&self.own, window.span.start),
        }
    }

    pub fn parse<'a>(&'a self, syntax: &Syntax<'a>, window: &Window<N>, text: &'a str) -> Parse<'a> {
        let (tree, offset) = self.tree(syntax, window);
        Parse { tree, sentence: text.get(offset..).unwrap_or_default() }
    }

    #[inline]
    pub fn word<'a>(&self, node: usize, parse: Parse<'a>) -> &'a Word {
        &parse.tree.words()[self.words.start + node]
    }

    /// From the last to the first.
    pub fn dependents_of(&self, node: usize) -> impl Iterator<Item = usize> {
        let some = |node: usize| (node != NONE).then_some(node);
        let first = self.nodes.get(node).and_then(|own| some(own.first_dependent));
        std::iter::successors(first, move |&own| some(self.nodes[own].next_sibling))
    }

    /// The nodes that overlap any of `units`, of which there is at least one.
    pub fn nodes_at(&self, units: WordSet<N>) -> impl Iterator<Item = usize> {
        let (first, last) = (units.start(), units.end() - 1);
        let lies_apart = |node: &usize, unit| !self.nodes[*node].units.is_empty() && !self.nodes[*node].units.has(unit);
        let start = match self.node_of[first] {
            NONE => None,
            own => (0..own).rfind(|node| lies_apart(node, first)),
        };
        let end = (self.node_of[last]..self.nodes.len()).find(|node| lies_apart(node, last));
        (start.unwrap_or(0)..end.unwrap_or(self.nodes.len()))
            .filter(move |&node| self.nodes[node].units.overlaps(units))
    }

    /// The index in the tree of the word that a unit stands for.
    pub fn word_of(&self, unit: usize) -> Option<usize> {
        (self.node_of[unit] != NONE).then(|| self.words.start + self.node_of[unit])
    }

    /// Makes a layer ready, and tells whether there is one.
    #[inline]
    pub fn require(&mut self, layer: Layer, syntax: &Syntax, window: &Window<N>, text: &str) -> bool {
        self.layer >= Some(layer)
            || !matches!(syntax, Syntax::None) && self.failure.is_none() && self.build(layer, syntax, window, text)
    }

    fn build(&mut self, layer: Layer, syntax: &Syntax, window: &Window<N>, text: &str) -> bool {
        let mut own = std::mem::take(&mut self.own);
        if let Syntax::Parser(parser) = syntax {
            if self.layer.is_none() {
                own.clear();
            }
            self.failure = parser.parse(&text[window.span.clone()], layer, &mut own).err();
        }
        let (tree, offset) = match syntax {
            Syntax::Given(sentence) => (&sentence.tree, sentence.span.start),
            _ => (&own, window.span.start),
        };
        if self.failure.is_none() {
            if self.layer.is_none() {
                self.align(tree, offset, window);
            }
            if self.layer < Some(Layer::Heads) && layer >= Layer::Heads {
                self.link(tree);
            }
            self.layer = Some(layer);
        }
        self.own = own;
        self.failure.is_none()
    }

    fn align(&mut self, tree: &Tree, offset: usize, window: &Window<N>) {
        let words = tree.words();
        let first = words.partition_point(|word| offset + word.span.end <= window.span.start);
        self.words = first..first + words[first..].partition_point(|word| offset + word.span.start < window.span.end);
        self.nodes.clear();
        self.node_of.clear();
        self.node_of.resize(window.units.len(), NONE);
        self.tagged = Default::default();
        let words = &words[self.words.clone()];
        let mut start = 0;
        for (node, word) in words.iter().enumerate() {
            let shared = |span: &Range<usize>, unit: &Range<usize>| {
                (offset + span.end).min(unit.end).saturating_sub((offset + span.start).max(unit.start))
            };
            while window.units.get(start).is_some_and(|unit| unit.span.end <= offset + word.span.start) {
                start += 1;
            }
            let mut units = WordSet::EMPTY;
            for (index, unit) in window
                .units
                .iter()
                .enumerate()
                .skip(start)
                .take_while(|(_, unit)| unit.span.start < offset + word.span.end)
            {
                units |= WordSet::single(index);
                let rival = words.get(self.node_of[index]);
                if rival.is_none_or(|rival| shared(&word.span, &unit.span) > shared(&rival.span, &unit.span)) {
                    self.node_of[index] = node;
                }
            }
            self.nodes.push(Node {
                units,
                subtree: WordSet::EMPTY,
                head: NONE,
                first_dependent: NONE,
                next_sibling: NONE,
                depth: 0,
            });
        }
        for (unit, &node) in self.node_of.iter().enumerate().filter(|(_, node)| **node != NONE) {
            self.tagged[words[node].tag as usize] |= WordSet::single(unit);
            self.nodes[node].subtree |= WordSet::single(unit);
        }
    }

    fn link(&mut self, tree: &Tree) {
        self.order.clear();
        for (node, word) in tree.words()[self.words.clone()].iter().enumerate() {
            match word.head.filter(|head| self.words.contains(head)) {
                Some(head) => {
                    let head = head - self.words.start;
                    self.nodes[node].head = head;
                    self.nodes[node].next_sibling = std::mem::replace(&mut self.nodes[head].first_dependent, node);
                }
                None => self.order.push(node),
            }
        }
        let mut visited = 0;
        while let Some(&head) = self.order.get(visited) {
            let mut node = self.nodes[head].first_dependent;
            while node != NONE {
                self.nodes[node].depth = self.nodes[head].depth + 1;
                self.order.push(node);
                node = self.nodes[node].next_sibling;
            }
            visited += 1;
        }
        for &node in self.order.iter().rev() {
            let Node { head, subtree, .. } = self.nodes[node];
            if let Some(head) = self.nodes.get_mut(head) {
                head.subtree |= subtree;
            }
        }
    }

    #[inline]
    fn gather(&self, units: WordSet<N>, mut reached: impl FnMut(usize, &Node<N>) -> WordSet<N>) -> WordSet<N> {
        units.gather(|unit| {
            self.nodes.get(self.node_of[unit]).map_or(WordSet::EMPTY, |node| reached(self.node_of[unit], node))
        })
    }

    /// Whether an edge to a node, with this relation and subtype, is one of `relations`.
    #[inline]
    pub fn fits<'a>(
        &self,
        node: usize,
        relation: Relation,
        relations: &Relations,
        parse: Parse,
        subtype: impl Fn() -> &'a str,
    ) -> bool {
        let has_subtype = |(base, wanted): &(Relation, String)| {
            *base == relation
                && (subtype() == wanted
                    || subtype().split(':').any(|own| own == wanted)
                    || relations.by_marker && self.is_marked_by(node, relation, wanted, parse))
        };
        let listed = relations.any_subtype >> relation as u64 & 1 == 1 || relations.subtypes.iter().any(has_subtype);
        listed != relations.others
    }

    #[inline]
    fn attached_by(&self, node: usize, relations: &Relations, parse: Parse) -> bool {
        self.fits(node, self.word(node, parse).relation, relations, parse, || {
            parse.tree.subtype(self.words.start + node)
        })
    }

    /// A dependent inside its head's own unit, such as a clitic, is not reached.
    pub fn dependents(&self, units: WordSet<N>, relations: &Relations, parse: Parse) -> WordSet<N> {
        self.gather(units, |index, head| {
            let (mut found, mut node) = (WordSet::EMPTY, head.first_dependent);
            while let Some(dependent) = self.nodes.get(node) {
                if self.attached_by(node, relations, parse) {
                    found |=
                        dependent.units - (dependent.units & head.units).filter(|unit| self.node_of[unit] == index);
                }
                node = dependent.next_sibling;
            }
            found
        })
    }

    pub fn heads(&self, units: WordSet<N>, relations: &Relations, parse: Parse) -> WordSet<N> {
        self.gather(units, |index, node| match self.nodes.get(node.head) {
            Some(head) if self.attached_by(index, relations, parse) => head.units,
            _ => WordSet::EMPTY,
        })
    }

    pub fn subtrees(&self, units: WordSet<N>) -> WordSet<N> {
        self.gather(units, |_, node| node.subtree)
    }

    pub fn whole_nodes(&self, units: WordSet<N>) -> WordSet<N> {
        self.gather(units, |_, node| node.units)
    }

    /// The same if the window has been tagged, and otherwise none.
    pub fn known_nodes(&self, units: WordSet<N>) -> WordSet<N> {
        if self.layer.is_some() { self.whole_nodes(units) } else { WordSet::EMPTY }
    }

    /// Those of `units` that stand for the node nearest to the root; the first, if several are.
    pub fn top(&self, units: WordSet<N>) -> WordSet<N> {
        let nodes = units.iter().filter_map(|unit| self.nodes.get(self.node_of[unit]));
        nodes.min_by_key(|node| node.depth).map_or(WordSet::EMPTY, |node| node.units & units)
    }

    /// The units with any of the tags in a bit mask.
    #[inline]
    pub fn tagged(&self, mut tags: u32) -> WordSet<N> {
        let mut units = WordSet::EMPTY;
        while tags != 0 {
            units |= self.tagged[tags.trailing_zeros() as usize];
            tags &= tags - 1;
        }
        units
    }

    /// The units whose word, given by its index in the tree, passes.
    pub fn passing(&self, units: WordSet<N>, passes: impl Fn(usize) -> bool) -> WordSet<N> {
        units.filter(|unit| self.node_of[unit] != NONE && passes(self.words.start + self.node_of[unit]))
    }
}

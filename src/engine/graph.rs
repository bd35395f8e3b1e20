//! The edges that patterns follow: those of the tree, and of the enhanced graph over it.
//!
//! The enhanced graph is the one that came with the tree, if any did. Otherwise it is the tree, in which a relative
//! pronoun gives way to its noun, and a conjunct or an open complement also has the subject that it borrows.

use super::WordSet;
use super::tree_view::{Edge, Graph, Label, NONE, Parse, TreeView};
use crate::dsl::ir::Relations;
use crate::syntax::{Layer, Relation, Tag};

const SUBJECTS: u64 = 1 << Relation::Nsubj as u64 | 1 << Relation::Csubj as u64;
const OBJECTS: u64 = 1 << Relation::Obj as u64 | 1 << Relation::Iobj as u64;
/// The relations that a relative pronoun can have, and so all that the enhanced graph may change.
const ARGUMENTS: u64 = SUBJECTS | OBJECTS | 1 << Relation::Obl as u64;

fn has(mask: u64, relation: Relation) -> bool {
    mask >> relation as u64 & 1 == 1
}

impl<const N: usize> TreeView<N> {
    /// Whether these relations need the enhanced graph.
    pub fn differs_for(&self, relations: &Relations, parse: Parse) -> bool {
        let named =
            relations.any_subtype & ARGUMENTS != 0 || relations.subtypes.iter().any(|own| has(ARGUMENTS, own.0));
        relations.enhanced && (named || !parse.tree.enhanced().is_empty())
    }

    /// The layer that the enhanced graph needs. Only features tell a relative pronoun from another.
    pub fn layer_of_graph(&self, parse: Parse) -> Layer {
        let may_be_relative = |node| self.noun_of(node, parse).is_some();
        match parse.tree.enhanced().is_empty() && (0..self.nodes.len()).any(may_be_relative) {
            true => Layer::Morphology,
            false => Layer::Heads,
        }
    }

    /// If a node is a pronoun before the verb of a clause that modifies a noun, that noun.
    fn noun_of(&self, node: usize, parse: Parse) -> Option<usize> {
        let (own, verb) = (self.word(node, parse), self.nodes[node].head);
        let leads = own.tag == Tag::Pron && has(ARGUMENTS, own.relation) && verb != NONE && node < verb;
        (leads && self.word(verb, parse).relation == Relation::Acl)
            .then(|| self.nodes[verb].head)
            .filter(|&noun| noun != NONE)
    }

    fn basic_edge(&self, node: usize, parse: Parse) -> Option<Edge> {
        let (head, relation) = (self.nodes[node].head, self.word(node, parse).relation);
        (head != NONE).then_some(Edge { head, dependent: node, relation, label: Label::Like(node) })
    }

    /// The graph's edges, in the memory of an earlier one.
    pub fn enhance(&self, Graph { mut edges, .. }: Graph, parse: Parse) -> Graph {
        edges.clear();
        let given = parse.tree.enhanced();
        if !given.is_empty() {
            let first = given.partition_point(|edge| edge.dependent < self.words.start);
            let own = given.iter().enumerate().skip(first).take_while(|(_, edge)| edge.dependent < self.words.end);
            edges.extend(own.filter(|(_, edge)| self.words.contains(&edge.head)).map(|(number, edge)| Edge {
                head: edge.head - self.words.start,
                dependent: edge.dependent - self.words.start,
                relation: edge.relation,
                label: Label::Given(number),
            }));
            return Graph { edges, is_ready: true };
        }
        edges.extend((0..self.nodes.len()).filter_map(|node| {
            let is_relative = |_: &usize| parse.tree.has_feature(self.words.start + node, "PronType", "Rel");
            let noun = self.noun_of(node, parse).filter(is_relative);
            Some(Edge { dependent: noun.unwrap_or(node), ..self.basic_edge(node, parse)? })
        }));
        // Heads come first, so that a subject is handed down a whole chain.
        for &node in &self.order {
            let (own, head) = (self.word(node, parse), self.nodes[node].head);
            let of = |head: usize, mask: u64| edges.iter().find(|edge| edge.head == head && has(mask, edge.relation));
            let is_predicate =
                || matches!(own.tag, Tag::Verb | Tag::Aux | Tag::Adj) || of(node, 1 << Relation::Cop as u64).is_some();
            let borrowed = match own.relation {
                Relation::Conj if is_predicate() => of(head, SUBJECTS).copied(),
                Relation::Xcomp => match of(head, OBJECTS) {
                    Some(&object) => Some(Edge { relation: Relation::Nsubj, ..object }),
                    None => of(head, SUBJECTS).copied(),
                },
                _ => continue,
            };
            let lacks_one = of(node, SUBJECTS | 1 << Relation::Expl as u64).is_none();
            edges.extend(borrowed.filter(|_| lacks_one).map(|edge| Edge { head: node, ..edge }));
        }
        Graph { edges, is_ready: true }
    }

    /// The units at the other end of the edges from these units, to dependents or to heads. No unit leads to itself.
    pub fn linked(&self, units: WordSet<N>, down: bool, relations: &Relations, parse: Parse) -> WordSet<N> {
        let cross = |reached: WordSet<N>, edge: Edge| {
            let (from, to) = if down { (edge.head, edge.dependent) } else { (edge.dependent, edge.head) };
            let from = self.nodes[from].units & units;
            let fits = || match edge.label {
                Label::Like(node) => {
                    self.fits(node, edge.relation, relations, parse, || parse.tree.subtype(self.words.start + node))
                }
                Label::Given(number) => {
                    self.fits(edge.dependent, edge.relation, relations, parse, || parse.tree.enhanced_subtype(number))
                }
            };
            match !from.is_empty() && fits() {
                true if from.len() == 1 => reached | (self.nodes[to].units - from),
                true => reached | self.nodes[to].units,
                false => reached,
            }
        };
        if self.differs_for(relations, parse) {
            return self.graph.edges.iter().copied().fold(WordSet::EMPTY, cross);
        }
        let (nodes, edge) = (self.nodes_at(units), |node| self.basic_edge(node, parse));
        match down {
            true => nodes.flat_map(|node| self.dependents_of(node)).filter_map(edge).fold(WordSet::EMPTY, cross),
            false => nodes.filter_map(edge).fold(WordSet::EMPTY, cross),
        }
    }

    /// Whether the word that marks how a node is attached is this one. A conjunct without one has that of the next.
    pub fn is_marked_by(&self, node: usize, relation: Relation, marker: &str, parse: Parse) -> bool {
        let Some(marking) = relation.marker() else { return false };
        let attached = |head, wanted: &'static [Relation]| {
            self.dependents_of(head).filter(move |&own| wanted.contains(&self.word(own, parse).relation))
        };
        let is_spelt = |own: usize, written: &str| {
            let word = self.words.start + own;
            let spellings = [parse.tree.form(word, parse.sentence), parse.tree.lemma(word)];
            spellings.iter().any(|spelling| spelling.chars().flat_map(char::to_lowercase).eq(written.chars()))
        };
        let is_marker = |first: usize| {
            let more = attached(first, &[Relation::Fixed]).count();
            let mut written = marker.split('_');
            (first..=first + more).all(|own| written.next().is_some_and(|written| is_spelt(own, written)))
                && written.next().is_none()
        };
        let siblings = (relation == Relation::Conj).then(|| attached(self.nodes[node].head, &[Relation::Conj]));
        let bearers = siblings.into_iter().flatten().chain([node]).filter(|&own| own >= node);
        let bearer = bearers.filter(|&own| attached(own, marking).next().is_some()).min();
        bearer.is_some_and(|own| attached(own, marking).any(is_marker))
    }
}

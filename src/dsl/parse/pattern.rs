//! Reads `match` and `words` patterns.

use super::{Children, Node, Reader, Rule, counts};
use crate::dsl::ast::{self, Alternative, Clause, Comparison, Condition, Name, Piece, Shape};

impl Reader {
    pub(super) fn pattern(&self, node: Node) -> Vec<Alternative> {
        Children::of(node).map(|own| Children::of(own).flat_map(|clause| self.clauses(clause)).collect()).collect()
    }

    fn clauses(&self, node: Node) -> Vec<Clause> {
        match node.as_rule() {
            Rule::conditions => Children::of(node).map(|own| Clause::Where(self.condition(own))).collect(),
            Rule::without => vec![Clause::Without(self.shape(Children::of(node).required()))],
            _ => vec![Clause::Shape(self.shape(node))],
        }
    }

    fn shape(&self, node: Node) -> Shape {
        if node.as_rule() == Rule::sequence {
            let place = self.place(&node);
            return Shape::Sequence(self.pieces(node), place);
        }
        let chain = |node: Node| {
            let mut children = Children::of(node);
            let first = self.node(children.required());
            let link = || Some((self.path(children.next()?), self.node(children.required())));
            (first, std::iter::from_fn(link).collect())
        };
        Shape::Chains(Children::of(node).map(chain).collect())
    }

    fn node(&self, node: Node) -> ast::Node {
        let mut children = Children::of(node);
        let name = children.optional(Rule::capture).map(|name| self.name(name));
        self.word(name, children.next())
    }

    fn word(&self, name: Option<Name>, test: Option<Node>) -> ast::Node {
        let is_entry = test.as_ref().is_some_and(|test| matches!(test.as_rule(), Rule::class | Rule::string));
        let test = test.and_then(|test| match test.as_rule() {
            Rule::wildcard => None,
            Rule::filter => Some(self.test(Children::of(test).required())),
            _ => Some(self.test(test)),
        });
        ast::Node { name, test, is_entry }
    }

    fn pieces(&self, sequence: Node) -> Vec<Piece> {
        Children::of(sequence).map(|piece| self.piece(piece)).collect()
    }

    fn piece(&self, node: Node) -> Piece {
        let mut children = Children::of(node);
        if let Some(edge) = children.optional(Rule::sentence_edge) {
            return if edge.as_str() == "start" { Piece::Start } else { Piece::End };
        }
        let name = children.optional(Rule::capture).map(|name| self.name(name));
        let (group, test) = (children.optional(Rule::group), children.0.next_if(|own| own.as_rule() != Rule::repeat));
        let repeat = children.next();
        let mut piece = match group {
            Some(group) => Piece::Either(Children::of(group).map(|sequence| self.pieces(sequence)).collect()),
            None if repeat.is_some() => Piece::Word(self.word(None, test)),
            None => return Piece::Word(self.word(name, test)),
        };
        if let Some(repeat) = repeat {
            let (min, max) = counts(&repeat);
            piece = Piece::Repeat { piece: piece.into(), min, max, place: self.place(&repeat) };
        }
        match name {
            Some(name) => Piece::Span(name, piece.into()),
            None => piece,
        }
    }

    fn condition(&self, node: Node) -> Condition {
        let mut children = Children::of(node);
        let name = self.name(children.required());
        children.optional(Rule::identity);
        let wanted = children.optional(Rule::negation).is_none();
        let comparison = match children.optional(Rule::order).map(|word| word.as_str()) {
            Some("before") => Comparison::Before,
            Some("after") => Comparison::After,
            _ => children.optional(Rule::property).map_or(Comparison::In, |name| Comparison::Same(self.name(name))),
        };
        Condition { name, comparison, wanted, other: self.expr(children.required()) }
    }
}

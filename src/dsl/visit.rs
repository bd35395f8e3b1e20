//! Walks over the names and classes that written rules read.

use super::ast::{Clause, Defined, Expr, Name, Node, Path, Piece, Shape, Statement, Test};

/// Something that a rule reads.
#[derive(Clone, Copy)]
pub(crate) enum Use<'a> {
    /// A set, by a name with or without a `$`.
    Name(&'a Name),
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    Class(&'a Name),
}

pub(crate) trait Visit {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>));

    /// The names that it reads.
    fn names(&self) -> Vec<&Name> {
        let mut names = Vec::new();
        self.visit(&mut |used| names.extend(if let Use::Name(name) = used { Some(name) } else { None }));
        names
    }
}

impl<T: Visit> Visit for [T] {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        self.iter().for_each(|own| own.visit(see));
    }
}

impl Visit for Defined {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Path(path) => path.visit(see),
            Self::Set { statements, body, .. } => {
                statements.iter().for_each(|(statement, _)| statement.visit(see));
                body.visit(see);
            }
        }
    }
}

impl Visit for Statement {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Let { value: set, .. }
            | Self::Guard { condition: set, .. }
            | Self::Join(set)
            | Self::Absorb(set)
            | Self::Say(_, Some(set))
            | Self::Mark(_, set) => set.visit(see),
            Self::Pattern(alternatives) => alternatives.iter().for_each(|clauses| clauses.visit(see)),
            _ => {}
        }
    }
}

impl Visit for Clause {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Shape(shape) | Self::Without(shape) => shape.visit(see),
            Self::Where(condition) => {
                see(Use::Name(&condition.name));
                condition.other.visit(see);
            }
        }
    }
}

impl Visit for Shape {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Sequence(pieces, _) => pieces.visit(see),
            Self::Chains(chains) => {
                for (first, links) in chains {
                    first.visit(see);
                    for (path, node) in links {
                        path.visit(see);
                        node.visit(see);
                    }
                }
            }
        }
    }
}

impl Visit for Piece {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Word(node) => node.visit(see),
            Self::Repeat { piece, .. } => piece.visit(see),
            Self::Span(name, piece) => {
                see(Use::Name(name));
                piece.visit(see);
            }
            Self::Either(sequences) => sequences.iter().for_each(|pieces| pieces.visit(see)),
            Self::Start | Self::End => {}
        }
    }
}

impl Visit for Node {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        self.name.iter().for_each(|name| see(Use::Name(name)));
        self.test.as_slice().visit(see);
    }
}

impl Visit for Expr {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Name(name) | Self::Capture(name) => see(Use::Name(name)),
            Self::Class(name) => see(Use::Class(name)),
            Self::Call(_, sets) | Self::Intersection(sets) | Self::Else(sets) => sets.visit(see),
            Self::Sum(terms) => terms.iter().for_each(|(_, set)| set.visit(see)),
            Self::If { value, condition, .. } => [value, condition].into_iter().for_each(|set| set.visit(see)),
            Self::Walk(start, path) => {
                start.iter().for_each(|set| set.visit(see));
                path.visit(see);
            }
            Self::Form(_) | Self::Number(..) => {}
        }
    }
}

impl Visit for Path {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Filter(test) => test.visit(see),
            Self::Sequence(paths) | Self::Either(paths) => paths.visit(see),
            Self::Repeat { path, .. } => path.visit(see),
            Self::Edge { .. } | Self::Next | Self::Prev | Self::Named(_) => {}
        }
    }
}

impl Visit for Test {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Use<'a>)) {
        match self {
            Self::Member(set) => set.visit(see),
            Self::Has(path) => path.visit(see),
            Self::Not(test) => test.visit(see),
            Self::All(tests) | Self::Any(tests) => tests.visit(see),
            Self::Tag(_) | Self::Feature(_) | Self::Lemma(_) | Self::Regex(_) => {}
        }
    }
}

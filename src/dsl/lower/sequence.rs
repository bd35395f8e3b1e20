//! Turns a `words` pattern into links: its words that are always there are the graph's, and the rest are paths.

use std::mem::take;

use super::Lowering;
use super::pattern::{Sketch, entry};
use crate::diagnostic::{Place, Problem};
use crate::dsl::ast::{Node, Piece};
use crate::dsl::ir::{Expr, Order, Path, Query, Side};
use crate::dsl::plan::{Output, WordId};
use crate::lexicon::ClassId;
use crate::text::Flags;

/// From the word at one side of an entry to that at another.
fn across(class: Option<ClassId>, from: Side, to: Side) -> Vec<Path> {
    let steps = |class| {
        let within = Path::within(Expr::Class(class));
        [within.clone(), Path::Edge(Query::Entry { class, from, to }), within]
    };
    class.into_iter().flat_map(steps).collect()
}

/// The side at which a phrase is entered in this direction, and that at which it is left.
fn sides(forward: bool) -> (Side, Side) {
    if forward { (Side::First, Side::Last) } else { (Side::Last, Side::First) }
}

/// How far a sequence has been read: a word of the graph, and the steps from it to the last word taken.
struct Trail {
    from: WordId,
    steps: Vec<Path>,
    forward: bool,
}

impl<'a> Lowering<'a> {
    /// It is read outwards from the first word that is always there.
    pub(super) fn sequence(&mut self, sketch: &mut Sketch<'a>, pieces: &'a [Piece], place: Place) {
        let word =
            |(at, piece): (usize, &'a Piece)| if let Piece::Word(node) = piece { Some((at, node)) } else { None };
        let Some((at, node)) = pieces.iter().enumerate().find_map(word) else {
            let problem = Problem::new(place, "a sequence needs one word that is not repeated or in brackets");
            return self.report(problem.help("write `[ADJ] [ADJ]*` for `[ADJ]+`, and `[@a or @b]` for `(@a | @b)`"));
        };
        let [first, last] = self.ends(sketch, node);
        self.follow(sketch, Self::leave(sketch, first, false), pieces[..at].iter().rev());
        self.follow(sketch, Self::leave(sketch, last, true), pieces[at + 1..].iter());
    }

    /// The words by which a node is reached from the left and from the right. They differ for the cue and the target.
    fn ends(&mut self, sketch: &mut Sketch<'a>, node: &'a Node) -> [WordId; 2] {
        match &node.name {
            Some(name) if self.is_constant(sketch, name) => {
                let ends = [Side::First, Side::Last].map(|side| self.node(sketch, node, side));
                ends.iter().for_each(|&end| sketch.words[end].entry = None);
                ends
            }
            _ => [self.node(sketch, node, Side::Any); 2],
        }
    }

    fn leave(sketch: &Sketch, from: WordId, forward: bool) -> Trail {
        Trail { from, steps: across(sketch.words[from].entry, Side::Any, sides(forward).1), forward }
    }

    fn follow(&mut self, sketch: &mut Sketch<'a>, mut trail: Trail, pieces: impl Iterator<Item = &'a Piece>) {
        let (forward, mut is_open) = (trail.forward, false);
        for piece in pieces {
            is_open = false;
            match piece {
                _ if self.within_limits(|_| ()).is_none() => return,
                Piece::Word(node) => {
                    let [first, last] = self.ends(sketch, node);
                    trail.steps.push(Path::Next);
                    trail.steps.extend(across(sketch.words[first].entry, Side::First, Side::Any));
                    sketch.link(trail.from, Path::Sequence(trail.steps), first);
                    trail = Self::leave(sketch, last, true);
                }
                Piece::Span(name, piece) if !self.is_constant(sketch, name) => {
                    self.rest(sketch, &mut trail);
                    trail.steps.push(self.piece(piece, forward));
                    let link = sketch.graph().links.len();
                    self.rest(sketch, &mut trail);
                    self.name_span(sketch, name, Output::Span { link, forward });
                }
                // Where the cue was found by this pattern, it is the words that the span took.
                Piece::Span(name, _) => {
                    let ends = [Order::First, Order::Last].map(|end| Path::within(self.capture(name).apply(end)));
                    let [near, far] = [!forward, forward].map(|is_last| ends[usize::from(is_last)].clone());
                    trail.steps.extend([Path::neighbour(forward), near, Path::onward(forward), far]);
                    is_open = true;
                }
                _ => {
                    trail.steps.push(self.piece(piece, forward));
                    is_open = true;
                }
            }
        }
        if is_open {
            self.rest(sketch, &mut trail);
        }
    }

    /// Ends the steps so far at a new word of the graph, which is the last that they take.
    fn rest(&mut self, sketch: &mut Sketch, trail: &mut Trail) {
        let word = self.new_word(sketch, None);
        sketch.link(trail.from, Path::Sequence(take(&mut trail.steps)), word);
        trail.from = word;
    }

    /// The path from the last word taken before a piece to the last that it takes.
    fn piece(&mut self, piece: &'a Piece, forward: bool) -> Path {
        let lower = |this: &mut Self| match piece {
            Piece::Word(Node { name: Some(name), .. }) | Piece::Span(name, _) => {
                let problem = Problem::new(name.place, "a name cannot stand inside brackets or a repeat");
                this.report(problem.help("name the whole, as in `$words:(@a | @b)`, or divide the pattern with `or`"));
                Path::Next
            }
            Piece::Word(node) => this.step(node, forward, true),
            Piece::Repeat { piece, min, max, place } => this.repeat((*min, *max), *place, |this| match &**piece {
                // Any run of a class's words is taken in one stride.
                Piece::Word(node) if max.is_none() => this.step(node, forward, false),
                other => this.piece(other, forward),
            }),
            Piece::Either(sequences) => {
                let sequence = |pieces: &'a Vec<Piece>| {
                    let mut steps: Vec<_> = pieces.iter().map(|piece| this.piece(piece, forward)).collect();
                    if !forward {
                        steps.reverse();
                    }
                    Path::Sequence(steps)
                };
                Path::Either(sequences.iter().map(sequence).collect())
            }
            Piece::Start | Piece::End => {
                let is_end = matches!(piece, Piece::End);
                let words = Expr::All.minus(Expr::Flagged(Flags::PUNCT)).minus(Expr::Flagged(Flags::BULLET));
                // The last word taken lies beyond the edge too, unless the sequence is being read towards it.
                let words = if forward == is_end { words.walk(Path::neighbour(!is_end)) } else { words };
                Path::within(Expr::All.minus(words.walk(Path::onward(!is_end))))
            }
        };
        self.within_limits(lower).unwrap_or(Path::Next)
    }

    fn step(&mut self, node: &'a Node, forward: bool, whole_entry: bool) -> Path {
        let Some(test) = node.test.as_ref().map(|test| self.test(test)) else { return Path::neighbour(forward) };
        let (near, far) = sides(forward);
        let over = match entry(node, &test).filter(|_| whole_entry) {
            Some(class) => across(Some(class), near, far),
            None => vec![Path::Filter(test)],
        };
        Path::Sequence([Path::neighbour(forward)].into_iter().chain(over).collect())
    }
}

//! What a pattern means: every choice of words for its names is tried, and kept if each clause holds of it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::meaning::{Relation, Written};
use super::sentence::{Sentence, Words};

pub type Name = &'static str;
/// The first word of each name, and the one after its last.
pub type Match = BTreeMap<Name, (usize, usize)>;
pub type Bindings = BTreeMap<Name, Words>;
/// The phrases of a class.
pub type Entries = &'static [&'static str];
/// Matches so far, each with the word or the gap that it has come to.
type Trails = BTreeSet<(usize, Match)>;
/// The words that a piece takes, and those that it gives its name.
type Way = (Range<usize>, Range<usize>);

pub const CUE: Name = "$cue";

pub struct Node {
    pub name: Option<Name>,
    pub test: Option<Written<Words>>,
    /// In a sequence it takes the whole of one of these.
    pub entries: Option<Entries>,
}

pub enum Piece {
    Word(Node),
    /// It relates the gap before it to the gap after it. A gap has the number of the word that follows.
    Stretch(Option<Name>, Written<Relation>),
}

pub enum Shape {
    Chain(Node, Vec<(Written<Relation>, Node)>),
    Sequence(Vec<Piece>),
}

pub type Comparison = Box<dyn Fn(&Sentence, &Words, &Words) -> bool>;

pub enum Operand {
    Set(Written<Words>),
    /// A function of the words of some names.
    Names(Vec<Name>, fn(&Sentence, Words) -> Words),
}

pub struct Condition {
    pub name: Name,
    pub holds: Comparison,
    pub other: Operand,
}

/// An alternative, or what one of its `without` clauses forbids.
#[derive(Default)]
pub struct Clauses {
    pub source: String,
    pub shapes: Vec<Shape>,
    pub conditions: Vec<Condition>,
    pub forbidden: Vec<Clauses>,
    /// Its names, each with the class of which it is an entry.
    pub names: BTreeMap<Name, Option<Entries>>,
}

pub struct Scene<'a> {
    pub sentence: &'a Sentence,
    /// It is empty where `$cue` is a name like any other.
    pub cue: &'a Words,
}

fn with(found: &Match, name: Option<Name>, words: Range<usize>) -> Option<Match> {
    let (mut found, words) = (found.clone(), (words.start, words.end));
    name.is_none_or(|name| *found.entry(name).or_insert(words) == words).then_some(found)
}

impl Scene<'_> {
    fn value<T>(&self, written: &Written<T>) -> T {
        (written.meaning)(self.sentence, self.cue)
    }

    fn whole_cue(&self, name: Option<Name>) -> Option<Range<usize>> {
        name.filter(|&name| name == CUE).and(Some(*self.cue.first()?..self.cue.last()? + 1))
    }

    fn passing(&self, node: &Node) -> Words {
        node.test.as_ref().map_or(self.sentence.all(), |test| self.value(test))
    }

    /// Goes on from each match so far to each word that `leads` allows from the last one.
    fn link(&self, trails: Trails, leads: &dyn Fn(usize, usize) -> bool, node: &Node) -> Trails {
        let (words, name) = match self.whole_cue(node.name) {
            Some(_) => (&self.passing(node) & self.cue, None),
            None => (self.passing(node), node.name),
        };
        let pairs = trails.iter().flat_map(|trail| words.iter().map(move |&word| (trail, word)));
        let linked = pairs.filter(|((at, _), word)| leads(*at, *word));
        linked.filter_map(|((_, found), word)| Some((word, with(found, name, word..word + 1)?))).collect()
    }

    fn ways(&self, piece: &Piece) -> (Option<Name>, Vec<Way>) {
        match piece {
            Piece::Word(node) => {
                let passing = self.passing(node);
                if let Some(cue) = self.whole_cue(node.name) {
                    let fits = passing.contains(&cue.start) && passing.contains(&(cue.end - 1));
                    return (None, Vec::from_iter(fits.then_some((cue, 0..0))));
                }
                let taken = match node.entries {
                    Some(entries) => self.sentence.entries(entries),
                    None => passing.iter().map(|&word| word..word + 1).collect(),
                };
                let ways = taken.iter().flat_map(|taken| taken.clone().map(|word| (taken.clone(), word..word + 1)));
                (node.name, ways.filter(|(_, word)| passing.contains(&word.start)).collect())
            }
            Piece::Stretch(name, _) if let Some(cue) = self.whole_cue(*name) => (None, vec![(cue, 0..0)]),
            Piece::Stretch(name, gaps) => {
                let gaps = self.value(gaps).into_iter().enumerate();
                (*name, gaps.flat_map(|(from, ends)| ends.into_iter().map(move |to| (from..to, from..to))).collect())
            }
        }
    }

    fn extend(&self, matches: BTreeSet<Match>, shape: &Shape) -> BTreeSet<Match> {
        let trails = match shape {
            Shape::Chain(first, links) => {
                let start = self.link(matches.into_iter().map(|found| (0, found)).collect(), &|_, _| true, first);
                links.iter().fold(start, |trails, (path, node)| {
                    let path = self.value(path);
                    self.link(trails, &|from, to| path[from].contains(&to), node)
                })
            }
            Shape::Sequence(pieces) => {
                let anywhere = |gap| matches.iter().map(move |found| (gap, found.clone()));
                pieces.iter().fold(
                    self.sentence.all().into_iter().flat_map(anywhere).collect(),
                    |trails: Trails, piece| {
                        let (name, ways) = self.ways(piece);
                        let pairs = trails.iter().flat_map(|trail| ways.iter().map(move |way| (trail, way)));
                        let adjacent = pairs.filter(|((at, _), (taken, _))| taken.start == *at);
                        let step = |((_, found), (taken, own)): (&(usize, Match), &Way)| {
                            Some((taken.end, with(found, name, own.clone())?))
                        };
                        adjacent.filter_map(step).collect()
                    },
                )
            }
        };
        trails.into_iter().map(|(_, found)| found).collect()
    }

    fn satisfy(&self, clauses: &Clauses, matches: BTreeSet<Match>) -> BTreeSet<Match> {
        let mut matches = clauses.shapes.iter().fold(matches, |matches, shape| self.extend(matches, shape));
        let words = |found: &Match, name| self.whole_cue(Some(name)).unwrap_or_else(|| found[name].0..found[name].1);
        for Condition { name, holds, other } in &clauses.conditions {
            let other: Box<dyn Fn(&Match) -> Words> = match other {
                Operand::Set(set) => {
                    let set = self.value(set);
                    Box::new(move |_| set.clone())
                }
                Operand::Names(names, function) => Box::new(|found| {
                    function(self.sentence, names.iter().flat_map(|name| words(found, name)).collect())
                }),
            };
            matches.retain(|found| holds(self.sentence, &words(found, name).collect(), &other(found)));
        }
        for forbidden in &clauses.forbidden {
            for mut barred in self.satisfy(forbidden, matches.clone()) {
                barred.retain(|name, _| clauses.names.contains_key(name));
                matches.remove(&barred);
            }
        }
        matches
    }

    /// All of an alternative's matches, in which a name that is `bound` already is one of those words.
    pub fn matches(&self, alternative: &Clauses, bound: &Bindings) -> BTreeSet<Match> {
        let given = bound.iter().filter(|(name, _)| alternative.names.contains_key(*name));
        let choices = given.fold([Match::new()].into(), |matches: BTreeSet<Match>, (&name, words)| {
            let pairs = matches.iter().flat_map(|found| words.iter().map(move |&word| (found, word)));
            pairs.filter_map(|(found, word)| with(found, Some(name), word..word + 1)).collect()
        });
        self.satisfy(alternative, choices)
    }

    /// The words that a match gives each name, with the rest of any entry that they are in.
    pub fn captures(&self, alternative: &Clauses, found: &Match) -> Bindings {
        let whole = |(&name, &(start, end)): (&Name, &(usize, usize))| {
            let entries = self.sentence.entries(alternative.names[name].unwrap_or_default()).into_iter();
            (name, entries.filter(|entry| entry.contains(&start)).flatten().chain(start..end).collect())
        };
        found.iter().map(whole).collect()
    }
}

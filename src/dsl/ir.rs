//! Checked rules: names resolved, definitions inlined, one profile chosen.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Place;
use crate::layout::Reach;
use crate::lexicon::{ClassId, KindId};
use crate::syntax::Relation;
use crate::text::Flags;

/// The sets that a finding carries from phase to phase. A pack's own parts follow these.
pub(crate) mod part {
    pub const NAMES: [&str; 7] = ["anchor", "hit", "cue", "scope", "event", "focus", "reference"];
    pub const ANCHOR: usize = 0;
    pub const HIT: usize = 1;
    pub const CUE: usize = 2;
    pub const SCOPE: usize = 3;
    pub const EVENT: usize = 4;
    pub const FOCUS: usize = 5;
    pub const REFERENCE: usize = 6;
    pub const MAX: usize = 16;
}

/// A name that a rule has bound, or a parameter of an inlined definition.
pub(crate) type Variable = usize;

/// A set of words.
#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Nothing,
    All,
    Variable(Variable),
    Part(usize),
    Class(ClassId),
    Flagged(Flags),
    Target,
    Context(Context),
    /// A definition without parameters, by its number.
    Shared(usize, Basis),
    Apply(Function, Box<Expr>),
    /// A call of a definition: its arguments, and the body that reads them.
    Bind(Vec<(Variable, Expr)>, Box<Expr>),
    Walk(Box<Expr>, Path),
    Intersection(Vec<Expr>),
    Sum(Vec<(bool, Expr)>),
    If {
        value: Box<Expr>,
        condition: Box<Expr>,
        wanted: bool,
    },
    Else(Vec<Expr>),
    /// All words if it matches, and otherwise none.
    Match(Box<Match>),
}

impl Expr {
    pub fn walk(self, path: Path) -> Self {
        Self::Walk(self.into(), path)
    }

    pub fn apply(self, order: Order) -> Self {
        Self::Apply(Function::Order(order), self.into())
    }

    pub fn and(self, other: Self) -> Self {
        Self::Intersection(vec![self, other])
    }

    pub fn minus(self, other: Self) -> Self {
        Self::Sum(vec![(true, self), (false, other)])
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        Self::Sum(sets.into_iter().map(|set| (true, set)).collect())
    }
}

/// A planned pattern, or the statements of a definition.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    /// The variables that its steps collect words in, for what comes after it.
    pub outputs: Vec<Variable>,
    pub alternatives: Vec<Vec<Step>>,
    /// No alternative is tried after one that has matched.
    pub first_only: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// Binds a variable. If its demand is not met, the later steps of this list are skipped.
    Bind(Variable, Expr, Demand),
    /// Takes the steps with the variable bound to each word of a set in turn.
    Each(Variable, Expr, Vec<Step>),
    /// Adds words to one of the outputs.
    Collect(Variable, Expr),
    Matched,
}

/// A definition without parameters.
#[derive(Debug)]
pub(crate) struct Shared {
    pub value: Expr,
    /// How many places read it.
    pub uses: usize,
}

/// What a set's value depends on, and so for how long it can be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) enum Basis {
    /// The sentence alone.
    #[default]
    Window,
    /// Also the finding's anchor, hit and cue.
    Cue,
    /// Also its other parts, the other findings or the target.
    Findings,
}

/// A set that depends on what the engine is working on. The conditions give all words or none.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) enum Context {
    Parsed,
    Carried,
    Is(KindId),
    Label(Vec<String>),
    /// The words of the targets with these labels.
    Labelled(Vec<String>),
    Targets,
    /// The cues of the other findings of these kinds, as a bit mask.
    Cues(u64),
    Scopes(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Order(Order),
    Lookup(Lookup),
}

/// The functions that need only the order of the words, and so are operations of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Before,
    After,
    First,
    Last,
}

/// Those that are queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Lookup {
    Tree,
    Node,
    Head,
    Word,
    Hull,
    Trim,
    Nearest,
    Longer(usize),
    Rank(usize),
}

impl Function {
    /// The functions of one set.
    pub const UNARY: [(&str, Self); 11] = [
        ("tree", Self::Lookup(Lookup::Tree)),
        ("node", Self::Lookup(Lookup::Node)),
        ("head", Self::Lookup(Lookup::Head)),
        ("word", Self::Lookup(Lookup::Word)),
        ("before", Self::Order(Order::Before)),
        ("after", Self::Order(Order::After)),
        ("hull", Self::Lookup(Lookup::Hull)),
        ("trim", Self::Lookup(Lookup::Trim)),
        ("nearest", Self::Lookup(Lookup::Nearest)),
        ("first", Self::Order(Order::First)),
        ("last", Self::Order(Order::Last)),
    ];
}

/// The relations that an edge may have.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Relations {
    /// The relations that count with any subtype, as a bit mask.
    pub any_subtype: u64,
    pub subtypes: Vec<(Relation, String)>,
    /// The edge must have none of them.
    pub others: bool,
    /// It is an edge of the enhanced graph, and not of the tree.
    pub enhanced: bool,
    /// A subtype may be a marker word, as in `nmod:of`.
    pub by_marker: bool,
}

/// Which words of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Side {
    First,
    Any,
    Last,
}

/// What two words of a match can have in common.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) enum Property {
    Form,
    Lemma,
    Tag,
    Feature(String),
}

/// A step from one set to another that needs more than sets: the tree, the spellings or the other findings.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) enum Query {
    Context(Context),
    Apply(Lookup),
    Down(Relations),
    Up(Relations),
    /// An edge of a pattern, which is the same relation read from either end.
    Link {
        down: bool,
        relations: Relations,
    },
    /// From one place in each entry of a class to another in the same entry.
    Entry {
        class: ClassId,
        from: Side,
        to: Side,
    },
    /// To the words that share this with one of the set.
    Same(Property),
    /// The first word, as one more turn of a pattern's loop.
    Turn,
    /// A bit mask over [`Tag`](crate::syntax::Tag).
    Tags(u32),
    Feature(String, String),
    Lemma(Vec<String>),
    /// The number of one of the code's patterns.
    Regex(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Path {
    Edge(Query),
    Next,
    Prev,
    Filter(Test),
    Sequence(Vec<Path>),
    Either(Vec<Path>),
    Optional(Box<Path>),
    /// Up to `most` steps of `next [test]` or `prev [test]`, taken in one stride.
    Run {
        forward: bool,
        test: Test,
        most: Option<u16>,
    },
    Star(Box<Path>),
}

impl Path {
    pub fn neighbour(forward: bool) -> Self {
        if forward { Self::Next } else { Self::Prev }
    }

    pub fn within(set: Expr) -> Self {
        Self::Filter(Test::Member(set.into()))
    }

    /// To the word itself, and to every word on one side of it.
    pub fn onward(forward: bool) -> Self {
        Self::Run { forward, test: Test::All(Vec::new()), most: None }
    }

    /// The path that leads from each word to those that this one leads to it from.
    pub fn inverse(&self) -> Self {
        match self {
            Self::Edge(Query::Link { down, relations }) => {
                Self::Edge(Query::Link { down: !down, relations: relations.clone() })
            }
            Self::Edge(Query::Entry { class, from, to }) => {
                Self::Edge(Query::Entry { class: *class, from: *to, to: *from })
            }
            Self::Edge(_) | Self::Filter(_) => self.clone(),
            Self::Next => Self::Prev,
            Self::Prev => Self::Next,
            Self::Sequence(paths) => Self::Sequence(paths.iter().rev().map(Self::inverse).collect()),
            Self::Either(paths) => Self::Either(paths.iter().map(Self::inverse).collect()),
            Self::Optional(path) => Self::Optional(path.inverse().into()),
            Self::Star(path) => Self::Star(path.inverse().into()),
            Self::Run { forward, test, most } => {
                // Going back, it is the word that is left that must pass, and not the one that is reached.
                let passing =
                    Expr::All.walk(Self::Sequence(vec![Self::Filter(test.clone()), Self::neighbour(!forward)]));
                Self::Run { forward: !forward, test: Test::Member(passing.into()), most: *most }
            }
        }
    }
}

/// A test on single words.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    Member(Box<Expr>),
    Ask(Query),
    Has(Box<Path>),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

/// What a statement asks of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Demand {
    Nothing,
    NonEmpty,
    Empty,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub value: Expr,
    pub variable: Variable,
    pub demand: Demand,
    pub place: Place,
    /// In a search, the name whose words it gives.
    pub capture: Option<&'static str>,
}

/// What a rule does once all of its statements have held. `At` is where a set is: a variable or, once assembled, a slot.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Effects<At> {
    /// Parts, and their new values.
    pub parts: Vec<(usize, At)>,
    /// The words whose own findings give way to this one.
    pub absorbed: Vec<At>,
    pub kind: Option<KindId>,
    /// Kinds taken from the target, as a bit mask.
    pub cancelled: u64,
    pub reach: Option<Reach>,
    /// The words that it says this of are those of its last statement.
    pub saying: Option<super::ast::Saying>,
    /// The finding is dropped or, in a target rule, does not apply to the target.
    pub rejects: bool,
}

impl<At> Effects<At> {
    pub fn moved<To>(self, to: impl Fn(At) -> To) -> Effects<To> {
        let Self { parts, absorbed, kind, cancelled, reach, saying, rejects } = self;
        let parts = parts.into_iter().map(|(part, at)| (part, to(at))).collect();
        Effects { parts, absorbed: absorbed.into_iter().map(to).collect(), kind, cancelled, reach, saying, rejects }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Rule {
    pub name: &'static str,
    pub classes: Vec<ClassId>,
    /// A bit mask over kinds.
    pub kinds: u64,
    /// The parts that it reads, as a bit mask.
    pub reads: u32,
    pub basis: Basis,
    pub statements: Vec<Statement>,
    pub effects: Effects<Variable>,
}

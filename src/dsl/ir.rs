//! Rules as the engine runs them: names resolved, definitions inlined, one profile chosen.

use regex::Regex;

use super::ast::Phase;
use crate::analysis::Kind;
use crate::diagnostic::Place;
use crate::layout::Reach;
use crate::lexicon::{ClassId, KindId, Lexicon};
use crate::syntax::{Relation, Tag};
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

/// Where the engine keeps a value while a rule runs.
pub(crate) type Slot = usize;

/// A set of words.
#[derive(Debug)]
pub(crate) enum Expr {
    Nothing,
    All,
    Register(Slot),
    Part(usize),
    Class(ClassId),
    Flagged(Flags),
    Context(Context),
    /// A definition without parameters, as an index into [`Program::shared`].
    Shared(usize, Basis),
    Apply(Function, Box<Expr>),
    /// A call of a definition: its arguments go into registers, for its body to read.
    Bind(Vec<(Slot, Expr)>, Box<Expr>),
    Walk(Box<Expr>, Path),
    Intersection(Vec<Expr>),
    Sum(Vec<(bool, Expr)>),
    If {
        value: Box<Expr>,
        condition: Box<Expr>,
        wanted: bool,
    },
    Else(Vec<Expr>),
}

/// What a set's value depends on, and so for how long it can be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
#[derive(Debug)]
pub(crate) enum Context {
    Parsed,
    Carried,
    Is(KindId),
    Label(Vec<String>),
    /// The words of the targets with these labels.
    Labelled(Vec<String>),
    Target,
    Targets,
    /// The cues of the other findings of these kinds, as a bit mask.
    Cues(u64),
    Scopes(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Tree,
    Node,
    Head,
    Word,
    Before,
    After,
    Hull,
    Trim,
    Nearest,
    First,
    Last,
    Longer(usize),
    Rank(usize),
}

impl Function {
    /// The functions of one set.
    pub const UNARY: [(&str, Self); 11] = [
        ("tree", Self::Tree),
        ("node", Self::Node),
        ("head", Self::Head),
        ("word", Self::Word),
        ("before", Self::Before),
        ("after", Self::After),
        ("hull", Self::Hull),
        ("trim", Self::Trim),
        ("nearest", Self::Nearest),
        ("first", Self::First),
        ("last", Self::Last),
    ];
}

/// The relations that an edge may have.
#[derive(Debug, Default)]
pub(crate) struct Relations {
    /// The relations that count with any subtype, as a bit mask.
    pub any_subtype: u64,
    pub subtypes: Vec<(Relation, String)>,
    /// The edge must have none of them.
    pub others: bool,
}

#[derive(Debug)]
pub(crate) enum Path {
    Down(Relations),
    Up(Relations),
    Next,
    Prev,
    Filter(Test),
    Sequence(Vec<Path>),
    Either(Vec<Path>),
    Optional(Box<Path>),
    /// `(next [test])*` or `(prev [test])*`, taken in one stride.
    Run {
        forward: bool,
        test: Test,
    },
    /// Each star keeps the words that it has visited in a slot. An outermost one first clears
    /// `resets` slots, its own and those of the stars inside it, so that nesting costs nothing.
    Star {
        path: Box<Path>,
        slot: Slot,
        resets: usize,
    },
}

/// A test on single words. Those with a slot remember their answers for the rest of the statement.
#[derive(Debug)]
pub(crate) enum Test {
    Member(Box<Expr>, Option<Slot>),
    /// A bit mask over [`Tag`].
    Tags(u32),
    Feature(String, String),
    Lemma(String),
    Regex(Box<Regex>, Slot),
    Has(Box<Path>, Slot),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

impl Test {
    pub fn tag(tag: Tag) -> Self {
        Self::Tags(1 << tag as u32)
    }
}

/// What a statement asks of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Nothing,
    NonEmpty,
    Empty,
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub value: Expr,
    pub register: Slot,
    pub demand: Demand,
    pub place: Place,
}

/// What a rule does once all of its statements have held.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// Parts, and the registers that hold their new values.
    pub parts: Vec<(usize, Slot)>,
    /// Registers of words whose own findings give way to this one.
    pub absorbed: Vec<Slot>,
    pub kind: Option<KindId>,
    /// Kinds taken from the target, as a bit mask.
    pub cancelled: u64,
    pub reach: Option<Reach>,
    /// The finding is dropped or, in a target rule, does not apply to the target.
    pub rejects: bool,
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub name: &'static str,
    pub classes: Vec<ClassId>,
    /// A bit mask over kinds.
    pub kinds: u64,
    pub statements: Vec<Statement>,
    pub effects: Effects,
}

/// One phase's rules in the order in which they are tried, indexed by what they are `on`.
#[derive(Debug, Default)]
pub(crate) struct PhaseRules {
    pub rules: Vec<Rule>,
    /// For each 64 rules, a bit mask of them for each class, and then for each kind.
    index: Vec<Vec<u64>>,
    classes: usize,
}

impl PhaseRules {
    pub fn new(rules: Vec<Rule>, classes: usize, kinds: usize) -> Self {
        let index_of = |rules: &[Rule]| {
            let mut masks = vec![0; classes + kinds];
            for (bit, rule) in rules.iter().enumerate() {
                let kinds = (0..kinds).filter(|kind| rule.kinds >> kind & 1 == 1).map(|kind| classes + kind);
                rule.classes.iter().copied().chain(kinds).for_each(|subject| masks[subject] |= 1 << bit);
            }
            masks
        };
        Self { index: rules.chunks(64).map(index_of).collect(), rules, classes }
    }

    /// The first rule from `from` on that is about one of `classes` or about `kind`.
    #[inline]
    pub fn next(&self, from: usize, classes: &[ClassId], kind: Option<KindId>) -> Option<usize> {
        let mut skipped = from % 64;
        for (chunk, masks) in self.index.iter().enumerate().skip(from / 64) {
            let by_kind = kind.map_or(0, |kind| masks[self.classes + kind]);
            let mask = classes.iter().fold(by_kind, |mask, &class| mask | masks[class]) & u64::MAX << skipped;
            if mask != 0 {
                return Some(chunk * 64 + mask.trailing_zeros() as usize);
            }
            skipped = 0;
        }
        None
    }
}

/// A pack, compiled for one profile.
pub(crate) struct Program {
    pub lexicon: Lexicon,
    pub kinds: Vec<Kind>,
    /// The names of the parts, the pack's own last.
    pub parts: Vec<&'static str>,
    pub phases: [PhaseRules; Phase::ALL.len()],
    /// The definitions that are evaluated once for all the rules that read them.
    pub shared: Vec<Expr>,
    /// How many slots the rules use in all.
    pub slots: usize,
}
